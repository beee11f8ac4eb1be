#include "live/run.hpp"

#include <SDL.h>

#include "support/scenes.hpp"

namespace limn::live {
namespace {

using namespace test;

TEST(Run, ADroppedProjectReplacesABrokenOne) {
    const Folder folder;
    const auto good = folder.write("good/scene.tml", scene_of("", "entity {" + square + "}"));
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    std::vector<std::string> notes;
    const auto react = [&](std::string_view note) {
        SDL_Event event{.type = notes.empty() ? SDL_DROPFILE : SDL_QUIT};
        if (notes.empty()) event.drop.file = SDL_strdup(good.c_str());
        notes.emplace_back(note);
        SDL_PushEvent(&event);
    };
    const auto clean = run({.path = folder.write("bad.tml", "oops"), .report = [](auto&) {}, .note = react});
    ASSERT_TRUE(clean) << clean.error();
    EXPECT_TRUE(*clean);
    EXPECT_EQ(notes, (std::vector<std::string>{"waiting for the next save", "opening " + good.native()}));
}

}  // namespace
}  // namespace limn::live
