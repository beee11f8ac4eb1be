#include <fmt/core.h>

#include <algorithm>

#include "color/cycles.hpp"
#include "color/read.hpp"
#include "core/text.hpp"
#include "scene/knobs.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

using color::ChannelId;

/// Users' names are numbered from here, clear of any number that a level uses.
constexpr ChannelId first_named = 1'000'000'000;

struct Draft {
    Reading& reading;
    std::optional<Word> id;
    std::optional<Entry> origin;
    std::vector<Entry> options;
    std::vector<Entry> channels;
    std::vector<Entry> fades;
    std::vector<Entry> pulses;
};

void take_origin(Draft& draft, Entry entry) { choose(draft.origin, entry); }
void take_option(Draft& draft, Entry entry) { draft.options.push_back(entry); }

constexpr Field<Draft> fields[] = {
    id_field<Draft>(),
    {"filename", Form::value, take_origin},
    {"string", Form::value, take_origin},
    {"loop", Form::value, take_option},
    {"lbg", Form::value, take_option},
    {"p1", Form::value, take_option},
    {"p2", Form::value, take_option},
    {"channel", Form::named_object, [](Draft& d, Entry e) { d.channels.push_back(e); }, Occurs::repeated},
    {"fade", Form::named_object, [](Draft& d, Entry e) { d.fades.push_back(e); }, Occurs::repeated},
    {"pulse", Form::named_object, [](Draft& d, Entry e) { d.pulses.push_back(e); }, Occurs::repeated},
};

/// As written, and not as the nearest float: a fade at 0.1 s begins on the frame at 0.1 s.
double exact(Word word, double lowest, double highest) {
    if (!number(word)) return lowest;
    const double value = parse_number<double>(word.text()).value_or(0);
    if (value < lowest || value > highest)
        word.report().error("out-of-range", word.span(), fmt::format("{} is out of range", word.text()),
                            fmt::format("use a number from {} to {}", lowest, highest));
    return std::clamp(value, lowest, highest);
}

double exact(Entry entry, double lowest = 0, double highest = 1e9) {
    const auto word = single(entry);
    return word ? exact(*word, lowest, highest) : lowest;
}

color::Rgb read_rgb(Words words) {
    if (const auto named = words.size() == 1 ? named_color(words[0].text()) : std::nullopt)
        return {std::round(named->r * 255.0), std::round(named->g * 255.0), std::round(named->b * 255.0)};
    if (!has_count(words, {3}, "R G B from 0 to 255, #RRGGBB, or a web colour's name")) return {};
    const color::Rgb rgb{exact(words[0], 0, 255), exact(words[1], 0, 255), exact(words[2], 0, 255)};
    if (const double most = std::max({rgb.r, rgb.g, rgb.b}); most > 0 && most <= 1)
        words.owner().report().warning("out-of-range", words.span(), "this is all but black",
                                       "these numbers run to 255, not to 1");
    return rgb;
}

/// A channel, a fade or a pulse.
struct Change {
    const ColorsDesc& colors;
    color::Trigger trigger;
    color::Pulse pulse;

    [[nodiscard]] ChannelId channel(Entry entry) const {
        const auto word = single(entry);
        return word ? read_channel(colors, *word).value_or(0) : 0;
    }
};

constexpr Keyword<color::Player> players[] = {{"p1", color::Player::p1},
                                              {"P1", color::Player::p1},
                                              {"p2", color::Player::p2},
                                              {"P2", color::Player::p2},
                                              {"none", color::Player::none}};

constexpr Field<Change> definition_fields[] = {
    {"rgb", Form::value, [](Change& c, Entry e) { c.trigger.definition.rgb = read_rgb(e.value()); }},
    {"opacity", Form::value, [](Change& c, Entry e) { c.trigger.definition.opacity = exact(e, 0, 1); }},
    {"blending", Form::value, [](Change& c, Entry e) { c.trigger.blending = boolean(e); }},
    {"player", Form::value, [](Change& c, Entry e) { assign(c.trigger.definition.player, keyword(e, players)); }},
    {"copy", Form::value, [](Change& c, Entry e) { c.trigger.definition.copy = c.channel(e); }},
    {"hsv", Form::value, [](Change& c, Entry e) { assign(c.trigger.definition.hsv, read_hsv(e)); }},
    {"copy-opacity", Form::value, [](Change& c, Entry e) { assign(c.trigger.definition.copy_opacity, boolean(e)); }},
    {"at", Form::value, [](Change& c, Entry e) { c.trigger.at = exact(e); }},
    {"duration", Form::value, [](Change& c, Entry e) { c.trigger.duration = exact(e); }},
};

