#include "tools/export_video.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/text.hpp"

namespace limn::tools {
namespace fs = std::filesystem;
namespace {

/// A GIF counts time in hundredths of a second, and players show a frame that is shorter than two for ten.
constexpr double gif_ticks_a_second = 100;
constexpr double shortest_gif_frame = 2;
constexpr double longest_gif_frame = 65'535;

bool has_odd_side(Size size) { return size.width % 2 != 0 || size.height % 2 != 0; }

std::string as_bt709(std::string_view pixel_format) {
    return fmt::format(
        "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bilinear+accurate_rnd,format={},"
        "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709 "
        "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 ",
        pixel_format);
}

/// In ticks: what the other frames leave of the animation's length.
double last_gif_frame(const VideoDesc& video) {
    const auto tick_of = [&](std::int64_t frame) {
        return std::round(static_cast<double>(frame) / video.fps * gif_ticks_a_second);
    };
    const auto stride = frame_stride(Format::gif, video.fps);
    const auto last = (video.frames - 1) / stride * stride;
    return std::clamp(tick_of(video.frames) - tick_of(last), shortest_gif_frame, longest_gif_frame);
}

std::string encoding_of(const VideoDesc& video) {
    switch (video.format) {
        case Format::mp4:  // H.264 has no odd sizes at half the colour resolution.
            return as_bt709(has_odd_side(video.size) ? "yuv444p" : "yuv420p") +
                   "-c:v libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4";
        case Format::webm:
            return as_bt709(video.alpha ? "yuva420p" : "yuv420p") +
                   "-c:v libvpx-vp9 -crf 24 -b:v 0 -deadline good -cpu-used 5 -row-mt 1 -f webm";
        case Format::mov:
            return as_bt709(video.alpha ? "yuva444p10le" : "yuv444p10le") +
                   "-c:v prores_ks -profile:v 4444 -qscale:v 4 -vendor apl0 -movflags +write_colr -f mov";
        default:  // One palette for all frames would need them all in memory.
            return fmt::format(
                "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer "
                "-final_delay {:.0f} -f gif",
                last_gif_frame(video));
    }
}

}  // namespace

std::int64_t frame_stride(Format format, double fps) {
    return format == Format::gif ? std::llround(std::ceil(fps * shortest_gif_frame / gif_ticks_a_second)) : 1;
}

Diagnostics playback_warnings(const VideoDesc& video) {
    if (video.format == Format::mp4 && has_odd_side(video.size))
        return {{.severity = Severity::warning,
                 .code = "odd-size",
                 .message = "an MP4 with an odd side is stored as 4:4:4, which some players refuse",
                 .help = "an even --size plays everywhere"}};
    return {};
}

Video::Video(VideoDesc desc)
    : desc_{std::move(desc)}, unfinished_{desc_.path.parent_path() / fmt::format(".limn-{}.part", gettid())} {}

Video::~Video() {
    ffmpeg_.reset();
    std::error_code ignored;
    fs::remove(unfinished_, ignored);
}

Result<> Video::start() {
    // ffmpeg would write through a link of this name.
    std::error_code ignored;
    fs::remove(unfinished_, ignored);
    const double rate = desc_.fps / static_cast<double>(frame_stride(desc_.format, desc_.fps));
    const auto options =
        fmt::format("ffmpeg -v error -xerror -y -f rawvideo -pix_fmt rgba -s {}x{} -framerate {} -i pipe:0 {}",
                    desc_.size.width, desc_.size.height, rate, encoding_of(desc_));
    const auto words = split_words(options);
    std::vector<std::string> command{words.begin(), words.end()};
    // The prefix keeps ffmpeg from reading the folder's name as an option or a protocol.
    command.push_back("file:" + unfinished_.native());
    auto started = Child::run(std::move(command));
    if (!started)
        return failure(fmt::format("videos need ffmpeg on the PATH ({}); install it, or write PNG files: f%04d.png",
                                   started.error()));
    ffmpeg_ = std::move(*started);
    return {};
}

Result<> Video::add(std::string_view pixels) {
    if (ffmpeg_->feed(pixels)) return {};
    return wait([] { return true; }).and_then([]() -> Result<> { return failure("ffmpeg ended early"); });
}

Result<> Video::wait(const std::function<bool()>& go_on) {
    ffmpeg_->close_input();
    auto ending = ffmpeg_->poll();
    for (; !ending; ending = ffmpeg_->poll())
        if (!go_on()) return failure("interrupted");
    if (ending->signal != 0) return failure(fmt::format("ffmpeg was stopped: {}", strsignal(ending->signal)));
    // When the disk fills as it closes the file, ffmpeg says so but still reports success.
    const std::string said = ffmpeg_->output();
    if (ending->status == 0 && said.find("Error ") == said.npos) return {};
    std::string_view lines = said;
    return failure(fmt::format("ffmpeg failed: {}", take_line(lines)));
}

Result<> Video::finish(const std::function<bool()>& go_on) {
    return wait(go_on).and_then([&]() -> Result<> {
        std::error_code error;
        fs::rename(unfinished_, desc_.path, error);
        if (error) return failure(error.message());
        return {};
    });
}

}  // namespace limn::tools
