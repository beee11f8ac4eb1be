#include <fmt/core.h>

#include <map>

#include "atlas/limits.hpp"
#include "color/limits.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "glsl/limits.hpp"
#include "program.hpp"
#include "scene/limits.hpp"
#include "tml/limits.hpp"
#include "world/limits.hpp"

namespace limn::test {
namespace {

using Files = std::map<std::string, std::string>;

/// In each copy, {0} is its number and {1} the next.
std::string times(std::size_t count, std::string_view pattern) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i, i + 1);
    return text;
}

std::string scene_of(const std::string& top, const std::string& entities = "\t\tentity\n") {
    return top + "scenes\n\tscene\n\t\tid = S\n" + entities +
           "rendering\n\trender-pass\n\t\tframebuffer-id = default\n\t\tscene-id = S\n";
}

Files shader_of(const std::string& text, const std::string& dialect = "") {
    return {{"scene.tml", scene_of("resources\n\tshader\n\t\tid = A\n\t\tfragment = a.frag\n" + dialect)},
            {"a.frag", text + "\nvoid main() { gl_FragColor = vec4(1); }\n"}};
}

Files game_of(const std::string& first_script, Files files = {}) {
    files.emplace("world.tml", "");
    files.emplace("data/scripts/system/initialization.bspt", first_script);
    return files;
}

const std::string gorilla = "[Texture]\nfile a.png\n";
const std::string bmfont = "common lineHeight=9 base=8 scaleW=8 scaleH=8\n";

struct Limits : testing::Test {
    Folder folder;
    Arguments command{"check"};

    /// With 1 GiB of address space and 10 seconds of processor time.
    std::string problems(const Files& files, const std::string& opened = "") {
        folder.write("a.png", Image{{8, 8}});
        for (const auto& [name, text] : files) folder.write(name, text);
#ifdef __SANITIZE_ADDRESS__
        Arguments words{limn_path()};  // The sanitizer reserves terabytes.
#else
        Arguments words{"prlimit", "--as=1073741824", "--cpu=10", limn_path()};
#endif
        words.insert(words.end(), command.begin(), command.end());
        words.push_back(folder / opened);
        // Each thread of the driver would take address space of its own.
        const auto done = Process{words, {"LP_NUM_THREADS=0", "MALLOC_ARENA_MAX=1"}}.wait();
        EXPECT_LE(done.status, 1) << done.err.substr(0, 300);
        return done.out + done.err;
    }

    /// One error must name both the place and the limit.
    template <class Limit>
    void refuses(const Files& files, std::string_view place, Limit limit, const std::string& opened = "") {
        const auto said = problems(files, opened);
        for (std::string_view rest = said; !rest.empty();) {
            const auto line = take_line(rest);
            if (line.find(place) == line.npos || line.find(" error: ") == line.npos) continue;
            auto message = std::string{line.substr(line.find(" error: "))};
            while (rest.starts_with(' '))
                if (const auto more = take_line(rest); more.starts_with("  help:")) message += more;
            std::erase(message, ',');
            if (message.find(fmt::format("{}", limit)) != message.npos) return;
        }
        ADD_FAILURE() << "no error at " << place << " says " << limit << ": " << said.substr(0, 600);
    }

    void helps(const Files& files, std::string_view help) {
        const auto said = problems(files);
        EXPECT_NE(said.find(help), said.npos) << help << " is not in: " << said.substr(0, 600);
    }
};

TEST_F(Limits, OfFiles) {
    const auto scene = scene_of("resources\n\ttexture\n\t\tid = A\n\t\tfilename = big.png\n");
    std::filesystem::resize_file(folder.write("big.png", ""), limits::file_bytes + 1);
    refuses({{"scene.tml", scene}}, "scene.tml:4:", limits::file_bytes >> 20);
    folder.write("big.png", Image{{limits::image_side + 1, 1}});
    refuses({}, "scene.tml:4:", limits::image_side);
    helps({{"scene.tml", scene_of("", times(limits::diagnostics + 1, "\t\tkey{0} = 1\n"))}}, "only the first 1000");
}

TEST_F(Limits, OfReplays) {
    command = {"render", "-o", folder / "out.png", "--input", folder / "keys"};
    refuses({{"scene.tml", scene_of("")}, {"keys", fmt::format("{} down A", limits::last_frame + 1)}},
            "keys:1:", limits::last_frame);
    refuses({{"keys", fmt::format("date {}", limits::date_seconds + 1)}}, "keys:1:", limits::date_seconds);
}

