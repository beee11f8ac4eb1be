#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <set>
#include <sstream>

#include "cli/program.hpp"
#include "cli/shader_scene.hpp"

namespace limn::test {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

Names names_in(const fs::path& folder) {
    Names names;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator{folder, ignored}) names.insert(entry.path().filename());
    return names;
}

class Export : public testing::Test {
protected:
    [[nodiscard]] Arguments command(const std::string& output, const Arguments& more) const {
        Arguments words{limn_path(), "render", project, "-o", output == "-" ? output : (out / output).native()};
        words.insert(words.end(), more.begin(), more.end());
        if (std::ranges::count(more, "--size") == 0) words.insert(words.end(), {"--size", "64x48"});
        return words;
    }
    Finished run(const std::string& output, const Arguments& more = {}) const {
        return Process{command(output, more)}.wait();
    }
    /// Runs it as "$@" in a line of shell.
    Finished run_in(const std::string& line, const std::string& output, const Arguments& more) const {
        auto words = command(output, more);
        words.insert(words.begin(), {"bash", "-c", line, "bash"});
        return Process{words}.wait();
    }
    /// Each frame adds to the one before.
    void use_feedback() {
        project = folder.write(
            "trail.frag", fill_with("texture2D(backbuffer, vec2(0.5)).rgb + 0.1, 1", "uniform sampler2D backbuffer;"));
    }
    [[nodiscard]] std::string probe(const std::string& video, const std::string& entries) const {
        return Process{{"ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=" + entries, "-of",
                        "default=nw=1:nk=1", "file:" + (out / video).native()}}
            .wait()
            .out;
    }
    [[nodiscard]] Image first_frame_of(const std::string& video) const {
        Process{{"ffmpeg", "-y", "-c:v",
                 video.ends_with(".webm")  ? "libvpx-vp9"
                 : video.ends_with(".mov") ? "prores"
                                           : "h264",
                 "-i", out / video, "-frames:v", "1", "-pix_fmt", "rgba", folder / "decoded.png"}}
            .wait();
        return load_image(folder / "decoded.png");
    }

    Folder folder;
    fs::path out = folder / "out";
    std::string project = shader_scene(folder, "moving", "color = vec4(at / size, fract(time * 4.0), 1);");
};

TEST_F(Export, FilesAreNumberedByFrameInFoldersMadeForThem) {
    ASSERT_TRUE(ended(run("my%20dir/100%%-%03d.PNG", {"--frames", "9:12"}), 0));
    EXPECT_EQ(names_in(out / "my%20dir"), (Names{"100%-009.PNG", "100%-010.PNG", "100%-011.PNG"}));
}

TEST_F(Export, AFeedbackFrameIsTheSameAloneInARangeAndInTheSequence) {
    use_feedback();
    ASSERT_TRUE(ended(run("all%d.png", {"--duration", "0.1"}), 0));
    ASSERT_TRUE(ended(run("part%d.png", {"--frames", "3:5"}), 0));
    ASSERT_TRUE(ended(run("alone.png", {"--frame", "4"}), 0));
    EXPECT_EQ(contents_of(out / "part4.png"), contents_of(out / "all4.png"));
    EXPECT_EQ(contents_of(out / "alone.png"), contents_of(out / "all4.png"));
    EXPECT_NE(contents_of(out / "all3.png"), contents_of(out / "all4.png"));
}

TEST_F(Export, RawFramesAreRgbaTopRowFirstAndInOrder) {
    const auto raw = run("-", {"--frames", "0:3"}).out;
    const Image last = render(project, {"--size", "64x48", "--frame", "2"});
    ASSERT_EQ(raw.size(), 3U * 64 * 48 * 4);
    EXPECT_TRUE(raw.ends_with({reinterpret_cast<const char*>(last.pixels.data()), raw.size() / 3}));
}

