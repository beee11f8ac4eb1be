#include "import/game.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"
#include "tml/quote.hpp"
#include "world/data/read_game.hpp"
#include "world/view/draw.hpp"

namespace limn::import {
namespace {

scene::Opened open_world(const std::filesystem::path& folder, std::string_view more_keys, Loader& loader,
                         const scene::ReadOptions& options) {
    const auto text = fmt::format(R"(resources
	world
		id = GAME
		folder = ""
{}
scenes
	scene
		id = PLAY
		entity
			world-component
				world-id = GAME
rendering
	render-pass
		framebuffer-id = default
		clear-color = 0 0 0 1
		scene-id = PLAY
)",
                                  more_keys);
    auto opened = read_scene_file(loader.report().add_source(folder, text), folder, loader, options);
    if (loader.report().failed()) return opened;

    const scene::WorldDesc& world = opened.project.worlds[0];
    const Size size =
        world.whole_map ? world::natural_size(world.data->maps.at(world.map)) : world.data->settings.screen;
    if (std::max(size.width, size.height) > limits::image_side)
        loader.report().error("limit", {},
                              fmt::format("this map is {}x{} pixels, past the limit of {} a side", size.width,
                                          size.height, limits::image_side),
                              "play it instead: give the game's folder and --set map=NAME");
    opened.project.natural_size = opened.project.passes[0].logical_size = size;
    return opened;
}

}  // namespace

scene::Opened open_game(const std::filesystem::path& folder, Loader& loader, const scene::ReadOptions& options) {
    return open_world(folder, {}, loader, options);
}

scene::Opened open_map(const std::filesystem::path& file, Loader& loader, const scene::ReadOptions& options) {
    const auto place = world::locate_map(file);
    if (place)
        return open_world(place->game, fmt::format("\t\twhole-map = true\n\t\tmap = {}", tml::quote(place->map)),
                          loader, options);
    loader.report().add({.code = "unknown-format", .file = file, .message = place.error()});
    return {};
}

}  // namespace limn::import
