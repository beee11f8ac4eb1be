// Draws shapes and text from C++, and prints the picture.    canvas gauge.tml > gauge.ppm

#include <algorithm>
#include <cstdio>
#include <limn/logic.hpp>
#include <limn/player.hpp>

struct Gauge : limn::Logic {
    std::string label;

    void draw(const limn::LogicContext& entity, const limn::Canvas& canvas) const override {
        const float full = std::min(static_cast<float>(entity.input().time) / 2, 1.0F);
        canvas.caption(entity.atlas(), label, {.box = {8, 6}});
        canvas.rectangle({8, 28, 144 * full, 12}, {80, 200, 120});
        canvas.border({8, 28, 144, 12}, 1, {});
    }
};

std::unique_ptr<limn::Logic> make_gauge(limn::LogicSetup& setup) {
    auto gauge = std::make_unique<Gauge>();
    gauge->label = setup.arguments[0].text;
    return gauge;
}

int main(int count, char** arguments) {
    const limn::LogicSignature gauge{"gauge-logic", {{"LABEL", limn::LogicParameter::Kind::text}}, /*draws=*/true};
    const limn::LogicType logics[] = {{.signature = gauge, .make = make_gauge}};
    limn::Player player{count > 1 ? arguments[1] : "gauge.tml", {.size = limn::Size{160, 48}, .logics = logics}};
    for (const auto& problem : player.load()) std::fputs(limn::to_text(problem).c_str(), stderr);
    if (!player.ready()) return 1;

    player.seek(80);
    const limn::Image picture = player.capture();
    std::printf("P3 %d %d 255\n", picture.size.width, picture.size.height);
    for (const limn::Rgba pixel : picture.pixels) std::printf("%d %d %d\n", pixel.r, pixel.g, pixel.b);
}
