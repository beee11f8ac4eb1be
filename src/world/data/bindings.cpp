#include "world/data/bindings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "world/data/lines.hpp"

namespace limn::world {
namespace {

constexpr std::string_view header = "limn-bindings";
constexpr int button_count = 32;

constexpr std::string_view action_names[action_count] = {"up",   "left",  "down",      "right",       "interact",
                                                         "back", "leave", "note-left", "note-middle", "note-right"};

// clang-format off
constexpr std::string_view coded_keys[] = {
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W",
    "X", "Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "Escape", "Left Ctrl", "Left Shift", "Left Alt",
    "Left GUI", "Right Ctrl", "Right Shift", "Right Alt", "Right GUI", "Application", "[", "]", ";", ",", ".", "'", "/",
    "\\", "`", "=", "-", "Space", "Return", "Backspace", "Tab", "PageUp", "PageDown", "End", "Home", "Insert", "Delete",
    "Keypad +", "Keypad -", "Keypad *", "Keypad /", "Left", "Right", "Up", "Down", "Keypad 0", "Keypad 1", "Keypad 2",
    "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "F1", "F2", "F3", "F4", "F5",
    "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15", "Pause",
};

constexpr std::string_view default_keys[2][action_count] = {
    {"Up", "Left", "Down", "Right", "Space", "X", "1", "Left", "Down", "Right"},
    {"W", "A", "S", "D", "E", "Q", "2", "A", "S", "D"},
};
// clang-format on
constexpr int default_buttons[action_count] = {-1, -1, -1, -1, 0, 1, 6, 2, 3, 0};

std::optional<int> button_numbered(int number) {
    return number >= 0 && number < button_count ? std::optional{number} : std::nullopt;
}

/// Each reader returns the text at fault, or nothing when the line is good.
using Fault = std::optional<std::string_view>;

Fault read_codes(const Line& line, bool pad, PlayerBindings& player) {
    for (std::size_t i = 0; i < std::min(line.words.size(), action_count); ++i) {
        const auto code = parse_number<int>(line[i]);
        if (!code) return line[i];
        if (pad)
            player.buttons[i] = button_numbered(*code);
        else if (*code >= 0 && *code < std::ssize(coded_keys))
            player.keys[i] = key_named(coded_keys[*code]);
    }
    return std::nullopt;
}

Fault read_binding(const Line& line, Bindings& bindings) {
    if (line.words.size() < 4 || (line[0] != "key" && line[0] != "pad")) return line.text;
    const auto number = parse_number<std::size_t>(line[1]).value_or(0);
    if (number < 1 || number > player_count) return line[1];
    const auto action = static_cast<std::size_t>(std::ranges::find(action_names, line[2]) - action_names);
    if (action == action_count) return line[2];

    auto& player = bindings[number - 1];
    const auto value = line.from(3);
    if (line[0] == "key") return (player.keys[action] = key_named(value)) ? Fault{} : value;
    return (player.buttons[action] = button_numbered(parse_number<int>(value).value_or(-1))) ? Fault{} : value;
}

}  // namespace

std::span<const std::string_view> keys_by_code() { return coded_keys; }

Bindings default_bindings() {
    Bindings bindings;
    for (std::size_t player = 0; player < player_count; ++player)
        for (std::size_t i = 0; i < action_count; ++i) {
            if (player < std::size(default_keys)) bindings[player].keys[i] = key_named(default_keys[player][i]);
            bindings[player].buttons[i] = button_numbered(default_buttons[i]);
        }
    return bindings;
}

std::optional<Bindings> read_bindings(const Source& source, Report& report) {
    const auto lines = lines_of(source.text, blanks);
    Bindings bindings;
    Fault fault;
    if (lines.empty()) {
        fault = source.text;
    } else if (lines[0][0] == header) {
        if (lines[0][1] != "1") fault = lines[0].text;
        for (std::size_t i = 1; i < lines.size() && !fault; ++i) fault = read_binding(lines[i], bindings);
    } else {
        for (std::size_t i = 0; i < std::min(lines.size(), 2 * player_count) && !fault; ++i)
            fault = read_codes(lines[i], i % 2 == 1, bindings[i / 2]);
    }
    if (!fault) return bindings;
    report.warning("bad-bindings", source.span(*fault), "these bindings cannot be read, so they are not used",
                   "after 'limn-bindings 1', write lines such as 'key 1 interact Space' and 'pad 1 back 1'");
    return std::nullopt;
}

std::string write_bindings(const Bindings& bindings) {
    auto text = fmt::format("{} 1\n", header);
    for (std::size_t player = 0; player < player_count; ++player)
        for (std::size_t i = 0; i < action_count; ++i) {
            if (const auto key = bindings[player].keys[i])
                text += fmt::format("key {} {} {}\n", player + 1, action_names[i],
                                    key_names()[static_cast<std::size_t>(*key)]);
            if (const auto button = bindings[player].buttons[i])
                text += fmt::format("pad {} {} {}\n", player + 1, action_names[i], *button);
        }
    return text;
}

}  // namespace limn::world
