#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "limn/effects.hpp"
#include "stage/colors.hpp"
#include "world/rules/game.hpp"

namespace limn::stage {

/// The games of a project. Each ticks at 60 Hz, whatever the frame rate.
class Worlds {
public:
    /// Gives the seed and the starting save of the project's nth world.
    using Starter = std::function<world::Start(scene::Index)>;

    /// A world that `earlier` has under the same id plays on.
    Worlds(const scene::Project& project, const Starter& start, const Worlds* earlier);

    /// `pointers` holds the mouse for each world, in pixels from its screen's top left. The name of each file to save
    /// begins with the world's number and a slash.
    void step(const Input& input, std::span<const Vec2> pointers, Effects& effects);
    /// Lets each game save, as when its window closes.
    void quit(Effects& effects);
    void draw(scene::Index index, const Canvas& canvas, const Colors& colors, double time, bool overlay) const;

    /// Null where nobody plays.
    [[nodiscard]] const world::Game* game(scene::Index world) const {
        return plays_[world] ? &plays_[world]->game : nullptr;
    }
    [[nodiscard]] bool has_state() const;

private:
    struct Play {
        world::Game game;
        std::optional<std::int64_t> ticks;
        Controls unseen;  ///< Held on a frame that had no tick.
    };

    const scene::Project* project_;
    std::vector<std::optional<Play>> plays_;
};

}  // namespace limn::stage
