#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "world/data/reader.hpp"

namespace limn::world {
namespace {

/// Whether a line that should name a file of this kind places an event instead.
bool places_event(const File& file, const Line& line, Kind kind) {
    return starts_with_number(line[1]) && file.reading.has(Kind::event, normal_name(line[0])) &&
           !file.reading.has(kind, normal_name(line.text));
}

void warn_of_early_event(const File& file, const Line& line, std::size_t index) {
    const auto missing = layer_count + 1 - index;
    file.warn("blank-layer", line.text, "this event is not placed: nine lines of layers and one of music come first",
              fmt::format("add {} line{} of 'none' above it", missing, missing == 1 ? "" : "s"));
}

}  // namespace

Map read_map(const File& file) {
    Map map{.file = file.source.path, .parallax = load_parallax(file.reading, file.key.second)};
    std::size_t index = 0;
    bool warned = false;

    for (std::string_view text = file.source.text; !text.empty();) {
        const auto raw = take_line(text);
        auto line = split_line(raw, blanks_and_backtick);
        if (raw.empty() || is_comment(raw) || (line.text.empty() && index >= layer_count)) continue;
        line.drop_comment(1);
        if (line.text.empty())
            file.warn("blank-layer", raw, "this line holds only spaces, yet it counts as one of the nine layers",
                      "write 'none', or remove the spaces");

        if (index > layer_count) {
            read_placement(file, line, 0, {}, map.events);
        } else if (places_event(file, line, index < layer_count ? Kind::layer : Kind::music)) {
            if (!std::exchange(warned, true)) warn_of_early_event(file, line, index);
        } else if (index < layer_count) {
            map.layers[index] = follow(file, Kind::layer, line.text, file.reading.data.layers, read_layer);
        } else {
            map.music = file.refer(Kind::music, line.text);
        }
        ++index;
    }
    for (const auto* layer : map.layers)
        if (layer != nullptr)
            map.size = {std::max(map.size.width, layer->width),
                        std::max(map.size.height, static_cast<int>(layer->rows.size()))};

    return map;
}

}  // namespace limn::world
