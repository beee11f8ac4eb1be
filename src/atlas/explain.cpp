#include <fmt/format.h>

#include "atlas/layout.hpp"
#include "core/keyword.hpp"
#include "core/text.hpp"

namespace limn::atlas {

Diagnostic explain(MarkupProblem::Kind kind, std::string_view name, const Atlas& atlas) {
    if (kind == MarkupProblem::Kind::unknown_sprite)
        return {.severity = Severity::warning,
                .code = "unknown-sprite",
                .message = fmt::format("the atlas has no sprite '{}'", name),
                .help = suggest(name, names_in(atlas.sprites))};

    std::vector<int> numbers;
    for (const auto& font : atlas.fonts) numbers.push_back(font.first);
    return {
        .severity = Severity::warning,
        .code = "unknown-font",
        .message = fmt::format("the atlas has no font {}", name),
        .help = numbers.empty() ? "it holds only sprites" : fmt::format("use one of: {}", fmt::join(numbers, ", "))};
}

}  // namespace limn::atlas
