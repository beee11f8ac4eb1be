#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "color/read.hpp"
#include "color/timeline.hpp"
#include "core/files.hpp"
#include "player/reading.hpp"

namespace limn::cli {
namespace {

using color::ChannelId;

struct Arguments {
    std::string input;
    bool json = false;
    std::string resource;
    std::vector<std::string> channels;
    std::optional<std::string> main;
    double time = 0;
    std::optional<color::Rgb> p1;
    std::optional<color::Rgb> p2;
    std::optional<color::LbgFormula> lbg;
    PlayerOptions player{.scripts = Scripts::skip};
};

/// Each reader prints what is wrong, and gives nothing after an error.
std::optional<scene::ColorsDesc> read_level(const std::string& input) {
    Report found;
    Loader loader{found};
    std::error_code ignored;
    const bool is_string = !std::filesystem::exists(input, ignored) &&
                           (color::looks_like_colors(input) || color::may_be_color_string(input));
    const Source* source = is_string ? &found.add_source("<argument>", input) : nullptr;
    auto level = source ? color::read_colors(found, *source, source->text) : color::load_colors(loader, input);
    if (report(found.diagnostics()) != Exit::done || !level) return std::nullopt;
    return scene::ColorsDesc{.description = Shared{std::move(level->colors)}};
}

std::optional<scene::ColorsDesc> read_scene(const Arguments& arguments) {
    const auto reading = player::read(arguments.input, arguments.player, player::logics_for(arguments.player), {});
    if (report(reading->report.diagnostics()) != Exit::done) return std::nullopt;
    const auto& all = reading->project.colors;
    std::vector<std::string_view> ids(all.size());
    std::ranges::transform(all, ids.begin(), &scene::ColorsDesc::id);

    const auto chosen =
        arguments.resource.empty() ? all.begin() : std::ranges::find(all, arguments.resource, &scene::ColorsDesc::id);
    if (chosen != all.end()) {
        if (arguments.resource.empty() && all.size() > 1)
            note(fmt::format("showing '{}', the first of {}; choose with --colors", chosen->id, fmt::join(ids, ", ")));
        return *chosen;
    }
    if (all.empty())
        fail("this project has no colours in it", "give a level, or a scene with a 'colors' resource");
    else
        fail(fmt::format("the scene has no colours '{}'", arguments.resource), suggest(arguments.resource, ids));
    return std::nullopt;
}

bool is_scene(const std::string& input) {
    std::error_code ignored;
    return extension_of(input) == ".tml" || std::filesystem::is_directory(input, ignored);
}

Result<ChannelId> channel_in(const scene::ColorsDesc& colors, const std::string& given) {
    if (const auto own = colors.names.find(given); own != colors.names.end()) return own->second;
    if (const auto channel = color::parse_channel(given)) return *channel;
    std::vector<std::string_view> names;
    names.reserve(colors.names.size());
    for (const auto& own : colors.names) names.emplace_back(own.first);
    for (const auto& special : color::special_channels) names.push_back(special.name);
    const auto meant = nearest(given, names);
    return failure(
        fmt::format("there is no channel '{}'; {}", given,
                    meant ? fmt::format("did you mean '{}'?", *meant) : "give a number from 1, or a name such as BG"));
}

/// What is to be printed.
struct Listing {
    color::Palette palette;
    std::vector<ChannelId> channels;
    ChannelId main = 0;
    std::map<ChannelId, std::string> own_names;

