#include "atlas/layout.hpp"
#include "support/support.hpp"

namespace limn::atlas {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Floats = std::vector<float>;

Atlas sheet(std::string_view widths = "BAYCAPsJ", char32_t first = 'A') {
    const Grid grid{.cell = {8, 8}, .first = first, .widths = decode_widths(widths).value()};
    return grid_letters(Shared{Image{{32, 16}}}, grid).value();
}

Floats each(const Layout& layout, float Placed::*field) {
    Floats values;
    for (const auto& quad : layout.quads) values.push_back(quad.*field);
    return values;
}

TEST(GridLetters, WidthsAdvanceOverprintAndReachBack) {
    const struct {
        const char* text;
        Floats lefts;
        float width;
    } examples[] = {{"ABC", {0, 4, 10}, 12},    {"FA", {0, 9}, 13},         {"ADB", {0, 4, 4}, 10},
                    {"BEA", {0, 1, 6}, 10},     {"BEEA", {0, 1, 1, 6}, 10}, {"EA", {-5, 0}, 4},
                    {"BDEA", {0, 6, 1, 6}, 10}, {"GHA", {0, 9, 18}, 22},    {"AZB", {0, 4}, 10}};
    for (const auto& example : examples) {
        const auto layout = lay_out(sheet(), example.text);
        EXPECT_EQ(each(layout, &Placed::x), example.lefts) << example.text;
        EXPECT_EQ(layout.width, example.width) << example.text;
        EXPECT_EQ(layout.height, 8) << example.text;
    }
}

TEST(GridLetters, SpacingComesBetweenLinesOnly) {
    const auto layout = lay_out(sheet(), "AB\r\nEC");
    EXPECT_EQ(each(layout, &Placed::x), (Floats{0, 4, -5, 0}));
    EXPECT_EQ(each(layout, &Placed::y), (Floats{0, 0, 9, 9}));
    EXPECT_EQ(layout.width, 10);
    EXPECT_EQ(layout.height, 17);
}

TEST(GridLetters, WidthsRunFromMinus128To127) {
    const auto layout = lay_out(sheet("BAYCAPsJgH8="), "HGA");
    EXPECT_EQ(each(layout, &Placed::x), (Floats{0, -1, 127}));
    EXPECT_EQ(layout.width, 131);
}

TEST(GridLetters, CellsAreNumberedAlongRowsAndDrawnWhole) {
    EXPECT_EQ(lay_out(sheet(), "G").quads.at(0).region, (Region{16, 8, 8, 8}));
}

TEST(GridLetters, SpacesAndControlCodesAreCellsButLineEndingsAreNot) {
    EXPECT_EQ(each(lay_out(sheet("", 8), "\t\r\n\t"), &Placed::y), (Floats{0, 9}));
    EXPECT_EQ(each(lay_out(sheet("", ' '), " !"), &Placed::x), (Floats{0, 9}));
}

TEST(GridLetters, AMarkWithACellOfItsOwnIsNotJoinedToItsLetter) {
    const auto letters_up_to = [](int count) { return grid_letters(Shared{Image{{count, 1}}}, {{1, 1}}).value(); };
    EXPECT_EQ(lay_out(letters_up_to(0x100), "e\u0301"), lay_out(letters_up_to(0x100), "é"));
    EXPECT_EQ(lay_out(letters_up_to(0x302), "e\u0301").quads.size(), 2U);
}

TEST(GridLetters, Base64MayBeUnpaddedSpacedOrUrlSafe) {
    EXPECT_EQ(decode_widths("BAYC\n APsJ gH8").value(), (Bytes{4, 6, 2, 0, 0xFB, 9, 0x80, 0x7F}));
    EXPECT_EQ(decode_widths("-_8 =").value(), decode_widths("+/8").value());
}

TEST(GridLetters, BadWidthsAndCellsAreRefused) {
    EXPECT_FALSE(decode_widths("BA*C"));
    EXPECT_FALSE(decode_widths("BAYCA"));
    EXPECT_FALSE(decode_widths("BA==YC"));
    EXPECT_FALSE(grid_letters(Shared{Image{{7, 16}}}, {.cell = {8, 8}}));
    EXPECT_FALSE(grid_letters(Shared{Image{{7, 16}}}, {.cell = {0, 8}}));
}

}  // namespace
}  // namespace limn::atlas
