#include "scene/size_expression.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

namespace limn::scene {
namespace {

constexpr Size window{640, 360};

Result<SizeExpression> parsed(std::string_view text) {
    return parse_size_expression(text, [](std::string_view) -> Result<double> { return 4; });
}

struct Written {
    std::string text;
    double value = 0;
};

Written any_expression(int depth) {
    if (depth == 0)
        return *rc::gen::element<Written>(Written{"3", 3}, Written{".5", 0.5}, Written{"$WIDTH", 640},
                                          Written{"$blur", 4});
    const Written a = any_expression(depth - 1);
    const Written b = any_expression(*rc::gen::inRange(0, depth));
    const Written forms[] = {{fmt::format("({} - {} - 1)", a.text, b.text), a.value - b.value - 1},
                             {fmt::format("({}+{}/2*3)", a.text, b.text), a.value + b.value / 2 * 3},
                             {fmt::format("-max({}, {})", a.text, b.text), -std::max(a.value, b.value)}};
    return forms[*rc::gen::inRange(0, 3)];
}

TEST(SizeExpression, FollowsTheRulesOfArithmetic) {
    EXPECT_TRUE(rc::check([] {
        const Written written = any_expression(*rc::gen::inRange(0, 5));
        RC_ASSERT(parsed(written.text).value().value_in(window) == written.value);
    }));
}

TEST(SizeExpression, AMistakeSaysWhatWasExpectedAndWhere) {
    EXPECT_EQ(parsed("min($WIDTH) + 1").error(), "expected ',' before ') + 1'");
    EXPECT_EQ(parsed("2 *").error(), "expected a number at the end");
    EXPECT_EQ(parsed("2 3").error(), "expected an operator before '3'");
}

}  // namespace
}  // namespace limn::scene
