#include <fmt/core.h>

#include "core/keyword.hpp"
#include "core/text.hpp"
#include "world/data/reader.hpp"
#include "world/limits.hpp"

namespace limn::world {
namespace {

constexpr Keyword<Trigger> triggers[] = {{"on_load", Trigger::on_load},
                                         {"on_tick", Trigger::on_tick},
                                         {"player_contact", Trigger::player_contact},
                                         {"player_interaction", Trigger::player_interaction},
                                         {"player_tile", Trigger::player_tile}};

/// The command of `>trigger COMMAND ...`. Backticks part its words; so do spaces, where nothing else could be meant.
Line inline_command(const Line& line) {
    auto command = split_line(line[2], "`");
    const auto* known = find_named(commands, command[0]);
    const bool wants_more = command.words.size() == 1 && known != nullptr && !known->arguments.empty();
    return wants_more ? split_line(line.from(2), blanks_and_backtick) : command;
}

void read_trigger(const File& file, const Line& line, std::array<Script, trigger_count>& scripts) {
    const auto name = line[0].substr(line[0].starts_with('>') ? 1 : 0);
    const auto* trigger = find_named(triggers, name);
    if (trigger == nullptr || name == line[0]) {
        file.warn("unknown-trigger", line[0], fmt::format("unknown trigger '{}'", line[0]),
                  trigger == nullptr ? suggest(name, names_in(triggers)) : fmt::format("did you mean '>{}'?", name));
        return;
    }
    auto& instructions = scripts[index_of(trigger->value)].instructions;
    if (instructions.size() == limits::scripts_per_trigger)
        file.warn("too-many-scripts", line[0], "a trigger runs four scripts at most, so this one is ignored",
                  "call it from one of the others");
    else if (line[line[1] == "COMMAND" ? 2 : 1].empty())
        file.warn("argument-count", line.text, "this trigger runs nothing", "add a script, or COMMAND and a command");
    else if (line[1] == "COMMAND")
        instructions.push_back(read_command(file, inline_command(line)));
    else
        instructions.push_back({.op = Op::call_script,
                                .line = file.line_of(line[1]),
                                .arguments = {{.text = file.refer(Kind::script, line[1])}}});
}

}  // namespace

EventKind read_event(const File& file) {
    EventKind event{.name = file.key.second};
    std::array<Script, trigger_count> scripts;
    auto lines = lines_of(file.source.text, blanks);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        auto& line = lines[i];
        if (i > 1 || line.text.starts_with('>')) {
            read_trigger(file, line, scripts);
            continue;
        }
        line.drop_comment(1);
        if (i == 0) {
            event.sheet = file.sheet(line[0]);
            event.cell = file.cell(event.sheet, line[1], line[2]);
        } else {
            event.palette = file.palette(line[0]);
            event.layer = file.integer(line[1]);
            event.view = file.integer(line[2]);
        }
    }
    for (std::size_t i = 0; i < trigger_count; ++i) {
        scripts[i].file = file.source.path;
        if (!scripts[i].instructions.empty()) event.triggers[i] = std::make_shared<Script>(std::move(scripts[i]));
    }
    return event;
}

void read_placement(const File& file, const Line& line, std::size_t first, Point origin, std::vector<Placement>& out) {
    const auto offset = file.point(line[first + 1], line[first + 2]);
    Placement placement{.kind = follow(file, Kind::event, line[first], file.reading.data.events, read_event),
                        .position = {origin.x + offset.x, origin.y + offset.y},
                        .line = file.line_of(line.text)};
    for (std::size_t i = 0; i < placement.variables.size(); ++i)
        placement.variables[i] = static_cast<float>(file.number(line[first + 3 + i]));
    if (out.size() == limits::events)
        file.reading.report.error("too-many-events", file.source.start(),
                                  fmt::format("this file places more than {} events", limits::events),
                                  "split the map in two");
    else if (placement.kind != nullptr)
        out.push_back(placement);
}

}  // namespace limn::world
