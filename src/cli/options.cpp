#include "cli/options.hpp"

#include <algorithm>
#include <ctime>

#include "core/files.hpp"
#include "core/limits.hpp"
#include "core/replay.hpp"

namespace limn::cli {
namespace {

Result<std::int64_t> date_in(const std::string& given) {
    for (const char* format :
         {"%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M", "%Y-%m-%d"}) {
        std::tm parts{};
        if (const char* end = strptime(given.c_str(), format, &parts); end == nullptr || *end != '\0') continue;
        const int month = parts.tm_mon;
        const std::int64_t seconds = timegm(&parts);  // It turns 30 February into a day of March.
        if (parts.tm_mon != month) return failure("that month has no such day");
        return seconds;
    }
    return failure("expected a date such as 2024-12-31 or 2024-12-31T23:59:00");
}

Result<> add_setting(PlayerOptions& target, const std::string& given) {
    const auto equals = given.find('=');
    if (equals == 0 || equals == given.npos) return failure("expected NAME=VALUE");
    auto name = given.substr(0, equals);
    std::erase_if(target.settings, [&](const auto& earlier) { return earlier.first == name; });
    target.settings.emplace_back(std::move(name), given.substr(equals + 1));
    return {};
}

Result<> add_define(PlayerOptions& target, const std::string& given) {
    const auto equals = given.find('=');
    if (equals == 0 || given.empty() || given.find('\n') != given.npos) return failure("expected NAME or NAME=VALUE");
    target.defines.emplace_back(given.substr(0, equals), equals == given.npos ? "1" : given.substr(equals + 1));
    return {};
}

std::int64_t frame_nearest(double seconds, const PlayerOptions& player) {
    Report told_on_loading;
    const auto& source = told_on_loading.add_source({}, read_file(player.replay).value_or(""));
    return ReplayClock{read_replay(source, told_on_loading), player.fps}.frame_at(seconds, 0.5);
}

}  // namespace

Option paths(std::string help, std::vector<std::string>& target) {
    return required(repeated({"paths", "PATH", std::move(help), appending_to(target)}));
}

Option required(Option option) {
    option.required = true;
    return option;
}

Option repeated(Option option) {
    option.repeats = true;
    return option;
}

void add_reading_options(std::vector<Option>& options, PlayerOptions& target) {
    options.push_back(repeated({"--set", "NAME=VALUE", "Override a variable, a literal uniform or a preview setting",
                                std::bind_front(add_setting, std::ref(target))}));
    options.push_back(
        repeated({"-I", "DIR", "Where a shader's #include also looks", appending_to(target.include_folders)}));
    options.push_back(repeated(
        {"-D", "NAME[=VALUE]", "Define a macro in every shader", std::bind_front(add_define, std::ref(target))}));
    options.push_back(flag("--trust", "Allow script-logic, which is native code", target.scripts, Scripts::run));
}

void add_player_options(std::vector<Option>& options, PlayerOptions& target) {
    options.push_back(
        {"--size", "WxH", "The default is the input's natural size, else 1280x720", [&target](const auto& given) {
             return numbers_in(given, 2, 1, limits::image_side, "xX").map([&](const auto& sides) {
                 target.size = {sides[0], sides[1]};
             });
         }});
    options.push_back(number("--fps", "F", "Frame n is at n / F seconds; the default is 60", target.fps,
                             limits::lowest_fps, limits::highest_fps));
    options.push_back({"--mouse", "X,Y", "Pixels from the bottom left", [&target](const auto& given) {
                           return numbers_in(given, 2, -1e6F, 1e6F).map([&](const auto& at) {
                               target.mouse_x = at[0];
                               target.mouse_y = at[1];
                           });
                       }});
    options.push_back(text("--input", "FILE", "Replay recorded or written input", target.replay));
    options.push_back(text("--save-dir", "DIR", "Where a game loads and saves", target.save_folder));
    options.push_back(number("--seed", "N", "For all that is random", target.seed, 0U, UINT32_MAX));
    options.push_back({"--date", "DATE", "The date at frame 0, as 2024-12-31[T23:59:00]", [&target](const auto& given) {
                           return date_in(given).map([&](std::int64_t date) { target.date = date; });
                       }});
    options.push_back(
        flag("--no-batch", "One draw per entity, all through GL: the reference picture", target.batch, false));
    add_reading_options(options, target);
}

Result<FrameRange> FrameChoice::range(const PlayerOptions& player) const {
    if (std::ranges::count(std::array{frame.has_value(), time.has_value(), frames.has_value(), duration.has_value()},
                           true) > 1)
        return failure("give only one of --frame, --time, --frames and --duration");
    const std::int64_t timed = time || duration ? frame_nearest(time ? *time : *duration, player) : 0;
    if (timed > limits::last_frame) return failure(fmt::format("that is past frame {}, the last", limits::last_frame));
    if (duration) return FrameRange{0, std::max<std::int64_t>(timed, 1)};
    const auto only = frame.value_or(timed);
    return frames.value_or(std::pair{only, only + 1});
}

void add_moment_options(std::vector<Option>& options, FrameChoice& target) {
    options.push_back(number<std::int64_t>("--frame", "N", "This frame", target.frame, 0, limits::last_frame));
    options.push_back(number("--time", "T", "The frame nearest to T seconds", target.time, 0.0, 1e9));
}

void add_range_options(std::vector<Option>& options, FrameChoice& target) {
    add_moment_options(options, target);
    options.push_back(
        {"--frames", "A:B", "Frames A up to, but not including, B", [&target](const auto& given) -> Result<> {
             const auto ends = numbers_in<std::int64_t>(given, 2, 0, limits::last_frame, ":");
             if (!ends) return failure(ends.error());
             if ((*ends)[0] >= (*ends)[1]) return failure("B must be greater than A");
             target.frames = {(*ends)[0], (*ends)[1]};
             return {};
         }});
    options.push_back(number("--duration", "S", "The first S seconds", target.duration, 1e-6, 1e9));
}

}  // namespace limn::cli
