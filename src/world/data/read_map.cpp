#include <fmt/core.h>

#include <algorithm>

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

void read_animation(const File& file, const Line& line, const Sheet* sheet, Tile& tile) {
    constexpr int most_frames = 16'384;
    constexpr double usual_rate = 4;
    tile.frames = std::clamp(file.integer(line[1]), 1, most_frames);
    tile.frame_rate = static_cast<float>(std::clamp(file.number(line[2], usual_rate), 0., 60.));
    if (line[3] == "down") tile.frame_step = {0, 1};
    if (sheet == nullptr || !sheet->holds(tile.cell)) {
        tile.frames = 1;
    } else if (!sheet->holds({tile.cell.column + (tile.frames - 1) * tile.frame_step.column,
                              tile.cell.row + (tile.frames - 1) * tile.frame_step.row})) {
        file.warn("cell-outside-sheet", line[1], "these frames run off the sheet",
                  "write 'animate FRAMES RATE' for cells side by side, and add 'down' for cells one under another");
    }
}

/// `text` starts with '>' and a key.
void read_legend_line(const File& file, std::string_view text, Layer& layer) {
    const auto key = static_cast<unsigned char>(text[1]);
    const bool key_separates = blanks_and_backtick.find(text[1]) != std::string_view::npos;
    const auto end = key_separates ? 2 : std::min(text.find_first_of(blanks_and_backtick), text.size());
    if (const auto surplus = text.substr(2, end - 2); key >= 0x80 && !surplus.empty())
        file.warn("bad-legend", text.substr(1, end - 1), "a key is one byte, and this character takes several",
                  "use an ASCII character");
    else if (!surplus.empty())
        file.warn("bad-legend", surplus, fmt::format("'{}' is ignored, because it touches the key", surplus),
                  fmt::format("did you mean '{} {}'?", text.substr(0, 2), surplus));

    auto line = split_line(text.substr(end), blanks_and_backtick);
    line.drop_comment(0);
    const auto animation = static_cast<std::size_t>(std::ranges::find(line.words, "animate") - line.words.begin());
    const bool animated = animation >= 3 && starts_with_number(line[animation + 1]);

    Tile tile{.cell = file.cell(layer.sheet, line[1], line[2]), .palette = file.palette(line[0]).value_or(no_palette)};
    if (!animated || animation > 3)
        if (const auto* hitbox = follow(file, Kind::hitbox, line[3], file.reading.data.hitboxes, read_hitbox))
            tile.hitbox = *hitbox;
    if (animated) read_animation(file, split_line(line.from(animation), blanks_and_backtick), layer.sheet, tile);

    if (layer.legend[key] == 0) {
        layer.tiles.emplace_back();
        layer.legend[key] = static_cast<std::uint16_t>(layer.tiles.size());
    }
    layer.tiles[layer.legend[key] - 1U] = tile;
}

void report_undefined_keys(const File& file, std::string_view rows, const Layer& layer) {
    auto known = layer.legend;
    for (const char blank : std::string_view{" \r\n"}) known[static_cast<unsigned char>(blank)] = 1;
    for (const char& key : rows)
        if (std::exchange(known[static_cast<unsigned char>(key)], 1) == 0)
            file.warn("undefined-tile", {&key, 1}, "the legend has no line for this character, so nothing is there",
                      "add a line for it above MAP, or write a space");
}

void read_rows(const File& file, std::string_view text, Layer& layer) {
    if (file.reading.thorough) report_undefined_keys(file, text, layer);
    while (!text.empty()) {
        const auto row = take_line(text);
        if (row.empty()) continue;
        if (std::ssize(row) > limits::map_side || std::ssize(layer.rows) == limits::map_side) {
            file.reading.report.error("map-too-large", file.source.span(row),
                                      fmt::format("a layer may be at most {0}x{0} tiles", limits::map_side),
                                      "split the map in two");
            return;
        }
        layer.rows.emplace_back(row);
        layer.width = std::max(layer.width, static_cast<int>(row.size()));
    }
}

/// The command of `>trigger COMMAND ...`. Backticks part its words; so do spaces, where nothing else could be meant.
Line inline_command(const Line& line) {
    auto command = split_line(line[2], "`");
    const auto* known = find_named(commands(), command[0]);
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

Layer read_layer(const File& file) {
    Layer layer;
    bool has_sheet = false;
    for (std::string_view text = file.source.text; !text.empty();) {
        auto line = split_line(take_line(text), blanks_and_backtick);
        if (line.text.empty() || is_comment(line.text)) continue;
        if (line.text.starts_with('>') && has_sheet) {
            if (line.text.size() > 1) read_legend_line(file, line.text, layer);
            continue;
        }
        line.drop_comment(1);
        if (!std::exchange(has_sheet, true)) {
            layer.sheet = file.sheet(line.text);
        } else if (line.text.starts_with('M') || equal_ignoring_case(line.text, "map")) {
            read_rows(file, text, layer);
            return layer;
        } else {
            file.warn("bad-legend", line.text, "this line is not part of a legend",
                      "write '>KEY palette column row hitbox', or MAP before the rows");
        }
    }
    file.reading.report.warning("no-rows", file.source.start(), "this layer has no MAP line, so it is empty",
                                "add a line MAP, then the rows");
    return layer;
}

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

Map read_map(const File& file) {
    Map map{.file = file.source.path, .parallax = load_parallax(file.reading, file.key.second)};
    std::size_t index = 0;
    for (std::string_view text = file.source.text; !text.empty();) {
        const auto raw = take_line(text);
        auto line = split_line(raw, blanks_and_backtick);
        if (raw.empty() || is_comment(raw) || (line.text.empty() && index >= layer_count)) continue;
        line.drop_comment(1);
        if (line.text.empty())
            file.warn("blank-layer", raw, "this line holds only spaces, yet it counts as one of the nine layers",
                      "write 'none', or remove the spaces");

        if (index < layer_count)
            map.layers[index] = follow(file, Kind::layer, line.text, file.reading.data.layers, read_layer);
        else if (index == layer_count)
            map.music = file.refer(Kind::music, line.text);
        else
            read_placement(file, line, 0, {}, map.events);
        ++index;
    }
    for (const auto* layer : map.layers)
        if (layer != nullptr)
            map.size = {std::max(map.size.width, layer->width),
                        std::max(map.size.height, static_cast<int>(layer->rows.size()))};
    return map;
}

}  // namespace limn::world
