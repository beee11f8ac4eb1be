#include <fmt/core.h>

#include <algorithm>

#include "core/keyword.hpp"
#include "world/data/menu_tags.hpp"
#include "world/data/reader.hpp"
#include "world/limits.hpp"

namespace limn::world {
namespace {

constexpr std::string_view line_kinds[] = {"window", "button", "event"};

void read_window(const File& file, const Line& line, Menu& menu) {
    const auto side = [&](std::string_view word) { return std::clamp(file.integer(word), 0, limits::map_side); };
    Window window{
        file.palette(line[1]).value_or(no_palette), {side(line[2]), side(line[3])}, file.point(line[4], line[5])};
    const auto shift = [&](int x, int y, float scale) {
        window.position.x += static_cast<float>(x) * scale;
        window.position.y += static_cast<float>(y) * scale;
    };
    const auto screen = file.reading.data.settings.screen;
    for (std::size_t i = 6; i < line.words.size(); ++i) {
        if (line[i] == "from_center") {
            shift(screen.width / 2, screen.height / 2, 1.F / tile_size);
        } else if (line[i] == "centered") {
            shift(window.size.width / 2, window.size.height / 2, -1);
        } else if (line[i] == "parallax") {
            const bool named = !line[i + 1].empty() && std::ranges::count(window_tags, line[i + 1]) == 0;
            menu.parallax = load_parallax(file.reading, named ? file.refer(Kind::parallax, line[++i]) : "title");
        } else {
            file.warn_unknown(line[i], window_tags);
        }
    }
    menu.windows.push_back(window);
}

/// True after a warning that the palette and the position come later in the line than they should.
bool warn_of_space(const File& file, const Line& line) {
    const auto is_palette = [&](std::string_view word) {
        return word == "none" || file.reading.has(Kind::palette, normal_name(word));
    };
    if (is_palette(line[2]) && starts_with_number(line[3])) return false;
    for (std::size_t i = 3; i + 2 < line.words.size(); ++i) {
        if (!is_palette(line[i]) || !starts_with_number(line[i + 1]) || !starts_with_number(line[i + 2])) continue;
        file.warn("space-in-text", line[2],
                  fmt::format("a space ends a button's text, so '{}' is read as its palette", line[2]),
                  fmt::format("write '$' for each space: {}", line.as_one_word(1, i)));
        return true;
    }
    return false;
}

Button read_button(File file, const Line& line, Point origin) {
    file.muted = warn_of_space(file, line);
    const auto offset = file.point(line[3], line[4]);
    Button button{.text = std::string{line[1]},
                  .palette = file.palette(line[2]).value_or(no_palette),
                  .position = {origin.x + offset.x, origin.y + offset.y},
                  .script = file.refer(Kind::script, line[5]),
                  .access = file.integer(line[6])};
    for (std::size_t i = 7; i < line.words.size(); ++i) {
        const auto* tag = find_named(button_tags, line[i]);
        if (tag == nullptr) {
            if (!starts_with_number(line[i])) file.warn_unknown(line[i], names_in(button_tags));
        } else if (tag->value == Match::none) {
            (tag->name == "close" ? button.closes : button.focused) = true;
        } else {
            button.match = tag->value;
            button.number = truncated(leading_number(line[i + 1]));
        }
    }
    return button;
}

}  // namespace

Menu read_menu(const File& file) {
    Menu menu;
    for (auto& line : lines_of(file.source.text, blanks)) {
        line.drop_comment(2);
        const auto origin = menu.windows.empty() ? Point{} : menu.windows.back().position;
        if (line[0] == "window")
            read_window(file, line, menu);
        else if (line[0] == "button")
            menu.buttons.push_back(read_button(file, line, origin));
        else if (line[0] == "event")
            read_placement(file, line, 1, origin, menu.events);
        else if (!line.text.starts_with('#'))
            file.warn_unknown(line[0], line_kinds);
    }
    return menu;
}

}  // namespace limn::world
