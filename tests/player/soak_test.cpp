#include <epoxy/gl.h>
#include <fmt/core.h>
#include <malloc.h>

#include <fstream>
#include <random>
#include <set>
#include <thread>

#include "canvas/limits.hpp"
#include "core/text.hpp"
#include "player/engine.hpp"
#include "projects.hpp"
#include "world/rules/summary.hpp"

namespace limn::test {
namespace {

/// LIMN_SOAK=10 makes each test ten times as long.
int lengthened(int count) {
    const char* factor = std::getenv("LIMN_SOAK");
    return count * (factor ? std::atoi(factor) : 1);
}

struct Held {
    std::size_t bytes = 0;
    int gl_objects = 0;
};

bool another_thread_runs() {
    int running = 0;
    for (const auto& task : std::filesystem::directory_iterator{"/proc/self/task"}) {
        std::string status;
        std::getline(std::ifstream{task.path() / "stat"}, status);
        running += status.find(") R ") != status.npos || status.find(") D ") != status.npos ? 1 : 0;
    }
    return running > 1;
}

/// Mesa compresses its shader cache on a thread of its own, which holds many megabytes while it works.
std::size_t settled_heap() {
    std::size_t least = SIZE_MAX;
    for (int quiet = 0, tries = 0; quiet < 20 && tries < 5'000; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        quiet = another_thread_runs() ? 0 : quiet + 1;
        const auto heap = mallinfo2();
        least = std::min(least, heap.uordblks + heap.hblkhd);
    }
    return least;
}

/// The player's context is still current. Drivers count names up from 1, so none is above that of a new object.
Held held_by(Player& player) {
    player.finish();
    Held held{settled_heap()};
    const auto count = [&](auto make, auto exists, auto destroy) {
        GLuint newest = 0;
        make(1, &newest);
        destroy(1, &newest);
        for (GLuint name = 1; name < newest + 1'000; ++name) held.gl_objects += exists(name);
    };
    count(glGenTextures, glIsTexture, glDeleteTextures);
    count(glGenBuffers, glIsBuffer, glDeleteBuffers);
    count(glGenVertexArrays, glIsVertexArray, glDeleteVertexArrays);
    count(glGenFramebuffers, glIsFramebuffer, glDeleteFramebuffers);
    count(glGenRenderbuffers, glIsRenderbuffer, glDeleteRenderbuffers);
    count(glGenSamplers, glIsSampler, glDeleteSamplers);
    count([](int, GLuint* name) { *name = glCreateProgram(); },
          [](GLuint name) { return glIsProgram(name) + glIsShader(name); },
          [](int, const GLuint* name) { glDeleteProgram(*name); });
    return held;
}

void expect_flat(const Held& early, const Held& late) {
    EXPECT_GT(early.gl_objects, 0);
    EXPECT_EQ(late.gl_objects, early.gl_objects);
    EXPECT_NEAR(late.bytes, early.bytes, 256 * 1024);
}

/// The argument changes the framebuffer, the mesh and the text.
constexpr std::string_view busy_scene = R"(resources
	texture
		id = T
		filename = a.png
	atlas
		id = A
		filename = a.gorilla
	framebuffer
		id = F
		size = {0} 32
	shader
		id = S
		fragment = a.frag
	mesh
		id = M
		vertex-layout
			x y s0 t0
		rects
			-1 -1 0 0
			1 {0} 1 1
scenes
	scene
		id = BACK
		entity
			shader-component
				shader-id = S
			texture-component
				tex-id-unit-0 = T
			mesh-component
				mesh-id = M
	scene
		id = FRONT
		entity
			texture-component
				tex-id-unit-0 = F
			mesh-component
				mesh-id = M
		entity
			text-component
				text = {0}
		entity
			sprite-component
				atlas-id = A
				sprite = dot
rendering
	render-pass
		framebuffer-id = F
		clear-color = black
		depth-test = true
		scene-id = BACK
	render-pass
		framebuffer-id = default
		clear-color = black
		scene-id = FRONT
)";

struct Soak : Playing {
    /// Version n of the file that `which` picks.
    std::pair<std::string, std::string> version(unsigned which, unsigned n) const {
        if (which == 0) return {"scene.tml", fmt::format(busy_scene, 16 + n % 100)};
        if (which == 1)
            return {"a.gorilla", fmt::format("[Texture]\nfile a.png\n[Sprites]\ndot 0 0 {} 4\n", 1 + n % 8)};
        if (which == 2)
            return {"a.frag", fmt::format("uniform sampler2D t;\nvoid main() {{ gl_FragColor = "
                                          "texture2D(t, gl_TexCoord[0].xy) * 0.{}; }}\n",
                                          n % 4 + 5)};
        Image image{{64, 64}};
        std::ranges::fill(image.pixels, Rgba{static_cast<std::uint8_t>(n), 200, 90});
        return {"a.png", contents_of(folder.write("next.png", image))};
    }

