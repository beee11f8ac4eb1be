// Times the colour evaluator and the level reader, and fails if either gives a wrong result.

#include <fmt/core.h>
#include <libdeflate.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "color/read.hpp"
#include "color/timeline.hpp"
#include "core/files.hpp"

namespace {

using namespace limn;
using namespace limn::color;

constexpr int channel_count = 1000;
constexpr int level_seconds = 120;

struct Dice {
    std::mt19937 random{1};

    int below(int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); }
    double time() { return below(level_seconds * 1000) / 1000.0; }
    Rgb rgb() { return {below(256) * 1.0, below(256) * 1.0, below(256) * 1.0}; }
    Hsv hsv() { return {below(360) - 180.0, 0.5 + below(100) / 100.0, 0.5 + below(100) / 100.0}; }
};

template <class Work>
double milliseconds(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

/// Of `work(0)` to `work(count - 1)`.
template <class Work>
double median_ms(int count, const Work& work) {
    std::vector<double> times(static_cast<std::size_t>(count));
    std::ranges::generate(times, [&, run = 0]() mutable { return milliseconds([&] { work(run++); }); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// 8,000 fades and 2,000 pulses. With `one_chain` each channel copies the one before; otherwise half copy any.
Description busy_timeline(Dice& dice, bool one_chain) {
    const auto definition = [&](ChannelId channel) {
        const ChannelId any = dice.below(2) * dice.below(channel);
        return Definition{.rgb = dice.rgb(), .copy = one_chain ? channel - 1 : any, .hsv = dice.hsv()};
    };
    Description description;
    for (ChannelId channel = 1; channel <= channel_count; ++channel)
        description.channels.push_back({channel, definition(channel)});
    for (int i = 0; i < 8000; ++i) {
        const ChannelId channel = 1 + dice.below(channel_count);
        description.triggers.push_back({channel, dice.time(), dice.below(40) / 10.0, definition(channel)});
    }
    for (int i = 0; i < 2000; ++i)
        description.pulses.push_back({1 + dice.below(channel_count), i % 4 == 0, dice.time(), 0.5, 1, 1.5, dice.rgb(),
                                      i % 3 == 0 ? std::optional{dice.hsv()} : std::nullopt});
    return description;
}

bool time_evaluator(std::string_view name, bool one_chain) {
    Dice dice;
    const auto description = busy_timeline(dice, one_chain);
    std::optional<Timeline> timeline;
    const double build = median_ms(3, [&](int) { timeline.emplace(description); });

    constexpr int frames = level_seconds * 60;
    std::vector<Color> played;
    const double play =
        median_ms(frames, [&](int frame) { played.push_back(timeline->at(frame / 60.0).channel(channel_count)); });
    bool same = true;
    const double seek = median_ms(2000, [&](int) {
        const int frame = dice.below(frames);
        same &= timeline->at(frame / 60.0).channel(channel_count) == played[static_cast<std::size_t>(frame)];
    });

    std::vector<Object> objects(20'000);
    for (auto& object : objects) object = {.main = 1 + dice.below(channel_count), .groups = {dice.below(1000)}};
    std::vector<Rgba> tints(objects.size());
    const auto palette = timeline->at(60);
    const double tint = median_ms(50, [&](int) {
        std::ranges::transform(objects, tints.begin(), [&](const auto& each) { return to_rgba(palette.main(each)); });
    });
    fmt::print("1,000 channels, 10,000 triggers, {}: play {:.3f} ms, seek {:.3f} ms (goal 0.160)\n", name, play, seek);
    fmt::print("  build {:.1f} ms, 20,000 objects {:.3f} ms\n", build, tint);
    return same;
}

/// Like a decorated level: one object in sixteen is a colour trigger or a pulse.
std::string level_text(Dice& dice) {
    std::string text = "kS38,";
    for (int channel = 1; channel <= 200; ++channel)
        text += fmt::format("1_{}_2_90_3_255_11_255_12_255_13_255_4_-1_6_{}_7_1_15_1_18_0_8_1|", channel, channel);
    text += ",kA13,0,kA4,0;";
    for (int i = 0; i < 100'000; ++i) {
        const int column = i / 100;
        const auto place = fmt::format("2,{},3,{}", column * 30 + dice.below(40) * 7.5, dice.below(20) * 30 + 15);
        const int channel = 1 + dice.below(200);
        if (i % 64 == 0)
            text += fmt::format("1,1006,{},36,1,51,{},45,0.1,47,0.5,7,{},8,0,9,0;", place, channel, dice.below(256));
        else if (i % 16 == 0)
            text += fmt::format("1,899,{},20,9,36,1,7,255,8,255,9,255,10,0.5,35,1,23,{},50,{},49,0a1a0.{}a0a0;", place,
                                channel, dice.below(channel), dice.below(100));
        else
            text += fmt::format("1,{},{},20,{},57,{}.161,64,1,67,1,25,{},6,{},21,{},24,7,32,0.5,41,1,43,0a1a0.8a0a0;",
                                1100 + dice.below(30), place, i / 5000, i / 400, dice.below(4), dice.below(4) * 90,
                                channel);
    }
    return text;
}

std::string base64(std::string_view stream) {
    std::string text;
    unsigned bits = 0;
    int pending = 0;
    for (const char byte : std::string{stream} + '\0') {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (pending += 8; pending >= 6; pending -= 6)
            text += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"[bits >> (pending - 6) & 63];
    }
    return text.substr(0, (stream.size() * 4 + 2) / 3);
}

bool time_reader() {
    Dice dice;
    auto text = level_text(dice);
    std::string gzip(text.size(), '\0');
    auto* compressor = libdeflate_alloc_compressor(6);
    gzip.resize(libdeflate_gzip_compress(compressor, text.data(), text.size(), gzip.data(), gzip.size()));
    libdeflate_free_compressor(compressor);
    const auto path = std::filesystem::temp_directory_path() / fmt::format("limn-bench-{}.gmd", getpid());
    bool right = write_file(path, "<d><k>k4</k><s>" + base64(gzip) + "</s></d>").has_value();

    // The baseline gets its input in memory and its output allocated; the reader starts from the file.
    auto* decompressor = libdeflate_alloc_decompressor();
    const auto inflate_once = [&] {
        right &= libdeflate_gzip_decompress(decompressor, gzip.data(), gzip.size(), text.data(), text.size(),
                                            nullptr) == LIBDEFLATE_SUCCESS;
    };
    const auto load_once = [&] {
        Report report;
        Loader loader{report};
        const auto level = load_colors(loader, path);
        right &= level && level->colors.triggers.size() + level->colors.pulses.size() == 100'000 / 16;
    };
    double inflate = milliseconds(inflate_once);
    double load = milliseconds(load_once);
    for (int run = 0; run < 20; ++run) {
        inflate = std::min(inflate, milliseconds(inflate_once));
        load = std::min(load, milliseconds(load_once));
    }
    libdeflate_free_decompressor(decompressor);
    std::filesystem::remove(path);
    fmt::print("100,000 objects, {} KB: load {:.1f} ms, libdeflate alone {:.1f} ms: {:.2f}x (goal 3x)\n",
               text.size() / 1000, load, inflate, load / inflate);
    return right;
}

}  // namespace

int main() {
    if (time_evaluator("half of them copies", false) && time_evaluator("all in one chain", true) && time_reader())
        return 0;
    fmt::print(stderr, "wrong result\n");
    return 1;
}