    [[nodiscard]] color::Color value(ChannelId channel) const {
        return palette.detail({.main = main, .detail = channel});
    }
    [[nodiscard]] std::string name(ChannelId channel) const {
        return own_names.contains(channel) ? own_names.at(channel) : color::channel_name(channel);
    }
};

Result<Listing> listing_of(const scene::ColorsDesc& colors, const Arguments& arguments) {
    auto description = *colors.description;
    description.p1 = arguments.p1.value_or(description.p1);
    description.p2 = arguments.p2.value_or(description.p2);
    description.lbg = arguments.lbg.value_or(description.lbg);
    const color::Timeline timeline{description};

    Listing listing{timeline.at(arguments.time)};
    for (const auto& [name, channel] : colors.names) listing.own_names[channel] = name;
    if (arguments.channels.empty()) listing.channels.assign(timeline.channels().begin(), timeline.channels().end());
    for (const auto& given : arguments.channels) {
        const auto channel = channel_in(colors, given);
        if (!channel) return failure(channel.error());
        listing.channels.push_back(*channel);
    }
    const auto main = arguments.main ? channel_in(colors, *arguments.main) : 0;
    if (!main) return failure(main.error());
    listing.main = *main;
    return listing;
}

void print_as_table(const Listing& listing) {
    std::size_t name_width = 8;
    for (const auto& own : listing.own_names) name_width = std::max(name_width, own.second.size());
    const bool swatches = shows_color(STDOUT_FILENO);
    for (const auto channel : listing.channels) {
        const auto value = listing.value(channel);
        const auto link = listing.palette.link(channel);
        const auto [r, g, b, a] = to_rgba(value);
        const auto swatch = swatches ? fmt::format("\x1b[48;2;{};{};{}m    \x1b[0m  ", r, g, b) : "";
        fmt::print("{:<{}} {}#{:02x}{:02x}{:02x}  {:3} {:3} {:3}  opacity {:.2f}{}{}\n", listing.name(channel),
                   name_width, swatch, r, g, b, r, g, b, value.opacity, value.blending ? "  additive" : "",
                   link != 0 ? "  copies " + listing.name(link) : "");
    }
}

void print_as_json(const Listing& listing) {
    auto list = nlohmann::ordered_json::array();
    for (const auto channel : listing.channels) {
        const auto value = listing.value(channel);
        const auto [r, g, b, a] = to_rgba(value);
        list.push_back(
            {{"id", channel}, {"r", r}, {"g", g}, {"b", b}, {"a", value.opacity}, {"blending", value.blending}});
        if (listing.own_names.contains(channel)) list.back()["name"] = listing.name(channel);
    }
    print_json({{"channels", list}});
}

Exit inspect(const Arguments& arguments) {
    const bool of_scene = is_scene(arguments.input);
    if (!of_scene && (!arguments.resource.empty() || !arguments.player.settings.empty()))
        return wrong_usage("--colors and --set are for a scene, not for a level or a colour string");
    const auto colors = of_scene ? read_scene(arguments) : read_level(arguments.input);
    if (!colors) return Exit::failed;
    const auto listing = listing_of(*colors, arguments);
    if (!listing) return wrong_usage(listing.error());
    arguments.json ? print_as_json(*listing) : print_as_table(*listing);
    return Exit::done;
}

Option player_color(std::string names, std::string help, std::optional<color::Rgb>& target) {
    return {std::move(names), "R,G,B", std::move(help), [&target](const std::string& given) {
                return numbers_in(given, 3, 0.0, 255.0).map([&](const auto& v) { target = {v[0], v[1], v[2]}; });
            }};
}

}  // namespace

Command inspect_colors_command() {
    const auto arguments = std::make_shared<Arguments>();
    std::vector options{
        required(text("input", "FILE_OR_STRING", "A level, a colour string or a scene", arguments->input)),
        flag("--json", "Print the channels as JSON", arguments->json),
        text("--colors", "ID", "Which colors resource of a scene; the default is its first", arguments->resource),
        repeated({"--channel", "ID", "Only this channel", appending_to(arguments->channels)}),
        text("--main", "ID", "The main channel that LIGHTER is made from", arguments->main),
        number("--time", "T", "Seconds from the start", arguments->time, -1e9, 1e9),
        player_color("--p1", "The first player colour", arguments->p1),
        player_color("--p2", "The second player colour", arguments->p2),
        keyword("--lbg", "Which formula makes LBG", arguments->lbg, color::lbg_formulas)};
    add_reading_options(options, arguments->player);
    return {"inspect colors", "Show the colour of each channel", options, [arguments] { return inspect(*arguments); }};
}

}  // namespace limn::cli