void read_times(Change& change, Entry entry) {
    if (!has_count(entry.value(), {3}, "times = FADE-IN HOLD FADE-OUT, in seconds")) return;
    change.pulse.fade_in = exact(entry.value()[0], 0, 1e9);
    change.pulse.hold = exact(entry.value()[1], 0, 1e9);
    change.pulse.fade_out = exact(entry.value()[2], 0, 1e9);
}

constexpr Keyword<color::Parts> parts[] = {{"main", color::Parts::main}, {"detail", color::Parts::detail}};

constexpr Field<Change> pulse_fields[] = {
    {"at", Form::value, [](Change& c, Entry e) { c.pulse.at = exact(e); }},
    {"times", Form::value, read_times, Occurs::required},
    {"rgb", Form::value, [](Change& c, Entry e) { c.pulse.rgb = read_rgb(e.value()); }},
    {"hsv", Form::value, [](Change& c, Entry e) { c.pulse.hsv = read_hsv(e); }},
    {"copy", Form::value, [](Change& c, Entry e) { c.pulse.source = c.channel(e); }},
    {"exclusive", Form::value, [](Change& c, Entry e) { assign(c.pulse.exclusive, boolean(e)); }},
    {"only", Form::value, [](Change& c, Entry e) { assign(c.pulse.parts, keyword(e, parts)); }},
};

std::optional<Entry> child(Entry object, std::string_view key) {
    for (const Entry entry : object.children())
        if (entry.key().text() == key && entry.has_value()) return entry;
    return std::nullopt;
}

class Builder {
public:
    Builder(const Draft& draft, ColorsDesc& colors) : draft_{draft}, reading_{draft.reading}, colors_{colors} {}

    color::Description build(Span whole) {
        if (draft_.origin) load(*draft_.origin);
        for (const Entry entry : draft_.options) read_option(entry);
        for (const std::string_view name : {"p1", "P1", "p2", "P2"})
            if (const auto words = reading_.setting(name)) (name[1] == '1' ? all_.p1 : all_.p2) = read_rgb(*words);
        for (const Entry entry : draft_.channels)
            if (entry.name().size() == 2 && !color::parse_channel(entry.name()[1].text()))
                colors_.names.try_emplace(std::string{entry.name()[1].text()}, first_named + colors_.names.size());
        for (const auto& channel : all_.channels) latest_[channel.id] = channel;

        for (const Entry entry : draft_.channels) read_definition(entry, false);
        auto fades = draft_.fades;
        std::ranges::stable_sort(fades, {}, [](Entry fade) {
            const auto at = child(fade, "at");
            return at ? exact(*at) : 0;
        });
        for (const Entry entry : fades) read_definition(entry, true);
        for (const Entry entry : draft_.pulses) read_pulse(entry);
        if (!draft_.channels.empty() || !fades.empty()) check_cycles(whole);
        return std::move(all_);
    }

private:
    void load(Entry origin) {
        std::optional<color::Level> level;
        if (origin.key().text() == "filename") {
            level = color::load_colors(reading_.loader, reading_.path(origin.value()), origin.value().span());
        } else if (const auto word = single(origin)) {
            const Source& file = reading_.report.source(word->span().file);
            const auto written =
                std::string_view{file.text}.substr(word->span().begin + (word->quoted() ? 1 : 0), word->text().size());
            const Source& source =
                written == word->text() ? file : reading_.report.add_source(file.path, std::string{word->text()});
            level = color::read_colors(reading_.report, source, &source == &file ? written : source.text);
        }
        if (level) all_ = std::move(level->colors);
    }

    void read_option(Entry entry) {
        const auto key = entry.key().text();
        if (key == "loop") all_.loop = exact(entry, 0.001);
        if (key == "lbg") assign(all_.lbg, keyword(entry, color::lbg_formulas));
        if (key == "p1" || key == "p2") (key == "p1" ? all_.p1 : all_.p2) = read_rgb(entry.value());
    }

