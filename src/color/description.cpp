#include "color/description.hpp"

#include "core/text.hpp"

namespace limn::color {

std::optional<ChannelId> parse_channel(std::string_view text) {
    for (const auto& special : special_channels)
        if (equal_ignoring_case(special.name, text)) return special.value;
    const auto number = parse_number<ChannelId>(text);
    return number > 0 ? number : std::nullopt;
}

std::string channel_name(ChannelId channel) {
    const auto name = name_of(special_channels, channel);
    return name.empty() ? std::to_string(channel) : std::string{name};
}

bool is_computed(ChannelId channel) {
    return (channel >= id::p1 && channel <= id::lbg) || (channel >= id::black && channel <= id::lighter);
}

Channel default_channel(ChannelId channel) {
    switch (channel) {
        case id::bg:
        case id::mg:
        case id::mg2:
            return {channel, {.rgb = {40, 125, 255}}};
        case id::g1:
        case id::g2:
            return {channel, {.rgb = {0, 102, 255}}};
        case id::line:
            return {.id = channel, .blending = true};
        case id::p1:
            return {channel, {.player = Player::p1}, true};
        case id::p2:
            return {channel, {.player = Player::p2}, true};
        case id::lbg:
            return {channel, {.copy = id::bg}, true};
        case id::black:
            return {channel, {.rgb = {0, 0, 0}}};
        default:
            return {channel};
    }
}

}  // namespace limn::color
