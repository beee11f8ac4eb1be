#include "color/level_objects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "color/limits.hpp"

namespace limn::color {
namespace {

/// In the order of the header's kA4.
constexpr std::array units_per_second{311.58, 251.16, 387.42, 468.0, 576.0};

enum class Kind : std::uint8_t { other, portal, color, pulse };

struct Role {
    Kind kind = Kind::other;
    std::int16_t value = 0;  ///< A portal's speed, or a trigger's fixed channel.
};

constexpr int background_trigger = 29;

/// By object type.
constexpr auto roles = [] {
    std::array<Role, 1335> table{};
    std::int16_t speed = 0;
    for (const auto type : {201U, 200U, 202U, 203U, 1334U}) table[type] = {Kind::portal, speed++};
    const std::pair<unsigned, std::int16_t> triggers[] = {{899, 0},           {background_trigger, id::bg},
                                                          {30, id::g1},       {104, id::line},
                                                          {915, id::line},    {105, id::obj},
                                                          {744, id::line_3d}, {900, id::g2},
                                                          {221, 1},           {717, 2},
                                                          {718, 3},           {743, 4}};
    for (const auto& [type, channel] : triggers) table[type] = {Kind::color, channel};
    table[1006] = {Kind::pulse};
    return table;
}();

Role role_of(int type) {
    return type >= 0 && type < std::ssize(roles) ? roles[static_cast<std::size_t>(type)] : Role{};
}

/// The game writes the type first, so most objects can be passed over after a few characters.
bool is_scenery(std::string_view item) {
    if (!item.starts_with("1,")) return false;
    int type = 0;
    for (const char c : item.substr(2, 6)) {
        if (c == ',') return role_of(type).kind == Kind::other;
        if (c < '0' || c > '9') break;
        type = type * 10 + (c - '0');
    }
    return false;
}

double seconds(const Fields& fields, std::size_t key) { return std::max(fields.number(key).value_or(0), 0.0); }

Trigger read_trigger(const Fields& fields, ChannelId fixed_channel) {
    ChannelId channel = fixed_channel != 0 ? fixed_channel : fields.integer(23);
    if (channel == 0) channel = 1;
    const Player second = fields.flag(16) ? Player::p2 : Player::none;
    return {.channel = channel,
            .duration = seconds(fields, 10),
            .definition = {.rgb = fields.rgb(7),
                           .opacity = fields.opacity(35),
                           .player = fields.flag(15) ? Player::p1 : second,
                           .copy = std::max(fields.integer(50), 0),
                           .hsv = fields.hsv(49),
                           .copy_opacity = fields.flag(60)},
            // Old levels set it on most background triggers, where the game ignores it.
            .blending = channel < id::bg ? std::optional{fields.flag(17)} : std::nullopt};
}

Pulse read_pulse(const Fields& fields) {
    Pulse pulse{.target = fields.integer(51),
                .on_group = fields.flag(52),
                .fade_in = seconds(fields, 45),
                .hold = seconds(fields, 46),
                .fade_out = seconds(fields, 47),
                .rgb = fields.rgb(7),
                .exclusive = fields.flag(86)};
    if (fields.flag(48)) {
        pulse.hsv = fields.hsv(49);
        pulse.source = std::max(fields.integer(50), 0);
    }
    if (fields.flag(65) != fields.flag(66)) pulse.parts = fields.flag(65) ? Parts::main : Parts::detail;
    return pulse;
}

/// An object that play will reach.
struct Placed {
    double x = 0;
    Kind kind = Kind::other;
    std::size_t index = 0;  ///< Of a trigger or pulse as read, or of a portal's speed.
};

void read_object(std::string_view item, Origin& origin, LevelEvents& events, std::vector<Placed>& placed) {
    const Fields fields{item, ',', origin};
    const int type = fields.integer(1);
    const Role role = role_of(type);
    if (role.kind == Kind::other) return;
    const auto place = [&](std::size_t index) { placed.push_back({fields.number(2).value_or(0), role.kind, index}); };
    if (role.kind == Kind::portal) return place(static_cast<std::size_t>(role.value));

    const bool touched_or_spawned = fields.flag(11) || fields.flag(62);
    if (touched_or_spawned) return;
    if (role.kind == Kind::pulse) {
        place(events.pulses.size());
        events.pulses.push_back(read_pulse(fields));
        return;
    }
    const auto add = [&](ChannelId fixed_channel) {
        place(events.triggers.size());
        events.triggers.push_back(read_trigger(fields, fixed_channel));
        events.trigger_texts.push_back(item);
    };
    add(role.value);
    if (type == background_trigger && fields.flag(14)) add(id::g1);
}

LevelEvents in_play_order(const LevelEvents& read, std::vector<Placed>& placed, double speed) {
    std::ranges::stable_sort(placed, {}, &Placed::x);
    LevelEvents events;
    events.triggers.reserve(read.triggers.size());
    events.pulses.reserve(read.pulses.size());
    double portal_x = 0;
    double portal_time = 0;
    for (const auto& object : placed) {
        const double x = std::max(object.x, 0.0);
        // To the nanosecond, so that what should fire at 5 seconds does not wait for the next double.
        const double time = std::round((portal_time + (x - portal_x) / speed) * 1e9) / 1e9;
        if (object.kind == Kind::portal) {
            portal_x = x;
            portal_time = time;
            speed = units_per_second[object.index];
        } else if (object.kind == Kind::pulse) {
            events.pulses.emplace_back(read.pulses[object.index]).at = time;
        } else {
            events.triggers.emplace_back(read.triggers[object.index]).at = time;
            events.trigger_texts.push_back(read.trigger_texts[object.index]);
        }
    }
    return events;
}

}  // namespace

std::optional<LevelEvents> parse_objects(std::string_view text, int start_speed, Origin& origin) {
    LevelEvents read;
    std::vector<Placed> placed;
    while (!text.empty()) {
        const auto item = take_until(text, ';');
        if (item.size() < std::string_view{"1,29"}.size() || is_scenery(item)) continue;
        read_object(item, origin, read, placed);
        if (placed.size() <= limits::triggers) continue;
        origin.report().error("limit", origin.span(item),
                              fmt::format("this level has more than {} triggers and portals", limits::triggers),
                              "split it into shorter levels");
        return std::nullopt;
    }
    const bool known = start_speed >= 0 && start_speed < std::ssize(units_per_second);
    return in_play_order(read, placed, units_per_second[known ? static_cast<std::size_t>(start_speed) : 0]);
}

}  // namespace limn::color
