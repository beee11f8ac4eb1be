#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <string>

#include "support/support.hpp"
#include "world/data/read_game.hpp"
#include "world/rules/summary.hpp"
#include "world/view/draw.hpp"

namespace limn::world {

using Names = std::vector<std::string>;

struct Read {
    Shared<GameData> data;
    Diagnostics problems;
};
Read read(const std::filesystem::path& folder, Findings findings = Findings::usual);

using Files = std::map<std::string, std::string>;

/// A walled room of 8x6 tiles, `room`, whose hero starts at (2, 2), with a font, a dialogue box and a battle's menus.
/// Pressing interact there runs the script `use`.
class TinyGame : public test::Folder {
public:
    /// `files` are named from `data/`, and add to the usual ones or replace them.
    explicit TinyGame(const Files& files = {});
    void edit(const Files& files) const;
};

constexpr Rgba green{0, 200, 0};
constexpr Rgba blue{0, 0, 255};
constexpr Rgba black{0, 0, 0};
/// The first ten lines of a map that has only `layer`.
std::string map_of(const std::string& layer, const std::string& music = "none");

/// A game and its player.
struct Play {
    Game game;
    Controls controls;
    Effects effects;  ///< Of every step so far.

    /// Takes five steps.
    explicit Play(const std::filesystem::path& folder, const Start& start = {});
    explicit Play(const test::Folder& folder, const Start& start = {}) : Play{folder.path(), start} {}

    Play& idle(int steps);
    /// Moves such as `Space`, `Right*20` (held for 20 steps) or `Right+Down*5`, each followed by five idle steps.
    Play& press(std::string_view route);
    void hold(std::string_view keys, bool down = true);
    /// Plays each note of the song on its nearest step, until `seconds` into it.
    void perform(double seconds = 1'000);
    void reload() { game.reload(read(game.data().folder).data); }

    [[nodiscard]] Summary now() const { return summarize(game); }
    [[nodiscard]] testing::AssertionResult at(std::string_view map, float x, float y, std::size_t player = 0) const;
    [[nodiscard]] Image screen(const DrawOptions& options = {}) const;
};

Image picture_of(const GameData& data, const std::string& map, const MapOptions& options = {});

}  // namespace limn::world
