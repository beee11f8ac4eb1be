#include "color/level_text.hpp"

#include <fmt/core.h>

#include <map>

#include "color/cycles.hpp"
#include "color/level_objects.hpp"
#include "color/limits.hpp"

namespace limn::color {
namespace {

struct Record {
    Channel channel;
    std::string_view text;
};

using Records = std::map<ChannelId, Record>;

/// The kS keys that held a channel before there was a colour string.
struct OldKeys {
    ChannelId channel = 0;
    std::size_t record = 0;  ///< In game version 1.9.
    std::size_t red = 0;     ///< Earlier; 0 if the channel did not exist.
    std::size_t player = 0;
};

constexpr OldKeys old_keys[] = {{id::bg, 29, 1, 16},
                                {id::g1, 30, 4, 17},
                                {id::line, 31, 7, 18},
                                {id::obj, 32, 10, 19},
                                {1, 33, 13, 20},
                                {2, 34},
                                {3, 35},
                                {4, 36},
                                {id::line_3d, 37}};

Player player_of(int number) {
    if (number == 1) return Player::p1;
    return number == 2 ? Player::p2 : Player::none;
}

Channel read_channel(ChannelId channel, const Fields& fields) {
    return {.id = channel,
            .definition = {.rgb = fields.rgb(1),
                           .opacity = fields.opacity(7),
                           .player = player_of(fields.integer(4)),
                           .copy = std::max(fields.integer(9), 0),
                           .hsv = fields.hsv(10),
                           .copy_opacity = fields.flag(17)},
            .blending = fields.flag(5)};
}

std::optional<Records> read_records(std::string_view text, Origin& origin) {
    Records records;
    for (std::size_t count = 0; !text.empty();) {
        const auto record = take_until(text, '|');
        if (record.empty()) continue;
        if (++count > limits::records) {
            origin.report().error("limit", origin.span(record),
                                  fmt::format("this colour string has more than {} records", limits::records),
                                  "remove the channels that nothing uses");
            return std::nullopt;
        }
        const Fields fields{record, '_', origin};
        if (const int channel = fields.integer(6); channel > 0)
            records[channel] = {read_channel(channel, fields), record};
    }
    return records;
}

Records read_old_header(const Fields& colors, const Fields& settings, Origin& origin) {
    Records records;
    for (const auto& keys : old_keys) {
        Channel channel = default_channel(keys.channel);
        const auto record = colors.text(keys.record);
        if (!record.empty()) {
            channel = read_channel(keys.channel, Fields{record, '_', origin});
            // These records store an opacity of 0, and do not say that LINE blends.
            channel.definition.opacity = 1;
            channel.blending |= keys.channel == id::line;
        } else if (keys.red != 0) {
            channel.definition.rgb = colors.rgb(keys.red, channel.definition.rgb);
            channel.definition.player = player_of(colors.integer(keys.player));
            channel.blending |= keys.channel == 1 && settings.flag(5);
        }
        if (!record.empty() || channel != default_channel(keys.channel)) records[keys.channel] = {channel, record};
    }
    return records;
}

std::optional<Description> describe(const Records& records, LevelEvents events, LbgFormula lbg, Origin& origin) {
    Description description{.triggers = std::move(events.triggers), .pulses = std::move(events.pulses), .lbg = lbg};
    for (const auto& [channel, record] : records) {
        if (channel == id::p1) description.p1 = record.channel.definition.rgb;
        if (channel == id::p2) description.p2 = record.channel.definition.rgb;
        if (!is_computed(channel)) description.channels.push_back(record.channel);
    }
    const auto errors = origin.report().error_count();
    check_links(description, origin.report(), origin.whole(), [&](const Cycle& cycle) {
        return origin.span(cycle.trigger ? events.trigger_texts[*cycle.trigger] : records.at(cycle.channels[0]).text);
    });
    if (origin.report().error_count() > errors) return std::nullopt;
    return description;
}

}  // namespace

std::optional<Description> parse_color_string(std::string_view text, Origin& origin) {
    const auto records = read_records(text, origin);
    return records ? describe(*records, {}, LbgFormula::doc, origin) : std::nullopt;
}

std::optional<Description> parse_level_string(std::string_view text, Origin& origin) {
    const auto header = take_until(text, ';');
    const Fields colors{header, ',', origin, "kS"};
    const Fields settings{header, ',', origin, "kA"};
    const auto records =
        colors.has(38) ? read_records(colors.text(38), origin) : read_old_header(colors, settings, origin);
    auto events = parse_objects(text, settings.integer(4), origin);
    return records && events ? describe(*records, std::move(*events), LbgFormula::game, origin) : std::nullopt;
}

}  // namespace limn::color
