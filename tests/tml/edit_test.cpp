#include "tml/edit.hpp"

#include <gtest/gtest.h>

namespace limn::tml {
namespace {

using Kind = Knob::Kind;

/// `text` after giving new values to the words in brackets.
std::string after(std::string text, Kind kind, const std::vector<double>& values) {
    Knob knob{.kind = kind};
    for (auto open = text.find('['); open != text.npos; open = text.find('[')) {
        const auto close = text.erase(open, 1).find(']');
        text.erase(close, 1);
        knob.words.push_back({{}, static_cast<std::uint32_t>(open), static_cast<std::uint32_t>(close)});
    }
    return edited(text, edits_for(knob, values, text));
}

TEST(Edit, OnlyTheWordsThatChangeAreWritten) {
    EXPECT_EQ(after("\ta = [.50]  [1e1]\t[3] \r\n", Kind::real, {0.5, 10, 0.1}), "\ta = .50  1e1\t0.1 \r\n");
}

TEST(Edit, AWordKeepsItsManner) {
    EXPECT_EQ(after("[1.5] [1]", Kind::real, {2, 2}), "2.0 2");
    EXPECT_EQ(after("[true] [1]", Kind::boolean, {0, 0}), "false 0");
    EXPECT_EQ(after("[#aabbcc]", Kind::hex, {255, 0, 10}), "#ff000a");
    EXPECT_EQ(after("[\"#AABBCCDD\"]", Kind::hex, {255, 0, 10, 1}), "\"#FF000A01\"");
}

}  // namespace
}  // namespace limn::tml
