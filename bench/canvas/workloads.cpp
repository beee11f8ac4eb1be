#include <cmath>
#include <random>

#include "bench.hpp"

namespace limn::bench {
namespace {

/// A number from 0 up to `end`.
int pick(std::mt19937& random, int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); }

Rgba bright(std::mt19937& random, std::uint8_t alpha = 255) {
    const auto channel = [&] { return static_cast<std::uint8_t>(100 + pick(random, 156)); };
    return {channel(), channel(), channel(), alpha};
}

/// Chequered discs, or for text, cells of random white dots.
Shared<Image> sheet(int side, bool text) {
    std::mt19937 random;
    Image image{{cells * side, cells * side}};
    const std::array colors{bright(random), bright(random), bright(random)};
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (text && pick(random, 5) < 2) image.at(x, y) = opaque_white;
            if (!text && std::hypot(2 * (x % side) + 1 - side, 2 * (y % side) + 1 - side) < side)
                image.at(x, y) = colors[static_cast<std::size_t>(x / 4 + y / 4) % colors.size()];
        }
    }
    return Shared{std::move(image)};
}

Rect any_cell(std::mt19937& random, float side) {
    return {static_cast<float>(pick(random, cells)) * side, static_cast<float>(pick(random, cells)) * side, side, side};
}

Affine move(int x, int y) { return Affine::move(static_cast<float>(x), static_cast<float>(y)); }

enum class Pose { plain, rotated, scaled };

// Sprites keep off the screen's edges, which would cost the peers llvmpipe's fast path.
Workload sprites(std::string name, int count, std::uint8_t alpha, Pose pose = Pose::plain,
                 Filter filter = Filter::nearest) {
    std::mt19937 random;
    Workload workload{std::move(name), sheet(16, false)};
    workload.filter = filter;
    workload.warped = pose != Pose::plain;
    for (int i = 0; i < count; ++i) {
        Affine place = Affine::move(static_cast<float>(24 + pick(random, screen.width - 64)), 0);
        place.origin.y = static_cast<float>(24 + pick(random, screen.height - 64));
        const float amount = static_cast<float>(pick(random, 1000)) / 1000;
        if (pose == Pose::rotated) place = place * Affine::turn(amount * 6.283F);
        if (pose == Pose::scaled) place = place * Affine::scale(0.75F + amount * 0.75F, 0.75F + amount * 0.75F);
        workload.items.push_back({any_cell(random, 16), place, bright(random, alpha)});
    }
    return workload;
}

/// Half drained of colour, and with a vertex stage also shifted.
Workload shaded_sprites(std::string name, bool with_vertex) {
    Workload workload = sprites(std::move(name), 20'000, 255);
    workload.fragment = R"(uniform sampler2D image;
void main() {
    vec4 color = texture2D(image, gl_TexCoord[0].xy) * gl_Color;
    gl_FragColor = vec4(mix(color.rgb, vec3(dot(color.rgb, vec3(0.3, 0.6, 0.1))), 0.5), color.a);
})";
    if (with_vertex)
        workload.vertex = R"(void main() {
    gl_Position = gl_ModelViewProjectionMatrix * (gl_Vertex + vec4(3, 2, 0, 0));
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_FrontColor = gl_Color;
})";
    return workload;
}

Workload text(int count) {
    std::mt19937 random;
    Workload workload{"text", sheet(8, true), {}, true};
    const std::array colors{bright(random), bright(random), bright(random)};
    constexpr int columns = 156;
    constexpr int rows = 87;
    for (int i = 0; i < count; ++i) {
        const int page = i / (columns * rows);
        workload.items.push_back({any_cell(random, 8), move(i % columns * 8 + page, i / columns % rows * 8 + page),
                                  colors[static_cast<std::size_t>(i / columns) % colors.size()]});
    }
    return workload;
}

}  // namespace

std::vector<Workload> workloads() {
    return {sprites("sprites", 20'000, 255),
            sprites("sprites-translucent", 20'000, 128),
            text(50'000),
            sprites("sprites-rotated", 20'000, 255, Pose::rotated),
            sprites("sprites-scaled", 20'000, 255, Pose::scaled),
            sprites("sprites-linear", 20'000, 255, Pose::scaled, Filter::linear),
            sprites("sprites-few", 200, 255),
            shaded_sprites("sprites-fragment", false),
            shaded_sprites("sprites-vertex", true),
            tilemap()};
}

}  // namespace limn::bench
