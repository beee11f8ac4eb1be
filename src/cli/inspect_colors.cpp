#include <unistd.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "color/read.hpp"
#include "color/timeline.hpp"

namespace limn::cli {
namespace {

struct Arguments {
    std::string input;
    bool json = false;
    std::vector<color::ChannelId> channels;
    color::ChannelId main = 0;
    double time = 0;
    std::optional<color::Rgb> p1;
    std::optional<color::Rgb> p2;
    std::optional<color::LbgFormula> lbg;
};

std::optional<color::Level> read(const std::string& input, Report& found) {
    std::error_code ignored;
    if (!std::filesystem::exists(input, ignored) &&
        (color::looks_like_colors(input) || color::may_be_color_string(input))) {
        const Source& source = found.add_source("<argument>", input);
        return color::read_colors(found, source, source.text);
    }
    Loader loader{found};
    return color::load_colors(loader, input);
}

void print_row(color::ChannelId channel, const color::Color& value, color::ChannelId link) {
    const auto [r, g, b, a] = to_rgba(value);
    const auto swatch = shows_color(STDOUT_FILENO) ? fmt::format("\x1b[48;2;{};{};{}m    \x1b[0m  ", r, g, b) : "";
    fmt::print("{:<8} {}#{:02x}{:02x}{:02x}  {:3} {:3} {:3}  opacity {:.2f}{}{}\n", color::channel_name(channel),
               swatch, r, g, b, r, g, b, value.opacity, value.blending ? "  additive" : "",
               link != 0 ? "  copies " + color::channel_name(link) : "");
}

Exit inspect(const Arguments& arguments) {
    Report found;
    auto level = read(arguments.input, found);
    if (report(found.diagnostics()) != Exit::done || !level) return Exit::failed;
    color::Description& colors = level->colors;
    colors.p1 = arguments.p1.value_or(colors.p1);
    colors.p2 = arguments.p2.value_or(colors.p2);
    colors.lbg = arguments.lbg.value_or(colors.lbg);

    const color::Timeline timeline{colors};
    const auto palette = timeline.at(arguments.time);
    auto list = nlohmann::ordered_json::array();
    for (const auto channel : arguments.channels.empty() ? timeline.channels() : std::span{arguments.channels}) {
        const auto value = palette.detail({.main = arguments.main, .detail = channel});
        if (!arguments.json) {
            print_row(channel, value, palette.link(channel));
            continue;
        }
        const auto [r, g, b, a] = to_rgba(value);
        list.push_back(
            {{"id", channel}, {"r", r}, {"g", g}, {"b", b}, {"a", value.opacity}, {"blending", value.blending}});
    }
    if (arguments.json) print_json({{"channels", list}});
    return Exit::done;
}

Result<color::ChannelId> channel_in(const std::string& given) {
    if (const auto channel = color::parse_channel(given)) return *channel;
    return failure("expected a number from 1, or a name such as BG");
}

Option player_color(std::string names, std::string help, std::optional<color::Rgb>& target) {
    return {std::move(names), "R,G,B", std::move(help), [&target](const std::string& given) {
                return numbers_in(given, 3, 0.0, 255.0).map([&](const auto& v) { target = {v[0], v[1], v[2]}; });
            }};
}

}  // namespace

Command inspect_colors_command() {
    const auto arguments = std::make_shared<Arguments>();
    const auto channel = [arguments](const std::string& given) {
        return channel_in(given).map([&](color::ChannelId id) { arguments->channels.push_back(id); });
    };
    const auto main = [arguments](const std::string& given) {
        return channel_in(given).map([&](color::ChannelId id) { arguments->main = id; });
    };
    const std::vector<Option> options{
        required(text("input", "FILE_OR_STRING", "A level or a colour string", arguments->input)),
        flag("--json", "Print the channels as JSON", arguments->json),
        {.names = "--channel", .value = "ID", .help = "Only this channel", .take = channel, .repeats = true},
        {"--main", "ID", "The main channel that LIGHTER is made from", main},
        number("--time", "T", "Seconds into the level", arguments->time, -1e9, 1e9),
        player_color("--p1", "The first player colour", arguments->p1),
        player_color("--p2", "The second player colour", arguments->p2),
        keyword("--lbg", "Which formula makes LBG", arguments->lbg, color::lbg_formulas)};
    return {"inspect colors", "Show the colour of each channel", options, [arguments] { return inspect(*arguments); }};
}

}  // namespace limn::cli
