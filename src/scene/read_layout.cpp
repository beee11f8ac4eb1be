#include "scene/read_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "scene/limits.hpp"
#include "tml/fields.hpp"

namespace limn::scene {

std::optional<Layout> read_layout(tml::Entry object) {
    constexpr auto order = "the columns go x y [z] [nx ny nz] [s0 t0 [s1 t1 ...]] [r g b [a]]";
    Report& report = object.report();
    if (object.children().line_count() != 1) {
        report.error("wrong-form", object.key().span(), "a layout is one line under this key", order);
        return std::nullopt;
    }
    const tml::Entry line = *object.children().begin();
    if (line.broken() || !has_form(line, tml::Form::line)) return std::nullopt;
    const tml::Words words = line.name();
    if (words.size() > limits::layout_columns) {
        report.error("limit", words.span(), fmt::format("a layout has at most {} columns", limits::layout_columns),
                     "keep further data in a texture");
        return std::nullopt;
    }

    Layout layout{.width = static_cast<std::uint32_t>(words.size())};
    std::uint32_t at = 0;
    const auto take = [&](std::uint32_t required, std::initializer_list<std::string_view> names) {
        std::uint32_t count = 0;
        while (count < names.size() && at + count < words.size() && words[at + count].text() == names.begin()[count])
            ++count;
        if (count < required) return Columns{};
        return Columns{std::exchange(at, at + count), count};
    };
    layout.position = take(2, {"x", "y", "z"});
    layout.normal = take(3, {"nx", "ny", "nz"});
    for (std::size_t unit = 0; unit < layout.coordinates.size(); ++unit) {
        layout.coordinates[unit] = take(2, {fmt::format("s{}", unit), fmt::format("t{}", unit)});
        if (layout.coordinates[unit].count == 0) break;
    }
    layout.color = take(3, {"r", "g", "b", "a"});

    if (object.key().text() != "vertex-layout" || (layout.position.count > 0 && at == words.size())) return layout;
    const tml::Word wrong = words[layout.position.count == 0 ? 0 : at];
    report.error("layout", wrong.span(), fmt::format("'{}' cannot stand here in a vertex-layout", wrong.text()),
                 fmt::format("{}; a custom-vertex-layout may add others", order));
    return std::nullopt;
}

}  // namespace limn::scene
