#pragma once

#include <string>
#include <string_view>

#include "limn/effects.hpp"
#include "world/rules/state.hpp"

namespace limn::world {

struct Start {
    std::uint32_t seed = 1;
    std::string save;      ///< The text of a save, in either form. One that is empty or damaged counts as none.
    std::string bindings;  ///< Likewise; with none, the game's own apply.
    std::string map;       ///< When it names a map, player 1 starts there, with no title.
};

/// A game in play. It reads no clock or device and touches nothing, and a copy is a snapshot.
///
///     Game game{read_game(folder, loader)};
///     game.tick(controls, effects);  // 60 times a second
class Game {
public:
    explicit Game(Shared<GameData> data, const Start& start = {});

    /// One sixtieth of a second. The mouse is in pixels of the game's screen, from its bottom left.
    void tick(const Controls& controls, Effects& effects);
    /// States the music and the title, as each tick does: for a frame that has none.
    void restate(Effects& effects) const;
    /// Swaps in edited files. Progress, open menus and running scripts stay; events are made afresh.
    void reload(Shared<GameData> data);
    /// Saves and asks to quit, as Escape does: for when the window closes.
    void quit(Effects& effects);

    [[nodiscard]] const GameData& data() const { return *state_.data; }
    [[nodiscard]] const State& state() const { return state_; }

private:
    State state_;
};

}  // namespace limn::world
