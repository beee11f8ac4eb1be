#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "tools/golden.hpp"

namespace limn::tools {
namespace {

/// Messages quote users' files, which may hold bytes that XML cannot.
std::string for_xml(const std::string& text) {
    std::string clean;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(clean));
    std::ranges::replace_if(
        clean, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }, ' ');
    return clean;
}

}  // namespace

std::string to_junit(std::span<const Outcome> outcomes) {
    pugi::xml_document document;
    auto suite = document.append_child("testsuites").append_child("testsuite");
    suite.append_attribute("name") = "limn";
    suite.append_attribute("tests") = outcomes.size();
    const auto failures = std::ranges::count(outcomes, Verdict::failed, &Outcome::verdict);
    suite.append_attribute("failures") = failures;
    suite.append_attribute("errors") =
        std::ssize(outcomes) - std::ranges::count_if(outcomes, &Outcome::good) - failures;
    for (const Outcome& outcome : outcomes) {
        auto test = suite.append_child("testcase");
        test.append_attribute("classname") = "limn";
        test.append_attribute("name") = for_xml(outcome.project).c_str();
        test.append_attribute("time") = fmt::format("{:.3f}", outcome.seconds).c_str();
        if (outcome.good()) continue;
        auto fault = test.append_child(outcome.verdict == Verdict::failed ? "failure" : "error");
        fault.append_attribute("message") = std::string{to_text(outcome.verdict)}.c_str();
        fault.text() = for_xml(outcome.details).c_str();
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace limn::tools
