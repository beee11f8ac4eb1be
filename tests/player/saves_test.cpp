#include <fmt/core.h>

#include <cmath>

#include "player/engine.hpp"
#include "projects.hpp"

namespace limn::test {
namespace {

/// Games that add 1 to `#runs` each time they start.
struct Games : Playing {
    Folder saves;
    std::int64_t frame = 0;

    Games() {
        options.save_folder = saves.path();
        options.save_folder_per_game = true;
        for (const std::string game : {"a", "b"}) {
            folder.write(game + "/world.tml", "players = 1\nid = " + game + "\n");
            folder.write(game + "/data/scripts/system/initialization.bspt",
                         fmt::format("saved_var_add runs 1\nteleport_players room_{} 1 1\n", game));
            folder.write(fmt::format("{0}/data/maps/room_{0}.bmap", game), "none\n");
        }
    }

    /// Each is an id, a folder and any further line.
    static std::string scene_of(std::initializer_list<std::array<std::string, 3>> worlds) {
        std::string text = "resources\n";
        for (const auto& [id, game, more] : worlds)
            text += fmt::format("\tworld\n\t\tid = {}\n\t\tfolder = {}\n\t\t{}\n", id, game, more);
        return text +
               "scenes\n\tscene\n\t\tid = S\nrendering\n\trender-pass\n\t\tframebuffer-id = default\n\t\tscene-id = "
               "S\n";
    }

    Effects step(Player& player, double time) { return player.step({.frame = frame++, .time = time, .size = {8, 8}}); }

    void play(Player& player) {
        for (int i = 0; i < 3; ++i) step(player, static_cast<double>(frame) / 60);
    }

    Player start(std::string_view scene) {
        auto player = open(scene);
        play(player);
        return player;
    }

    void edit(Player& player, const std::string& file, std::string_view text) {
        folder.write(file, text);
        ASSERT_FALSE(has_errors(player.load()));
        play(player);
    }

    /// The map and the number of runs in a save.
    [[nodiscard]] std::string saved(const std::filesystem::path& name) const {
        if (!std::filesystem::exists(saves / name)) return "nothing";
        Report report;
        const auto save = world::read_save(report.add_source({}, contents_of(saves / name)), report).value();
        return save.map + " " + std::to_string(save.named_variables.at("runs"));
    }