    std::optional<ChannelId> target_of(Entry entry) {
        if (!has_count(entry.name().from(1), {1}, fmt::format("{} NAME", entry.key().text()))) return std::nullopt;
        return read_channel(colors_, entry.name()[1]);
    }

    /// What is not written stays as the channel had it, except that a new source replaces the old.
    void read_definition(Entry entry, bool is_fade) {
        const auto id = target_of(entry);
        if (!id) return;
        if (color::is_computed(*id))
            reading_.report.warning("no-effect", entry.name()[1].span(),
                                    "this channel is computed, so this has no effect",
                                    "player colours are set by the keys p1 and p2");
        color::Channel& channel = latest_.try_emplace(*id, color::default_channel(*id)).first->second;
        Change change{colors_, {.channel = *id, .definition = channel.definition}};
        if (child(entry, "rgb") || child(entry, "player") || child(entry, "copy"))
            change.trigger.definition = {.rgb = channel.definition.rgb, .opacity = channel.definition.opacity};
        read_fields(entry, definition_fields, change);
        if (const auto timed = child(entry, "at") ? child(entry, "at") : child(entry, "duration"); timed && !is_fade)
            reading_.report.error("unknown-key", timed->key().span(), "a channel has no time",
                                  fmt::format("put the change under 'fade {}'", entry.name()[1].text()));
        if (const auto hsv = child(entry, "hsv"); hsv && change.trigger.definition.copy == 0)
            reading_.report.warning("no-effect", hsv->key().span(), "'hsv' adjusts only a copy", "add copy = CHANNEL");

        channel = {*id, change.trigger.definition, change.trigger.blending.value_or(channel.blending)};
        if (is_fade) {
            trigger_places_[all_.triggers.size()] = entry.name().span();
            all_.triggers.push_back(change.trigger);
        } else {
            channel_places_[*id] = entry.name().span();
            all_.channels.push_back(channel);
            offer_knobs(entry);
        }
    }

    void offer_knobs(Entry channel) {
        const auto group = "Colours " + colors_.id;
        const std::string name{channel.name()[1].text()};
        if (const auto rgb = child(channel, "rgb"))
            offer_knob(reading_, {.group = group, .name = name, .kind = tml::Knob::Kind::bytes}, rgb->value());
        if (const auto opacity = child(channel, "opacity"))
            offer_knob(reading_, {.group = group, .name = name + " opacity", .lowest = {0}, .highest = {1}},
                       opacity->value());
    }

    void read_pulse(Entry entry) {
        Change change{colors_};
        change.pulse.on_group = entry.name().size() == 3 && entry.name()[1].is("group");
        const auto target = change.pulse.on_group ? integer(entry.name()[2], 1) : target_of(entry);
        read_fields(entry, pulse_fields, change);
        if (change.pulse.source != 0 && !change.pulse.hsv) change.pulse.hsv.emplace();
        change.pulse.target = target.value_or(0);
        all_.pulses.push_back(change.pulse);
    }

    void check_cycles(Span whole) const {
        const auto place_of = [&](const color::Cycle& cycle) {
            if (cycle.trigger && trigger_places_.contains(*cycle.trigger)) return trigger_places_.at(*cycle.trigger);
            for (const ChannelId id : cycle.channels)
                if (channel_places_.contains(id)) return channel_places_.at(id);
            return whole;
        };
        std::map<ChannelId, std::string> names;
        for (const auto& [name, id] : colors_.names) names[id] = name;
        color::check_links(all_, reading_.report, whole, place_of,
                           [&](ChannelId id) { return names.contains(id) ? names.at(id) : color::channel_name(id); });
    }

    const Draft& draft_;
    Reading& reading_;
    ColorsDesc& colors_;
    color::Description all_;
    std::map<ChannelId, color::Channel> latest_;
    std::map<ChannelId, Span> channel_places_;
    std::map<std::size_t, Span> trigger_places_;
};

}  // namespace

void read_colors(Reading& reading, Entry entry) {
    Draft draft{reading};
    read_fields(entry, fields, draft);
    ColorsDesc colors{reading.declare(draft.id, {"colors", next_index(reading.project.colors)})};
    const auto errors = reading.report.error_count();
    auto description = Builder{draft, colors}.build(entry.key().span());
    colors.description = Shared{reading.report.error_count() == errors ? std::move(description) : color::Description{}};
    reading.project.colors.push_back(std::move(colors));
}

}  // namespace limn::scene