TEST_F(Limits, OfTml) {
    using namespace tml::limits;
    const auto refused = [&](const std::string& top, const std::string& line, std::size_t limit) {
        refuses({{"scene.tml", scene_of(top, "\t\tentity\n\t\t\t" + line + "\n")}}, "scene.tml:", limit);
    };
    std::string deep;
    for (std::size_t depth = 0; depth < nesting + 2; ++depth) deep += std::string(depth, '\t') + "a\n";
    refused(deep, "name = a", nesting);
    refused(times(chain, "template\n\tname = T{0}\n\tuse-template T{1}\n") + "template\n\tname = T50\n\tentity\n",
            "use-template T0", chain);
    refused("variables\n" + times(chain + 1, "\tV{0} = $(V{1})\n") + "\tV51 = 1\n", "name = $(V0)", chain);
    refused("", "name = _i (" + times(expression_nesting + 1, " (") + " 1" + times(expression_nesting + 2, " )"),
            expression_nesting);
    refused(times(22, "template\n\tname = T{0}\n\tuse-template T{1}\n\tuse-template T{1}\n") +
                "template\n\tname = T22\n\tentity\n",
            "use-template T0", added_entries);
    refused("variables\n" + times(24, "\tV{0} = $(V{1}) $(V{1})\n") + "\tV24 = 1\n", "name = $(V0)", added_words);
}

TEST_F(Limits, OfScenes) {
    using namespace scene::limits;
    const auto mesh = [](const std::string& lines) {
        return Files{{"scene.tml", scene_of("resources\n\tmesh\n\t\tid = M\n" + lines)}};
    };
    refuses(mesh("\t\tcustom-vertex-layout\n\t\t\tx y" + times(layout_columns - 1, " c{0}") + "\n"),
            "scene.tml:5:", layout_columns);
    refuses(mesh("\t\tvertex-layout\n\t\t\tx y\n\t\tpoint-mesh 4096 4097\n\t\t\t0 0\n\t\t\t1 0\n\t\t\t0 1\n"),
            "scene.tml:6:", grid_vertices);
    refuses(
        {{"scene.tml", scene_of("resources\n" + times(5, "\tframebuffer\n\t\tid = F{0}\n\t\tsize = 16384 16384\n"))}},
        "scene.tml:", "4 GiB");
    refuses({{"a.obj", times(face_corners + 1, "v {0} {1} 0\n") + "f" + times(face_corners + 1, " {1}") + "\n"},
             *mesh("\t\tfilename = a.obj\n").begin()},
            "a.obj:1026:", face_corners);
}

TEST_F(Limits, OfPasses) {
    using namespace scene::limits;
    const auto refused = [&](const std::string& resource, const std::string& line, auto limit) {
        auto files = shader_of(times(named_samplers + 1, "uniform sampler2D t{0};\n"));
        files["scene.tml"] = "resources\n\tshader\n\t\tid = A\n\t\tfragment = a.frag\n" + resource +
                             "rendering\n\trender-pass\n\t\tshader-id = A\n" + line;
        refuses(files, "scene.tml:", limit);
    };
    refused("", fmt::format("\t\trepeat = {}\n", repeats + 1), repeats);
    refused("", fmt::format("\t\tdispatch = {} 1 1\n", work_groups + 1), work_groups);
    refused("", fmt::format("\t\tdraw = points {}\n", drawn_vertices + 1), drawn_vertices);
    refused(fmt::format("\tframebuffer\n\t\tid = F\n\t\tsamples = {}\n", samples + 1), "", samples);
    refused(fmt::format("\tbuffer\n\t\tid = B\n\t\tbytes = {}\n", buffer_bytes + 1), "", buffer_bytes);
    refused("\ttexture\n\t\tid = T\n\t\tfilename = a.png\n", times(named_samplers + 1, "\t\ttexture t{0} = T\n"),
            named_samplers);
}

TEST_F(Limits, OfShaders) {
    using namespace glsl::limits;
    auto nested = shader_of("#include \"0.glsl\"");
    for (std::size_t i = 0; i <= include_depth; ++i)
        nested[fmt::format("{}.glsl", i)] = fmt::format("#include \"{}.glsl\"\n", i + 1);
    refuses(nested, ".glsl:1:", include_depth);
    auto wide = shader_of(times(17, "#include \"{0}.glsl\"\n"));
    for (int i = 0; i < 17; ++i) wide[fmt::format("{}.glsl", i)] = "//" + std::string(1 << 20, ' ') + "\n";
    refuses(wide, "a.frag:", source_bytes >> 20);
    const std::string webgl = "\t\tdialect = webgl\n";
    refuses(shader_of(times(24, "#define M{0} M{1} M{1}\n") + "M0", webgl), "a.frag:25:", expanded_bytes >> 20);
    refuses(shader_of("#if " + std::string(nesting + 1, '(') + "1" + std::string(nesting + 1, ')') + "\n#endif", webgl),
            "a.frag:1:", nesting);
}

