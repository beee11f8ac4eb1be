#include "tools/export.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <deque>
#include <future>
#include <thread>

#include "core/files.hpp"
#include "core/image_file.hpp"
#include "core/report.hpp"
#include "player/engine.hpp"
#include "tools/export_video.hpp"

namespace limn::tools {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_queued_pixels = std::size_t{1} << 27U;

/// Runs a bounded number of writes behind the drawing, and reports those that fail.
class WriteQueue {
public:
    WriteQueue(std::size_t width, Report& report) : width_{width}, report_{report} {}

    void add(const fs::path& path, std::function<Result<>()> write) {
        while (running_.size() >= width_) finish_oldest();
        if (report_.failed()) return;
        running_.emplace_back(path, std::async(std::launch::async, [write = std::move(write)] {
                                  // A closed pipe or a size limit is then an error like any other.
                                  sigset_t signals;
                                  sigemptyset(&signals);
                                  sigaddset(&signals, SIGPIPE);
                                  sigaddset(&signals, SIGXFSZ);
                                  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
                                  return write();
                              }));
    }

    void drain() {
        while (!running_.empty()) finish_oldest();
    }

    /// Only the first failure is told: a full disk fails every write.
    void expect(const fs::path& path, const Result<>& written) {
        if (written || report_.failed()) return;
        const auto name = path == "-" ? "to standard output" : fmt::format("'{}'", path.native());
        report_.error("output", {}, fmt::format("cannot write {}: {}", name, written.error()));
    }

private:
    void finish_oldest() {
        expect(running_.front().first, running_.front().second.get());
        running_.pop_front();
    }

    std::size_t width_;
    Report& report_;
    std::deque<std::pair<fs::path, std::future<Result<>>>> running_;
};

std::string_view bytes_of(const Image& image) {
    return {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(Rgba)};
}

/// Whether a file is a PNG that reaches its end and has the size and channels that this job would give it.
bool is_finished(const fs::path& path, Size size, Channels channels) {
    const auto bytes = read_file(path);
    return bytes && bytes->starts_with(png_start(size, channels)) && bytes->ends_with("IEND\xAE\x42\x60\x82");
}

/// The frame that each picture of the output shows.
class Schedule {
public:
    Schedule(const Replay& replay, const Export& job, bool keeps_pace)
        : clock_{replay, job.fps}, first_{job.first}, end_{job.end}, fps_{job.fps}, keeps_pace_{keeps_pace} {}

    [[nodiscard]] std::int64_t pictures() const {
        if (!keeps_pace_) return end_ - first_;
        return std::max(1LL, std::llround((clock_.time_of(end_) - clock_.time_of(first_)) * fps_));
    }

    [[nodiscard]] std::int64_t frame_in(std::int64_t picture) const {
        if (!keeps_pace_) return first_ + picture;
        constexpr double past_rounding = 1e-3;
        const double time = clock_.time_of(first_) + static_cast<double>(picture) / fps_;
        return std::clamp(clock_.frame_at(time, past_rounding), first_, end_ - 1);
    }

private:
    ReplayClock clock_;
    std::int64_t first_;
    std::int64_t end_;
    double fps_;
    bool keeps_pace_;
};

class Exporter {
public:
    Exporter(Player& player, const Export& job, OutputName name)
        : player_{player},
          job_{job},
          name_{std::move(name)},
          schedule_{player.engine().replay(), job, name_.is_video()},
          queue_{queue_width(), report_} {}

    Diagnostics run() {
        const auto stride = frame_stride(name_.format, job_.fps);
        progress_.total = (schedule_.pictures() + stride - 1) / stride;
        std::optional<std::int64_t> shown;
        for (std::int64_t picture = 0; picture < schedule_.pictures() && go_on(); picture += stride) {
            const auto frame = schedule_.frame_in(picture);
            const auto path = name_.of_frame(frame);
            if (job_.resume && is_finished(path, player_.size(), channels())) {
                ++progress_.skipped;
                continue;
            }
            if (std::exchange(shown, frame) != frame)
                for (auto& problem : player_.seek(frame)) report_.add(std::move(problem));
            if (report_.failed()) break;
            queue_.expect(path, prepare(path));
            write(path, player_.capture());
            ++progress_.drawn;
        }
        queue_.drain();
        if (video_ && go_on()) queue_.expect(name_.before, video_->finish([this] { return go_on(); }));
        return report_.diagnostics();
    }

private:
    [[nodiscard]] Channels channels() const { return job_.alpha ? Channels::rgba : Channels::rgb; }

