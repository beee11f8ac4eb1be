#include <fmt/core.h>

#include <algorithm>

#include "atlas/atlas.hpp"
#include "atlas/limits.hpp"
#include "core/base64.hpp"

namespace limn::atlas {
namespace {

Size cells_of(const Grid& grid, Size sheet) { return {sheet.width / grid.cell.width, sheet.height / grid.cell.height}; }

}  // namespace

Result<std::vector<std::uint8_t>> decode_widths(std::string_view base64) {
    auto rest = base64;
    const auto bytes = take_base64(rest);
    if (rest.find_first_not_of("= \t\r\n\f\v") != std::string_view::npos)
        return failure(
            fmt::format("character {} of the widths is not base64 (A-Z a-z 0-9 + /)", base64.size() - rest.size() + 1));
    if (std::ranges::count_if(base64, is_base64) % 4 == 1)
        return failure("the widths end with one base64 character too many, or are cut short");
    return std::vector<std::uint8_t>(bytes.view().begin(), bytes.view().end());
}

Result<Atlas> grid_letters(Shared<Image> image, const Grid& grid) {
    const auto [width, height] = grid.cell;
    if (width < 1 || height < 1) return failure("a cell must be at least 1 pixel wide and high");
    if (grid.spacing < -limits::measure || grid.spacing > limits::measure)
        return failure(fmt::format("the spacing must be within {} pixels", limits::measure));
    if (grid.first > limits::code_point) return failure("the first character is past the end of Unicode");
    const Size sheet = image ? image->size : Size{};
    const Size cells = cells_of(grid, sheet);
    if (cells.area() == 0)
        return failure(
            fmt::format("the {}x{} image is smaller than one {}x{} cell", sheet.width, sheet.height, width, height));

    FontDesc font{.metrics = {.line_height = static_cast<float>(height + grid.spacing),
                              .line_gap = static_cast<float>(grid.spacing),
                              .mono_width = static_cast<float>(width + grid.spacing),
                              .baseline = static_cast<float>(height)},
                  .grid = true};
    const auto count = std::min<std::size_t>(cells.area(), limits::code_point - grid.first + 1);
    for (std::size_t index = 0; index < count; ++index) {
        const int cell = static_cast<int>(index);
        const int step =
            index < grid.widths.size() ? static_cast<std::int8_t>(grid.widths[index]) : width + grid.spacing;
        font.glyphs.push_back({.code = grid.first + static_cast<char32_t>(index),
                               .region = {cell % cells.width * width, cell / cells.width * height, width, height},
                               .left = std::min(step, 0),
                               .advance = std::max(step, 0)});
    }
    Atlas atlas{.pages = {std::move(image)}};
    atlas.fonts.emplace(0, std::move(font));
    return atlas;
}

void check_widths(const Grid& grid, Size sheet, Span place, Report& report) {
    const auto cells = cells_of(grid, sheet).area();
    if (grid.widths.size() > cells)
        report.warning("widths", place, fmt::format("there are {} widths for {} cells", grid.widths.size(), cells),
                       "check the size of a cell, or remove the widths past the last one");
}

}  // namespace limn::atlas
