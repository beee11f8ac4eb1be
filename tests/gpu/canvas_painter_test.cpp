#include "gpu/canvas_painter.hpp"

#include <rapidcheck.h>

#include <random>

#include "atlas/atlas.hpp"
#include "canvas/color.hpp"
#include "gpu/canvas_blit.hpp"
#include "support/composite.hpp"
#include "support/support.hpp"

namespace limn::gpu {
namespace {

using test::same_picture;

constexpr Rgba red{255, 0, 0};
constexpr Rgba green{0, 255, 0};
constexpr Rgba blue{0, 0, 255};
constexpr Rgba black{0, 0, 0};
constexpr Rgba nothing{0, 0, 0, 0};
constexpr Size screen{150, 140};

struct Dice {
    std::mt19937 engine;

    int whole(int low, int high) { return std::uniform_int_distribution{low, high}(engine); }
    float real(float low, float high) { return std::uniform_real_distribution{low, high}(engine); }
    std::uint8_t byte(int low = 0) { return static_cast<std::uint8_t>(whole(low, 255)); }
    Rgba color(int least_alpha = 0) {
        return {byte(), byte(), byte(), whole(0, 1) == 0 ? byte(255) : byte(least_alpha)};
    }
    /// Whole, on a pixel's centre, or anywhere; and past each edge of the screen.
    float place() { return std::array{1.0F * whole(-30, 160), whole(-30, 160) + 0.5F, real(-30, 160)}[whole(0, 2)]; }
    Shared<Image> noise(Size size) {
        Image image{size};
        for (Rgba& pixel : image.pixels) pixel = color();
        return Shared{std::move(image)};
    }
};

class Painting : public testing::Test {
protected:
    /// With `software` false, the painter draws as it does on a GPU.
    Image picture(PaintOptions options, bool software = true) {
        if (!options.clear) options.clear = black;
        return picture_on(options, software);
    }
    Image picture_on(const PaintOptions& options, bool software = true) {
        CanvasPainter& painter = software ? on_software : on_hardware;
        const auto result = painter.paint(list, target, options);
        EXPECT_TRUE(result) << result.error();
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        calls = result.value_or(0);
        painter.end_frame();
        return target.read();
    }
    Image reference() { return picture({.reference = true}); }
    Image composited() { return canvas::composite(list, screen, black).value(); }

    /// Sprites and rectangles, upright, flipped, scaled and clipped.
    void scatter(Dice& dice, int count) {
        const std::array images{dice.noise({37, 29}), dice.noise({16, 40})};
        for (int i = 0; i < count; ++i) {
            Canvas view = canvas.blended(dice.whole(0, 5) == 0 ? Blend::additive : Blend::normal);
            if (dice.whole(0, 4) == 0) view = view.clipped({20, 30, 90, 70});
            const Rect source{1.0F * dice.whole(-1, 9), 1.0F * dice.whole(-1, 9), 1.0F * dice.whole(1, 24),
                              1.0F * dice.whole(1, 24)};
            const float scale = std::array{1.0F, 1.0F, 1.0F, 2.0F, 3.0F, 0.5F, 1.25F, 1.5F}[dice.whole(0, 7)];
            const Rect box{dice.place(), dice.place(), source.width * scale, source.height * scale};
            if (dice.whole(0, 5) == 0)
                view.rectangle(box, dice.color());
            else
                view.image(images[dice.whole(0, 1)], source, box, dice.color(), static_cast<Flip>(dice.whole(0, 3)));
        }
    }

