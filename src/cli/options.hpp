#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "core/keyword.hpp"
#include "core/text.hpp"
#include "limn/player.hpp"

/// Options that several commands have. Each refers to its target, which must outlive it.
namespace limn::cli {

/// Gives `target` the value `given`.
template <class T>
[[nodiscard]] Option flag(std::string names, std::string help, T& target, T given = true) {
    return {std::move(names), {}, std::move(help), [&target, given](const std::string&) {
                target = given;
                return Result<>{};
            }};
}

template <class Text>
[[nodiscard]] Option text(std::string names, std::string value, std::string help, Text& target) {
    return {std::move(names), std::move(value), std::move(help), [&target](const std::string& given) {
                target = given;
                return Result<>{};
            }};
}

template <class List>
[[nodiscard]] auto appending_to(List& list) {
    return [&list](const std::string& given) {
        list.emplace_back(given);
        return Result<>{};
    };
}

/// One or more positional arguments.
[[nodiscard]] Option paths(std::string help, std::vector<std::string>& target);
[[nodiscard]] Option required(Option option);
/// The option may then be given several times.
[[nodiscard]] Option repeated(Option option);

template <class T>
[[nodiscard]] Result<T> number_in(std::string_view given, T lowest, T highest) {
    const auto value = parse_number<T>(trim(given));
    if (value && *value >= lowest && *value <= highest) return *value;
    return failure(fmt::format("expected {} from {} to {}", std::is_integral_v<T> ? "a whole number" : "a number",
                               lowest, highest));
}

/// Exactly `count` numbers, parted by any of `separators`.
template <class T>
[[nodiscard]] Result<std::vector<T>> numbers_in(std::string_view given, std::size_t count, T lowest, T highest,
                                                std::string_view separators = ",") {
    std::vector<T> values;
    for (const auto word : split_words(given, separators)) {
        const auto value = number_in(word, lowest, highest);
        if (!value) return failure(value.error());
        values.push_back(*value);
    }
    if (values.size() != count) return failure(fmt::format("expected {} numbers parted by '{}'", count, separators[0]));
    return values;
}

template <class T, class Target>
[[nodiscard]] Option number(std::string names, std::string value, std::string help, Target& target, T lowest,
                            T highest) {
    return {std::move(names), std::move(value), std::move(help), [=, &target](const std::string& given) {
                return number_in(given, lowest, highest).map([&](T taken) { target = taken; });
            }};
}

/// One of the names in `table`.
template <class Target, class T, std::size_t N>
[[nodiscard]] Option keyword(std::string names, std::string help, Target& target, const Keyword<T> (&table)[N]) {
    std::string choices;
    for (const auto& row : table) choices.append(choices.empty() ? "" : "|").append(row.name);
    return {std::move(names), choices, std::move(help), [&target, &table](const std::string& given) -> Result<> {
                const auto* row = find_named(table, lower_case(given));
                if (!row) return failure(suggest(given, names_in(table)));
                target = row->value;
                return {};
            }};
}

/// --set, -I, -D and --trust: what changes how a project is read.
void add_reading_options(std::vector<Option>& options, PlayerOptions& target);
/// Those, and all that every command that steps a project takes.
void add_player_options(std::vector<Option>& options, PlayerOptions& target);

/// The first frame, and the one after the last.
using FrameRange = std::pair<std::int64_t, std::int64_t>;

/// Which frames a command is to draw.
struct FrameChoice {
    std::optional<std::int64_t> frame;
    std::optional<double> time;
    std::optional<FrameRange> frames;
    std::optional<double> duration;

    /// Frame 0 alone when nothing was chosen. Seconds are counted at the player's rate, or as its replay says.
    [[nodiscard]] Result<FrameRange> range(const PlayerOptions& player) const;
};

/// --frame and --time.
void add_moment_options(std::vector<Option>& options, FrameChoice& target);
/// Those, --frames and --duration.
void add_range_options(std::vector<Option>& options, FrameChoice& target);

}  // namespace limn::cli
