#include <algorithm>

#include "core/text.hpp"
#include "world/data/reader.hpp"

namespace limn::world {
namespace {

void read_music(const File& file, const Line& line, Map& map) {
    if (starts_with_number(line[1]) && file.reading.has(Kind::event, normal_name(line[0])) &&
        !file.reading.has(Kind::music, normal_name(line.text)))
        file.warn("blank-layer", line.text, "this is an event, but the line after the nine layers names the music",
                  "add a line 'none' above it for each layer that is missing, and one for the music");
    else
        map.music = file.refer(Kind::music, line.text);
}

}  // namespace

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
            read_music(file, line, map);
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
