#include <fmt/core.h>

#include <algorithm>

#include "program.hpp"

namespace limn::test {
namespace {

constexpr Rgba red{255, 0, 0};
constexpr Rgba green{0, 255, 0};
constexpr Rgba plum{123, 45, 167};
constexpr Rgba cursor{255, 200, 104};

std::ptrdiff_t count(const Image& image, Rgba color) { return std::ranges::count(image.pixels, color); }

/// Two squares of 16 pixels: red, then green.
Image two_squares() {
    Image image{{32, 16}};
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 32; ++x) image.at(x, y) = x < 16 ? red : green;
    return image;
}

TEST(AtlasPreview, ShowsEverySpriteEnlargedAndEveryGlyphAtItsOwnSize) {
    const Folder folder;
    folder.write("art.png", two_squares());
    const auto sheet =
        render(folder.write("ui.GORILLA",
                            "[Texture]\nfile art.png\n[Sprites]\nheart 0 0 16 16\n[Font.9]\nlineheight 16\n"
                            "spacelength 4\nletterspacing 0\nmonowidth 16\nbaseline 12\nglyph_33 16 0 16 16\n"));
    EXPECT_EQ(count(sheet, red), 64 * 64);
    EXPECT_EQ(count(sheet, green), 16 * 16);
}

TEST(AtlasPreview, PlaysAnimations) {
    const Folder folder;
    folder.write("art.png", two_squares());
    const auto file = folder.write("art.json", R"({"frames": {
        "a": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 500},
        "b": {"frame": {"x": 16, "y": 0, "w": 16, "h": 16}, "duration": 500}}, "meta": {"image": "art.png"}})");
    EXPECT_EQ(count(render(file), red), 2 * 64 * 64);
    EXPECT_EQ(count(render(file, {"--time", "0.6"}), red), 64 * 64);
}

TEST(AtlasPreview, GrowsToFitAThousandSprites) {
    const Folder folder;
    folder.write("art.png", two_squares());
    std::string text = "[Texture]\nfile art.png\n[Sprites]\n";
    for (int i = 0; i < 1000; ++i) text += fmt::format("s{} 0 0 2 2\n", i);
    EXPECT_EQ(count(render(folder.write("many.gorilla", text)), red), 1000 * 8 * 8);
}

TEST(AtlasPreview, AMistakeIsReportedInTheUsersFile) {
    const Folder folder;
    const auto result = run_limn({"check", folder.write("ui.gorilla", "[Texture]\nfile lost.png\n")});
    EXPECT_EQ(result.status, 1);
    EXPECT_NE(result.err.find("ui.gorilla:2:6: error"), std::string::npos) << result.err;
}

TEST(LevelPreview, ACopyShowsInItsOwnSwatchAndNamesItsSource) {
    const Folder folder;
    const auto alone = render(folder.write("a.txt", "1_123_2_45_3_167_6_1|1_0_2_0_3_0_6_2|"));
    const auto copied = render(folder.write("b.txt", "1_123_2_45_3_167_6_1|1_0_2_0_3_0_6_2_9_1|"));
    EXPECT_GT(count(alone, plum), 0);
    EXPECT_GT(count(copied, plum), count(alone, plum) * 19 / 10);
    EXPECT_GT(count(copied, cursor), count(alone, cursor));
}

TEST(LevelPreview, SetChangesThePlayerColour) {
    const Folder folder;
    const auto file = folder.write("colors.txt", "1_0_2_0_3_0_4_1_6_1|");
    EXPECT_EQ(count(render(file), plum), 0);
    EXPECT_GT(count(render(file, {"--set", "p1=123,45,167"}), plum), 0);
    const auto wrong = run_limn({"check", file, "--set", "p1=300,0,0"});
    EXPECT_EQ(wrong.status, 1);
    EXPECT_NE(wrong.err.find("out of range"), std::string::npos) << wrong.err;
}

TEST(LevelPreview, TheSwatchFollowsTheCursorAndBothStartAgain) {
    const Folder folder;
    // Channel 1 turns from red to green a little after two seconds, so the preview lasts three.
    const auto file =
        folder.write("level.txt", "kS38,1_255_2_0_3_0_6_1|,kA4,0;1,899,2,680,3,0,7,0,8,255,9,0,10,0,23,1;");
    const auto cursor_x = [](const Image& image) {
        const auto last = std::find(image.pixels.rbegin(), image.pixels.rend(), cursor);
        return (image.pixels.rend() - last - 1) % image.size.width;
    };
    const auto early = render(file, {"--time", "0.5"});
    const auto late = render(file, {"--time", "2.5"});
    EXPECT_GT(count(early, green), 0) << "the strip shows what is to come";
    EXPECT_GT(count(late, green), count(early, green) + 5000);
    EXPECT_NEAR(static_cast<double>(cursor_x(late) - cursor_x(early)), 1164 * 2 / 3.0, 1);
    EXPECT_TRUE(same_picture(render(file, {"--time", "3.5"}), early));
}

TEST(Previews, EveryAtlasAndLevelOfTheCorpusIsDrawn) {
    if (corpus_path("atlases").empty()) GTEST_SKIP() << "LIMN_CORPUS is not set";
    int drawn = 0;
    for (const auto* kind : {"atlases", "levels"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator{corpus_path(kind)}) {
            const auto extension = entry.path().extension();
            if (entry.is_directory() || extension == ".png" || extension == ".md" || extension == ".licence") continue;
            EXPECT_GE(render(entry.path()).size.width, 1280) << entry.path();
            ++drawn;
        }
    EXPECT_GT(drawn, 0);
}

}  // namespace
}  // namespace limn::test
