#include <fmt/core.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "color/cycles.hpp"
#include "reading.hpp"

namespace limn::color {
namespace {

constexpr std::array used_ids{1, 2, 3, 4, 5, 70'000, id::bg, id::line, id::p1, id::lbg, id::black, id::lighter};

/// Few channels and coarse times, so that cycles, ties and interruptions are common.
struct Dice {
    std::mt19937 random{*rc::gen::arbitrary<unsigned>()};

    int below(int count) { return static_cast<int>(random() % count); }
    bool flip() { return below(2) == 0; }
    double time(int quarters) { return below(quarters) / 4.0; }
    ChannelId channel() { return used_ids[below(used_ids.size())]; }
    Rgb rgb() { return {below(256) * 1.0, below(256) * 1.0, below(256) * 1.0}; }
    Hsv hsv() { return {below(361) - 180.0, below(30) / 20.0, below(30) / 20.0, below(4) == 0, below(4) == 0}; }
    Definition definition() {
        return {rgb(), below(5) / 4.0, static_cast<Player>(below(3)), below(3) != 0 ? channel() : 0, hsv(), flip()};
    }
    Description description() {
        Description made{.p1 = rgb(), .lbg = flip() ? LbgFormula::doc : LbgFormula::game};
        for (int n = below(10); n > 0; --n) made.channels.push_back({channel(), definition(), flip()});
        for (int n = below(25); n > 0; --n)
            made.triggers.push_back(
                {channel(), time(20), time(8) - 0.25, definition(), flip() ? std::optional{flip()} : std::nullopt});
        for (int n = below(80); n > 0; --n)
            made.pulses.push_back({channel(), flip(), time(24), time(3), time(3), time(4), rgb(),
                                   flip() ? std::optional{hsv()} : std::nullopt, flip() ? channel() : 0,
                                   static_cast<Parts>(below(3)), below(5) == 0});
        return made;
    }
};

/// The rules of docs/colors.md taken word for word, with nothing worked out ahead.
class Naive {
public:
    explicit Naive(Description description) : d_{std::move(description)} {
        std::ranges::stable_sort(d_.triggers, {}, &Trigger::at);
        std::ranges::stable_sort(d_.pulses, {}, &Pulse::at);
    }

    Color channel(ChannelId id, double time, bool pulses = true) const {
        return resolve(id, time, std::ranges::count_if(d_.triggers, [&](auto& t) { return t.at <= time; }), pulses);
    }

    Color object(const Object& object, Parts part, double time) const {
        Color color = channel(part == Parts::main ? object.main : object.detail, time);
        if (part == Parts::detail && object.detail == id::lighter)
            color.rgb = pulsed(lighter(this->object(object, Parts::main, time).rgb), time,
                               [](const Pulse& p) { return !p.on_group && p.target == id::lighter; });
        color.rgb = pulsed(color.rgb, time, [&](const Pulse& p) {
            return p.on_group && std::ranges::count(object.groups, p.target) > 0 &&
                   (p.parts == Parts::both || p.parts == part);
        });
        color.rgb = adjust(color.rgb, part == Parts::main ? object.main_hsv : object.detail_hsv);
        return color;
    }

    bool on_cycle(ChannelId id, std::size_t fired) const {
        ChannelId at = id;
        for (std::size_t i = 0; i < used_ids.size() && at != 0; ++i) {
            at = state(at, fired).first.definition.copy;
            if (at == id) return true;
        }
        return false;
    }

private:
    /// The channel after so many triggers, and the last that changed it.
    std::pair<Channel, const Trigger*> state(ChannelId id, std::size_t fired) const {
        std::pair<Channel, const Trigger*> now{default_channel(id), nullptr};
        if (is_computed(id)) return now;
        for (const auto& record : d_.channels)
            if (record.id == id) now.first = record;
        for (const auto& t : std::span{d_.triggers}.first(fired))
            if (t.channel == id) now = {{id, t.definition, t.blending.value_or(now.first.blending)}, &t};
        return now;
    }

    Color resolve(ChannelId id, double time, std::size_t fired, bool pulses) const {
        const auto [now, trigger] = state(id, fired);
        const auto& definition = now.definition;
        Color color{definition.rgb, definition.opacity, now.blending};
        if (id == id::lbg) {
            color.rgb = light_background(resolve(id::bg, time, fired, pulses).rgb, d_.p1, d_.lbg);
        } else if (definition.copy != 0 && !on_cycle(id, fired)) {
            const auto source = resolve(definition.copy, time, fired, pulses);
            color.rgb = adjust(source.rgb, definition.hsv);
            if (definition.copy_opacity) color.opacity = source.opacity;
        } else if (definition.player != Player::none) {
            color.rgb = definition.player == Player::p1 ? d_.p1 : d_.p2;
        }
        if (trigger != nullptr && time - trigger->at < trigger->duration) {
            const auto from = resolve(id, trigger->at, trigger - d_.triggers.data(), false);
            const double f = (time - trigger->at) / trigger->duration;
            color = {mix(from.rgb, color.rgb, f), mix(from.opacity, color.opacity, f), color.blending};
        }
        if (pulses) color.rgb = pulsed(color.rgb, time, [&](const Pulse& p) { return !p.on_group && p.target == id; });
        return color;
    }

    Rgb pulsed(Rgb c, double time, const std::function<bool(const Pulse&)>& reaches) const {
        for (auto p = d_.pulses.begin(); p != d_.pulses.end(); ++p) {
            const double d = time - p->at;
            const bool ended = std::any_of(p + 1, d_.pulses.end(), [&](const Pulse& later) {
                return later.exclusive && later.at <= time && later.target == p->target &&
                       later.on_group == p->on_group;
            });
            if (!reaches(*p) || ended || d < 0 || d >= p->fade_in + p->hold + p->fade_out) continue;
            double strength = d < p->fade_in ? d / p->fade_in : 1;
            if (d > p->fade_in + p->hold) strength = 1 - (d - p->fade_in - p->hold) / p->fade_out;
            const Rgb base = p->source != 0 ? channel(p->source, time, false).rgb : c;
            c = mix(c, p->hsv ? adjust(base, *p->hsv) : p->rgb, strength);
        }
        return c;
    }

    Description d_;
};

/// Through the textbook's six sectors.
Rgb naive_adjust(const Rgb& c, const Hsv& by) {
    const double high = std::max({c.r, c.g, c.b});
    const double range = high - std::min({c.r, c.g, c.b});
    double h = 0;
    if (range > 0 && high == c.b) h = 240 + 60 * (c.r - c.g) / range;
    if (range > 0 && high == c.g) h = 120 + 60 * (c.b - c.r) / range;
    if (range > 0 && high == c.r) h = 60 * (c.g - c.b) / range;
    h = std::fmod(h + by.hue + 720, 360) / 60;
    double s = high > 0 ? range / high : 0;
    s = std::clamp(by.add_saturation ? s + by.saturation : s * by.saturation, 0.0, 1.0);
    const double v = 255 * std::clamp(by.add_value ? high / 255 + by.value : high / 255 * by.value, 0.0, 1.0);
    const double f = h - std::floor(h);
    const double p = v * (1 - s);
    const double q = v * (1 - s * f);
    const double t = v * (1 - s * (1 - f));
    return std::array<Rgb, 6>{{{v, t, p}, {q, v, p}, {p, v, t}, {p, q, v}, {t, p, v}, {v, p, q}}}[static_cast<int>(h)];
}

bool near(const Color& a, const Color& b) {
    const double apart = std::max({std::abs(a.rgb.r - b.rgb.r), std::abs(a.rgb.g - b.rgb.g),
                                   std::abs(a.rgb.b - b.rgb.b), std::abs(a.opacity - b.opacity)});
    return apart < 1e-9 && a.blending == b.blending;
}

TEST(Properties, AdjustmentAgreesWithTheTextbook) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        for (int i = 0; i < 100; ++i) {
            const auto rgb = dice.rgb();
            const auto hsv = dice.hsv();
            RC_ASSERT(near({adjust(rgb, hsv)}, {naive_adjust(rgb, hsv)}));
        }
    }));
}

