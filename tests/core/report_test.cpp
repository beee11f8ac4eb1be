#include "core/report.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"
#include "support/support.hpp"

namespace limn {
namespace {

Span span_of(const Source& source, std::string_view word) {
    return source.span(std::string_view{source.text}.substr(source.text.find(word), word.size()));
}

TEST(Report, AnErrorReadsLikeACompilersWithColumnsInCharacters) {
    Report report;
    const auto& source = report.add_source("a.tml", "\xEF\xBB\xBFone\r\n\tnée = linaer\r\n");
    report.error("unknown-keyword", span_of(source, "linaer"), "unknown value", "did you mean 'linear'?");

    EXPECT_EQ(to_text(report.diagnostics().at(0)),
              "a.tml:2:8: error: unknown value\n"
              "     2 |     née = linaer\n"
              "       |           ^~~~~~\n"
              "  help: did you mean 'linear'?\n");
}

TEST(Report, PartOfACharacterMarksAllOfItAndOnlyBadTextIsCalledNotUtf8) {
    for (const std::string_view byte : {"\xC3", "\xA9"}) {
        Report report;
        report.error("code", span_of(report.add_source("a", "née"), byte), "wrong", "mend");
        report.error("code", span_of(report.add_source("b", "n" + std::string{byte} + "e"), byte), "wrong", "mend");
        const auto found = report.diagnostics();
        EXPECT_EQ(found.at(0).marked + found.at(0).help, "émend");
        EXPECT_EQ(found.at(0).column, 2);
        EXPECT_TRUE(found.at(1).help.ends_with("save the file as UTF-8"));
    }
}

TEST(Report, AHugeLineIsShortenedAndTerminalEscapesAreDefused) {
    Report report;
    const auto& source = report.add_source("a", std::string(9000, 'x') + "\x1b[2Jhere" + std::string(9000, 'y'));
    report.error("code", span_of(source, "here"), "wrong");

    const auto text = to_text(report.diagnostics().at(0));
    EXPECT_LT(text.size(), 500U);
    EXPECT_NE(text.find("?[2Jhere"), std::string::npos);
}

TEST(Report, RepeatsAreListedOnceAndWarningsCannotCrowdOutAnError) {
    Report report;
    for (std::size_t i = 0; i < 4 * limits::diagnostics; ++i) report.warning("code", {}, std::to_string(i / 2));
    report.error("code", {}, "the one that matters");

    EXPECT_EQ(report.diagnostics().size(), limits::diagnostics + 2);
    EXPECT_TRUE(has_errors(report.diagnostics()));
}

TEST(Suggest, OffersTheNearestWordOrElseAllOfThem) {
    const std::string_view filters[] = {"nearest", "linear"};
    EXPECT_EQ(suggest("linaer", filters), "did you mean 'linear'?");
    EXPECT_EQ(suggest("NEAREST", filters), "did you mean 'nearest'?");
    EXPECT_EQ(suggest("cubic", filters), "use one of: nearest, linear");
}

}  // namespace
}  // namespace limn