TEST_F(Export, ABadOutputIsWrongUsageBeforeTheProjectIsRead) {
    project = "no-such-project";
    folder.write("out/folder.png/file", "");
    EXPECT_TRUE(ended(run("a.jpg"), 2, ".png, .mp4"));
    EXPECT_TRUE(ended(run("a.png", {"--frames", "0:2"}), 2, "%04d"));
    EXPECT_TRUE(ended(run("%d-%d.png"), 2, "two places"));
    EXPECT_TRUE(ended(run("folder.png"), 2, "is a folder"));
    EXPECT_TRUE(ended(run("a.mp4", {"--alpha"}), 2, ".mov"));
    EXPECT_TRUE(ended(run("a.mp4", {"--resume"}), 2, "PNG"));
}

TEST_F(Export, AFileOfTheProjectIsNeverOverwritten) {
    const auto texture = folder.write("out/a.png", Image{{2, 2}});
    const auto before = contents_of(texture);
    folder.write("moving/scene.tml", scene_of("texture { id = T; filename = ../out/a.png }", "entity"));
    EXPECT_TRUE(ended(run("a.png"), 1, "the project reads that file"));
    EXPECT_EQ(contents_of(texture), before);
}

TEST_F(Export, VideosHaveExactFrameCountsAndOddSizes) {
    for (const std::string video : {"a.mp4", "a.webm", "a.mov", "a.gif"}) {
        ASSERT_TRUE(ended(run(video, {"--size", "33x21", "--frames", "2:9", "--fps", "50"}), 0));
        EXPECT_EQ(probe(video, "width,height,nb_read_frames"), "33\n21\n7\n") << video;
    }
}

TEST_F(Export, AGifLastsAsLongAsItsAnimationWithNoFrameThatPlayersSlowDown) {
    for (const auto& [options, seconds] : {std::pair{Arguments{"--duration", "1"}, 1.0},
                                           {{"--frames", "3:12"}, 0.15},
                                           {{"--duration", "0.5", "--fps", "240"}, 0.5}}) {
        const auto done = run("a.gif", options);
        ASSERT_EQ(done.err, "");
        Process delays{{"identify", "-format", "%T ", out / "a.gif"}};
        std::istringstream hundredths{delays.wait().out};
        double total = 0;
        for (int delay = 0; hundredths >> delay; total += delay) EXPECT_GE(delay, 2);
        EXPECT_DOUBLE_EQ(total / 100, seconds);
    }
}

TEST_F(Export, AVideoKeepsThePaceOfARecording) {
    project = folder.write("clock.frag", fill_with("vec3(u_time < 0.499), 1", "uniform float u_time;"));
    // Half a second at 240 frames a second, and then 20.
    const std::string replay = folder.write("uneven.replay", "1 length 0.004166666666666667\n121 length 0.05\n");
    for (const auto& range : {Arguments{"--frames", "0:130"}, {"--duration", "1"}}) {
        ASSERT_TRUE(ended(run("a.mp4", {"--input", replay, range[0], range[1]}), 0));
        Process decoder{{"ffmpeg", "-i", out / "a.mp4", "-s", "1x1", "-f", "rawvideo", "-pix_fmt", "gray", "-"}};
        std::string shades;
        for (const unsigned char shade : decoder.wait().out) shades += shade > 128 ? 'w' : 'b';
        EXPECT_EQ(shades, std::string(30, 'w') + std::string(30, 'b')) << range[0];
    }
    EXPECT_EQ(run("-", {"--input", replay, "--duration", "1", "--size", "1x1"}).out.size(), 130U * 4);
    EXPECT_EQ(render(project, {"--input", replay, "--time", "0.45"}).at(0, 0), white);
    EXPECT_EQ(render(project, {"--input", replay, "--time", "0.55"}).at(0, 0), black);
}

TEST_F(Export, ARecordedMouseKeepsItsPlaceAtAnotherSize) {
    project = folder.write("dot.frag",
                           fill_with("vec3(distance(gl_FragCoord.xy, u_mouse) < 2.0), 1", "uniform vec2 u_mouse;"));
    const std::string replay = folder.write("a.replay", "0 size 320 200\n0 mouse 240 50\n");
    EXPECT_EQ(render(project, {"--input", replay, "--size", "32x40"}).at(24, 30), white);
}

