#include <rapidcheck.h>

#include <cmath>

#include "reading.hpp"

namespace limn::atlas {
namespace {

const Atlas& sample() {
    static const Atlas atlas = *read_text(R"([Texture]
file sheet.png
[Font.14]
lineheight 22
spacelength 6
monowidth 8
range 33 126
glyph_84 0 0 11 20
glyph_97 0 0 11 20
glyph_105 0 0 5 20
glyph_108 0 0 5 20
glyph_37 0 0 9 20
glyph_58 0 0 3 20
kerning_97 84 -3
[Font.24]
lineheight 38
glyph_97 0 0 19 30
[Sprites]
heart 0 0 16 30
)")
                                    .atlas;
    return atlas;
}

std::string caption(std::string_view text, const TextStyle& style = {}) {
    return shown(lay_out(sample(), text, style));
}
std::string markup(std::string_view text, float wrap = 0) {
    return caption(text, {.kind = TextKind::markup, .wrap = wrap});
}

TEST(Layout, APairReplacesTheLetterSpacing) {
    EXPECT_EQ(caption("Tail"), "T@0,0 a@8,0 i@19,0 l@24,0 29x22");
    EXPECT_EQ(caption("Tail", {.kerning = false}), "T@0,0 a@11,0 i@22,0 l@27,0 32x22");
    EXPECT_EQ(caption("Tail", {.spacing = 2}), "T@0,0 a@8,0 i@21,0 l@28,0 33x22");
}

TEST(Layout, SkippedCharactersBreakAPairAndEmptyGlyphsOweSpacing) {
    EXPECT_EQ(caption("T\na"), "T@0,0 a@11,0 22x22");
    EXPECT_EQ(caption("iéi", {.spacing = 2}), "i@0,0 i@7,0 12x22");
    EXPECT_EQ(caption("iZi", {.spacing = 2}), "i@0,0 i@9,0 14x22");
    EXPECT_EQ(caption(""), "0x22");
}

TEST(Layout, FractionalSpacingsThatAddUpToAWholeWidthAlignAndFitAsItDoes) {
    for (const float spacing : {0.2F, 0.6F, 1.4F})
        for (const Align align : {Align::left, Align::centre, Align::right}) {
            const auto width = std::round(30 + 5 * spacing);
            const auto layout = lay_out(sample(), "iiiiii", {.box_width = width, .align = align, .spacing = spacing});
            ASSERT_EQ(layout.quads.size(), 6U) << spacing;
            EXPECT_EQ(layout.quads[0].x, 0) << spacing;
        }
}

TEST(Layout, MonospaceCentresGlyphsButNotSpaces) {
    EXPECT_EQ(caption("Ta i", {.mono = true}), "T@-2,0 a@6,0 i@23,0 30x22");
}

TEST(Layout, ACaptionsOriginIsFlooredAndMarkupsIsNot) {
    const TextStyle centred{.left = 10,
                            .top = 20,
                            .box_width = 20,
                            .box_height = 45,
                            .align = Align::centre,
                            .vertical_align = VerticalAlign::middle};
    EXPECT_EQ(caption("i", centred), "i@17,31 5x22");
    EXPECT_EQ(caption("i", {.align = Align::right, .vertical_align = VerticalAlign::bottom}), "i@-5,-22 5x22");
    EXPECT_EQ(caption("i", {.left = 1.5}), "i@1,0 5x22");
    EXPECT_EQ(caption("i", {.kind = TextKind::markup, .left = 1.5}), "i@1.5,0 5x22");
}

TEST(Layout, ABoxDropsWholeGlyphsAndSaysWhere) {
    EXPECT_EQ(caption("iiii", {.box_width = 10}), "i@0,0 i@5,0 20x22");
    EXPECT_EQ(caption("iiii", {.box_width = 10, .align = Align::right}), "i@0,0 i@5,0 20x22");
    EXPECT_EQ(caption("ii", {.box_width = 13, .mono = true}), "i@1,0 i@9,0 16x22");
    const auto both = lay_out(sample(), "iiii", {.box_width = 10, .align = Align::centre});
    EXPECT_EQ(both.clipped_left, 0U);
    EXPECT_EQ(both.clipped_right, 3U);
}

TEST(Markup, APairHoldsAcrossAColourAndColoursCrossLines) {
    EXPECT_EQ(markup("T%3a\ni%Rl"), "T@0,0 a@8,0/3 i@0,22/3 l@5,22 19x44");
}

TEST(Markup, ALineIsAsTallAsItsTallestFontOrSprite) {
    EXPECT_EQ(markup("%@24%a\n%@14%a\ni%:heart%\ni"), "a@0,0 a@0,38 i@0,76 *@5,76 i@0,106 21x128");
}

TEST(Markup, StrayAndUnclosedTagsAreText) {
    EXPECT_EQ(markup("%%%i%:a"), "%@0,0 %@9,0 i@18,0 %@23,0 :@32,0 a@35,0 46x22");
    EXPECT_EQ(markup("%"), "%@0,0 9x22");
}

TEST(Markup, UnknownNamesComeBackWithTheirBytes) {
    using Kind = MarkupProblem::Kind;
    const auto layout = lay_out(sample(), "i%@7%%:haert%i", {.kind = TextKind::markup});
    EXPECT_EQ(shown(layout), "i@0,0 i@5,0 10x22");
    EXPECT_EQ(layout.problems, (std::vector<MarkupProblem>{{Kind::unknown_font, 3, 4}, {Kind::unknown_sprite, 7, 12}}));
    EXPECT_EQ(explain(Kind::unknown_sprite, "haert", sample()).help, "did you mean 'heart'?");
    EXPECT_EQ(explain(Kind::unknown_font, "7", sample()).help, "use one of: 14, 24");
}

TEST(Wrap, LinesBreakAtSpacesWhichThenTakeNoRoom) {
    EXPECT_EQ(caption("ii i  ll", {.wrap = 21}), "i@0,0 i@5,0 i@16,0 l@0,22 l@5,22 21x44");
    EXPECT_EQ(caption("ii l", {.align = Align::right, .wrap = 12}), "i@-10,0 i@-5,0 l@-5,22 10x44");
}

TEST(Wrap, AWordTooLongForAnyLineIsBroken) {
    EXPECT_EQ(caption("l iii", {.wrap = 12}), "l@0,0 i@0,22 i@5,22 i@0,44 10x66");
    EXPECT_EQ(caption("aa", {.wrap = 1}), "a@0,0 a@0,22 11x44");
}

TEST(Wrap, AMovedWordTakesItsTagsAndHeightWithIt) {
    EXPECT_EQ(markup("l i%2%:heart%%%", 30), "l@0,0 i@0,22 *@5,22/2 %@21,22/2 30x52");
    EXPECT_EQ(lay_out(sample(), "l i%:x%aa", {.kind = TextKind::markup, .wrap = 30}).problems.size(), 1U);
}

TEST(Reveal, HidesTheRestWithoutMovingAnything) {
    const TextStyle style{.kind = TextKind::markup, .wrap = 21, .reveal = 4};
    EXPECT_EQ(caption("%1ii lll", style), "i@0,0/1 i@5,0/1 l@0,22/1 15x44");
    EXPECT_EQ(lay_out(sample(), "%1ii lll", style).characters, 6U);
}

TEST(Layout, EachByteThatIsNotUtf8IsOneReplacementCharacter) {
    EXPECT_EQ(lay_out(builtin_font(), "a\xFF\xE4\xB8"), lay_out(builtin_font(), "a\uFFFD\uFFFD\uFFFD"));
}

TEST(Layout, ALetterAndItsMarksAreOneCharacterWhereTheFontHasIt) {
    const TextStyle style{.wrap = 30, .reveal = 7};
    EXPECT_EQ(lay_out(builtin_font(), "de\u0301ja\u0300 \u0438\u0306 e\u0323\u0302x", style),
              lay_out(builtin_font(), "déjà й ệx", style));
    EXPECT_EQ(caption("a\u0301i"), "a@0,0 i@11,0 16x22") << "a font without the whole letter still shows its base";
}

TEST(Markup, ASpriteIsFoundHoweverItsAccentsAreSpelt) {
    const auto atlas =
        read_text("[Texture]\nfile sheet.png\n[Sprites]\nclé 0 0 1 1\nthe\u0301 0 0 2 2\n").atlas.value();
    EXPECT_EQ(shown(lay_out(atlas, "%:cle\u0301%%:thé%", {.kind = TextKind::markup})), "*@0,0 *@1,0 3x2");
}

TEST(Wrap, KeepsEveryQuadInOrderAndWithinTheWidth) {
    EXPECT_TRUE(rc::check([] {
        const auto pieces = *rc::gen::container<std::vector<const char*>>(rc::gen::element<const char*>(
            "T", "a", "i", " ", "\n", "%", "%3", "%M", "%:heart%", "%@24%", "%@14%", "%:", "\xC3", "é", "\u0301"));
        std::string text;
        for (const char* piece : pieces) text += piece;
        const auto wrap = static_cast<float>(*rc::gen::inRange(20, 80));
        const auto whole = lay_out(sample(), text, {.kind = TextKind::markup});
        const auto wrapped = lay_out(sample(), text, {.kind = TextKind::markup, .wrap = wrap});

        const auto same = [](const Placed& a, const Placed& b) {
            return a.code == b.code && a.index == b.index && a.color == b.color;
        };
        RC_ASSERT(std::ranges::equal(whole.quads, wrapped.quads, same));
        RC_ASSERT(whole.problems == wrapped.problems);
        RC_ASSERT(wrapped.width <= wrap);
    }));
}

}  // namespace
}  // namespace limn::atlas
