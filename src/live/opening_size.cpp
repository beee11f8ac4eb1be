#include "live/opening_size.hpp"

#include <algorithm>

#include "world/data/read_game.hpp"

namespace limn::live {

Size opening_size(const RunOptions& options, Size size) {
    if (options.player.size || !world::is_game_folder(options.path)) return size;
    const Size usual = Input{}.size;
    const int zoom = std::max(std::min(usual.width / size.width, usual.height / size.height), 1);
    return {size.width * zoom, size.height * zoom};
}

}  // namespace limn::live