TEST_F(Export, VideoIsConvertedToAndTaggedAsBt709) {
    project = shader_scene(folder, "green", "color = vec4(0.2, 0.8, 0.2, 1);");
    for (const std::string video : {"a.mp4", "a.webm", "a.mov"}) {
        ASSERT_TRUE(ended(run(video, {"--frames", "0:2"}), 0));
        EXPECT_EQ(probe(video, "color_space,color_transfer,color_primaries"), "bt709\nbt709\nbt709\n") << video;
        EXPECT_TRUE(same_picture(first_frame_of(video), Image{{64, 48}, {51, 204, 51}}, 3)) << video;
    }
}

TEST_F(Export, AlphaIsStraightInEveryFormatThatHasIt) {
    project = shader_scene(folder, "glass", "color = vec4(1, 0.4, 0, 0.5);");
    const Image wanted{{64, 48}, {255, 102, 0, 128}};
    EXPECT_TRUE(same_picture(render(project, {"--alpha", "--size", "64x48"}), wanted, 1));
    for (const std::string video : {"a.webm", "a.mov"}) {
        ASSERT_TRUE(ended(run(video, {"--alpha", "--frames", "0:2"}), 0));
        EXPECT_TRUE(same_picture(first_frame_of(video), wanted, 3)) << video;
    }
}

TEST_F(Export, AVideosNameIsOnlyAName) {
    fs::create_directory(out);
    const Arguments words{
        "env", "-C", out, limn_path(), "render", project, "--size", "16x16", "--output=-a: b/$c;%d.mp4"};
    ASSERT_TRUE(ended(Process{words}.wait(), 0));
    EXPECT_EQ(names_in(out / "-a: b"), Names{"$c;%d.mp4"});
}

TEST_F(Export, AMissingFfmpegIsNamed) {
    EXPECT_TRUE(ended(Process{command("a.mp4", {}), {"PATH=" + folder.path().native()}}.wait(), 1, "need ffmpeg"));
    EXPECT_EQ(names_in(out), Names{});
}

TEST_F(Export, RunningOutOfRoomLeavesEarlierOutputsWhole) {
    project = shader_scene(folder, "noise", "color = vec4(fract(sin(at.xyx * at.yyx + time) * 4375.0), 1);");
    for (const std::string name : {"a0.png", "a.mp4", "a.mov"}) {
        folder.write("out/" + name, "earlier");
        const auto done = run_in("ulimit -f 4; export MESA_SHADER_CACHE_DISABLE=true; exec \"$@\"",
                                 name == "a0.png" ? "a%d.png" : name, {"--frames", "0:30"});
        EXPECT_TRUE(ended(done, 1, "cannot write"));
        EXPECT_EQ(contents_of(out / name), "earlier");
    }
    EXPECT_EQ(names_in(out), (Names{"a0.png", "a.mp4", "a.mov"}));
    EXPECT_TRUE(ended(run_in("exec \"$@\" > /dev/full", "-", {}), 1, "No space left"));
}

TEST_F(Export, WhatAScriptPrintsStaysOutOfRawFrames) {
    folder.write("a.c",
                 "#include <stdio.h>\nvoid update(void* self, void* entity, void* properties) {"
                 "printf(\"%d\", 1); putchar('2'); fputs(\"3\", stdout); puts(\"4\"); }\n");
    project = folder.write("scene.tml", scene_of("", "entity { logic-component { script-logic a.c } }"));
    const auto done = run("-", {"--trust", "--size", "1x1"});
    EXPECT_EQ(done.out.size(), 4U);
    EXPECT_EQ(done.err, "1234\n");
}

TEST_F(Export, AReaderThatLeavesEndsTheExport) {
    EXPECT_TRUE(ended(run_in("set -o pipefail; \"$@\" | head -c 1", "-", {"--duration", "9999"}), 1, "Broken pipe"));
}

