#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "limn/diagnostic.hpp"
#include "limn/image.hpp"
#include "tools/child.hpp"
#include "tools/export_name.hpp"

namespace limn::tools {

struct VideoDesc {
    Format format = Format::mp4;
    std::filesystem::path path;
    Size size;
    double fps = 60;          ///< Of the animation.
    std::int64_t frames = 1;  ///< Of the animation.
    bool alpha = false;
};

/// A video takes one frame of the animation in so many. Only a GIF can be too slow for them all.
[[nodiscard]] std::int64_t frame_stride(Format format, double fps);

/// Warnings of what some players will make of the video.
[[nodiscard]] Diagnostics playback_warnings(const VideoDesc& video);

/// A video that ffmpeg is writing under a hidden name. Unless it is finished, nothing of it stays.
class Video {
public:
    explicit Video(VideoDesc desc);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();

    [[nodiscard]] Result<> start();
    /// Takes one frame of RGBA pixels.
    [[nodiscard]] Result<> add(std::string_view pixels);
    /// Waits for ffmpeg while `go_on` allows, and then gives the file its name.
    [[nodiscard]] Result<> finish(const std::function<bool()>& go_on);

private:
    [[nodiscard]] Result<> wait(const std::function<bool()>& go_on);

    VideoDesc desc_;
    std::filesystem::path unfinished_;
    std::unique_ptr<Child> ffmpeg_;
};

}  // namespace limn::tools
