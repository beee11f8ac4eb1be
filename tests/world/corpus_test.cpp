// "Bard's Tempo Keepers", against what was observed in its own runtime.

#include "play.hpp"

namespace limn::world {
namespace {
namespace fs = std::filesystem;

constexpr std::string_view new_story = "Down Down Space Down Space X X X X X X X X X";
constexpr std::string_view to_skeleton = "Right*10 Down*20 Right*80 Down*70 Right*80 Up*20";

/// As the original wrote it.
std::string original_save(std::string_view map, std::string_view position) {
    std::string text = "0 0 0 0 0 0 0 0 0 1 0 2 1 ";
    for (int i = 13; i < 50; ++i) text += "0 ";
    text += "\ninstruments/banjo instruments/guitar outfits/default outfits/punk_skull \nthe_top \n";
    text += std::string{map} + " \n" + std::string{position} + " 1 instruments/banjo outfits/punk_skull \n";
    for (int i = 0; i < 3; ++i) text += "11.0 7.0 0 instruments/guitar outfits/default \n";
    return text;
}

class TempoKeepers : public testing::Test {
protected:
    void SetUp() override {
        if (folder_.empty()) GTEST_SKIP() << "LIMN_CORPUS is not set";
    }

    static testing::AssertionResult shows(const Play& play, const std::string& name) {
        const auto large = test::load_image(test::corpus_path("game-screens/" + name + ".png"));
        Image wanted{{160, 144}};
        for (int y = 0; y < 144; ++y)
            for (int x = 0; x < 160; ++x) wanted.at(x, y) = large.at(3 * x, 3 * y);
        return test::same_picture(play.screen(), wanted);
    }

    [[nodiscard]] Play continued(std::string_view map, std::string_view position) const {
        Play play{folder_, {.save = original_save(map, position)}};
        play.press("Down Space");
        return play;
    }

    /// The first seed that offers the songs of the recorded battle.
    [[nodiscard]] std::uint32_t recorded_seed() const {
        const auto data = read(folder_).data;
        Play play{folder_};
        for (std::uint32_t seed = 1; seed < 500; ++seed) {
            play.game = Game{data, {seed}};
            play.press(new_story).press("Right*20 Down*20 Right*120 Down*70 Right*80 Up*20 Space X X");
            if (play.now().battle.value().offers == Names{"the_top", "lightbringer_acoustic", "hotel_california"})
                return seed;
        }
        return 0;
    }

