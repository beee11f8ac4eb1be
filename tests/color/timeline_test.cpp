#include "color/timeline.hpp"

#include <fmt/core.h>

#include "color/cycles.hpp"
#include "core/text.hpp"
#include "reading.hpp"

namespace limn::color {
namespace {

Rgb rgb_of(std::string_view text) {
    const auto parts = split_words(text, ",");
    return {*parse_number<double>(parts[0]), *parse_number<double>(parts[1]), *parse_number<double>(parts[2])};
}

TEST(Channels, EveryVectorResolvesToItsColour) {
    const auto table = test::contents_of(test::source_path("tests/color/color-vectors.tsv"));
    int rows = 0;
    for (const auto line : split_words(table, "\n")) {
        if (!line.starts_with('C')) continue;
        const auto cells = split_words(line, "\t");
        auto description = described(std::string{cells[1]});
        description.p1 = rgb_of(cells[2]);
        description.p2 = rgb_of(cells[3]);
        if (const auto* formula = find_named(lbg_formulas, cells[5])) description.lbg = formula->value;
        const auto ids = split_words(cells[4], ":");
        const auto color = Timeline{description}.at(0).detail(
            {.main = ids.size() > 1 ? *parse_channel(ids[1]) : 0, .detail = *parse_channel(ids[0])});

        const auto [r, g, b, a] = bytes(color);
        EXPECT_EQ(fmt::format("{} {} {} {:g} {:d}", r, g, b, color.opacity, color.blending),
                  fmt::format("{} {} {} {} {}", cells[6], cells[7], cells[8], cells[9], cells[10]))
            << cells[0];
        ++rows;
    }
    EXPECT_EQ(rows, 32);
}

TEST(Channels, AreNamedByNumberOrSpecialName) {
    EXPECT_EQ(parse_channel("3DL"), 1003);
    EXPECT_EQ(parse_channel("lighter"), 1012);
    EXPECT_EQ(parse_channel("2147483647"), 2147483647);
    EXPECT_EQ(parse_channel("0"), std::nullopt);
    EXPECT_EQ(parse_channel("sky"), std::nullopt);
    EXPECT_EQ(channel_name(1014) + channel_name(1008), "MG21008");
}

TEST(Hsv, WrapsHueTintsGreyFromRedAndCanGiveBlack) {
    const auto adjusted = [](Rgb rgb, std::string_view by) { return bytes({adjust(rgb, parse_hsv(by).value())}); };
    EXPECT_EQ(adjusted({200, 100, 40}, "-100a1a1a0a0"), (Rgba{153, 40, 200}));
    EXPECT_EQ(adjusted({200, 100, 40}, "980a1a1a0a0"), (Rgba{153, 40, 200}));
    EXPECT_EQ(adjusted({100, 100, 100}, "0a0.5a1a1a0"), (Rgba{100, 50, 50}));
    EXPECT_EQ(adjusted({200, 100, 40}, "0a0a0a0a0"), (Rgba{0, 0, 0}));
    EXPECT_EQ(adjusted({255, 5, 1}, "0a1a0.5a0a0"), (Rgba{128, 3, 1}));
    EXPECT_EQ(parse_hsv("0a1a1a0"), std::nullopt);
    EXPECT_EQ(parse_hsv("0a1axa0a0"), std::nullopt);
}

TEST(Lbg, BothFormulasRunFromP1ToALighterBackground) {
    const auto lbg = [](Rgb background, LbgFormula formula) {
        return shown({.channels = {{id::bg, {background}}}, .p1 = {250, 60, 140}, .lbg = formula}, id::lbg);
    };
    EXPECT_EQ(lbg({40, 125, 255}, LbgFormula::game), (Rgba{91, 156, 255}));
    EXPECT_EQ(lbg({40, 125, 255}, LbgFormula::doc), (Rgba{91, 156, 255}));
    EXPECT_EQ(lbg({120, 120, 120}, LbgFormula::game), (Rgba{171, 171, 171}));
    EXPECT_EQ(lbg({120, 120, 120}, LbgFormula::doc), (Rgba{189, 88, 131}));
    EXPECT_EQ(lbg({10, 20, 60}, LbgFormula::game), (Rgba{124, 57, 123}));
    EXPECT_EQ(lbg({10, 20, 60}, LbgFormula::doc), (Rgba{196, 53, 121}));
    EXPECT_EQ(lbg({0, 0, 0}, LbgFormula::game), (Rgba{250, 60, 140}));
    EXPECT_EQ(lbg({0, 0, 0}, LbgFormula::doc), (Rgba{250, 60, 140}));
}

TEST(Lighter, FollowsTheObjectsMainColourAndIsWhiteWithoutOne) {
    const auto palette = Timeline{described("1_200_2_100_3_40_6_1|6_2_9_1012_1_0")}.at(0);
    EXPECT_EQ(bytes(palette.detail({.main = 1, .detail = id::lighter})), (Rgba{238, 161, 114}));
    EXPECT_EQ(bytes(palette.detail({.main = 1, .detail = id::lighter, .main_hsv = {.value = 0}})), (Rgba{38, 38, 38}));
    EXPECT_EQ(bytes(palette.detail({.main = 1, .detail = 2})), (Rgba{255, 255, 255}));
}

TEST(Triggers, ASecondFadeStartsWhereTheFirstWasInterrupted) {
    const Description fades{.channels = {{1, {{0, 0, 0}}}},
                            .triggers = {{1, 1, 2, {{200, 0, 0}}}, {1, 2, 1, {{0, 0, 100}}}}};
    EXPECT_EQ(shown(fades, 1, 1.5), (Rgba{50, 0, 0}));
    EXPECT_EQ(shown(fades, 1, 2), (Rgba{100, 0, 0}));
    EXPECT_EQ(shown(fades, 1, 2.5), (Rgba{50, 0, 50}));
    EXPECT_EQ(shown(fades, 1, 3), (Rgba{0, 0, 100}));
    EXPECT_EQ(Timeline{fades}.duration(), 3);
}

TEST(Pulses, StackInFiringOrderUnlessExclusive) {
    Description pulses{.channels = {{1, {{0, 0, 200}}}},
                       .pulses = {{.target = 1, .fade_in = 1, .hold = 1, .fade_out = 2, .rgb = {200, 0, 0}}}};
    EXPECT_EQ(shown(pulses, 1, 0.5), (Rgba{100, 0, 100}));
    EXPECT_EQ(shown(pulses, 1, 1.5), (Rgba{200, 0, 0}));
    EXPECT_EQ(shown(pulses, 1, 3), (Rgba{100, 0, 100}));
    pulses.pulses.push_back({.target = 1, .at = 2, .fade_in = 2, .rgb = {0, 200, 0}});
    EXPECT_EQ(shown(pulses, 1, 3), (Rgba{50, 100, 50}));
    pulses.pulses.back().exclusive = true;
    EXPECT_EQ(shown(pulses, 1, 3), (Rgba{0, 100, 100}));
}

TEST(Timeline, ALoopShowsTheSameFramesOnEveryLap) {
    const Timeline timeline{{.triggers = {{1, 0.3, 0, {{0, 0, 0}}}},
                             .pulses = {{.target = 1, .at = 0.1, .hold = 0.2, .rgb = {9, 9, 9}}},
                             .loop = 2.0 / 3}};
    EXPECT_EQ(bytes(timeline.at(18 / 60.0).channel(1)), (Rgba{0, 0, 0}));
    for (int frame = 0; frame < 2000; ++frame)
        ASSERT_EQ(bytes(timeline.at(frame / 60.0).channel(1)), bytes(timeline.at(frame % 40 / 60.0).channel(1)));
    EXPECT_EQ(timeline.duration(), 2.0 / 3);
}

TEST(Timeline, IsAnimatedOnlyIfSomethingHappensAfterTheStart) {
    EXPECT_FALSE(Timeline({.triggers = {{1, 0, 0}, {id::black, 5, 1}}, .loop = 2}).animated());
    EXPECT_TRUE(Timeline({.triggers = {{1, 1, 0}}}).animated());
    EXPECT_TRUE(Timeline({.pulses = {{.target = 4, .on_group = true, .hold = 1}}}).animated());
}

Description chain(int length) {
    Description description{.channels = {{2000, {{1, 2, 3}}}}};
    for (int i = 1; i <= length; ++i) description.channels.push_back({2000 + i, {.copy = 1999 + i}});
    return description;
}

TEST(Copies, AVeryLongChainResolvesHoweverManyFadesHangFromIt) {
    auto description = chain(100'000);
    for (int i = 0; i < 20'000; ++i) description.triggers.push_back({1, i * 1.0, 0.5, {.copy = 102'000}});
    EXPECT_EQ(find_cycles(description), std::vector<Cycle>{});
    EXPECT_EQ(shown(description, 1, 99.25), (Rgba{1, 2, 3}));
}

TEST(Copies, FadesThatWouldEachWalkAVeryLongChainAreRefused) {
    auto description = chain(20'000);
    description.triggers.push_back({2000, 0, 1e6});
    for (int i = 0; i < 20'000; ++i) description.triggers.push_back({1, i * 1.0, 0.5, {.copy = 22'000}});
    Report report;
    check_links(description, report, {}, [](const Cycle&) { return Span{}; });
    ASSERT_EQ(report.diagnostics().size(), 1U);
    EXPECT_EQ(report.diagnostics()[0].code, "limit");
}

TEST(Cycles, EachLoopIsFoundOnceWithTheTriggerThatClosesIt) {
    auto description = described("6_1_9_2|6_2_9_1|6_3_9_2|6_1000_9_1007|6_5_9_6|6_8_9_9");
    description.triggers = {
        {6, 1, 1, {.copy = 5}}, {6, 2, 0}, {6, 3, 0, {.copy = 5}}, {9, 4, 1, {.copy = 8}}, {8, 4, 1}};
    EXPECT_EQ(find_cycles(description), (std::vector<Cycle>{{{1, 2}}, {{id::bg, id::lbg}}, {{6, 5}, 0}}));

    const auto palette = Timeline{description}.at(0);
    EXPECT_EQ(palette.link(1), 0);
    EXPECT_EQ(palette.link(3), 2);
    EXPECT_EQ(palette.link(id::lbg), id::bg);
}

}  // namespace
}  // namespace limn::color
