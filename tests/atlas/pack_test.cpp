#include "atlas/pack.hpp"

#include "atlas/characters.hpp"
#include "atlas/face_kerning.hpp"
#include "reading.hpp"

namespace limn::atlas {
namespace {

namespace fs = std::filesystem;

const fs::path dejavu = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

class WithFace : public testing::Test {
    void SetUp() override {
        if (!fs::exists(dejavu)) GTEST_SKIP() << "fonts-dejavu-core is not installed";
    }
};

Reading packed(const std::vector<fs::path>& files, const FaceOptions& options = {}) {
    Report report;
    Loader loader{report};
    auto atlas = pack(files, options, loader);
    return {std::move(atlas), report.diagnostics()};
}

Reading written_and_read(const Atlas& atlas) {
    const test::Folder folder;
    const auto path = folder / "out #1~.gorilla";
    EXPECT_TRUE(write_gorilla(atlas, path));
    return read(path);
}

Image cut(const Atlas& atlas, const Region& region) {
    Image image{{region.width, region.height}};
    for (int y = 0; y < region.height; ++y)
        for (int x = 0; x < region.width; ++x) image.at(x, y) = atlas.pages[0]->at(region.x + x, region.y + y);
    return image;
}

Image pattern(int width, int height) {
    Image image{{width, height}};
    for (std::uint8_t n = 0; auto& pixel : image.pixels) pixel = {n += 7, n += 11, n += 13, n += 17};
    return image;
}

std::string big_endian(std::initializer_list<int> words) {
    std::string bytes;
    for (const int word : words) bytes += {static_cast<char>(word >> 8), static_cast<char>(word)};
    return bytes;
}

std::string pairs_in(std::string_view gpos, std::string_view kern) {
    const std::uint32_t glyphs[] = {5, 6, 9};
    const auto pairs = kerning_among(glyphs, gpos, kern).value();
    std::ostringstream out;
    for (const auto& pair : pairs) out << glyphs[pair.left] << '+' << glyphs[pair.right] << ':' << pair.units << ' ';
    return out.str();
}

TEST(Pack, SpritesReadBackPixelForPixel) {
    const test::Folder folder;
    std::vector<fs::path> files;
    for (int n = 1; n <= 20; ++n) files.push_back(folder.write(std::to_string(n) + ".PNG", pattern(n * 3, 41 - n * 2)));
    const auto result = written_and_read(packed(files).atlas.value());

    EXPECT_EQ(result.places(), "");
    EXPECT_TRUE(result.atlas.value().white_pixel);
    for (const auto& file : files)
        EXPECT_EQ(cut(*result.atlas, find_sprite(*result.atlas, file.stem().native())->region), test::load_image(file));
}

TEST(Pack, ASpritesEdgeIsRepeatedAroundIt) {
    const test::Folder folder;
    const Rgba red{255, 0, 0, 255};
    const auto atlas = packed({folder.write("a.png", Image{{2, 2}, red})}).atlas.value();
    const auto region = atlas.sprites[0].region;
    EXPECT_EQ(cut(atlas, {region.x - 1, region.y - 1, 4, 4}), (Image{{4, 4}, red}));
}

TEST(Pack, NamesTheFormatCannotHoldAreRespeltAndClashesRefused) {
    const test::Folder folder;
    const auto odd = folder.write("@my é#1.png", pattern(2, 2));
    EXPECT_EQ(packed({odd}).places(), "renamed-sprite@0:0");
    EXPECT_TRUE(find_sprite(written_and_read(*packed({odd}).atlas).atlas.value(), "_my_é_1"));
    EXPECT_EQ(packed({folder.write("a.png", pattern(1, 1)), folder.write("b/a.png", pattern(1, 1))}).places(),
              "duplicate-name@0:0");
}

TEST(Pack, AnImageBeingPackedIsNeverReplaced) {
    const test::Folder folder;
    const std::vector files{folder.write("hero.png", pattern(2, 2))};
    EXPECT_FALSE(write_gorilla(packed(files).atlas.value(), folder / "hero.gorilla", files));
    EXPECT_EQ(test::load_image(files[0]), pattern(2, 2));
    EXPECT_FALSE(fs::exists(folder / "hero.gorilla"));
}

TEST(Pack, OnlyTheImageOfAnEarlierAtlasIsReplaced) {
    const test::Folder folder;
    const auto atlas = packed({folder.write("hero.png", pattern(2, 2))}).atlas.value();
    const auto mine = folder.write("hud.png", "mine");
    EXPECT_FALSE(write_gorilla(atlas, folder / "hud.gorilla"));
    EXPECT_EQ(test::contents_of(mine), "mine");
    for (int time = 0; time < 2; ++time) EXPECT_TRUE(write_gorilla(atlas, folder / "ui #1~.gorilla"));
}

TEST(Pack, PairsThatLookBackwardsStillReadBackTheRightWayRound) {
    FontDesc font;
    for (const char32_t left : {'a', 'b', 'c', 'd', 'e', 'f'}) font.pairs.push_back({left, 'T', -2});
    const Atlas atlas{.pages = {Shared{Image{{1, 1}}}}, .fonts = {{1, Font{font}}}};
    const auto result = written_and_read(atlas);
    EXPECT_EQ(result.places(), "");
    EXPECT_EQ(find_font(result.atlas.value())->gap('a', 'T', 0), -2);
}

TEST_F(WithFace, APackedFontReadsBackWithTheFacesPixelsAndMetrics) {
    const FaceOptions options{.sizes = {12, 32}};
    const auto face = read(dejavu, {.face = options}).atlas.value();
    const auto result = written_and_read(packed({dejavu}, options).atlas.value());
    EXPECT_EQ(result.places(), "");

    for (const int size : options.sizes) {
        const auto text = "jolly AVATAR To. Ĵéλж";
        const auto wanted = lay_out(face, text, {.font = size});
        const auto got = lay_out(result.atlas.value(), text, {.font = size});
        ASSERT_EQ(shown(got), shown(wanted));
        for (std::size_t n = 0; n < got.quads.size(); ++n)
            EXPECT_EQ(cut(*result.atlas, got.quads[n].region), cut(face, wanted.quads[n].region));
        EXPECT_EQ(find_font(*result.atlas, size)->metrics(), find_font(face, size)->metrics());
        EXPECT_EQ(find_font(*result.atlas, size)->desc().pairs, find_font(face, size)->desc().pairs);
    }
    EXPECT_LT(lay_out(face, "j", {.font = 32}).quads[0].x, 0);
    EXPECT_LT(find_font(face, 32)->gap('T', 'o', 0), find_font(face, 32)->gap('o', 'T', 0));
}

TEST_F(WithFace, EachFurtherFaceIsNumberedAThousandHigher) {
    const auto atlas = packed({dejavu, dejavu}, {.sizes = {9}}).atlas.value();
    EXPECT_TRUE(find_font(atlas, 9) && find_font(atlas, 1009));
}

TEST_F(WithFace, UncommonCharactersAreRasterisedOnlyWhenNamed) {
    EXPECT_NE(find_font(read(dejavu).atlas.value())->glyph(U'♞')->code, U'♞');
    EXPECT_EQ(find_font(read(dejavu, {.face = {.characters = "♞"}}).atlas.value())->glyph(U'♞')->code, U'♞');
    EXPECT_EQ(read(dejavu, {.face = {.sizes = {0}}}).places(), "bad-font@1:1");
}

TEST_F(WithFace, ALetterNamedAsItsPartsIsRasterisedWhole) {
    const auto face = read(dejavu, {.face = {.characters = beyond_ascii("text = Vie\u0323\u0302t")}}).atlas.value();
    EXPECT_EQ(find_font(face)->glyph(U'ệ')->code, U'ệ');
}

TEST(FaceKerning, ListedPairsComeBeforeClassesAndGposBeforeTheOldTable) {
    const auto kern = big_endian({0, 1, 0, 20, 1, 1, 0, 0, 0, 9, 5, -70});
    const auto header =
        big_endian({1, 0, 0, 10, 24, 1, 'k' << 8 | 'e', 'r' << 8 | 'n', 8, 0, 1, 0, 1, 4, 2, 0, 2, 10, 34});
    const auto listed = big_endian({1, 12, 4, 0, 1, 18, 1, 1, 5, 1, 9, -30});
    const auto classes = big_endian({2, 20, 4, 0, 0, 30, 1, 2, 0, -50, 2, 1, 5, 6, 0, 1, 9, 1, 1});
    EXPECT_EQ(pairs_in(header + listed + classes, kern), "5+9:-30 6+9:-50 ");
    EXPECT_EQ(pairs_in("", kern), "9+5:-70 ");
    EXPECT_EQ(pairs_in(header + listed.substr(0, 9), kern.substr(0, 19)), "");
}

TEST(BuiltinFont, CoversLatin1AndShowsWhatItLacks) {
    const Font* font = find_font(builtin_font());
    for (char32_t code = '!'; code <= 0xFF; code = code == '~' ? 0xA1 : code + 1)
        EXPECT_EQ(font->glyph(code)->code, code);
    EXPECT_EQ(lay_out(builtin_font(), "世").quads.at(0).region, font->glyph(U'\uFFFD')->region);
}

}  // namespace
}  // namespace limn::atlas