TEST_F(Limits, OfAtlases) {
    using namespace atlas::limits;
    const auto refused = [&](const std::string& name, const std::string& text, std::size_t limit) {
        refuses({{name, text}}, name + ":", limit, name);
    };
    refused("a.gorilla", gorilla + fmt::format("[Sprites]\nwide 0 0 {} 1\n", measure + 1), measure);
    refused("a.gorilla", gorilla + times(fonts + 1, "[Font.{0}]\n"), fonts);
    refused("a.gorilla", std::string(description_bytes + 1, '\n'), description_bytes >> 20);
    refused("a.fnt", bmfont + fmt::format("page id={} file=a.png\n", pages), pages - 1);
    refused("a.json", "{\"frames\":" + std::string(json_depth, '['), json_depth);
    refused("a.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 86400001}]})",
            frame_milliseconds);
}

TEST_F(Limits, OfLevels) {
    using namespace color::limits;
    refuses({{"a.gmd", times(records + 1, "6_1|")}}, "a.gmd:1:", records, "a.gmd");
    refuses({{"a.gmd", "kA4,0;" + times(triggers + 1, "1,29;")}}, "a.gmd:1:", triggers, "a.gmd");
}

TEST_F(Limits, OfGames) {
    using namespace world::limits;
    refuses(game_of("", {{"world.tml", "screen-size = 4097 100"}}), "world.tml:1:", screen_side);
    refuses(game_of("", {{"data/maps/a.btlm", "none\nMAP\n" + std::string(map_side + 1, '.')}}), "a.btlm:", map_side);
    refuses(game_of("", {{"data/maps/a.btlm", "none"},
                         {"data/events/e.bvnt", "none"},
                         {"data/maps/a.bmap", times(10, "none\n") + times(events + 1, "e 1 1\n")}}),
            "a.bmap:", events);
}

TEST_F(Limits, OfRunningScripts) {
    using namespace world::limits;
    command = {"render", "--frame", "2", "-o", folder / "out.png"};
    refuses(game_of("call_script system/initialization\nprint\n"), "initialization.bspt:1:", call_depth);
    Files doubling;
    for (int i = 0; i < 21; ++i)
        doubling[fmt::format("data/scripts/{}.bspt", i)] =
            i < 20 ? times(2, fmt::format("call_script {}\n", i + 1)) : "";
    refuses(game_of("call_script 0\n", doubling), ".bspt:", steps);
}

constexpr std::size_t many = 60'000;

TEST_F(Limits, ManyWrongNamesAmongManyRightOnesAreRefusedQuicklyAndTheFirstIsMended) {
    const auto mends = [&](const std::string& top, std::string_view entity) {
        helps({{"scene.tml", scene_of(top, times(many, entity))}}, "did you mean 'CORRECT_0'?");
    };
    mends("resources\n" + times(many, "\tmesh\n\t\tid = CORRECT_{0}\n"),
          "\t\tentity\n\t\t\tmesh-component\n\t\t\t\tmesh-id = CORRACT_{0}\n");
    mends("variables\n" + times(many, "\tCORRECT_{0} = 1\n"), "\t\tentity\n\t\t\tname = $(CORRACT_{0})\n");
    mends(times(many, "template\n\tname = CORRECT_{0}\n\tentity\n"), "\t\tuse-template CORRACT_{0}\n");
    mends("resources\n\tcolors\n\t\tid = C\n" + times(many, "\t\tchannel CORRECT_{0}\n\t\t\trgb = red\n"),
          "\t\tentity\n\t\t\tcolor-component\n\t\t\t\tchannel = C CORRACT_{0}\n");
}

TEST_F(Limits, ManyWrongNamesInMarkupShadersAndScriptsAreListedQuickly) {
    helps({{"a.gorilla", gorilla + "[Font.9]\nglyph_65 0 0 1 1\n[Sprites]\n" + times(many, "correct_{0} 0 0 1 1\n")},
           {"scene.tml", scene_of("resources\n\tatlas\n\t\tid = A\n\t\tfilename = a.gorilla\n",
                                  "\t\tentity\n\t\t\ttext-component\n\t\t\t\tfont-id = A\n\t\t\t\tmarkup = " +
                                      times(many, "%:corract_{0}%") + "\n")}},
          "did you mean 'correct_0'?");
    helps(
        shader_of(times(many / 4, "float correct_{0};\n") + "void f() {\n" + times(900, "corract_{0} = 1.0;\n") + "}"),
        "'corract_0' : undeclared");
    std::filesystem::remove(folder / "scene.tml");
    helps(game_of(times(many, "saved_var_set correct_{0} #corract_{0}\n")), "did you mean 'correct_0'?");
}

TEST_F(Limits, ATemplateMayHaveManyParameters) {
    const auto definition = "template\n\tname = T\n\tparameters =" + times(many * 2, " P{0}") + "\n" +
                            times(many * 2, "\tentity\n\t\tname = P{0}\n");
    helps({{"scene.tml", scene_of(definition, "\t\tuse-template T" + times(many * 2, " a") + "\n")}}, "no problems");
}

}  // namespace
}  // namespace limn::test
