#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "world/data/bake.hpp"
#include "world/data/reader.hpp"
#include "world/limits.hpp"

namespace limn::world {
namespace {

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

/// `padding` is what follows MAP on its line. A tool that put blanks there has put them after every row too.
void read_rows(const File& file, std::string_view text, std::string_view padding, Layer& layer) {
    if (file.reading.thorough) report_undefined_keys(file, text, layer);
    while (!text.empty()) {
        auto row = take_line(text);
        if (row.empty()) continue;
        if (std::ssize(row) > limits::map_side || std::ssize(layer.rows) == limits::map_side) {
            file.reading.report.error("map-too-large", file.source.span(row),
                                      fmt::format("a layer may be at most {0}x{0} tiles", limits::map_side),
                                      "split the map in two");
            return;
        }
        if (row.size() > padding.size() && row.ends_with(padding)) row.remove_suffix(padding.size());
        layer.rows.emplace_back(row);
        layer.width = std::max(layer.width, static_cast<int>(row.size()));
    }
}

}  // namespace

Layer read_layer(const File& file) {
    Layer layer;
    bool has_sheet = false;
    for (std::string_view text = file.source.text; !text.empty();) {
        const auto raw = take_line(text);
        auto line = split_line(raw, blanks_and_backtick);
        if (line.text.empty() || is_comment(line.text)) continue;
        if (line.text.starts_with('>') && has_sheet) {
            if (line.text.size() > 1) read_legend_line(file, line.text, layer);
            continue;
        }
        line.drop_comment(1);
        if (!std::exchange(has_sheet, true)) {
            layer.sheet = file.sheet(line.text);
        } else if (line.text.starts_with('M') || equal_ignoring_case(line.text, "map")) {
            read_rows(file, text, raw.substr(raw.find_last_not_of(blanks) + 1), layer);
            bake_tiles(layer, file.reading.data.colors);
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

}  // namespace limn::world
