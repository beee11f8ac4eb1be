#include <rapidcheck.h>

#include <algorithm>

#include "import/open.hpp"
#include "support/support.hpp"

namespace limn::import {
namespace {

class TranslationTest : public testing::Test {
protected:
    /// The problems of a file, which must all name it.
    std::string problems_of(const std::string& name, std::string_view text) {
        Report report;
        Loader loader{report};
        const auto file = folder_.write(name, text);
        static_cast<void>(open(file, loader, {}));
        watched_ = loader.paths();
        for (const auto& problem : report.diagnostics()) EXPECT_TRUE(problem.file.starts_with(file.native()));
        return test::places_of(report.diagnostics());
    }

    [[nodiscard]] bool watches(const std::string& name) const {
        return std::ranges::count(watched_, folder_ / name) > 0;
    }

    test::Folder folder_;
    std::vector<std::filesystem::path> watched_;
};

constexpr std::string_view filter = R"(/*{
"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}, {"NAME": "size", "TYPE": "float", "DEFAULT": 2, "MIN": 1, "MAX": 9}],
"PASSES": [{"TARGET": "small", "WIDTH": "$WIDTH / $size"}, {}]
}*/
void main() { gl_FragColor = PASSINDEX == 0 ? IMG_THIS_PIXEL(inputImage) : IMG_THIS_PIXEL(small); })";

constexpr std::string_view toy = R"({"info": {"tags": ["frames"]}, "renderpass": [
{"type": "buffer", "outputs": [{"id": "4dXGR8"}], "code": "void mainImage(out vec4 o, vec2 p) {}",
"inputs": [{"channel": 0, "type": "keyboard", "sampler": {"filter": "nearest"}}]},
{"type": "image", "code": "void mainImage(out vec4 o, vec2 p) {}", "inputs": [{"channel": 1, "type": "buffer", "id": 257}]}]})";

std::string with(std::string_view text, std::string_view from, std::string_view to) {
    return std::string{text}.replace(text.find(from), from.size(), to);
}

TEST_F(TranslationTest, MistakesInAnIsfHeaderAreAtTheirOwnLines) {
    EXPECT_EQ(problems_of("a.fs", filter), "");
    EXPECT_EQ(problems_of("a.fs", with(filter, "\"float\"", "\"flaot\"")), "unknown-keyword@2:78");
    EXPECT_EQ(problems_of("a.fs", with(filter, "\"size\"", "\"a\\n\\tb\"")), "wrong-form@2:62");
    EXPECT_EQ(problems_of("a.fs", with(filter, "\"small\",", "\"small\"")), "bad-json@3:37");
    EXPECT_TRUE(problems_of("a.fs", with(filter, "$size", "$sise")).ends_with("@3:41"));
}

TEST_F(TranslationTest, MistakesInAShadertoyExportAreAtTheirOwnLines) {
    EXPECT_EQ(problems_of("a.json", toy), "");
    EXPECT_EQ(problems_of("a.json", with(toy, "\"channel\": 0", "\"channel\": 4")), "out-of-range@3:24");
    EXPECT_EQ(problems_of("a.json", with(toy, "keyboard", "video")), "missing-file@3:12");
    EXPECT_EQ(problems_of("a.json", R"({"Error": "Shader not found"})"), "unknown-format@1:11");
}

TEST_F(TranslationTest, TheFileAndAllThatItMightReadAreWatched) {
    problems_of("a.fs", filter);
    EXPECT_TRUE(watches("a.fs") && watches("a.vs"));
    EXPECT_EQ(problems_of("b.frag",
                          "uniform sampler2D u_tex0; // photo.png\n"
                          "void main() { gl_FragColor = texture2D(u_tex0, vec2(0)); }"),
              "missing-file@1:30");
    EXPECT_TRUE(watches("b.frag") && watches("photo.png"));
}

TEST_F(TranslationTest, ADamagedFileIsReadOrRefusedInItsOwnName) {
    EXPECT_TRUE(rc::check([&](bool isf) {
        std::string text{isf ? filter : toy};
        const auto at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
        text.replace(at, *rc::gen::inRange<std::size_t>(0, 8),
                     *rc::gen::element<std::string>("", "\"", "{}", "-1", "$("));
        problems_of(isf ? "a.fs" : "a.json", text);
        RC_ASSERT(!HasFailure());
    }));
}

}  // namespace
}  // namespace limn::import
