// Opens a project, steps it for a second, and reads a pixel.    first triangle.tml

#include <cstdio>
#include <limn/player.hpp>

int main(int count, char** arguments) {
    limn::Player player{count > 1 ? arguments[1] : "triangle.tml", {.size = limn::Size{320, 180}}};
    for (const auto& problem : player.load()) std::fputs(limn::to_text(problem).c_str(), stderr);
    if (!player.ready()) return 1;

    for (int frame = 0; frame <= 60; ++frame)
        player.step({.frame = frame, .time = frame / 60.0, .delta = frame > 0 ? 1 / 60.0 : 0, .size = player.size()});

    const limn::Image picture = player.capture();
    const limn::Rgba centre = picture.at(160, 90);
    std::printf("the centre is %d %d %d\n", centre.r, centre.g, centre.b);
}
