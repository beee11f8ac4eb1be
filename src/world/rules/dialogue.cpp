#include <algorithm>

#include "world/data/font.hpp"
#include "world/limits.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

constexpr int label = 999;

/// Where the box now shown ends. Options are never parted from each other.
std::size_t page_end(const GameData& data, const OpenMenu& menu) {
    const auto rows = static_cast<std::size_t>(std::max(data.settings.screen.height / tile_size - 2, 1));
    const auto end = menu.first_line + std::min(rows, limits::dialogue_lines);
    const auto first_option = menu.lines.size() - menu.options;
    if (end >= menu.lines.size() || menu.first_line + 1 >= first_option) return menu.lines.size();
    return menu.options == 0 ? end : std::min(end, first_option - 1);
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
    const auto window =
        menu->windows.empty() ? Window{.size = {data.settings.screen.width / tile_size}} : menu->windows[0];
    const float margin = menu->buttons.empty() ? 1 : menu->buttons[0].position.x - window.position.x;
    const float to_edge = (static_cast<float>(window.size.width) - margin) * tile_size;
    const float to_margin = to_edge - margin * tile_size;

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

void lay_out_dialogue(const GameData& data, OpenMenu& menu) {
    auto& [windows, events, buttons, parallax] = menu.layout;
    const auto count = page_end(data, menu) - menu.first_line;
    const float top = windows.empty() ? 0 : grow(windows[0], static_cast<int>(count), data.settings.screen);
    if (buttons.empty())
        buttons.push_back({.position = {windows.empty() ? 1 : windows[0].position.x + 1}, .access = label});
    if (buttons.size() < count) buttons.resize(count, Button{buttons.back()});

    if (menu.options > 0 || menu.is_said)
        for (auto& button : buttons) button.access = label;
    const auto first_option = menu.lines.size() - menu.options;
    for (std::size_t i = 0; i < count; ++i) {
        auto& button = buttons[i];
        const auto line = menu.first_line + i;
        const Point position{button.position.x, top + 1 + static_cast<float>(i)};
        if (line >= first_option)
            button = {.palette = button.palette,
                      .closes = true,
                      .match = Match::option,
                      .number = static_cast<int>(line - first_option) + 1};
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
