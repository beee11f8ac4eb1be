#include "tools/export_video.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstring>

#include "core/text.hpp"

namespace limn::tools {
namespace fs = std::filesystem;
namespace {

bool has_odd_side(Size size) { return size.width % 2 != 0 || size.height % 2 != 0; }

std::string as_bt709(std::string_view pixel_format) {
    return fmt::format(
        "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bilinear+accurate_rnd,format={},"
        "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709 "
        "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 ",
        pixel_format);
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
            return "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer -f gif";
    }
}

}  // namespace

Diagnostics playback_warnings(const VideoDesc& video) {
    if (video.format == Format::mp4 && has_odd_side(video.size))
        return {{.severity = Severity::warning,
                 .code = "odd-size",
                 .message = "an MP4 with an odd side is stored as 4:4:4, which some players refuse",
                 .help = "an even --size plays everywhere"}};
    if (video.format == Format::gif && video.fps > 50)
        return {{.severity = Severity::warning,
                 .code = "gif-rate",
                 .message = "browsers slow down a GIF of more than 50 frames a second",
                 .help = "use --fps 50 or --fps 25"}};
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
    const auto options =
        fmt::format("ffmpeg -v error -xerror -y -f rawvideo -pix_fmt rgba -s {}x{} -framerate {} -i pipe:0 {}",
                    desc_.size.width, desc_.size.height, desc_.fps, encoding_of(desc_));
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