    fs::path folder_ = test::corpus_path("tempo-keepers");
};

TEST_F(TempoKeepers, EveryMapIsDrawnAsTheOriginalDrawsIt) {
    const test::Folder repaired;
    for (const auto& entry : fs::recursive_directory_iterator{folder_}) {
        if (!entry.is_regular_file()) continue;
        auto bytes = test::contents_of(entry.path());
        for (std::size_t at = 0; entry.path().extension() == ".bmap" && (at = bytes.find("MC_")) != std::string::npos;)
            bytes.replace(at, 3, "mozart_");
        repaired.write(entry.path().lexically_relative(folder_), bytes);
    }
    const auto data = read(repaired.path()).data;
    int compared = 0;
    for (const auto& entry : fs::directory_iterator{test::corpus_path("maps")}) {
        if (entry.path().extension() != ".png") continue;
        auto name = entry.path().stem().native();
        for (std::size_t at = 0; (at = name.find("__")) != std::string::npos;) name.replace(at, 2, "/");
        EXPECT_TRUE(test::same_picture(picture_of(*data, name, {.events = false}), test::load_image(entry.path())))
            << name;
        ++compared;
    }
    EXPECT_GE(compared, 6);
}

TEST_F(TempoKeepers, PlaysFromTheTitleThroughABattleToASaveAndBack) {
    Play play{folder_, {recorded_seed()}};
    EXPECT_EQ(play.now().music, "Sorrow");
    EXPECT_FALSE(play.now().players[0].joined);
    EXPECT_TRUE(shows(play.press("Down Down"), "title"));
    const auto first_box = play.press("Space Down Space").now().text;
    EXPECT_EQ(play.press("Space").now().text, first_box);
    EXPECT_TRUE(play.press("X X X X X X").at("start", 6, 7));
    EXPECT_EQ(play.now().music, "Field01");
    EXPECT_EQ(play.now().menus, (Names{"title/main", "title/new_confirm", "system/dialogue"}));
    EXPECT_EQ(play.press("X X X").now().menus, Names{});
    EXPECT_EQ(play.now().songs, (Names{"guardian", "hotel_california", "lightbringer_acoustic", "the_top"}));
    EXPECT_EQ(play.now().attack, 106);

    EXPECT_TRUE(play.press("Right*20 Down*20 Right*50").at("start", 13, 9));
    EXPECT_TRUE(shows(play, "walking"));
    EXPECT_TRUE(play.press("Up*20").at("start", 13, 8.3F));
    EXPECT_TRUE(shows(play.press("Space"), "dialogue"));
    EXPECT_EQ(play.now().variables[9], 0);
    EXPECT_EQ(play.press("X").now().variables[9], 1);
    EXPECT_EQ(play.press("Space").now().text, Names{"Hurry!"});
    EXPECT_TRUE(play.press("X Left*10 Up*12 Left*10 Up*20").at("start", 11, 6.3F));
    EXPECT_TRUE(play.press("Space").at("houses/small_1", 1, 4));
    EXPECT_TRUE(play.now().players[0].faces_left);
    EXPECT_EQ(play.now().music, "Field01");
    EXPECT_TRUE(play.press("Up*20 Right*20 Up*20").at("houses/small_1", 3, 1.3F));
    EXPECT_EQ(play.press("Space X").now().variables[12], 1);
    EXPECT_TRUE(play.press("Down*40 Left*20").at("houses/small_1", 1, 4.1F));
    EXPECT_TRUE(play.press("Space").at("start", 11, 7));

    EXPECT_TRUE(play.press(to_skeleton).at("start", 28, 15.3F));
    EXPECT_EQ(play.press("Space X X").now().music, "Battle01");
    EXPECT_EQ(play.now().variables[0], -1);
    EXPECT_TRUE(shows(play.press("Down"), "song-select"));
    // The picture was taken on some step near 3.4 seconds.
    play.press("Space");
    for (int step = 3 * 60; step < 4 * 60 && !shows(play, "battle"); ++step) play.perform(step / 60.);
    EXPECT_TRUE(shows(play, "battle"));
    play.perform(18.7);
    EXPECT_NEAR(play.now().battle.value().accuracy, 0.9398 - 1. / 80, 0.001) << "with one note to go";
    play.perform();
    EXPECT_EQ(play.idle(5).now().variables[0], 0);
    EXPECT_EQ(play.now().music, "Field01");
    EXPECT_EQ(play.press("X X").now().variables[11], 2);

    play.press("X Down Down Space Down Down Space Down Space");
    EXPECT_EQ(std::pair(play.now().health, play.now().attack), std::pair(900, 136));
    EXPECT_TRUE(shows(play.press("Down Space"), "equipment"));
    const auto before = play.now();
    EXPECT_EQ(play.press("X Down Down Space").now().menus, Names{"title/main"});
    EXPECT_EQ(play.now().music, "Sorrow");
    EXPECT_TRUE(play.effects.diagnostics.empty());

    ASSERT_EQ(play.effects.saves.size(), 1U);
    Play again{folder_, {.save = play.effects.saves[0].text}};
    const auto after = again.press("Down Space").now();
    EXPECT_TRUE(again.at("start", 28, 15.3F));
    EXPECT_EQ(after.menus, Names{});
    EXPECT_EQ(after.variables, before.variables);
    EXPECT_EQ(after.inventory, before.inventory);
    EXPECT_EQ(std::pair(after.health, after.attack), std::pair(930, 133));
}

TEST_F(TempoKeepers, ABandThatPlaysNothingLosesAfterSixRounds) {
    auto play = continued("start", "28.0 15.3");
    play.press("Space X X");
    for (const float health : {930, 770, 610, 450, 290, 130}) {
        EXPECT_EQ(play.now().battle.value().health, health);
        EXPECT_EQ(play.now().battle.value().enemy_health, 350);
        play.press("Down Space").idle(20 * 60);
    }
    EXPECT_EQ(play.now().variables[0], 1);
    EXPECT_TRUE(play.at("start", 28, 15.3F));
}

TEST_F(TempoKeepers, AStrayPressCostsTheBonusButNotTheBattle) {
    auto play = continued("start", "28.0 15.3");
    play.press("Space X Down Space Left").perform(18.7);
    EXPECT_FALSE(play.now().battle.value().bonus);
    play.perform();
    EXPECT_EQ(play.now().variables[0], 0);
}

TEST_F(TempoKeepers, EdgesLeadToTheNextMapAndOneBouncesBack) {
    EXPECT_TRUE(continued("start", "6.0 7.0").press("Right+Down*5").at("start", 6.5, 7.5));
    const auto walk_off = [](Play& play, std::string_view key) {
        play.hold(key);
        for (int i = 0; i < 100 && !play.game.state().teleport; ++i) play.idle(1);
    };
    auto play = continued("start", "36.0 8.0");
    walk_off(play, "Right");
    play.controls = {};
    EXPECT_TRUE(play.idle(1).at("morde_map/morde", 2, 15));

    play = continued("morde_map/morde", "26.0 25.0");
    walk_off(play, "Down");
    play.controls = {};
    EXPECT_TRUE(play.idle(1).at("mj_map/mj", 19, 1));
    walk_off(play, "Up");
    auto released = play;
    EXPECT_TRUE(play.idle(1).at("morde_map/morde", 26, 25.9F));
    EXPECT_EQ(play.idle(3).now().map, "morde_map/morde");
    released.controls = {};
    EXPECT_TRUE(released.idle(3).at("mj_map/mj", 19, 1));
}

TEST_F(TempoKeepers, PlayersJoinAndLeave) {
    auto play = continued("start", "6.0 7.0");
    EXPECT_EQ(play.press("D").now().attack, 139);
    EXPECT_EQ(play.press("H L").now().attack, 151);
    const auto alone = play.press("1 2 3 4").now();
    EXPECT_EQ(alone.menus, Names{"game/main"});
    EXPECT_EQ(std::pair(alone.health, alone.attack), std::pair(1000, 100));
}

TEST_F(TempoKeepers, CheckFindsItsKnownMistakesAndNoErrors) {
    const auto problems = read(folder_, Findings::all).problems;
    EXPECT_FALSE(has_errors(problems));
    const auto help_at = [&](std::string_view file, int line) {
        for (const auto& problem : problems)
            if (problem.file.ends_with(file) && problem.line == line && problem.code != "unreachable-map")
                return problem.help;
        return std::string{"nothing found"};
    };
    EXPECT_NE(help_at("castle_ext.bmap", 1).find("mozart_ext"), std::string::npos);
    EXPECT_NE(help_at("castle_int.bmap", 3).find("mozart_int"), std::string::npos);
    EXPECT_EQ(help_at("castle_int.bmap", 13), "did you mean 'tp_mozart/tp_castle_out'?");
    EXPECT_EQ(help_at("tp_castle_in.bvnt", 2), "did you mean 'brown_planks'?");
    EXPECT_NE(help_at("brouillon.bplt", 3), "nothing found");
    EXPECT_EQ(help_at("1_interaction.bspt", 11), "did you mean 'pnj/houses/win_end'?");
    EXPECT_EQ(help_at("win_end.bspt", 1), "did you mean 'outfits/short_of_power'?");
    EXPECT_TRUE(help_at("win_mj.bspt", 2).starts_with("did you mean 'outfits/mj_suit'?"));
    EXPECT_NE(help_at("mj_map/mj.bmap", 13), "nothing found");
    EXPECT_EQ(help_at("pnj_overlay.btlm", 2), "did you mean '>. none'?");
}

}  // namespace
}  // namespace limn::world
