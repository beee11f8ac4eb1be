#include <fmt/core.h>

#include <algorithm>

#include "core/keyword.hpp"
#include "core/text.hpp"
#include "world/data/reader.hpp"

namespace limn::world {
namespace {

using From = Argument::From;

constexpr Keyword<unsigned> operators[] = {{"=", equal},   {"==", equal},        {"!=", less | greater}, {"<", less},
                                           {">", greater}, {"<=", less | equal}, {">=", greater | equal}};

bool is_variable_name(std::string_view word) {
    return !word.empty() && !starts_with_number(word) && word.find_first_of("#@") == std::string_view::npos;
}

double read_index(const File& file, std::string_view word, std::size_t count) {
    const int index = file.integer(word);
    if (index < 0 || static_cast<std::size_t>(index) >= count)
        file.warn("bad-variable", word, fmt::format("there is no variable {}", index),
                  fmt::format("use a number from 0 to {}", count - 1));
    return index;
}

Argument read_value(const File& file, std::string_view word) {
    const auto rest = word.substr(1);
    if (word[0] == '@') return {From::event_variable, read_index(file, rest, EventVariables{}.size())};
    if (word[0] == '#' && is_variable_name(rest)) {
        file.reading.variables_read.emplace_back(rest, file.source.span(word));
        return {From::named_variable, 0, std::string{rest}};
    }
    if (word[0] == '#') return {From::saved_variable, read_index(file, rest, saved_variable_count)};
    if (word == "PLAYER_MAX") return {.number = player_count};
    if (starts_with_number(word)) return {.number = file.number(word)};
    file.warn("bad-number", word, fmt::format("'{}' is not a number, so it counts as 0", word),
              fmt::format("write a number, or '#{}' for the variable of that name", word));
    return {};
}

/// The variable that a command sets: a name, or anything that gives its number.
Argument read_target(const File& file, std::string_view word) {
    if (const auto name = word.substr(word[0] == '#' ? 1 : 0); is_variable_name(name))
        return {From::named_variable, 0, *file.reading.variables_set.emplace(name).first};
    if (starts_with_number(word)) return {.number = read_index(file, word, saved_variable_count)};
    if (word[0] == '#' && file.reading.thorough)
        file.warn("indirect-variable", word, fmt::format("this changes the variable whose number is held in {}", word),
                  fmt::format("did you mean '{}'?", word.substr(1)));
    return read_value(file, word);
}

template <class Table>
Argument read_keyword(const File& file, std::string_view word, const Table& table) {
    if (const auto* row = find_named(table, word)) return {.number = static_cast<double>(index_of(row->value))};
    file.warn_unknown(word, names_in(table));
    return {};
}

Argument read_argument(const File& file, Op op, std::string_view role, std::string_view word) {
    if (role == "text") return {.text = std::string{word}};
    if (role == "variable") return read_target(file, word);
    if (role == "operator") return read_keyword(file, word, operators);
    if (role == "slot") return read_keyword(file, word, slots);
    if (const auto* kind = find_named(kinds, role))
        return {.text = file.refer(static_cast<Kind>(kind - kinds.data()), word)};
    if (op == Op::place_event && role != "value") return {.number = file.number(word)};
    return read_value(file, word);
}

/// Notes the menus that a command opens by itself.
void use_menus(const File& file, Op op, std::string_view word) {
    const auto use = [&](const char* menu) {
        auto& reading = file.reading;
        if (reading.has(Kind::menu, menu))
            reading.uses[file.key].emplace(Kind::menu, menu);
        else if (reading.dangling.emplace(FileId::none, FileKey{Kind::menu, menu}).second)
            file.warn("missing-reference", word, fmt::format("'{}' needs the menu '{}'", word, menu),
                      fmt::format("add '{}/{}.bmns'", reading.catalog.folder(Kind::menu).native(), menu));
    };
    if (op == Op::dialogue || op == Op::say || op == Op::choice) use(fixed::dialogue);
    if (op != Op::start_battle) return;
    use(fixed::song_choice);
    use(fixed::song_tracks);
}

std::optional<Instruction> read_call(const File& file, Line& line, std::span<const Command> table,
                                     std::string_view what) {
    const auto* command = find_named(table, line[0]);
    if (command == nullptr) {
        file.warn(what == "command" ? "unknown-command" : "unknown-condition", line[0],
                  fmt::format("unknown {} '{}'", what, line[0]), suggest(line[0], names_in(table)));
        return std::nullopt;
    }
    if (command->arguments.find("text") == std::string_view::npos) line.drop_comment(1);

    const auto roles = split_words(command->arguments, " [].");
    const auto needed = roles.size() - static_cast<std::size_t>(std::ranges::count(command->arguments, '['));
    const bool repeats = command->arguments.find("...") != std::string_view::npos;
    const auto given = line.words.size() - 1;
    const auto most = command->op == Op::place_event ? 3 + EventVariables{}.size() : repeats ? given : roles.size();
    if (given < needed || given > most) {
        file.warn("argument-count", line.text,
                  fmt::format("'{}' has too {} arguments, so it is skipped", line[0], given < needed ? "few" : "many"),
                  fmt::format("write '{}'", trim(fmt::format("{} {}", command->name, command->arguments))));
        return std::nullopt;
    }

    Instruction instruction{.op = command->op, .reach = command->reach, .line = file.line_of(line.text)};
    for (std::size_t i = 0; i < given; ++i)
        instruction.arguments.push_back(
            read_argument(file, command->op, roles[std::min(i, roles.size() - 1)], line[i + 1]));
    use_menus(file, command->op, line[0]);
    return instruction;
}

}  // namespace

Instruction read_command(const File& file, Line line) {
    return read_call(file, line, commands, "command").value_or(Instruction{});
}

Instruction read_condition(const File& file, Line line, bool wanted) {
    auto instruction = read_call(file, line, conditions, "condition").value_or(Instruction{.op = Op::jump});
    instruction.wanted = wanted;
    return instruction;
}

}  // namespace limn::world