    void write_first_versions() const {
        for (unsigned which = 0; which < 4; ++which)
            std::apply([&](auto... file) { folder.write(file...); }, version(which, 0));
    }
};

TEST_F(Soak, AThousandReloadsOfGoodBrokenAndHalfWrittenFilesLeaveNothingBehind) {
    write_first_versions();
    auto player = open(version(0, 0).second);
    const Image first = frame_of(player);
    std::mt19937 random{1};
    int refused = 0;
    const auto reload = [&](int count) {
        for (int i = 0; i < count; i += 2) {
            const unsigned which = random() % 4;
            const auto [name, good] = version(which, random());
            const auto cut = random() % good.size();
            folder.write(name, good.substr(0, cut) + (random() % 2 == 0 ? "" : "?" + good.substr(cut)));
            refused += has_errors(player.load());
            player.seek(i);
            folder.write(name, good);
            EXPECT_FALSE(has_errors(player.load()));
            player.seek(i + 1);
        }
        // Replaced images stay cached up to a limit. Passing it empties the cache, so that both counts are alike.
        folder.write("a.png", Image{{2'048, canvas::limits::idle_pixels / 2'048}});
        EXPECT_EQ(player.load(), Diagnostics{});
        player.seek(0);
        write_first_versions();
        EXPECT_EQ(player.load(), Diagnostics{});
        // The driver lets go of a texture some frames after its last use.
        for (int frame = 0; frame < 100; ++frame) EXPECT_TRUE(same_picture(frame_of(player, frame), first));
        return held_by(player);
    };
    const Held early = reload(200);
    expect_flat(early, reload(lengthened(1'000)));
    EXPECT_GT(refused, 300);
}

TEST_F(Soak, AnHourOfRandomPlayLeavesNothingBehind) {
    constexpr int minute = 3'600;
    constexpr int story = 2'400;
    constexpr std::array keys{"Up", "Down", "Left", "Right", "Space", "Space", "X"};
    const int minutes = 10 + lengthened(60);
    std::mt19937 random{1};
    auto replay = contents_of(source_path("examples/lantern/win.replay"));
    // The start of the story puts the player where there is something to meet.
    std::string typed;
    for (std::string_view rest = replay; !rest.empty();)
        if (const std::string line{take_line(rest)}; std::atoi(line.c_str()) < story) typed += line + "\n";
    for (int frame = story; frame < minutes * minute; frame += 2) {
        const std::string_view key = keys[random() % keys.size()];
        const int held = 1 + static_cast<int>(random() % (key == "Space" || key == "X" ? 3 : 50));
        typed += fmt::format("{0} down {2}\n{1} up {2}\n", frame, frame + held, key);
        frame += held;
    }
    Player player{source_path("examples/lantern"), {.replay = folder.write("keys.replay", typed)}};
    ASSERT_EQ(player.load(), Diagnostics{});

    std::set<std::string> maps;
    const auto play = [&](int from, int to) {
        for (int frame = from * minute; frame < to * minute; frame += 120) {
            EXPECT_EQ(player.seek(frame), Diagnostics{});
            maps.insert(world::summarize(*player.engine().game()).map);
        }
        return held_by(player);
    };
    const Held early = play(0, 10);
    expect_flat(early, play(10, minutes));
    EXPECT_TRUE(maps.contains("harbour") && maps.contains("wood"));
}

}  // namespace
}  // namespace limn::test
