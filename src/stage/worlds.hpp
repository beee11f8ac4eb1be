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

    /// The games of `earlier` that are kept play on.
    Worlds(const scene::Project& project, const Starter& start, const Worlds* earlier);

    /// For each world of a reloaded project, which of these games plays on as it, or `none`. A game is known by its
    /// folder and its starting map; ids only tell twins apart.
    [[nodiscard]] std::vector<scene::Index> kept_by(const scene::Project& project) const;

    /// `pointers` holds the mouse for each world, in pixels from its screen's top left. The name of each file to save
    /// begins with the world's number and a slash.
    void step(const Input& input, std::span<const Vec2> pointers, Effects& effects);
    /// Lets each game but those `kept` save, as when its window closes.
    void quit(Effects& effects, std::span<const scene::Index> kept = {});
    void draw(scene::Index index, const Canvas& canvas, const Colors& colors, double time, bool overlay) const;

    /// Null where nobody plays.
    [[nodiscard]] const world::Game* game(scene::Index world) const {
        return plays_[world] ? &plays_[world]->game : nullptr;
    }
    [[nodiscard]] bool has_state() const;

private:
    struct Play {
        world::Game game;
        std::optional<double> ticks;  ///< A whole number: those that were due by its last step.
        Controls unseen;              ///< Held on a frame that had no tick.
    };

    const scene::Project* project_;
    std::vector<std::optional<Play>> plays_;
};

}  // namespace limn::stage
