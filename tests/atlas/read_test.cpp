#include <rapidcheck.h>

#include "reading.hpp"

namespace limn::atlas {
namespace {

using namespace std::string_literals;

const std::string gorilla_head =
    "[Texture]\nfile sheet.png\n[Font.9]\nlineheight 10\nspacelength 3\nletterspacing 1\nmonowidth 8\nbaseline 7\n";

const std::string bmfont_text = R"(info face="A "B" C" size=8
common lineHeight=10 base=8 scaleW=64 scaleH=64 pages=1
page id=0 file="sheet.png"
chars count=-1
char id=65 letter=""" x=1 y=2 width=3 height=4 xoffset=-1 yoffset=2 xadvance=5 page=0 chnl=15
char id=32 letter=" " x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
char id=-1 x=9 y=9 width=6 height=6 xoffset=0 yoffset=0 xadvance=7 page=0 chnl=15
kerning first=32 second=65 amount=-1
)";

const std::string bmfont_xml = R"(
<font><common lineHeight="10" base="8" scaleW="64" scaleH="64"/><pages><page id="0" file="sheet.png"/></pages><chars>
<char id="65" x="1" y="2" width="3" height="4" xoffset="-1" yoffset="2" xadvance="5" letter="&amp;"/>
<char id="32" x="0" y="0" width="1" height="1" xadvance="2"/><char id="-1" x="9" y="9" width="6" height="6" xadvance="7"/>
</chars><kernings><kerning first="32" second="65" amount="-1"/></kernings></font>)";

const std::string bmfont_binary =
    "BMF\3\2\17\0\0\0\12\0\10\0\100\0\100\0\1\0\0\0\0\0\0\3\12\0\0\0sheet.png\0\4\74\0\0\0"
    "A\0\0\0\1\0\2\0\3\0\4\0\377\377\2\0\5\0\0\17"
    " \0\0\0\0\0\0\0\1\0\1\0\0\0\0\0\2\0\0\17"
    "\377\377\377\377\11\0\11\0\6\0\6\0\0\0\0\0\7\0\0\17"
    "\5\12\0\0\0 \0\0\0A\0\0\0\377\377"s;

const std::string aseprite = R"({"frames": [
{"filename": "", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100},
{"filename": "", "frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 200},
{"filename": "", "frame": {"x": 16, "y": 0, "w": 8, "h": 8}, "duration": 100}],
"meta": {"image": "sheet.png", "frameTags": [
{"name": "swing", "from": 0, "to": 2, "direction": "pingpong"},
{"name": "back", "from": 1, "to": 2, "direction": "reverse"}]}})";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// The sprite shown at each tenth of a second.
std::string played(const Atlas& atlas, std::string_view name, int tenths) {
    std::string sprites;
    for (int n = 0; n < tenths; ++n) sprites += std::to_string(sprite_at(*find_animation(atlas, name), n / 10.0));
    return sprites;
}

TEST(Gorilla, OrderCaseCommentsAndLineEndingsMakeNoDifference) {
    const auto clean =
        read_text(gorilla_head + "offset 2 3\nglyph_65 0 0 4 5 6\nverticaloffset_65 -1\n[Sprites]\nA.b 1 2 3 4\n");
    const auto messy = read_text(
        "\xEF\xBB\xBF@ note\r\n[FONT.9]\r\nverticalOffset_65 -1.9\r\n Glyph_65\t0 0  4 5 6.7 # A\r\nlineheight 99\r\n"
        "[sprite]\r\nA.b 9 9 9 9\r\nA.b 1 2 3 4 \r\n" +
        replaced(gorilla_head, "sheet.png", "sheet.png ~Menus") + "kerning -0.5\r\nscale 2\r\nOFFSET 2 3");
    EXPECT_EQ(messy.places(), "");
    EXPECT_EQ(messy.atlas, clean.atlas);
    EXPECT_EQ(*find_font(*clean.atlas, 9)->glyph('A'),
              (Glyph{.code = 'A', .region = {2, 3, 4, 5}, .top = -1, .advance = 6}));
}

TEST(Gorilla, BadLinesAreSkippedWithLocatedWarnings) {
    const auto result =
        read_text(gorilla_head + "lineheigth 3\nglyph_65 0 0 x 5\nglyph_A 0 0 1 1\nrange 66\n[Font]\nx 1\n" +
                  "[Sprites]\nbig 60 0 8 8\n[Texture]\nwhitepixel 64 0\n");
    EXPECT_EQ(result.places(),
              "unknown-key@9:1 bad-value@10:14 bad-value@11:1 bad-value@12:1 unknown-section@13:1 "
              "overhang@16:1 white-pixel@18:1");
    EXPECT_EQ(result.diagnostics[0].help, "did you mean 'lineheight'?");
    EXPECT_TRUE(find_sprite(result.atlas.value(), "big"));
}

TEST(Gorilla, TheRangeDecidesWhichGlyphsCount) {
    const auto result = read_text(gorilla_head + "glyph_65 0 0 4 5\nglyph_70 0 0 4 5\nrange 65 66\n");
    EXPECT_EQ(result.places(), "outside-range@10:1");
    EXPECT_EQ(shown(lay_out(*result.atlas, "ABFA")), "A@0,0 A@6,0 10x10");
}

TEST(Gorilla, FiveCapitalKeysTurnThePairsRoundUnlessTheDirectionIsStated) {
    const auto four = gorilla_head + "kerning_84 97 -2\nkerning_84 99 -2\nkerning_84 101 -2\nkerning_84 111 -2\n";
    const auto five = four + "kerning_84 121 -2\n";
    const auto gap_in_ta = [](const Reading& reading) { return find_font(*reading.atlas)->gap('T', 'a', 0); };
    EXPECT_EQ(gap_in_ta(read_text(four)), 0);
    EXPECT_EQ(gap_in_ta(read_text(five)), -2);
    EXPECT_EQ(read_text(five).places(), "kerning-direction@9:1");
    EXPECT_EQ(gap_in_ta(read_text(five, {.kerning_key = KerningKey::right})), 0);
    EXPECT_EQ(gap_in_ta(read_text(four, {.kerning_key = KerningKey::left})), -2);
}

TEST(Gorilla, NoImageOrAHugeMeasureIsAnError) {
    EXPECT_EQ(read_text("[Sprites]\na 0 0 1 1\n").places(), "missing-key@1:1");
    EXPECT_EQ(read_text("[Texture]\nfile sheat.png\n").places(), "missing-file@2:6");
    EXPECT_EQ(read_text(gorilla_head + "glyph_65 0 0 1e12 5\n").places(), "too-large@9:10");
    EXPECT_TRUE(read_text("[Texture]\nfile sheat.png\n", {.needs_images = false}).atlas);
}

TEST(Gorilla, TheImageMayBeInAnAssetFolderOrInTexturesNextDoor) {
    const test::Folder folder;
    const auto path = folder.write("scripts/a.gorilla", "[Texture]\nfile my sheet.png\n");
    folder.write("art/my sheet.png", Image{{2, 2}});
    EXPECT_FALSE(read(path).atlas);
    folder.write("textures/my sheet.png", Image{{3, 3}});
    EXPECT_EQ(read(path).atlas.value().pages[0]->size.width, 3);
    EXPECT_EQ(read(path, {.asset_folders = {folder / "art"}}).atlas.value().pages[0]->size.width, 2);
}

TEST(BmFont, AllThreeEncodingsGiveTheSameFont) {
    const auto text = read_text(bmfont_text);
    EXPECT_EQ(text.places(), "");
    EXPECT_EQ(shown(lay_out(text.atlas.value(), "A Aé")), "A@-1,2 A@5,2 ?@11,0 18x10");
    EXPECT_EQ(shown(lay_out(text.atlas.value(), "A", {.mono = true})), "A@2,2 7x10");
    EXPECT_EQ(read_text(bmfont_xml).atlas, text.atlas);
    EXPECT_EQ(read_text(bmfont_binary).atlas, text.atlas);
}

TEST(BmFont, MistakesAreLocated) {
    EXPECT_EQ(read_text(replaced(bmfont_text, "width=3", "width=wide")).places(), "bad-value@5:37");
    EXPECT_EQ(read_text(replaced(bmfont_text, "5 page=0", "5 page=1")).places(), "unknown-page@5:1");
    EXPECT_EQ(read_text(replaced(bmfont_xml, "\"3\"", "\"-3\"")).places(), "bad-value@3:34");
    EXPECT_EQ(read_text(replaced(bmfont_xml, "</chars>", "</char>")).places(), "bad-xml@5:3");
    EXPECT_EQ(read_text(bmfont_binary.substr(0, 60)).places(), "bad-font@1:1");
}

TEST(BmFont, PagesThatHoldOnlyCoverageBecomeWhiteWithAlpha) {
    const auto texel = [](Rgba stored, const std::string& common, const std::string& channel = "15") {
        const test::Folder folder;
        folder.write("sheet.png", Image{{64, 64}, stored});
        const auto text = replaced(replaced(bmfont_text, "pages=1", common), "chnl=15", "chnl=" + channel);
        const auto atlas = read(folder.write("a.fnt", text)).atlas.value();
        return atlas.pages.at(lay_out(atlas, "A").quads.at(0).page)->at(1, 2);
    };
    EXPECT_EQ(texel({90, 90, 90, 255}, ""), (Rgba{255, 255, 255, 90}));
    EXPECT_EQ(texel({0, 0, 0, 70}, "redChnl=3 greenChnl=3 blueChnl=3"), (Rgba{255, 255, 255, 70}));
    EXPECT_EQ(texel({10, 20, 30, 40}, "packed=1", "4"), (Rgba{255, 255, 255, 10}));
    EXPECT_EQ(texel({10, 20, 30, 40}, "packed=1", "1"), (Rgba{255, 255, 255, 30}));
    EXPECT_EQ(texel({10, 20, 30, 40}, ""), (Rgba{10, 20, 30, 40}));
}

TEST(JsonSheet, KeepsFileOrderTrimmingAndRotation) {
    const auto result = read_text(R"({"frames": {
"z, 1": {"frame": {"x": 2, "y": 60, "w": 4, "h": 20}, "rotated": true,
         "spriteSourceSize": {"x": 5, "y": 6, "w": 4, "h": 20}, "sourceSize": {"w": 30, "h": 40}},
"a": {"frame": {"x": 9, "y": 9, "w": 9, "h": 9}}, "a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 2}}},
"animations": {"blink": ["a", "z, 1"]}, "meta": {"image": "lost.png", "scale": "1"}})");
    EXPECT_EQ(result.places(), "guessed-image@5:59");
    EXPECT_EQ(result.atlas.value().sprites, (std::vector<Sprite>{{"z, 1", 0, {2, 60, 4, 20}, true, 5, 6, {30, 40}},
                                                                 {"a", 0, {0, 0, 1, 2}, false, 0, 0, {1, 2}}}));
    EXPECT_EQ(played(*result.atlas, "blink", 3), "101");
}

TEST(JsonSheet, PhaserTexturesArePages) {
    const auto page =
        R"({"image": "sheet.png", "frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]})"s;
    const auto atlas =
        read_text("{\"textures\": [" + page + "," + replaced(page, "\"a\"", "\"b\"") + "]}").atlas.value();
    EXPECT_EQ(atlas.pages.size(), 2U);
    EXPECT_EQ(find_sprite(atlas, "b")->page, 1);
}

TEST(JsonSheet, TagsPlayByDurationAndDirection) {
    const auto atlas = read_text(aseprite).atlas.value();
    EXPECT_EQ(played(atlas, "swing", 8), "01121101");
    EXPECT_EQ(played(atlas, "back", 4), "2112");
    EXPECT_EQ(sprite_at(atlas.animations[1], -0.05), 1);
    EXPECT_EQ(played(read_text(replaced(aseprite, "frameTags", "other")).atlas.value(), "default", 5), "01120");
}

TEST(JsonSheet, MistakesAreLocated) {
    EXPECT_EQ(read_text(replaced(aseprite, "200}", "200,}")).places(), "bad-json@3:77");
    EXPECT_EQ(read_text(replaced(aseprite, "200", "-200")).places(), "bad-value@3:73");
    EXPECT_EQ(read_text(replaced(aseprite, "\"x\": 8,", "")).places(), "missing-key@3:27");
    EXPECT_EQ(read_text(replaced(aseprite, "pingpong", "pingpnog")).places(), "unknown-keyword@6:52");
    EXPECT_EQ(read_text(replaced(aseprite, "\"to\": 2", "\"to\": 3")).places(), "bad-tag@6:10");
    EXPECT_EQ(read_text("{\"frames\":" + std::string(100'000, '[')).places(), "too-deep@1:74");
}

TEST(ReadAtlas, AtlasesAreToldFromOtherFiles) {
    const test::Folder folder;
    for (const auto& text : {gorilla_head, bmfont_text, bmfont_xml, bmfont_binary, aseprite})
        EXPECT_TRUE(is_atlas(folder.write("a", text))) << text;
    for (const char* text : {"", "void main() {}", R"({"Shader": {"code": "// \"frames\""}})", "<svg/>"})
        EXPECT_FALSE(is_atlas(folder.write("a", text))) << text;
    EXPECT_EQ(read_text("[Texture]\rfile sheet.png\r").places(), "line-endings@1:1");
    EXPECT_EQ(read_text("hello").places(), "unknown-format@1:1");
    EXPECT_EQ(read_text("OTTO cut short").places(), "bad-font@1:1");
}

TEST(ReadAtlas, ADamagedFileGivesEitherAnErrorOrAnAtlasThatCanBeDrawn) {
    EXPECT_TRUE(rc::check([] {
        auto text =
            *rc::gen::element(gorilla_head + "glyph_65 0 0 4 5\n", bmfont_text, bmfont_xml, bmfont_binary, aseprite);
        const auto place = rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, text.size()));
        text[*place] = *rc::gen::arbitrary<char>();
        text.erase(*place, *rc::gen::inRange(0, 20));
        const auto result = read_text(text);
        RC_ASSERT(result.atlas.has_value() != has_errors(result.diagnostics));
        if (!result.atlas) return;
        for (const auto& quad : lay_out(*result.atlas, "A é").quads) RC_ASSERT(result.atlas->pages.at(quad.page).get());
    }));
}

TEST(ReadAtlas, EveryAtlasOfTheCorpusLoads) {
    const auto corpus = test::corpus_path("atlases");
    if (corpus.empty()) GTEST_SKIP() << "LIMN_CORPUS is not set";
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{corpus}) {
        if (!is_atlas(entry.path())) continue;
        const auto result = read(entry.path());
        EXPECT_TRUE(result.atlas) << entry.path() << result.places();
        ++count;
    }
    EXPECT_GE(count, 20);
}

}  // namespace
}  // namespace limn::atlas
