// Adds a logic that scenes can name, and follows the top of the box that it moves.    logic bounce.tml

#include <cmath>
#include <cstdio>
#include <limn/logic.hpp>
#include <limn/player.hpp>
#include <numbers>

struct Bounce : limn::Logic {
    float height = 0;

    void update(limn::LogicContext& entity) override {
        entity.transform()[3].y =
            height * static_cast<float>(std::abs(std::sin(entity.input().time * std::numbers::pi)));
    }
};

std::unique_ptr<limn::Logic> make_bounce(limn::LogicSetup& setup) {
    auto bounce = std::make_unique<Bounce>();
    bounce->height = setup.arguments[0].number;
    return bounce;
}

int main(int count, char** arguments) {
    const limn::LogicType logics[] = {{.signature = {"bounce-logic", {{"HEIGHT"}}}, .make = make_bounce}};
    limn::Player player{count > 1 ? arguments[1] : "bounce.tml", {.size = limn::Size{64, 64}, .logics = logics}};
    for (const auto& problem : player.load()) std::fputs(limn::to_text(problem).c_str(), stderr);
    if (!player.ready()) return 1;

    for (const int frame : {0, 30, 60}) {
        player.seek(frame);
        const limn::Image picture = player.capture();
        int row = 0;
        while (row < picture.size.height && picture.at(32, row).r == 0) ++row;
        std::printf("%.1f s: row %d\n", frame / 60.0, row);
    }
}
