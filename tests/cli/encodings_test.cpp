#include "program.hpp"

namespace limn::test {
namespace {

namespace fs = std::filesystem;

/// Copies of the samples that the fuzzers start from, one for each format.
struct Encodings : testing::Test {
    Folder root;
    fs::path folder = root / "Mes scènes";

    Encodings() { fs::copy(source_path("tests/fuzz/seeds"), folder, fs::copy_options::recursive); }

    [[nodiscard]] std::string said_about(const fs::path& opened) const {
        const auto done = run_limn({"check", folder / opened});
        return done.out + done.err;
    }

    void replace_in(const fs::path& file, std::string_view from, std::string_view to) const {
        auto text = contents_of(folder / file);
        root.write(folder / file, text.replace(text.find(from), from.size(), to));
    }
};

TEST_F(Encodings, Utf16IsNamedInEitherOrderWithOrWithoutItsMark) {
    const std::pair<const char*, const char*> files[] = {{"flat/letters.tml", "flat/letters.tml"},
                                                         {"flat/hud.gorilla", "flat/hud.gorilla"},
                                                         {"flat/text.fnt", "flat/text.fnt"},
                                                         {"flat/packed.sheet", "flat/packed.sheet"},
                                                         {"flat/plain.colors", "flat/plain.colors"},
                                                         {"flat/level.gmd", "flat/level.gmd"},
                                                         {"models/triangle.gltf", "models"},
                                                         {"game/world.tml", "game"},
                                                         {"game/data/room.bmap", "game"}};
    for (const auto& [file, opened] : files) {
        const auto plain = contents_of(folder / file);
        std::string little;
        for (const char c : plain) little += {c, '\0'};
        const auto big = '\0' + little.substr(0, little.size() - 1);
        for (const auto& wide : {little, big, "\xFF\xFE" + little, "\xFE\xFF" + big}) {
            root.write(folder / file, wide);
            EXPECT_TRUE(holds(said_about(opened), "error: this file is saved as UTF-16")) << file;
        }
        root.write(folder / file, plain);
    }
}

TEST_F(Encodings, Latin1IsNamedWhereItWouldShowOrFailToMatch) {
    replace_in("flat/letters.tml", "ABC", "\xE9t\xE9");
    EXPECT_TRUE(
        holds(said_about("flat/letters.tml"), "letters.tml:15:12: error: this text is not UTF-8; it may be Latin-1"));
    root.write(folder / "flat/été.gorilla", contents_of(folder / "flat/hud.gorilla"));
    replace_in("flat/figures.tml", "hud.gorilla", "\xE9t\xE9.gorilla");
    EXPECT_TRUE(holds(said_about("flat/figures.tml"), "Latin-1"));
    replace_in("game/data/scripts/use.bspt", "été", "\xE9t\xE9");
    EXPECT_TRUE(holds(said_about("game"), "use.bspt:6:12: warning: this text is not UTF-8; it may be Latin-1"));
}

TEST_F(Encodings, Latin1IsNamedInJsonAndAmongTheNamesThatMightHaveMatched) {
    replace_in("flat/packed.sheet", "\"frames", "\"\xE9t\xE9\": 0, \"frames");
    EXPECT_TRUE(holds(said_about("flat/packed.sheet"), "Latin-1"));
    replace_in("models/quad.mtl", "newmtl ", "newmtl \xE9");
    EXPECT_TRUE(holds(said_about("models"), "there is no material"));
    EXPECT_TRUE(holds(said_about("models"), "Latin-1"));
    replace_in("models/triangle.gltf", "\"asset", "\"\xE9t\xE9\": 0, \"asset");
    EXPECT_TRUE(holds(said_about("models"), "error: this text is not UTF-8"));
}

TEST_F(Encodings, TheNamesThatLimnFixesMayBeInAnyCase) {
    for (const auto& [lower, upper] :
         {std::pair{"models/scene.tml", "models/Scene.TML"}, {"game/world.tml", "game/world.TML"}}) {
        const auto project = (folder / lower).parent_path();
        const Image clean = render(project, {"--frame", "9"});
        fs::rename(folder / lower, folder / upper);
        EXPECT_TRUE(same_picture(render(project, {"--frame", "9"}), clean)) << upper;
    }
}

TEST_F(Encodings, Latin1CommentsChangeNothing) {
    const Image clean = render(folder / "flat/figures.tml", {"--size", "320x320"});
    replace_in("flat/figures.tml", "resources", "# \xE9t\xE9\nresources");
    replace_in("flat/hud.gorilla", "# T", "# \xE9");
    replace_in("rewriting/batched.frag", "void main", "// \xE9\nvoid main");
    EXPECT_TRUE(same_picture(render(folder / "flat/figures.tml", {"--size", "320x320"}), clean));
}

TEST_F(Encodings, ExtensionsMayBeInUpperCase) {
    for (const auto& [lower, upper] : {std::pair{"flat/letters.tml", "flat/Été 1.TML"},
                                       {"flat/hud.gorilla", "flat/HUD.GORILLA"},
                                       {"flat/level.gmd", "flat/level.GMD"},
                                       {"game/data/room.bmap", "game/data/room.BMAP"}}) {
        const auto clean = said_about(lower);
        fs::rename(folder / lower, folder / upper);
        EXPECT_EQ(said_about(upper), clean);
        EXPECT_EQ(run_limn({"render", folder / upper, "-o", folder / "Image é.PNG"}).status, 0);
    }
}

}  // namespace
}  // namespace limn::test
