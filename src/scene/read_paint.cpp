#include "scene/read_paint.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <glm/gtc/type_ptr.hpp>

#include "color/web_colors.hpp"
#include "core/searching.hpp"
#include "core/text.hpp"

namespace limn::scene {
namespace {

std::optional<Paint> read_components(Words words, float most) {
    const auto values =
        numbers(words, {3, 4}, "r g b [a] from 0 to 1, rgb R G B [A] to 255, #RRGGBB, or color ID CHANNEL");
    if (!values) return std::nullopt;
    auto color = glm::make_vec4(values->values.data()) / most;
    if (values->count == 3) color.a = 1;
    if (glm::clamp(color, 0.0F, 1.0F) == color) return Paint{color};
    words.owner().report().error("out-of-range", words.span(), fmt::format("these numbers run from 0 to {}", most),
                                 most == 1 ? fmt::format("for 0 to 255, write rgb {}", joined(words)) : "");
    return std::nullopt;
}

}  // namespace

std::optional<glm::vec4> named_color(std::string_view word) {
    std::uint32_t bits = 0;
    if (word.starts_with('#') && (word.size() == 7 || word.size() == 9)) {
        const char* end = word.data() + word.size();
        if (std::from_chars(word.data() + 1, end, bits, 16).ptr != end) return std::nullopt;
        if (word.size() == 7) bits = bits << 8U | 0xFFU;
    } else if (const auto* row = find_named(color::web_colors, lower_case(word))) {
        bits = row->value << 8U | 0xFFU;
    } else {
        return std::nullopt;
    }
    return glm::vec4{bits >> 24U, bits >> 16U & 0xFFU, bits >> 8U & 0xFFU, bits & 0xFFU} / 255.0F;
}

std::optional<Paint> read_paint(const Reading& reading, Words words) {
    if (words.empty() || parse_number<double>(words[0].text())) return read_components(words, 1);
    if (words[0].is("rgb")) return read_components(words.from(1), 255);
    if (words.size() == 1) {
        if (const auto color = named_color(words[0].text())) return Paint{*color};
        const auto help = suggest(words[0].text(), names_in(color::web_colors));
        reading.report.error("unknown-keyword", words.span(), fmt::format("'{}' is not a colour", words[0].text()),
                             help.empty() ? "write #RRGGBB, r g b from 0 to 1, or color ID CHANNEL" : help);
        return std::nullopt;
    }
    if (words[0].is("color")) words = words.from(1);
    if (!has_count(words, {2}, "color ID CHANNEL")) return std::nullopt;
    const Index colors = reading.resources.find(words[0], {"colors"}).index;
    const auto channel = colors == none ? std::nullopt : read_channel(reading.project.colors[colors], words[1]);
    return channel ? std::optional{Paint{.colors = colors, .channel = *channel}} : std::nullopt;
}

std::optional<color::ChannelId> read_channel(const ColorsDesc& colors, Word word) {
    if (const auto own = colors.names.find(word.text()); own != colors.names.end()) return own->second;
    if (const auto known = color::parse_channel(word.text())) return known;
    auto names = names_in(color::special_channels);
    if (worth_searching(colors.names.size(), word.report().error_count()))
        for (const auto& own : colors.names) names.push_back(own.first);
    std::rotate(names.begin(), names.begin() + std::ssize(color::special_channels), names.end());
    report_unknown(word, "unknown-id", "channel", names);
    return std::nullopt;
}

std::optional<color::Hsv> read_hsv(Entry entry) {
    const Words words = entry.value();
    if (const auto packed = words.size() == 1 ? color::parse_hsv(words[0].text()) : std::nullopt) return packed;
    if (!numbers(words, {3}, "hsv = HUE SATURATION VALUE; the last two multiply, or with a sign they add"))
        return std::nullopt;
    const auto value = [&](std::size_t i) { return parse_number<double>(words[i].text()).value_or(0); };
    const auto adds = [&](std::size_t i) { return words[i].text()[0] == '+' || words[i].text()[0] == '-'; };
    return color::Hsv{value(0), value(1), value(2), adds(1), adds(2)};
}

}  // namespace limn::scene
