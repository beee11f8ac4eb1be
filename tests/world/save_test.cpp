#include <rapidcheck.h>

#include "play.hpp"
#include "world/save_folder.hpp"

namespace limn::world {
namespace {

const Files saving{
    {"scripts/system/initialization.bspt", "teleport_players room 2 2\nsave_load\n"},
    {"scripts/use.bspt", "saved_var_set 49 -3\nsaved_var_add gold 5\nequip_player hat 1\nadd_music tune\n"},
    {"items/hat.bitm", "Hat\noutfit\n"}};

SavedFile a_save(const TinyGame& game) { return Play{game}.press("Space Right*11 Escape").effects.saves.at(0); }

std::optional<Save> parsed(const std::string& text) {
    Report report;
    return read_save(report.add_source("save", text), report);
}

TEST(Saves, EscapeSavesAndTheNextRunGoesOnFromThere) {
    const TinyGame game{saving};
    const test::Folder home;
    Play play{game};
    EXPECT_TRUE(play.press("Space Right*11 Escape").effects.quit);
    ASSERT_TRUE(store(home / "new/folder", play.effects.saves.at(0)));

    const auto stored = load_stored(home / "new/folder", play.game.data());
    EXPECT_EQ(stored.problems, Diagnostics{});
    EXPECT_EQ(Play(game, {.save = stored.save}).press("X").now(), play.now());
}

TEST(Saves, NothingIsSavedWithoutAMapOrBySaveNew) {
    const TinyGame title{{{"scripts/system/initialization.bspt", "dialogue Hi\n"}}};
    EXPECT_TRUE(Play{title}.press("Escape").effects.saves.empty());
    Play play{TinyGame{{{"scripts/use.bspt", "saved_var_set 1 1\nsave_new\n"}}}};
    EXPECT_TRUE(play.press("Space").effects.saves.empty());
    EXPECT_EQ(play.now().variables[1], 0);
}

TEST(Saves, TheOriginalsAreReadFromTheGamesOwnFolderWhichIsLeftAlone) {
    std::string original;
    for (int i = 0; i < 50; ++i) original += std::to_string(i) + ' ';
    original += "\nhat \nno_data_here \nroom \n";
    for (int i = 0; i < 4; ++i) original += "3.990 1.5 0 no_data_here hat \n";
    const TinyGame game{saving};
    game.write("saved/save", original);

    const Play play{game, {.save = load_stored(test::Folder{}.path(), *read(game.path()).data).save}};
    EXPECT_TRUE(play.at("room", 3.99F, 1.5));
    EXPECT_EQ(play.now().variables[49], 49);
    EXPECT_EQ(play.now().songs, Names{});
    EXPECT_EQ(play.now().players[3].outfit, "hat");
}

TEST(Saves, ADamagedOrNewerOneIsReportedKeptAndSavedBeside) {
    const TinyGame game{saving};
    const auto good = a_save(game);
    const auto data = read(game.path()).data;
    const std::pair<std::string, std::string> cases[] = {
        {good.text.substr(0, 60), "damaged-save"}, {"", "damaged-save"}, {"limn-save 2\nwho knows\n", "newer-save"}};
    for (const auto& [text, code] : cases) {
        const test::Folder home;
        home.write("save", text);
        EXPECT_EQ(load_stored(home.path(), *data).save, "");
        ASSERT_TRUE(store(home.path(), good));
        EXPECT_EQ(test::contents_of(home / "save"), text);
        const auto stored = load_stored(home.path(), *data);
        EXPECT_EQ(stored.save, good.text);
        EXPECT_EQ(stored.problems.at(0).code, code);
    }
}

TEST(Saves, OneCutShortAnywhereIsNeverTakenForWhole) {
    const auto text = a_save(TinyGame{saving}).text;
    for (std::size_t size = 0; size + 1 < text.size(); ++size) EXPECT_FALSE(parsed(text.substr(0, size))) << size;
}

TEST(Saves, PositionsAndVariablesComeBackExactly) {
    EXPECT_TRUE(rc::check([](std::int16_t pixels, int value) {
        Save save{.map = "a far/place", .named_variables = {{"clé", value}}, .inventory = {"b", "a"}};
        save.variables[7] = value;
        save.players[2] = {{static_cast<float>(pixels) / 7, 8.099F}, 2, {"b", ""}};
        RC_ASSERT(parsed(write_save(save)) == save);
    }));
}

TEST(Saves, AVeryLongInventoryLoadsInOrderWithoutRepeats) {
    Save save{.map = "room"};
    for (int i = 0; i < 200'000; ++i) save.inventory.push_back(std::to_string(i / 2));
    const auto inventory = Play{TinyGame{}, {.save = write_save(save)}}.now().inventory;
    ASSERT_EQ(inventory.size(), 100'000U);
    EXPECT_EQ(inventory[10], "10");
}

TEST(Saves, ItemsWhoseAccentsWereSavedDecomposedAreStillWorn) {
    Save save{.map = "room", .inventory = {"be\u0301ret"}};
    save.players[0].worn[index_of(Slot::outfit)] = "be\u0301ret";
    Play play{TinyGame{{{"items/béret.bitm", "Béret\noutfit\nnone\nnone\n5 0\n"}}}, {.save = write_save(save)}};
    EXPECT_EQ(play.press("Space").now().inventory, Names{"béret"});
    EXPECT_EQ(play.now().health, 1005);
}

TEST(Saves, NoNameLeadsOutOfTheFolder) {
    const test::Folder home;
    EXPECT_FALSE(store(home / "saves", {"../save", "x"}));
    EXPECT_TRUE(std::filesystem::is_empty(home.path()));
    EXPECT_EQ(save_folder_name(*read(TinyGame{{{"../world.tml", "id = \"../my game\"\n"}}}.path()).data), "___my_game");
}

TEST(Saves, GamesInFoldersOfTheSameNameDoNotShare) {
    const test::Folder home;
    const auto name_of_game = [&](const std::string& place) {
        home.write(place + "/world.tml", "");
        return save_folder_name(*read(home / place).data);
    };
    EXPECT_TRUE(name_of_game("a/game").starts_with("game-"));
    EXPECT_EQ(name_of_game("a/game"), name_of_game("a/game/."));
    EXPECT_NE(name_of_game("a/game"), name_of_game("b/game"));
}

TEST(Bindings, AnyKeysAndButtonsComeBackExactly) {
    EXPECT_TRUE(rc::check([](const std::vector<std::uint16_t>& picks) {
        Bindings bindings;
        for (std::size_t i = 0; i < picks.size(); ++i) {
            auto& player = bindings[i % player_count];
            player.keys[picks[i] % action_count] = static_cast<Key>(picks[i] % key_names().size());
            player.buttons[i % action_count] = picks[i] % 32;
        }
        Report report;
        RC_ASSERT(read_bindings(report.add_source("inputs", write_bindings(bindings)), report) == bindings);
    }));
}

TEST(Bindings, TheOriginalsCodesNameKeys) {
    const TinyGame game{{{"../saved/inputs", "22 0 18 3 58 59 -1\n-1 -1\n"}}};
    EXPECT_TRUE(Play{game}.press("D*10 S*10 Right*10").at("room", 3, 3));
    for (const auto name : keys_by_code()) EXPECT_TRUE(key_named(name)) << name;
    EXPECT_EQ(keys_by_code().size(), 101U);
}

}  // namespace
}  // namespace limn::world