    std::unique_ptr<HeadlessContext> context = HeadlessContext::create().value();
    Target target{screen};
    CanvasPainter on_software{{.software = true}};
    CanvasPainter on_hardware{{.software = false}};
    canvas::DrawList list;
    Canvas canvas{list};
    int calls = 0;
};

TEST_F(Painting, TheCompositorAndGlAgreeOnUprightQuads) {
    EXPECT_TRUE(rc::check([&](unsigned seed) {
        Dice dice{std::mt19937{seed}};
        list.clear();
        scatter(dice, 40);
        const auto same = same_picture(composited(), reference(), 3);
        if (!same) RC_FAIL(same.message());
    }));
}

TEST_F(Painting, TheCompositorAndGlAgreeOnTurnedQuadsButForPixelsOnAnEdge) {
    EXPECT_TRUE(rc::check([&](unsigned seed) {
        Dice dice{std::mt19937{seed}};
        list.clear();
        const auto image = dice.noise({20, 20});
        for (int i = 0; i < 10; ++i) {
            const Canvas view =
                canvas.transformed(Affine::move(dice.place(), dice.place()) * Affine::turn(dice.real(0, 7)));
            view.image(image, {2, 3, 16, 12}, {0, 0, dice.real(5, 50), dice.real(5, 50)}, dice.color());
            view.border({0, 0, 20, 10}, 3, {dice.color(), dice.color()});
        }
        const auto same = same_picture(composited(), reference(), 3, 0.0005);
        if (!same) RC_FAIL(same.message());
    }));
}

TEST_F(Painting, TheCompositorAndGlAgreeUnderTheLinearFilterAtAnyScaleAndAngle) {
    EXPECT_TRUE(rc::check([&](unsigned seed) {
        Dice dice{std::mt19937{seed}};
        list.clear();
        const auto image = dice.noise({90, 200});
        for (int i = 0; i < 6; ++i) {
            const Rect source{1.0F * dice.whole(-1, 9), 1.0F * dice.whole(-1, 9), 1.0F * dice.whole(1, 90),
                              1.0F * dice.whole(1, 200)};
            canvas.filtered(Filter::linear)
                .transformed(Affine::move(dice.place(), dice.place()) * Affine::turn(i == 0 ? dice.real(0, 7) : 0))
                .image(image, source, {0, 0, dice.real(5, 100), dice.real(5, 140)}, dice.color(),
                       static_cast<Flip>(dice.whole(0, 3)));
        }
        const auto same = same_picture(composited(), reference(), 3, 0.0005);
        if (!same) RC_FAIL(same.message());
    }));
}

TEST_F(Painting, EveryPathKeepsTheOrderInAnyViewportAndEitherWayUp) {
    Dice dice;
    for (int layer : {2, 0, 1}) {
        scatter(dice, 300);
        canvas.layer(layer).gradient({10, 10, 100, 90}, {dice.color(1), dice.color(), dice.color(), dice.color()});
        canvas.filtered(Filter::linear).image(dice.noise({4, 4}), {0, 0, 4, 4}, {dice.place(), 50, 40, 40});
        scatter(dice, 2);
    }
    const Matrix4 y_up{2 / 150.0F, 0, 0, 0, 0, 2 / 140.0F, 0, 0, 0, 0, -1, 0, -1, -1, 0, 1};
    for (PaintOptions options :
         {PaintOptions{}, PaintOptions{.to_clip = y_up}, PaintOptions{.viewport = Viewport{-9, 20, {100, 170}}},
          PaintOptions{.viewport = Viewport{70, -20, {100, 100}}}}) {
        const Image mixed = picture(options);
        const Image as_on_a_gpu = picture(options, false);
        options.reference = true;
        EXPECT_TRUE(same_picture(mixed, picture(options), 3));
        EXPECT_TRUE(same_picture(as_on_a_gpu, picture(options), 1));
    }
}

TEST_F(Painting, ALongRunGivesTheSamePictureWhetherOrNotItWasDrawnBefore) {
    Dice dice;
    const auto record = [&](const Shared<Image>& image) {
        Dice same_places;
        list.clear();
        for (int i = 0; i < 2'000; ++i)
            canvas.image(image, {0, 0, 8, 8}, {same_places.place(), same_places.place(), 8, 8}, same_places.color(64));
    };
    record(dice.noise({8, 8}));
    const Image first = picture({.clear = blue});
    EXPECT_EQ(picture({.clear = blue}), first);
    EXPECT_TRUE(same_picture(first, picture({.reference = true, .clear = blue}), 3));

    picture({});
    record(dice.noise({8, 8}));
    const Image with_another_image = picture({});
    EXPECT_TRUE(same_picture(with_another_image, reference(), 3));
}

TEST_F(Painting, OnAGpuQuadsOfManyImagesShareOneDraw) {
    Dice dice;
    std::array<Shared<Image>, 12> images;
    for (int i = 0; i < 12; ++i) images[i] = dice.noise({4 + i, 8});
    for (int i = 0; i < 200; ++i) canvas.image(images[i % 12], {0, 0, 8, 8}, {dice.place(), dice.place(), 8, 8});
    canvas.rectangle({5, 5, 9, 9}, red);

    EXPECT_TRUE(same_picture(picture({}, false), composited(), 3));
    EXPECT_EQ(calls, 1);
}

TEST_F(Painting, TilesShowNoSeamAndNoNeighbourAtAnyZoomOrOffset) {
    Image sheet{{13, 11}, red};
    for (int i = 0; i < 25; ++i) sheet.at(3 + i % 5, 4 + i / 5) = green;
    const Shared image{sheet};
    Dice dice;
    for (int round = 0; round < 40; ++round) {
        const float zoom = dice.real(0.4F, 9);
        const int count = static_cast<int>(40 / zoom) + 2;
        list.clear();
        const Canvas view =
            canvas.filtered(round % 2 == 0 ? Filter::nearest : Filter::linear)
                .transformed(Affine::move(dice.real(-9, 0), dice.real(-9, 0)) * Affine::scale(zoom, zoom));
        for (int y = 0; y < count; ++y)
            for (int x = 0; x < count; ++x)
                view.image(image, {3, 4, 5, 5}, {5.0F * x, 5.0F * y, 5, 5}, {255, 255, 255, 128});
        ASSERT_TRUE(same_picture(picture({.reference = round % 4 < 2}), Image{screen, {0, 128, 0}})) << zoom;
    }
}

TEST_F(Painting, TheLinearFilterAveragesWhenItShrinksAndLeavesNoDarkFringe) {
    Image stripes{{64, 64}};
    for (int i = 0; i < 64 * 64; i += 4) stripes.pixels[i] = opaque_white;
    canvas.filtered(Filter::linear).image(Shared{stripes}, {0, 0, 64, 64}, {0, 0, 16, 16});

    EXPECT_NEAR(picture({}).at(8, 8).g, 64, 1);
    EXPECT_TRUE(same_picture(picture({.clear = opaque_white}), Image{screen, opaque_white}, 1));
}

TEST_F(Painting, AdditiveAddsLightWhereNormalCovers) {
    canvas.rectangle({0, 0, 10, 10}, {200, 0, 0, 128});
    canvas.blended(Blend::additive).rectangle({10, 0, 10, 10}, {200, 0, 0, 128});
    for (const bool reference : {false, true}) {
        const Image image = picture({.reference = reference, .clear = Rgba{200, 100, 0, 200}});
        EXPECT_EQ(image.at(5, 5), (Rgba{200, 50, 0, 228}));
        EXPECT_EQ(image.at(15, 5), (Rgba{255, 100, 0, 200}));
    }
}

TEST_F(Painting, DrawingThroughATransparentFramebufferEqualsDrawingDirectly) {
    canvas.rectangle({0, 0, 90, 90}, {255, 0, 0, 100});
    canvas.rectangle({40, 40, 90, 90}, {0, 255, 0, 150});
    canvas.blended(Blend::additive).rectangle({20, 80, 120, 30}, {0, 60, 60, 200});
    const Image direct = picture({.clear = Rgba{20, 40, 160}});

    picture({.clear = nothing});
    Target outer{screen};
    ASSERT_TRUE(on_software.paint({}, outer, {.clear = Rgba{20, 40, 160}}));
    ASSERT_TRUE(Blitter{}.draw(target, {0, 0, screen}, BlitMode::over));
    EXPECT_TRUE(same_picture(outer.read(), direct, 2));
}

TEST_F(Painting, WhatTheTargetHeldStaysUnderTheList) {
    canvas.gradient({0, 0, 150, 140}, {red, green, blue, black});
    const Image scene = picture({});
    list.clear();
    for (int i = 0; i < 50; ++i) canvas.rectangle({40, 60, 20, 20}, green);

    Image wanted = scene;
    for (int i = 0; i < 400; ++i) wanted.at(40 + i % 20, 60 + i / 20) = green;
    EXPECT_TRUE(same_picture(picture_on({}), wanted));
}

TEST_F(Painting, ABlitScalesByWholeNumbersExactly) {
    Dice dice;
    scatter(dice, 100);
    const Image small = picture({.clear = nothing});
    Target window{{470, 420}};
    window.bind(Depth::without);
    ASSERT_TRUE(Blitter{}.draw(target, {10, 0, {450, 420}}));

    Image wanted{window.size(), opaque_white};
    for (int i = 0; i < 450 * 420; ++i) wanted.at(10 + i % 450, i / 450) = small.at(i % 450 / 3, i / 450 / 3);
    EXPECT_TRUE(same_picture(window.read(), wanted));
}

TEST_F(Painting, APlaneInPerspectiveNarrowsAndHidesBehindNearerThings) {
    canvas.rectangle({-1, -1, 2, 2}, green);
    const Matrix4 leaning{1, 0, 0, 0, 0, 1, 0, 0.5F, 0, 0, 0, 0, 0, 0, 0, 1.5F};
    const auto with_depth = [&](float depth) {
        target.bind(Depth::with);
        glClearBufferfv(GL_DEPTH, 0, &depth);
        return picture({.to_clip = leaning, .depth_test = true});
    };
    const Image image = with_depth(1);
    EXPECT_EQ(image.at(10, 135), green);
    EXPECT_EQ(image.at(10, 40), black);
    EXPECT_EQ(image.at(75, 40), green);
    EXPECT_EQ(with_depth(0.25F), (Image{screen, black}));
}

TEST_F(Painting, ADiagonalGradientHasTheMeanAlongItsOtherDiagonal) {
    canvas.gradient({0, 0, 100, 100}, Corners::gradient(Gradient::diagonal, {200, 0, 0}, {0, 0, 100}));
    const Image image = picture({});
    EXPECT_NEAR(image.at(0, 0).r, 199, 1);
    EXPECT_NEAR(image.at(20, 79).r, 100, 1);
    EXPECT_NEAR(image.at(99, 99).b, 100, 1);
}

TEST_F(Painting, ASpriteOnAPolygonStaysUprightWhenTheOutlineTurns) {
    Image halves{{2, 2}, red};
    halves.at(1, 0) = halves.at(1, 1) = green;
    const atlas::Atlas atlas{.pages = {Shared{halves}}};
    canvas.polygon({.centre = {70, 70}, .radius = 50, .sides = 4, .angle = 3.14159F, .border = 9, .border_color = blue},
                   atlas, {.region = {0, 0, 2, 2}, .size = {2, 2}});
    const Image image = picture({});
    EXPECT_EQ(image.at(40, 70), red);
    EXPECT_EQ(image.at(100, 70), green);
    EXPECT_EQ(image.at(124, 70), blue);
    EXPECT_EQ(image.at(110, 110), black);
}

TEST_F(Painting, ATurnedClipCutsAlongItsOwnEdges) {
    const Affine turn = Affine::move(70, 10) * Affine::turn(0.7F);
    canvas.transformed(turn).rectangle({0, 0, 80, 60}, green);
    const Image wanted = picture({});
    list.clear();
    canvas.transformed(turn)
        .clipped({0, 0, 80, 60})
        .transformed(Affine::turn(0.3F))
        .rectangle({-200, -200, 400, 400}, green);
    EXPECT_TRUE(same_picture(picture({}), wanted, 0, 0.001));
}

TEST_F(Painting, PlacesThatAreHugeOrNoNumberHarmNothingElse) {
    Dice dice;
    const auto image = dice.noise({8, 8});
    for (const float odd : {NAN, INFINITY, -1e30F, 1e9F, 4e6F}) {
        canvas.image(image, {0, 0, 8, 8}, {odd, odd, 8, 8});
        canvas.image(image, {odd, odd, std::abs(odd), 8}, {0, 0, 80, 80});
        canvas.clipped({odd, 0, 9, odd}).gradient({0, odd, 50, 50}, {red, blue});
    }
    canvas.rectangle({-1e6F, -1e6F, 2e6F, 2e6F}, green);
    EXPECT_EQ(picture({}), (Image{screen, green}));
}

}  // namespace
}  // namespace limn::gpu