TEST(Properties, TheTimelineAgreesWithANaiveReadingOfTheRules) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        const auto description = dice.description();
        const Timeline timeline{description};
        const Naive naive{description};
        for (int i = 0; i < 8; ++i) {
            const double time = dice.below(56) / 8.0;
            const auto palette = timeline.at(time);
            for (const auto id : used_ids) RC_ASSERT(near(palette.channel(id), naive.channel(id, time)));
            const Object object{dice.channel(),
                                dice.flip() ? id::lighter : dice.channel(),
                                dice.hsv(),
                                dice.hsv(),
                                {dice.channel(), dice.channel(), dice.channel()}};
            RC_ASSERT(near(palette.main(object), naive.object(object, Parts::main, time)));
            RC_ASSERT(near(palette.detail(object), naive.object(object, Parts::detail, time)));
        }
    }));
}

TEST(Properties, TheCyclesFoundHoldJustTheChannelsThatAreEverOnOne) {
    EXPECT_TRUE(rc::check([] {
        const auto description = Dice{}.description();
        const auto cycles = find_cycles(description).value();
        const Naive naive{description};
        for (const auto id : used_ids) {
            bool ever = false;
            for (int quarter = -1; quarter < 20; ++quarter) {
                const auto fired = [&](const Trigger& trigger) { return trigger.at <= quarter / 4.0; };
                ever |= naive.on_cycle(id, std::ranges::count_if(description.triggers, fired));
            }
            RC_ASSERT(ever == std::ranges::any_of(cycles, [&](auto& c) { return std::ranges::count(c.channels, id); }));
        }
    }));
}

