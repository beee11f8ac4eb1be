#include "limn/canvas.hpp"

#include <cmath>
#include <map>

#include "atlas/layout.hpp"
#include "canvas/triangles.hpp"
#include "support/composite.hpp"
#include "support/support.hpp"

namespace limn::canvas {
namespace {

const std::map<char, Rgba> inks{{'.', {0, 0, 0, 0}}, {'r', {255, 0, 0}},  {'g', {0, 255, 0}},
                                {'b', {0, 0, 255}},  {'w', opaque_white}, {'k', {0, 0, 0}}};
const Rgba red = inks.at('r');
const Rgba green = inks.at('g');
const Rgba blue = inks.at('b');

/// Rows of `inks`, parted by spaces.
Shared<Image> image_of(std::string_view rows) {
    Image image{
        {static_cast<int>(std::min(rows.find(' '), rows.size())), 1 + static_cast<int>(std::ranges::count(rows, ' '))}};
    image.pixels.clear();
    for (const char letter : rows)
        if (letter != ' ') image.pixels.push_back(inks.at(letter));
    return Shared{image};
}

class Drawing : public testing::Test {
protected:
    /// In the form that `image_of` reads. Starts a new list.
    std::string picture(int width, int height) {
        const Image image = composite(list, {width, height}).value();
        list.clear();
        std::string rows;
        for (int i = 0; i < width * height; ++i) {
            const auto ink =
                std::ranges::find_if(inks, [&](const auto& item) { return item.second == image.pixels[i]; });
            rows += std::string(i > 0 && i % width == 0 ? " " : "") + (ink == inks.end() ? '?' : ink->first);
        }
        return rows;
    }

    /// The letters A and B, and a sprite "flag" that is `rg` over `bw`, stored turned and trimmed of a first column.
    static atlas::Atlas small_atlas() {
        atlas::Atlas made =
            atlas::grid_letters(image_of("w.ww www."), {.cell = {2, 2}, .spacing = 0, .first = 'A'}).value();
        made.pages.push_back(image_of("kbr kwg"));
        add_sprite(made,
                   {.name = "flag", .page = 1, .region = {1, 0, 2, 2}, .rotated = true, .left = 1, .size = {3, 2}});
        return made;
    }

