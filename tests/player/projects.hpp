#pragma once

#include <string>
#include <string_view>

#include "limn/player.hpp"
#include "support/scenes.hpp"

namespace limn::test {

/// A project in a folder of its own, drawn at 64x64.
struct Playing : testing::Test {
    Folder folder;
    PlayerOptions options{.size = Size{64, 64}};

    /// Writes scene.tml, and throws if it does not load.
    Player open(std::string_view scene) const {
        folder.write("scene.tml", scene);
        Player player{folder.path(), options};
        if (const auto problems = player.load(); has_errors(problems))
            throw std::runtime_error{testing::PrintToString(problems)};
        return player;
    }

    static Image frame_of(Player& player, std::int64_t frame = 0) {
        player.seek(frame);
        return player.capture();
    }

    [[nodiscard]] Image picture(std::string_view scene, std::int64_t frame = 0) const {
        auto player = open(scene);
        return frame_of(player, frame);
    }
};

}  // namespace limn::test