TEST(Properties, TheOrderOfQueriesDoesNotMatter) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        const auto description = dice.description();
        const Timeline scrubbed{description};
        for (int i = 0; i < 20; ++i) {
            const double time = dice.time(28);
            const auto id = dice.channel();
            RC_ASSERT(scrubbed.at(time).channel(id) == Timeline{description}.at(time).channel(id));
        }
    }));
}

TEST(Properties, TheOrderOfRecordsDoesNotMatter) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        std::vector<std::string> records(used_ids.size());
        std::ranges::transform(used_ids, records.begin(), [&](ChannelId id) {
            return fmt::format("1_{}_6_{}_9_{}_10_40a1a0.9a0a0|", dice.below(256), id, dice.channel());
        });
        const auto shuffled = [&] {
            std::ranges::shuffle(records, dice.random);
            auto description = described(std::accumulate(records.begin(), records.end(), std::string{}));
            std::ranges::shuffle(description.channels, dice.random);
            return Timeline{description}.at(0);
        };
        const auto first = shuffled();
        const auto second = shuffled();
        for (const auto id : used_ids) RC_ASSERT(first.channel(id) == second.channel(id));
    }));
}

TEST(Properties, AnyJumbleOfLevelTextIsReadOrRefusedWithAnError) {
    const std::vector<std::string> pieces{"kS38,", "kS29,", "1,899,", "1,1006,51,1,", "2,", "50,", "10,", "46,", "6_",
                                          "9_",    "1",     "1e308",  "-1",           ",",  ";",   "_",   "|",   "a",
                                          "H4sI",  "<d>",   "</d>",   "<k>k4</k>",    "=",  " ",   "\xFF"};
    EXPECT_TRUE(rc::check([&] {
        Dice dice;
        std::string text = pieces[dice.flip() ? 0 : dice.below(pieces.size())];
        for (int n = dice.below(200); n > 0; --n) text += pieces[dice.below(pieces.size())];
        const auto reading = read(text);
        RC_ASSERT(reading.level.has_value() != has_errors(reading.diagnostics));
        if (reading.level) RC_ASSERT(std::isfinite(Timeline{reading.level->colors}.at(1).channel(1).rgb.r));
    }));
}

}  // namespace
}  // namespace limn::color
