#include "core/source.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace limn {
namespace {

const std::vector<std::uint32_t>& starts_of(const Source& source) {
    if (source.line_starts.empty()) {
        source.line_starts.push_back(0);
        for (auto at = source.text.find('\n'); at != std::string::npos; at = source.text.find('\n', at + 1))
            source.line_starts.push_back(static_cast<std::uint32_t>(at + 1));
    }
    return source.line_starts;
}

}  // namespace

int Source::line_at(std::uint32_t offset) const {
    const auto& starts = starts_of(*this);
    return static_cast<int>(std::ranges::upper_bound(starts, offset) - starts.begin());
}

std::string_view Source::line(int number) const {
    const auto& starts = starts_of(*this);
    const auto index = static_cast<std::size_t>(std::clamp(number, 1, static_cast<int>(starts.size())) - 1);
    std::string_view rest = std::string_view{text}.substr(starts[index]);
    return take_line(rest);
}

}  // namespace limn
