#include <algorithm>

#include "player/engine.hpp"
#include "support/scenes.hpp"

namespace limn::live {
namespace {

namespace fs = std::filesystem;
using namespace test;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != text.npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

struct Tune : testing::Test {
    Folder folder;
    std::optional<Player> player;
    std::string scene = "# Mine\n" + test::tml("variables { BLUE = 0 }") +
                        shaded_square("a.frag", "uniform vec2 rg = 1.00  0; uniform float b = $(BLUE)");

    void SetUp() override { folder.write("a.frag", fill_with("rg, b, 1", "uniform vec2 rg; uniform float b;")); }
    void open(const fs::path& path, PlayerOptions options = {}) {
        options.size = {4, 4};
        ASSERT_EQ(places_of(player.emplace(path, options).load()), "");
    }
    void set(const std::string& name, std::vector<double> values) {
        auto& tuning = player->engine().tuning();
        const auto knob = std::ranges::find(tuning.knobs(), name, &limn::tml::Knob::name);
        ASSERT_NE(knob, tuning.knobs().end());
        tuning.set(*knob, std::move(values));
        EXPECT_EQ(places_of(player->engine().retune()), "");
    }
    Rgba color() {
        player->step({.size = {4, 4}});
        return player->capture().at(1, 1);
    }
    std::string save() {
        const auto saved = player->engine().save_tuning();
        return saved ? "" : saved.error();
    }
};

TEST_F(Tune, SaveChangesOnlyTheWordsAndKeepsTheFilesHabits) {
    scene = "\xEF\xBB\xBF" + replaced(scene, "\n", "\r\n");
    const auto real = folder.write("elsewhere/real.tml", scene);
    fs::permissions(real, fs::perms{0640});
    fs::create_symlink(real, folder / "scene.tml");
    open(folder.path());
    set("rg", {1, 1});
    set("BLUE", {1});
    EXPECT_EQ(color(), white);
    EXPECT_EQ(contents_of(real), scene);

    EXPECT_EQ(save(), "");
    EXPECT_EQ(contents_of(real), replaced(replaced(scene, "1.00  0", "1.00  1"), "BLUE = 0", "BLUE = 1"));
    EXPECT_TRUE(fs::is_symlink(folder / "scene.tml"));
    EXPECT_EQ(fs::status(real).permissions(), fs::perms{0640});
}

TEST_F(Tune, AFileChangedOnDiskIsNotOverwrittenAndTheValueOutlastsItsReload) {
    const auto file = folder.write("scene.tml", scene);
    open(file);
    set("rg", {0, 1});
    folder.write(file, "# More\n" + scene);
    EXPECT_NE(save().find("changed on disk"), std::string::npos);
    EXPECT_EQ(contents_of(file), "# More\n" + scene);

    EXPECT_EQ(places_of(player->load()), "");
    EXPECT_EQ(color(), green);
    EXPECT_EQ(save(), "");
    EXPECT_EQ(contents_of(file), "# More\n" + replaced(scene, "1.00  0", "0.0  1"));
}

TEST_F(Tune, AValueEditedInTheFileWins) {
    open(folder.write("scene.tml", scene));
    set("rg", {0, 1});
    folder.write("scene.tml", replaced(scene, "1.00  0", "0 0"));
    EXPECT_EQ(places_of(player->load()), "");
    EXPECT_EQ(color(), black);
}

TEST_F(Tune, AValueGivenBySetCanBeChangedAndSaved) {
    open(folder.write("scene.tml", scene), {.settings = {{"rg", "0,0"}}});
    set("rg", {0, 1});
    EXPECT_EQ(color(), green);
    EXPECT_EQ(save(), "");
    EXPECT_EQ(places_of(player->load()), "");
    EXPECT_EQ(color(), green);
}

TEST_F(Tune, AColourChannelIsSavedInItsOwnForm) {
    scene = scene_of("colors { id = C; channel SKY { rgb = #ff0000 } }", "", "clear-color = color C SKY");
    open(folder.write("scene.tml", scene));
    set("SKY", {0, 0, 255});
    EXPECT_EQ(color(), blue);
    EXPECT_EQ(save(), "");
    EXPECT_EQ(contents_of(folder / "scene.tml"), replaced(scene, "#ff0000", "#0000ff"));
}

TEST_F(Tune, IsfInputsAreSavedIntoTheirDefaults) {
    const auto isf = [](const std::string& level, const std::string& on, const std::string& tint) {
        return R"(/*{"INPUTS": [ {"NAME": "level", "TYPE": "float", "DEFAULT": )" + level + R"(},
            {"NAME": "on")" +
               on + R"(, "TYPE": "bool"}, {"NAME": "tint", "TYPE": "color", "DEFAULT": [ )" + tint +
               " ]} ]}*/\nvoid main() { gl_FragColor = vec4(level, on, tint.b, 1); }\n";
    };
    open(folder.write("a.fs", isf("0.5", "", "0,0,0")));
    EXPECT_EQ(player->engine().tuning().knobs().size(), 3U);
    set("level", {1});
    set("on", {1});
    set("tint", {0, 0, 1, 0.5});
    EXPECT_EQ(color(), white);
    EXPECT_EQ(save(), "");
    EXPECT_EQ(contents_of(folder / "a.fs"), isf("1.0", R"(, "DEFAULT": true)", "0, 0, 1, 0.5"));
    open(folder / "a.fs");
    EXPECT_EQ(color(), white);
}

TEST_F(Tune, AnIsfMenuOffersItsValuesAndAnEventIsNeverSaved) {
    const std::string isf = R"(/*{"INPUTS": [{"NAME": "mode", "TYPE": "long", "VALUES": [2, 5], "LABELS": ["a", "b"]},
        {"NAME": "go", "TYPE": "event"}]}*/ void main() { gl_FragColor = vec4(mode, go, 0, 1); })";
    open(folder.write("a.fs", isf));
    EXPECT_EQ(player->engine().tuning().knobs()[0].choices, (decltype(tml::Knob::choices){{2, "a"}, {5, "b"}}));
    set("go", {1});
    EXPECT_EQ(color(), (Rgba{255, 255, 0}));
    save();
    EXPECT_EQ(contents_of(folder / "a.fs"), isf);
}

TEST_F(Tune, AnEntityIsSwitchedOffUntilItIsSwitchedOn) {
    open(folder.write("scene.tml", scene));
    for (const Rgba wanted : {black, red}) {
        player->engine().tuning().flip(player->engine().project()->scenes[0], 0);
        EXPECT_EQ(places_of(player->load()), "");
        EXPECT_EQ(color(), wanted);
    }
}

}  // namespace
}  // namespace limn::live
