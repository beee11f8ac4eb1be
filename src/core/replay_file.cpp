#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/keyword.hpp"
#include "core/limits.hpp"
#include "core/replay.hpp"
#include "core/text.hpp"

namespace limn {
namespace {

using Change = Replay::Change;

constexpr int format_version = 1;
constexpr Keyword<Change> changes[] = {
    {"down", Change::down},     {"up", Change::up},           {"mouse", Change::mouse},
    {"press", Change::press},   {"release", Change::release}, {"pad", Change::pad},
    {"unplug", Change::unplug}, {"size", Change::size},       {"length", Change::length}};
constexpr Keyword<int> mouse_buttons[] = {{"left", 0}, {"middle", 1}, {"right", 2}};

/// Reads one line. After its first mistake it reports no more.
class Line {
public:
    Line(const Source& source, Report& report, std::string_view text) : source_{source}, report_{report}, rest_{text} {}

    void read_into(Replay& replay) {
        auto after_first = rest_;
        const auto first = take_word(after_first);
        if (first.empty() || first[0] == '#') return;
        if (first[0] >= 'A') {
            rest_ = after_first;
            read_header(first, replay);
        } else {
            replay.events.push_back(event());
        }
        if (const auto extra = trim(rest_); !extra.empty()) fail(extra, "this is left over", "remove it");
    }

private:
    void read_header(std::string_view key, Replay& replay) {
        if (key == recording_mark) {
            number<int>(1, format_version);
            replay.recorded = true;
        } else if (key == "seed") {
            replay.seed = number<std::uint32_t>(0, UINT32_MAX);
        } else if (key == "date") {
            replay.date = number<std::int64_t>(-limits::date_seconds, limits::date_seconds);
        } else if (key == "save") {
            const auto name = take_word(rest_);
            if (replay.saves.empty() || replay.saves.back().name != name) replay.saves.push_back({std::string{name}});
            replay.saves.back().text.append(rest_.substr(rest_.empty() ? 0 : 1)).append("\n");
            rest_ = {};
        } else {
            fail(key, fmt::format("'{}' is not a frame number", key),
                 "write FRAME down KEY, FRAME up KEY or FRAME mouse X Y");
        }
    }

    Replay::Event event() {
        constexpr double far = 1e9;
        Replay::Event event{number<std::int64_t>(0, limits::last_frame), keyword(changes)};
        if (event.change == Change::down || event.change == Change::up) event.index = key();
        if (event.change == Change::press || event.change == Change::release) event.index = keyword(mouse_buttons);
        if (event.change == Change::pad || event.change == Change::unplug) event.index = number<int>(1, 4) - 1;
        if (event.change == Change::pad) event.buttons = number<std::uint32_t>(0, UINT32_MAX);
        for (double* value : {&event.x, &event.y}) {
            if (event.change == Change::mouse) *value = number<double>(-far, far);
            if (event.change == Change::pad) *value = number<double>(-1, 1);
            if (event.change == Change::size) *value = number<int>(1, limits::image_side);
        }
        if (event.change == Change::length) event.x = number<double>(0, 3600);
        return event;
    }

    int key() {
        const auto name = trim(std::exchange(rest_, {}));
        if (const auto found = key_named(name)) return static_cast<int>(*found);
        const auto help = suggest(name, key_names());
        fail(name, fmt::format("there is no key '{}'", name),
             help.empty() ? "use SDL's names: A, Space, Left..." : help);
        return 0;
    }

    template <class T, std::size_t N>
    T keyword(const Keyword<T> (&table)[N]) {
        const auto word = take_word(rest_);
        if (const auto* row = find_named(table, lower_case(word))) return row->value;
        fail(word, fmt::format("'{}' means nothing here", word), suggest(word, names_in(table)));
        return table[0].value;
    }

    template <class T>
    T number(T lowest, T highest) {
        const auto word = take_word(rest_);
        const auto value = parse_number<T>(word);
        if (value && *value >= lowest && *value <= highest) return *value;
        fail(word, word.empty() ? "a number is missing" : fmt::format("'{}' is not a number that fits here", word),
             fmt::format("use one from {} to {}", lowest, highest));
        return lowest;
    }

    void fail(std::string_view place, std::string message, std::string help) {
        if (!std::exchange(failed_, true))
            report_.error("replay", source_.span(place), std::move(message), std::move(help));
    }

    const Source& source_;
    Report& report_;
    std::string_view rest_;
    bool failed_ = false;
};

std::string details_of(const Replay::Event& event) {
    const auto x = static_cast<float>(event.x);
    const auto y = static_cast<float>(event.y);
    switch (event.change) {
        case Change::down:
        case Change::up:
            return std::string{key_names()[static_cast<std::size_t>(event.index)]};
        case Change::press:
        case Change::release:
            return std::string{name_of(mouse_buttons, event.index)};
        case Change::pad:
            return fmt::format("{} {} {} {}", event.index + 1, event.buttons, x, y);
        case Change::unplug:
            return std::to_string(event.index + 1);
        case Change::length:
            return fmt::format("{}", event.x);
        case Change::mouse:
        case Change::size:
            break;
    }
    return fmt::format("{} {}", x, y);
}

}  // namespace

Replay read_replay(const Source& source, Report& report) {
    Replay replay;
    const bool returns_alone = source.text.find('\n') == std::string::npos;
    for (std::string_view rest = source.text; !rest.empty() && !report.full();)
        Line{source, report, returns_alone ? take_word(rest, "\r") : take_line(rest)}.read_into(replay);
    std::ranges::stable_sort(replay.events, {}, &Replay::Event::frame);
    return replay;
}

std::string to_text(const Replay& replay) {
    auto text = fmt::format("{} {}\n", recording_mark, format_version);
    if (replay.seed) text += fmt::format("seed {}\n", *replay.seed);
    if (replay.date) text += fmt::format("date {}\n", *replay.date);
    for (const auto& [name, contents] : replay.saves)
        for (std::string_view rest = contents; !rest.empty();)
            text += fmt::format("save {} {}\n", name, take_line(rest));
    for (const auto& event : replay.events)
        text += fmt::format("{} {} {}\n", event.frame, name_of(changes, event.change), details_of(event));
    return text;
}

}  // namespace limn