    static std::int64_t ticks_of(Player& player) { return player.engine().game()->state().steps; }
};

TEST_F(Games, OneWhoseIdIsEditedSavesWhereItStartedFrom) {
    start(scene_of({{"B", "b"}})).quit();
    auto player = start(scene_of({{"A", "a"}}));
    edit(player, "a/world.tml", "players = 1\nid = b\n");
    player.quit();
    EXPECT_EQ(saved("a/save"), "room_a 1");
    EXPECT_EQ(saved("b/save"), "room_b 1");
}

TEST_F(Games, EachKeepsItsSaveWhenWorldsAreAddedAndReordered) {
    start(scene_of({{"B", "b"}})).quit();
    start(scene_of({{"B", "b"}})).quit();
    options.save_folder_per_game = false;
    auto player = start(scene_of({{"A", "a"}}));
    edit(player, "scene.tml", scene_of({{"B", "b"}, {"A", "a"}}));
    edit(player, "scene.tml", scene_of({{"A", "a"}, {"B", "b"}}));
    player.seek(3);  // Plays again from the saves that were first read.
    player.quit();
    EXPECT_EQ(saved("save"), "room_a 1");
    EXPECT_EQ(saved("a/save"), "nothing");
    EXPECT_EQ(saved("b/save"), "room_b 3");
}

TEST_F(Games, OneThatIsRemovedSavesAndTheOtherKeepsItsFolder) {
    options.save_folder_per_game = false;
    auto player = start(scene_of({{"A", "a"}, {"B", "b"}}));
    edit(player, "scene.tml", scene_of({{"B", "b"}}));
    EXPECT_EQ(saved("a/save"), "room_a 1");
    EXPECT_EQ(saved("b/save"), "nothing");
    player.quit();
    EXPECT_EQ(saved("b/save"), "room_b 1");
    EXPECT_EQ(saved("save"), "nothing");
}

TEST_F(Games, AWorldGivenAnotherFolderStartsFromThatGamesLatestSave) {
    auto player = start(scene_of({{"G", "a"}}));
    for (const auto* game : {"b", "a", "b"}) edit(player, "scene.tml", scene_of({{"G", game}}));
    player.quit();
    EXPECT_EQ(saved("a/save"), "room_a 2");
    EXPECT_EQ(saved("b/save"), "room_b 2");
}

TEST_F(Games, AWorldGivenAStartingMapKeepsItsProgress) {
    auto player = start(scene_of({{"G", "a"}}));
    edit(player, "scene.tml", scene_of({{"G", "a", "map = room_a"}}));
    player.quit();
    EXPECT_EQ(saved("a/save"), "room_a 1");
}

TEST_F(Games, ARenamedWorldPlaysOn) {
    auto player = start(scene_of({{"G", "a"}}));
    edit(player, "scene.tml", scene_of({{"GAME", "a"}}));
    EXPECT_EQ(ticks_of(player), 6);
    EXPECT_EQ(saved("a/save"), "nothing");

    edit(player, "scene.tml", scene_of({{"TWIN", "a"}, {"GAME", "a"}}));
    EXPECT_EQ(ticks_of(player), 3);
}

TEST_F(Games, OneThatIsBrokenAtFirstReadsItsSaveOnceMended) {
    start(scene_of({{"B", "b"}})).quit();
    folder.write("b/world.tml", "id = a\nplayers = many\n");
    Player first{folder.path(), options};
    ASSERT_TRUE(has_errors(first.load()));
    edit(first, "b/world.tml", "id = b\n");
    first.quit();
    EXPECT_EQ(saved("b/save"), "room_b 2");

    auto added = start(scene_of({{"A", "a"}}));
    folder.write("b/world.tml", "players = many\n");
    folder.write("scene.tml", scene_of({{"B", "b"}}));
    ASSERT_TRUE(has_errors(added.load()));
    EXPECT_EQ(saved("a/save"), "nothing") << "it still runs";
    edit(added, "b/world.tml", "id = b\n");
    added.quit();
    EXPECT_EQ(saved("a/save"), "room_a 1");
    EXPECT_EQ(saved("b/save"), "room_b 3");
}

TEST_F(Games, MusicGoesOnThroughAFrameThatHasNoTick) {
    folder.write("a/bgm/tune.ogg", "");
    folder.write("a/data/scripts/system/load_map.bspt", "play_bgm tune\n");
    auto player = start(scene_of({{"A", "a"}}));
    const Music music = step(player, 1).music;
    EXPECT_TRUE(music.file.ends_with("tune.ogg"));
    EXPECT_EQ(step(player, 1.007).music, music);
}

TEST_F(Games, TimeThatCannotBeFollowedIsOneTickAndAWarning) {
    auto player = open(scene_of({{"A", "a"}}));
    step(player, 0);
    EXPECT_EQ(step(player, 3600).diagnostics, Diagnostics{});
    EXPECT_EQ(ticks_of(player), 3600 * 60 + 1);

    for (const double time : {1e300, -1.0, std::nan(""), HUGE_VAL, -HUGE_VAL, 1.8e9}) {
        const auto before = ticks_of(player);
        EXPECT_EQ(step(player, time).diagnostics.at(0).code, "time-jump") << time;
        EXPECT_EQ(ticks_of(player), before + 1) << time;
    }
    const auto before = ticks_of(player);
    EXPECT_EQ(step(player, 1.8e9 + 1).diagnostics, Diagnostics{});
    EXPECT_EQ(ticks_of(player), before + 60);
}

TEST_F(Games, NothingIsSavedAfterAReplayQuits) {
    folder.write("a/data/scripts/system/load_map.bspt", "exit\nsaved_var_add runs 1\nwait 0.05\nexit\n");
    open(scene_of({{"A", "a", ""}})).seek(20);
    EXPECT_NE(contents_of(saves / "a/save").find("runs 1\n"), std::string::npos);
}

TEST_F(Games, ARecordingNeitherReadsNorReplacesALaterSave) {
    start(scene_of({{"A", "a", ""}})).quit();
    const auto later = contents_of(saves / "a/save");
    folder.write("a/data/scripts/system/initialization.bspt",
                 "saved_var_add runs 7\ndisplay #runs\nteleport_players room_a 2 2\n");
    options.replay = folder.write("a.replay", "limn-replay 1\n");
    Player player{folder.path(), options};
    EXPECT_EQ(places_of(player.load()), "other-save@0:0");
    frame = 0;
    EXPECT_EQ(step(player, 0).printed, "7\n");
    play(player);
    player.quit();
    EXPECT_EQ(contents_of(saves / "a/save"), later);
}

}  // namespace
}  // namespace limn::test