TEST_F(Export, CtrlCLeavesAnEarlierVideoAndNothingElse) {
    folder.write("out/a.mp4", "earlier");
    Process limn{command("a.mp4", {"--duration", "99999"})};
    ASSERT_TRUE(eventually([&] { return names_in(out).size() == 2; }));
    EXPECT_TRUE(ended(limn.stop(SIGINT), 128 + SIGINT, "interrupted"));
    EXPECT_EQ(names_in(out), Names{"a.mp4"});
    EXPECT_EQ(contents_of(out / "a.mp4"), "earlier");
}

TEST_F(Export, ResumeKeepsWholeFramesAndRedrawsTheRest) {
    use_feedback();
    ASSERT_TRUE(ended(run("%d.png", {"--frames", "0:4"}), 0));
    const Arguments wanted{contents_of(out / "1.png"), contents_of(out / "2.png"), contents_of(out / "3.png")};
    const auto first_written = fs::last_write_time(out / "0.png");
    fs::resize_file(out / "1.png", 50);
    folder.write("out/2.png", Image{{1, 1}});
    fs::remove(out / "3.png");
    ASSERT_TRUE(ended(run("%d.png", {"--frames", "0:4", "--resume"}), 0));
    EXPECT_EQ(fs::last_write_time(out / "0.png"), first_written);
    for (std::size_t i = 0; i < 3; ++i) EXPECT_EQ(contents_of(out / fmt::format("{}.png", i + 1)), wanted[i]);
}

TEST_F(Export, GnuParallelSplitsAJobIntoTheSameFiles) {
    use_feedback();
    ASSERT_TRUE(ended(run("whole/%d.png", {"--frames", "0:6"}), 0));
    ASSERT_TRUE(ended(run_in("PARALLEL_HOME=" + (folder / "home").native() +
                                 " parallel --will-cite -q \"$@\" --frames {1}:{2} ::: 0 2 4 :::+ 2 4 6",
                             "split/%d.png", {"--resume"}),
                      0));
    ASSERT_EQ(names_in(out / "split"), names_in(out / "whole"));
    for (const auto& name : names_in(out / "whole"))
        EXPECT_EQ(contents_of(out / "split" / name), contents_of(out / "whole" / name));
}

TEST_F(Export, OnlyATerminalGetsAProgressBar) {
    EXPECT_EQ(run("%d.png", {"--frames", "0:3"}).err, "");
    const auto shown = run_in("script -qc \"$*\" /dev/null", "%d.png", {"--frames", "0:3"}).out;
    EXPECT_TRUE(holds(shown, "] 0/3"));
}

TEST_F(Export, SupersamplingKeepsTheSizeTheMouseAndDistancesInPixels) {
    project =
        shader_scene(folder, "box", "color = vec4(step(abs(at - mouse), vec2(4)), size.x / 255.0 * fwidth(at.x), 1);");
    EXPECT_TRUE(same_picture(render(project, {"--size", "64x48", "--mouse", "20,10", "--supersample", "3"}),
                             render(project, {"--size", "64x48", "--mouse", "20,10"})));
}

TEST_F(Export, SupersamplingAveragesCoverageWithNoDarkFringe) {
    project = shader_scene(folder, "edge", "color = at.x < 1.5 ? vec4(1, 0.4, 0, 1) : vec4(0, 0, 1, 0);");
    EXPECT_EQ(render(project, {"--size", "4x4", "--supersample", "2", "--alpha"}).at(1, 0), (Rgba{255, 102, 0, 128}));
    EXPECT_EQ(render(project, {"--size", "4x4", "--supersample", "2"}).at(1, 0), (Rgba{128, 51, 0}));
}

TEST_F(Export, SupersamplingKeepsTheLinesOfMistakesAndRefusesHugeSizes) {
    EXPECT_TRUE(ended(run("a.png", {"--size", "16000x16", "--supersample", "16"}), 1, "limit"));
    project = shader_scene(folder, "wrong", "color = oops;");
    EXPECT_TRUE(ended(run("a.png", {"--supersample", "2"}), 1, "a.frag:7:"));
}

}  // namespace
}  // namespace limn::test