    /// A stream takes its frames in order; files are encoded on every core.
    [[nodiscard]] std::size_t queue_width() const {
        if (name_.format != Format::png) return 1;
        const std::size_t cores = std::thread::hardware_concurrency();
        return std::max<std::size_t>(1, std::min(cores, most_queued_pixels / player_.size().area()));
    }

    bool go_on() {
        if (!report_.failed() && !job_.progress(progress_))
            report_.error("interrupted", {}, "interrupted",
                          name_.digits ? "the frames written so far are whole; --resume carries on from them" : "");
        return !report_.failed();
    }

    [[nodiscard]] Result<> prepare(const fs::path& path) const {
        if (name_.format == Format::raw) return {};
        std::error_code error;
        const auto is_output = [&](const fs::path& file) { return fs::equivalent(file, path, error); };
        if (fs::exists(path, error) && std::ranges::any_of(player_.files(), is_output))
            return failure("the project reads that file");
        if (progress_.drawn > 0 || !path.has_parent_path()) return {};
        fs::create_directories(path.parent_path(), error);
        if (error) return failure(error.message());
        return {};
    }

    void write(const fs::path& path, Image picture) {
        if (report_.failed()) return;
        if (name_.format == Format::png)
            return queue_.add(path, [path, picture = std::move(picture), channels = channels()] {
                return write_file(path, encode_png(picture, channels));
            });
        if (progress_.drawn == 0) start_stream(picture.size);
        if (picture.size != stream_size_)
            queue_.expect(path, failure("the replay changes the size of the picture; fix it with --size"));
        queue_.add(path, [this, picture = std::move(picture)] {
            return video_ ? video_->add(bytes_of(picture)) : write_all(STDOUT_FILENO, bytes_of(picture));
        });
    }

    void start_stream(Size size) {
        stream_size_ = size;
        if (name_.format == Format::raw) return;
        const VideoDesc desc{name_.format, name_.before, size, job_.fps, schedule_.pictures(), job_.alpha};
        for (auto& warning : playback_warnings(desc)) report_.add(std::move(warning));
        queue_.expect(desc.path, video_.emplace(desc).start());
    }

    Player& player_;
    const Export& job_;
    OutputName name_;
    Schedule schedule_;
    Report report_;
    std::optional<Video> video_;
    Size stream_size_;
    Progress progress_;
    WriteQueue queue_;  ///< Last, so that its writes end before what they use does.
};

}  // namespace

Result<OutputName> check_export(const Export& job) {
    auto name = parse_output_name(job.output);
    if (!name) return name;
    const Format format = name->format;
    if (format == Format::png && !name->digits && job.end - job.first > 1)
        return failure("several frames need a name with a place for the number, such as f%04d.png");
    if (format != Format::png && job.resume) return failure("--resume works only with PNG files");
    if (format == Format::mp4 && job.alpha) return failure("MP4 has no transparency; use .mov or .webm with --alpha");
    if (format == Format::raw) {
        if (isatty(STDOUT_FILENO) != 0) return failure("raw frames need a pipe or a file, not a terminal");
        return name;
    }
    std::error_code ignored;
    if (const auto path = name->of_frame(job.first); fs::is_directory(path, ignored))
        return failure(fmt::format("the output '{}' is a folder", path.native()));
    return name;
}

Diagnostics export_frames(Player& player, const Export& job) {
    auto name = check_export(job);
    if (!name) return {{.code = "output", .message = name.error()}};
    return Exporter{player, job, std::move(*name)}.run();
}

}  // namespace limn::tools
