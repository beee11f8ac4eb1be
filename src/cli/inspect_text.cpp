#include <memory>
#include <nlohmann/json.hpp>

#include "atlas/layout.hpp"
#include "atlas/limits.hpp"
#include "atlas/read.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"

namespace limn::cli {
namespace {

constexpr Keyword<atlas::Align> aligns[] = {{"left", atlas::Align::left},
                                            {"centre", atlas::Align::centre},
                                            {"center", atlas::Align::centre},
                                            {"right", atlas::Align::right}};
constexpr Keyword<atlas::VerticalAlign> vertical_aligns[] = {{"top", atlas::VerticalAlign::top},
                                                             {"middle", atlas::VerticalAlign::middle},
                                                             {"bottom", atlas::VerticalAlign::bottom}};
constexpr auto farthest = static_cast<float>(atlas::limits::measure);

struct Arguments {
    std::string font;
    std::string text;
    bool json = false;
    bool markup = false;
    bool no_kerning = false;
    atlas::TextStyle style;
    atlas::Grid grid;

    [[nodiscard]] bool is_grid() const { return grid.cell != Size{}; }
};

std::optional<atlas::Atlas> read_grid(const Arguments& arguments, Loader& loader) {
    const auto image = loader.image(arguments.font);
    if (!image) return std::nullopt;
    auto grid = arguments.grid;
    if (arguments.style.spacing) grid.spacing = static_cast<int>(std::lround(*arguments.style.spacing));
    auto letters = atlas::grid_letters(image, grid);
    if (!letters) {
        loader.report().add({.code = "bad-value", .file = arguments.font, .message = letters.error()});
        return std::nullopt;
    }
    check_widths(grid, image->size, {}, loader.report());
    return std::move(*letters);
}

atlas::TextStyle style_of(const Arguments& arguments) {
    auto style = arguments.style;
    style.kerning = !arguments.no_kerning;
    if (arguments.is_grid()) style.spacing.reset();
    if (!arguments.markup) return style;
    style.kind = atlas::TextKind::markup;
    style.box_width = style.box_height = 0;
    style.align = atlas::Align::left;
    style.vertical_align = atlas::VerticalAlign::top;
    return style;
}

void print_as_json(const atlas::Layout& layout, const atlas::Atlas& sheet) {
    auto glyphs = nlohmann::ordered_json::array();
    for (const atlas::Placed& quad : layout.quads) {
        auto& glyph = glyphs.emplace_back();
        if (quad.is_sprite)
            glyph["sprite"] = sheet.sprites[quad.code].name;
        else
            glyph["code"] = quad.code;
        glyph["x"] = quad.x + 0.0F;  // Never -0.
        glyph["y"] = quad.y + 0.0F;
        glyph["color"] = quad.color;
    }
    print_json({{"width", layout.width}, {"height", layout.height}, {"glyphs", glyphs}});
}

void print_as_table(const atlas::Layout& layout, const atlas::Atlas& sheet) {
    constexpr auto row = "{:>8} {:>8} {:>9} {:>6}  {}\n";
    fmt::print("{} x {} pixels\n", layout.width, layout.height);
    fmt::print(row, "x", "y", "size", "color", "glyph");
    for (const atlas::Placed& quad : layout.quads) {
        auto name = quad.is_sprite ? "sprite " + sheet.sprites[quad.code].name : fmt::format("U+{:04X}", quad.code);
        if (!quad.is_sprite && quad.code > ' ' && quad.code <= '~') name += {' ', static_cast<char>(quad.code)};
        fmt::print(row, quad.x, quad.y, fmt::format("{}x{}", quad.region.width, quad.region.height), quad.color, name);
    }
}

Exit inspect(const Arguments& arguments) {
    if (!arguments.is_grid() && arguments.grid != atlas::Grid{})
        return wrong_usage("--first and --widths describe a grid sheet, so they need --cell W,H");
    if (const auto spacing = arguments.style.spacing;
        arguments.is_grid() && spacing && *spacing != std::round(*spacing))
        return wrong_usage("the --spacing of a grid sheet is a whole number of pixels");
    Report found;
    Loader loader{found};
    const auto sheet = arguments.is_grid()
                           ? read_grid(arguments, loader)
                           : atlas::read_atlas(arguments.font, loader, {},
                                               {.face = {.characters = arguments.text}, .needs_images = false});
    if (report(found.diagnostics()) != Exit::done || !sheet) return Exit::failed;
    if (const auto number = arguments.style.font; !atlas::find_font(*sheet, number)) {
        if (!number) return fail(fmt::format("'{}' holds no font", arguments.font));
        const auto problem = explain(atlas::MarkupProblem::Kind::unknown_font, std::to_string(*number), *sheet);
        return fail(problem.message, problem.help);
    }

    const auto layout = atlas::lay_out(*sheet, arguments.text, style_of(arguments));
    for (const auto& [kind, begin, end] : layout.problems)
        report({{explain(kind, std::string_view{arguments.text}.substr(begin, end - begin), *sheet)}});
    arguments.json ? print_as_json(layout, *sheet) : print_as_table(layout, *sheet);
    return Exit::done;
}

Option pair(std::string names, std::string value, std::string help, float& first, float& second, float lowest) {
    return {std::move(names), std::move(value), std::move(help), [&first, &second, lowest](const std::string& given) {
                return numbers_in(given, 2, lowest, farthest).map([&](const auto& both) {
                    first = both[0];
                    second = both[1];
                });
            }};
}

}  // namespace

Command inspect_text_command() {
    const auto arguments = std::make_shared<Arguments>();
    auto& style = arguments->style;
    auto& grid = arguments->grid;
    const auto cell = [&grid](const std::string& given) {
        return numbers_in(given, 2, 1, atlas::limits::measure, ",xX").map([&](const auto& sides) {
            grid.cell = {sides[0], sides[1]};
        });
    };
    const auto widths = [&grid](const std::string& given) {
        return atlas::decode_widths(given).map([&](const auto& bytes) { grid.widths = bytes; });
    };
    auto string = required(text("string", "STRING", "The text to lay out", arguments->text));
    string.verbatim = true;
    const std::vector<Option> options{
        required(text("file", "FONT", "An atlas, a font, or with --cell an image", arguments->font)),
        string,
        flag("--json", "Print the layout as JSON", arguments->json),
        number("--font", "N", "Which font of the atlas; the default is its lowest", style.font, 0, INT32_MAX),
        flag("--markup", "Follow % tags and line feeds; markup has no box or alignment", arguments->markup),
        pair("--at", "X,Y", "The top left corner", style.left, style.top, -farthest),
        pair("--box", "W,H", "The box to align and clip in", style.box_width, style.box_height, 0),
        keyword("--align", "Across the box", style.align, aligns),
        keyword("--valign", "Down the box", style.vertical_align, vertical_aligns),
        flag("--mono", "Give every character the same width", style.mono),
        flag("--no-kerning", "Ignore kerning pairs", arguments->no_kerning),
        number("--spacing", "N", "Replace the letter spacing", style.spacing, -farthest, farthest),
        {"--cell", "W,H", "Cut the image into letters of this size", cell},
        number<std::uint32_t>("--first", "N", "The code of the first cell", grid.first, 0, atlas::limits::code_point),
        {"--widths", "BASE64", "The width of each cell", widths}};
    return {"inspect text", "Show where each glyph of a text goes", options,
            [arguments] { return inspect(*arguments); }};
}

}  // namespace limn::cli
