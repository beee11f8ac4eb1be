#include "tml/document.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include "core/text.hpp"
#include "support/support.hpp"
#include "tml/quote.hpp"
#include "tml/values.hpp"

namespace limn::tml {
namespace {

std::string outline(Entries entries) {
    std::string text;
    for (const Entry entry : entries) {
        text += (text.empty() ? "" : ";") + joined(entry.name());
        if (entry.has_value()) text += "=" + joined(entry.value());
        if (!entry.children().empty()) text += "{" + outline(entry.children()) + "}";
    }
    return text;
}

/// The expanded tree on one line, or the places of its problems.
std::string read(std::string text, std::vector<Setting> settings = {}) {
    Report report;
    const auto document = Document::read(report.add_source("a.tml", std::move(text)), report, settings);
    return report.failed() ? test::places_of(report.diagnostics()) : outline(document->entries());
}

TEST(Tml, CommentsAndBlankLinesHaveNoSayInIndentation) {
    EXPECT_EQ(read("\xEF\xBB\xBF  # odd\r\na\r\n \t\r\n   b=1  2 \r\n# top\r\n   c = a#b"), "a{b=1 2;c=a#b}");
}

TEST(Tml, QuotedTextHasFourEscapesAndKeepsAWindowsPath) {
    EXPECT_EQ(read(R"(a = "x = \"y\"\t\\" "my art\sky\new.png")"), "a=x = \"y\"\t\\ my art\\sky\\new.png");
}

TEST(Tml, AnyTextReadsBackOnceQuoted) {
    EXPECT_TRUE(rc::check([] {
        const auto text = *rc::gen::container<std::string>(rc::gen::elementOf(std::string{"\"\\\t\n\r tn=#"}));
        RC_ASSERT(read("a = " + quote(text)) == "a=" + text);
    }));
}

TEST(Tml, AListMayBeWrittenAnElementALine) { EXPECT_EQ(read("a = []\n\t1\n\t_i ( 1 + 1 )\nb = {}"), "a=1 2;b"); }

TEST(Tml, EverySyntaxMistakeIsLocatedInOneRun) {
    EXPECT_EQ(read("a = \"open\n= 1\nb =\nc = 1 = 2"), "syntax@1:5 syntax@2:1 syntax@3:3 syntax@4:7");
    EXPECT_EQ(read("a\n\tb\n  c\nd\n\t\te"), "indentation@3:1 indentation@5:1");
    EXPECT_EQ(read("a = 1\n\tb"), "indentation@2:2");
}

const std::string item = "template\n\tname = T\n\tparameters = X\n\tfirst = X\n\titem\n\t\tat X\n";

TEST(Templates, TheLinesUnderACallJoinItsLastEntryAndMayCallItAgain) {
    EXPECT_EQ(read("use-template T 1\n\tuse-template T _i ( 2 * ( 1 + 1 ) )\n" + item),
              "first=1;item{at 1;first=4;item{at 4}}");
}

TEST(Templates, OneLineCanStandForANameOrAValue) {
    EXPECT_EQ(read("template\n\tname = P\n\tparameters = X\n\tX X\nuse-template P a = use-template P 2"), "a a=2 2");
}

TEST(Templates, MistakesAreLocated) {
    EXPECT_EQ(read(item + "use-template U\nuse-template T\na = use-template T 1"),
              "template@7:14 template@8:14 template@9:5");
    EXPECT_EQ(read("template\n\tname = A\n\tparameters = none\n\tbox\n\t\tuse-template A\nuse-template A"),
              "template@5:16");
}

TEST(Templates, OneThatDoubles45TimesIsRefusedAtItsUse) {
    std::string text = "use-template T45\ntemplate\n\tname = T0\n\tparameters = none\n";
    for (int i = 1; i <= 45; ++i)
        text += fmt::format("template\n\tname = T{0}\n\tparameters = none\n\tuse-template T{1}\n\tuse-template T{1}\n",
                            i, i - 1);
    EXPECT_EQ(read(text), "limit@1:14");
}

TEST(Variables, ListsAreSplicedAndObjectsCopiedInAnyOrder) {
    EXPECT_EQ(read("a $(L) = $(O)\nvariables\n\tL = 1 $(M)\n\tO\n\t\tb = $(M)\nvariables\n\tM = 2 3"),
              "a 1 2 3{b=2 3}");
}

TEST(Variables, AnUnknownOneIsTextOnlyInAFileWithNone) {
    EXPECT_EQ(read("a = $(X)"), "a=$(X)");
    EXPECT_EQ(read("a = $(X)\nb = $(Y)\nvariables\n\tY = $(Y)"), "variable@1:5 variable@4:6");
}

TEST(Variables, OneThatDoublesIsRefused) {
    std::string text = "a = $(V45)\nvariables\n\tV0 = 1\n";
    for (int i = 1; i <= 45; ++i) text += fmt::format("\tV{0} = $(V{1}) $(V{1})\n", i, i - 1);
    EXPECT_TRUE(read(text).starts_with("limit@"));
}

TEST(Variables, ASettingReplacesTheValue) {
    EXPECT_EQ(read("variables\n\tC = 0\na = $(C)", {{"C", "1,0.5"}}), "a=1 0.5");
    EXPECT_EQ(read("variables\n\tC = 0\na = $(C)", {{"C", "_i ( 2 * 3 )"}}), "a=6");
}

TEST(Expressions, FollowTheUsualRules) {
    EXPECT_EQ(
        read("a = _i ( 7 / 2 ) _i ( 7 / 2.0 ) _i ( 1 - 2 - 3 * - 2 ) _i ( CARD + 1 ) _i ( \"+\" + int ( -1.9 ) )"),
        "a=3 3.5 5 CARD1 +-1");
    EXPECT_EQ(read("a = _i ( abs ( -2 ) ) _i ( bool ( 0.5 ) ) _i ( bool ( no ) )"), "a=2 true false");
}

TEST(Expressions, MistakesAreLocated) {
    EXPECT_EQ(read("a = _i ( 1 / 0 )\nb = _i ( 1 +\nc = _i ( x * 2 )\nd = _fi ( 1 )\ne = _i ( 1 ? 2 : 3 )"),
              "expression@1:12 expression@2:12 expression@3:12 expression@4:5 expression@5:12");
}

TEST(Tml, AnyJumbleOfItsWordsGivesATreeOrALocatedError) {
    const auto pieces = split_words(
        "\n|\n\t|\n\t\t|\ntemplate\n\tname = T\n\tparameters = X\n\t|\nvariables\n\tV = |use-template T |X |$(V) |"
        "_i ( |) |+ |/ |1 |= |[] |{} |\"|\\|\r|# ",
        "|");
    EXPECT_TRUE(rc::check([&] {
        std::string text;
        for (const auto& piece : *rc::gen::container<std::vector<std::string_view>>(rc::gen::elementOf(pieces)))
            text += piece;
        Report report;
        const auto document = Document::read(report.add_source("a.tml", text), report);
        RC_ASSERT(document != nullptr || report.failed());
        if (document) outline(document->entries());
        for (const auto& problem : report.diagnostics()) RC_ASSERT(problem.line > 0 && problem.column > 0);
    }));
}

}  // namespace
}  // namespace limn::tml
