#include <algorithm>

#include "player/projects.hpp"

namespace limn::test {
namespace {

std::vector<std::string> reference_files() {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{source_path("tests/scenes")})
        if (entry.path().extension() == ".tml")
            files.push_back(entry.path().lexically_relative(source_path("tests/scenes")));
    std::ranges::sort(files);
    return files;
}

struct Reference : testing::TestWithParam<std::string> {};

TEST_P(Reference, DrawsWhatGlslSceneDraws) {
    const auto file = source_path("tests/scenes") / GetParam();
    for (const bool batch : {true, false}) {
        Player player{file,
                      {.size = Size{320, 240}, .mouse_x = 80, .mouse_y = 60, .batch = batch, .scripts = Scripts::run}};
        const auto problems = player.load();
        ASSERT_FALSE(has_errors(problems)) << testing::PrintToString(problems);
        EXPECT_TRUE(
            same_picture(Playing::frame_of(player, 90), load_image(file.parent_path() / "expected.png"), 8, 0.005));
    }
}

INSTANTIATE_TEST_SUITE_P(Scenes, Reference, testing::ValuesIn(reference_files()), [](const auto& info) {
    auto name = info.param.substr(0, info.param.rfind('.'));
    std::ranges::replace_if(
        name, [](char c) { return c == '-' || c == '/'; }, '_');
    return name;
});

}  // namespace
}  // namespace limn::test
