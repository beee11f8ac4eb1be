#include <fmt/core.h>

#include <algorithm>

#include "world/data/font.hpp"
#include "world/limits.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

constexpr int label = 999;

/// The pixels from the start of a line to the box's right edge, and to as far from that as the line starts.
struct Room {
    float to_edge = 0;
    float to_margin = 0;
};

Room room_in(const Menu& menu, Size screen) {
    const auto window = menu.windows.empty() ? Window{.size = {screen.width / tile_size}} : menu.windows[0];
    const float margin = menu.buttons.empty() ? 1 : menu.buttons[0].position.x - window.position.x;
    const float to_edge = (static_cast<float>(window.size.width) - margin) * tile_size;
    return {to_edge, to_edge - margin * tile_size};
}

std::size_t rows_on(Size screen) { return static_cast<std::size_t>(std::max(screen.height / tile_size - 2, 1)); }

/// Where the box now shown ends. Options are never parted from each other.
std::size_t page_end(const GameData& data, const OpenMenu& menu) {
    const auto end = menu.first_line + std::min(rows_on(data.settings.screen), limits::dialogue_lines);
    const auto first_option = menu.lines.size() - menu.options.size();
    if (end >= menu.lines.size()) return menu.lines.size();
    if (menu.options.empty()) return end;
    return menu.first_line + 1 >= first_option ? menu.lines.size() : std::min(end, first_option - 1);
}

/// Makes room for `count` lines, and gives the window's new top.
float grow(Window& window, int count, Size screen) {
    const float lowest = static_cast<float>(screen.height) / tile_size - static_cast<float>(window.size.height + count);
    window.size.height += count;
    window.position.y = std::max(std::min(window.position.y - static_cast<float>(count) / 2, lowest), 0.F);
    return window.position.y;
}

}  // namespace

std::vector<std::string> dialogue_lines(const GameData& data, std::span<const Argument> words, Prose prose) {
    const auto* menu = find(data.menus, fixed::dialogue);
    if (menu == nullptr) return {};
    const auto [to_edge, to_margin] = room_in(*menu, data.settings.screen);

    if (prose == Prose::paragraph) {
        std::string text;
        for (const auto& word : words) text += (text.empty() ? "" : " ") + word.text;
        return wrapped(data.font, std::move(text), to_margin);
    }
    std::vector<std::string> lines;
    for (const auto& word : words) {
        if (text_width(data.font, word.text) <= to_edge)
            lines.push_back(word.text);
        else
            std::ranges::move(wrapped(data.font, word.text, to_margin), std::back_inserter(lines));
    }
    return lines;
}

void add_options(Step& step, OpenMenu& menu, std::span<const Argument> options) {
    const auto& data = step.data;
    const auto* described = find(data.menus, fixed::dialogue);
    if (described == nullptr) return;
    const float mark = std::max(text_width(data.font, option_mark), text_width(data.font, option_indent)) + 1;
    const float width = room_in(*described, data.settings.screen).to_margin - mark;
    for (std::size_t i = 0; i < options.size(); ++i)
        for (auto& line : wrapped(data.font, options[i].text, width)) {
            menu.lines.push_back(std::move(line));
            menu.options.push_back(static_cast<int>(i) + 1);
        }
    if (const auto room = rows_on(data.settings.screen) - 1; menu.options.size() > room)
        report_once(step, {.severity = Severity::warning,
                           .code = "long-choice",
                           .message = fmt::format("the options from '{}' on take {} lines, but the screen holds {}",
                                                  options[0].text, menu.options.size(), room),
                           .help = "shorten them, or part them into two choices"});
}

void lay_out_dialogue(const GameData& data, OpenMenu& menu) {
    auto& [windows, events, buttons, parallax] = menu.layout;
    const auto count = page_end(data, menu) - menu.first_line;
    const float top = windows.empty() ? 0 : grow(windows[0], static_cast<int>(count), data.settings.screen);
    if (buttons.empty())
        buttons.push_back({.position = {windows.empty() ? 1 : windows[0].position.x + 1}, .access = label});
    if (buttons.size() < count) buttons.resize(count, Button{buttons.back()});

    if (menu.is_said)
        for (auto& button : buttons) button.access = label;
    const auto first_option = menu.lines.size() - menu.options.size();
    for (std::size_t i = 0; i < count; ++i) {
        auto& button = buttons[i];
        const auto line = menu.first_line + i;
        const Point position{button.position.x, top + 1 + static_cast<float>(i)};
        if (line >= first_option) {
            const int number = menu.options[line - first_option];
            const bool runs_on = line > first_option && buttons[i - 1].number == number;
            button = {.palette = button.palette,
                      .access = runs_on ? label : 0,
                      .closes = true,
                      .match = Match::option,
                      .number = number};
        }
        button.text = menu.lines[line];
        button.position = position;
        if (line == first_option)
            for (auto& cursor : menu.cursors) cursor = cursor.value_or(i);
    }
}

bool turn_page(State& state, OpenMenu& menu) {
    const auto end = page_end(*state.data, menu);
    if (end == menu.lines.size()) return false;
    menu.first_line = end;
    menu.cursors = {};
    lay_out_menu(*state.data, menu);
    return true;
}

}  // namespace limn::world
