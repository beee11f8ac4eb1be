#include <algorithm>

#include "cli/program.hpp"
#include "cli/shader_scene.hpp"

namespace limn::test {
namespace {

namespace fs = std::filesystem;

class Golden : public testing::Test {
protected:
    Finished test(Arguments arguments) const {
        arguments.insert(arguments.begin(), {"test", "-o", folder / "failures"});
        return run_limn(arguments);
    }
    void configure(const std::string& lines) const { folder.write("a/test.tml", "size = 10 10\n" + lines); }

    Folder folder;
    std::string project =
        shader_scene(folder, "a", "color = vec4(time, mouse.x / 255.0, at.x < 1.0 ? level : 0.0, 1);");
};

TEST_F(Golden, AMissingFrameFailsSaysHowToMakeItAndLeavesTheProjectAlone) {
    const auto done = test({project});
    EXPECT_EQ(done.status, 1);
    EXPECT_TRUE(holds(done.err, "limn test " + project + " --update"));
    EXPECT_FALSE(fs::exists(folder / "a/golden"));
}

TEST_F(Golden, TheCommandThatItSuggestsCanBePasted) {
    folder.write("it's $x.frag", fill_with("1"));
    EXPECT_TRUE(holds(test({folder / "it's $x.frag"}).err, "/it'\\''s $x.frag' --update"));
}

TEST_F(Golden, WithNothingConfiguredOneFrameIsStoredAndThenPasses) {
    ASSERT_EQ(test({project, "--update"}).status, 0);
    EXPECT_TRUE(same_picture(load_image(folder / "a/golden/frame-0000.png"), render(project)));
    EXPECT_EQ(test({project + "/scene.tml"}).status, 0);
    EXPECT_FALSE(fs::exists(folder / "failures"));
}

TEST_F(Golden, AChangeFailsWithADifferenceImageUnlessItIsTolerated) {
    configure("");
    ASSERT_EQ(test({project, "--update"}).status, 0);
    const auto done = test({project, "--set", "level=0.2"});
    EXPECT_EQ(done.status, 1);
    EXPECT_TRUE(holds(done.err, "10 pixels (10%) differ by more than 2; the worst by 51"));
    const Image difference =
        load_image(fs::directory_iterator { folder / "failures" } -> path() / "frame-0000.diff.png");
    EXPECT_EQ(difference.at(0, 5), (Rgba{255, 0, 0}));
    EXPECT_EQ(difference.at(1, 5), (Rgba{0, 0, 0}));

    for (const auto& [line, status] :
         {std::pair{"tolerance = 51", 0}, {"tolerance = 50", 1}, {"outliers = 10", 0}, {"outliers = 9.9", 1}}) {
        configure(line);
        EXPECT_EQ(test({project, "--set", "level=0.2"}).status, status) << line;
        EXPECT_EQ(fs::is_empty(folder / "failures"), status == 0) << line;
    }
    EXPECT_TRUE(holds(test({project, "--size", "8x8"}).err, "it is 10x10, but the picture drawn is 8x8"));
}

TEST_F(Golden, NamedTestsHaveTheirOwnFramesSettingsAndReplays) {
    folder.write("a/route.txt", "2 mouse 77 0\n");
    configure("fps = 5\ntest bright\n\tset level = 1\ntest played\n\tinput = route.txt\n\tframes = 2 1\n");
    const auto done = test({project, "--update"});
    ASSERT_EQ(done.status, 0) << done.err;
    EXPECT_EQ(load_image(folder / "a/golden/bright-0000.png").at(0, 0), (Rgba{0, 0, 255}));
    EXPECT_EQ(load_image(folder / "a/golden/played-0001.png").at(0, 0), (Rgba{51, 0, 0}));
    EXPECT_EQ(load_image(folder / "a/golden/played-0002.png").at(0, 0), (Rgba{102, 77, 0}));
    EXPECT_EQ(test({project, "--fps", "60"}).status, 1);
}

TEST_F(Golden, ASingleFileKeepsItsPlanAndFramesUnderItsOwnName) {
    fs::rename(folder / "a/scene.tml", folder / "a/other.tml");
    folder.write("a/other.tml.test.tml", "\xEF\xBB\xBFsize = 4 2\r\nframes = 3\r\n");
    ASSERT_EQ(test({folder / "a/other.tml", "--update"}).status, 0);
    EXPECT_EQ(load_image(folder / "a/golden/other.tml/frame-0003.png").size, (Size{4, 2}));
}

TEST_F(Golden, AMistakeInTheTestFileHasAPlaceAndAMend) {
    configure("tolerence = 3\n");
    const auto done = test({project, "--update"});
    EXPECT_EQ(done.status, 1);
    EXPECT_TRUE(holds(done.err, "test.tml:2:1"));
    EXPECT_TRUE(holds(done.err, "did you mean 'tolerance'"));
    EXPECT_FALSE(fs::exists(folder / "a/golden"));
}

TEST_F(Golden, TheLimitOnFramesHoldsAtTheTestFilesRate) {
    configure("fps = 100000\n");
    EXPECT_TRUE(ended(test({project, "--duration", "1000"}), 1, "at most 100000 frames"));
}

TEST_F(Golden, AClassIsMarkedAgainstOneSolutionWhateverTheSubmissionsDo) {
    configure("");
    ASSERT_EQ(test({project, "--update"}).status, 0);
    const auto scripted = [&](const std::string& name, const std::string& body) {
        auto scene = contents_of(shader_scene(folder, name, "color = vec4(0);") + "/scene.tml");
        scene.insert(scene.find("\t\t\tshader-component"), "\t\t\tlogic-component\n\t\t\t\tscript-logic a.c\n");
        folder.write(name + "/a.c",
                     "void exit(int), abort(void);\nvoid update(void* s, Entity* e, Properties* p) {" + body + "}\n");
        return folder.write(name + "/scene.tml", scene).parent_path().native();
    };
    const std::pair<std::string, std::string> marks[] = {
        {"timed out ", scripted("hangs", "for (;;) {}")},
        {"crashed   ", scripted("crashes", "abort();")},
        {"crashed   ", scripted("leaves", "exit(0);")},
        {"passed    ", shader_scene(folder, "r&d", "color = vec4(0, 0, 0, 1);")},
        {"failed    ", shader_scene(folder, "wrong", "color = vec4(1);")},
        {"broken    ", shader_scene(folder, "broken", "color = \x01\xff;")}};
    Arguments arguments{"--against", project, "--trust", "--time-limit",         "8",
                        "-j",        "2",     "--junit", folder / "ci/marks.xml"};
    std::string wanted;
    for (const auto& [mark, path] : marks) {
        arguments.push_back(path);
        wanted += mark + path + "\n";
    }
    const auto done = test(arguments);
    EXPECT_EQ(done.status, 1);
    EXPECT_EQ(done.out, wanted + "1 of 6 passed\n") << done.err;
    const auto xml = contents_of(folder / "ci/marks.xml");
    EXPECT_TRUE(holds(xml, R"(tests="6" failures="1" errors="4")"));
    EXPECT_TRUE(holds(xml, "r&amp;d"));
    EXPECT_EQ(xml.find_first_of("\x01\xff"), std::string::npos);
}

TEST_F(Golden, TheExamplesMatchTheirFrames) {
    Arguments examples;
    for (const auto& entry : fs::recursive_directory_iterator{source_path("examples")}) {
        const fs::path& path = entry.path();
        if (!entry.is_directory()) continue;
        if (path.parent_path().filename() == "golden")
            examples.push_back(path.parent_path().parent_path() / path.filename());
        else if (path.filename() == "golden" && std::ranges::any_of(fs::directory_iterator{path}, [](const auto& file) {
                     return file.is_regular_file();
                 }))
            examples.push_back(path.parent_path());
    }
    ASSERT_FALSE(examples.empty());
    examples.insert(examples.begin(), {"test", "--trust"});
    const auto done = run_limn(examples);
    EXPECT_EQ(done.status, 0) << done.out << done.err;
}

}  // namespace
}  // namespace limn::test