    DrawList list;
    Canvas canvas{list};
    const atlas::Atlas atlas = small_atlas();
};

TEST_F(Drawing, AnImageShowsEachTexelOnceAtAnyFractionOfAPixel) {
    for (const float offset : {0.51F, 0.9F, 1.0F, 1.25F, 1.5F}) {
        canvas.image(image_of("rg bw"), {0, 0, 2, 2}, {offset, offset, 2, 2});
        EXPECT_EQ(picture(4, 4), ".... .rg. .bw. ....") << offset;
    }
}

TEST_F(Drawing, ASourceThatOverhangsItsImageRepeatsTheEdge) {
    canvas.image(image_of("rg"), {-1, 0, 4, 2}, {0, 0, 4, 2});
    EXPECT_EQ(picture(4, 2), "rrgg rrgg");
}

TEST_F(Drawing, ATrimmedAndTurnedSpriteStandsUprightInItsFullSize) {
    EXPECT_TRUE(canvas.sprite(atlas, "flag", {1, 0}));
    EXPECT_FALSE(canvas.sprite(atlas, "flog", {0, 0}));
    EXPECT_EQ(picture(4, 2), "..rg ..bw");
}

TEST_F(Drawing, ASpriteFlipsAndStretchesWithItsTrimmedMargin) {
    canvas.sprite(atlas, "flag", {0, 0, 6, 2}, {.flip = Flip::both});
    EXPECT_EQ(picture(6, 2), "wwbb.. ggrr..");
}

TEST_F(Drawing, APartOfASpriteFillsTheWholeBox) {
    canvas.sprite(atlas, "flag", {0, 0, 4, 2}, {.part = {2.0F / 3, 0.5F}});
    EXPECT_EQ(picture(4, 2), "..rr ..rr");
}

TEST_F(Drawing, ABorderLiesOutsideWithMitredCorners) {
    canvas.border({2, 2, 2, 1}, 2, {red, green, blue, opaque_white});
    EXPECT_EQ(picture(6, 5), "rrrrrg wrrrgg ww..gg wbbbgg bbbbbg");
}

TEST_F(Drawing, APolygonStartsOnTheXAxisAndCoversEachPixelOnce) {
    canvas.polygon(
        {.centre = {2.5F, 2.5F}, .radius = 1.4F, .sides = 4, .color = red, .border = 1, .border_color = blue});
    EXPECT_EQ(picture(5, 5), "..b.. .brb. brrrb .brb. ..b..");

    for (const int sides : {0, 3, 5, 8, 101, 1 << 30}) {
        canvas.tinted({255, 255, 255, 100}).polygon({.centre = {32, 32}, .radius = 20, .sides = sides, .border = 5});
        const Image image = composite(list, {64, 64}).value();
        const auto covered = std::ranges::count(image.pixels, Rgba{100, 100, 100, 100});
        const double count = std::max(sides, 3);
        EXPECT_NEAR(covered, count / 2 * 25 * 25 * std::sin(6.2831853 / count), 25) << sides;
        EXPECT_EQ(covered + std::ranges::count(image.pixels, inks.at('.')), 64 * 64) << sides;
        list.clear();
    }
}

TEST_F(Drawing, LinesAreCentredOnTheirPointsAndCloseOnRequest) {
    const Vec2 points[] = {{0.5F, 0}, {0.5F, 3}};
    canvas.lines(points, {.color = red});
    canvas.lines(std::span{points}.first(1), {.closed = true});
    EXPECT_EQ(picture(2, 4), "r. r. r. ..");

    const Vec2 square[] = {{1, 1}, {5, 1}, {5, 5}, {1, 5}};
    canvas.lines(square, {.color = red, .thickness = 2, .closed = true});
    EXPECT_EQ(picture(6, 6), ".rrrr. rrrrrr rr..rr rr..rr rrrrrr .rrrr.");
}

TEST_F(Drawing, LowerLayersComeFirstAndEqualOnesInOrder) {
    canvas.layer(1).rectangle({0, 0, 2, 1}, red);
    canvas.layer(-1).rectangle({0, 0, 4, 1}, blue);
    canvas.layer(1).rectangle({1, 0, 2, 1}, green);
    EXPECT_EQ(picture(4, 1), "rggb");
}

TEST_F(Drawing, ALayersAlphaAndATintMultiplyEachColor) {
    canvas.layer(0, 0.5F).tinted({255, 128, 0}).rectangle({0, 0, 1, 1}, {200, 200, 200});
    EXPECT_EQ(composite(list, {1, 1})->at(0, 0), (Rgba{100, 50, 0, 128}));
}

TEST_F(Drawing, ClipsFollowTheTransformAndNest) {
    const Canvas mirrored = canvas.transformed(Affine::move(4, 0) * Affine::scale(-1, 1));
    mirrored.clipped({1, 0, 9, 2}).clipped({0, 1, 3, 9}).image(image_of("kkkk krgk kkkk"), {0, 0, 4, 3}, {0, 0, 4, 3});
    canvas.clipped({2, 0, 0, 9}).rectangle({0, 0, 4, 3});
    canvas.clipped({3, 2, -2, -2}).rectangle({0, 0, 4, 3});
    EXPECT_EQ(picture(4, 3), ".... .gr. ....");
}

TEST_F(Drawing, ACaptionsBackgroundFillsItsBox) {
    canvas.caption(
        atlas, "AB",
        {.box = {0, 0, 5, 3}, .color = red, .background = blue, .align = Anchor::end, .vertical_align = Anchor::end});
    EXPECT_EQ(picture(6, 3), "bbbbb. brbrr. brrrb.");
}

TEST_F(Drawing, MarkupTakesColorsFromThePaletteAndDrawsSprites) {
    canvas.markup(atlas, "%:flag%%1A%2B", {}, {}, std::array{opaque_white, red, green});
    EXPECT_EQ(picture(7, 2), ".rgr.gg .bwrrg.");
}

TEST_F(Drawing, ALaidOutTextIsRevealedLetterByLetter) {
    canvas.text(atlas, atlas::lay_out(atlas, "AB"), {}, 1);
    EXPECT_EQ(picture(4, 2), "w... ww..");
}

TEST_F(Drawing, EveryInstructionSetGivesTheSamePixels) {
    const auto image = image_of("rgbwk.rgbwk.r .kwbgr.kwbgr.");
    for (int i = 0; i < 40; ++i) {
        const auto step = static_cast<float>(i);
        canvas.image(image, {0, 0, 13, 2}, {step - 5, step / 2, 13.0F * (1 + i % 2), 2},
                     {200, 150, 99, static_cast<std::uint8_t>(6 * i)});
    }
    const Image best = composite(list, {40, 20}, blue).value();
    for (const Rasterizer rasterize : rasterizers())
        EXPECT_TRUE(test::same_picture(composite(list, {40, 20}, blue, rasterize).value(), best));
}

TEST_F(Drawing, AListExpandsToTrianglesInRunsOfOneImage) {
    const auto image = image_of("rgbw rgbw");
    canvas.image(image, {1, 0, 2, 1}, {10, 20, 30, 40}, red);
    canvas.gradient({0, 0, 1, 1}, {red, blue});
    canvas.rectangle({0, 0, 1, 1});
    Triangles triangles;
    expand(list, 0, triangles);

    ASSERT_EQ(triangles.runs.size(), 3U);
    EXPECT_EQ(triangles.runs[0].image.get(), image.get());
    EXPECT_EQ(triangles.runs[1].shape, Shape::triangles);
    EXPECT_EQ(triangles.runs[1].count, 6U);
    EXPECT_EQ(triangles.runs[2].count, 4U);
    EXPECT_EQ(triangles.vertices[2].at, (Vec2{40, 60}));
    EXPECT_EQ(triangles.vertices[2].uv, (Vec2{0.75F, 0.5F}));
    EXPECT_EQ(triangles.vertices[2].color, (std::array<float, 4>{1, 0, 0, 1}));
}

std::shared_ptr<int> counted(const Image& /*image*/) { return std::make_shared<int>(); }

TEST(ImageCache, ImagesThatReloadsReplacedDoNotPileUp) {
    ImageCache<std::shared_ptr<int>, counted> cache;
    const Shared kept{Image{{8, 8}}};
    const std::weak_ptr<int> of_kept = cache[kept];
    std::vector<std::weak_ptr<int>> copies;
    for (int reload = 0; reload < 12; ++reload) {
        copies.emplace_back(cache[Shared{Image{{1024, 1024}}}]);
        EXPECT_EQ(cache[kept], of_kept.lock());
        cache.end_frame();
        EXPECT_LE(std::ranges::count_if(copies, [](const auto& copy) { return !copy.expired(); }), 5);
    }
}

}  // namespace
}  // namespace limn::canvas
