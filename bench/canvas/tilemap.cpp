// Nine layers scroll by on a screen of 320x180, which is shown four times the size.

#include <epoxy/gl.h>

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <random>
#include <stdexcept>

#include "bench.hpp"
#include "gpu/canvas_blit.hpp"
#include "world/data/bake.hpp"
#include "world/rules/queries.hpp"
#include "world/view/draw.hpp"

namespace limn::bench {
namespace {

using world::tile_size;

constexpr int zoom = 4;
constexpr Size native{screen.width / zoom, screen.height / zoom};
constexpr int map_side = 200;
constexpr int kinds = 16;  ///< Of tile. The first half are solid, for the ground; the rest have holes.
constexpr int middle = map_side / 2 * tile_size;

constexpr int farthest = 200;

int scroll(int frame) { return std::abs((frame + farthest) % (2 * farthest) - farthest); }

/// Each pixel of a tile is in one of its three masks, or in none.
world::Sheet make_sheet(std::mt19937& random) {
    Image image{{world::cell_width, kinds * tile_size}};
    for (int y = 0; y < image.size.height; ++y)
        for (int x = 0; x < tile_size; ++x)
            if (const auto mask = static_cast<int>(random() % (y < image.size.height / 2 ? 3 : 4)); mask < 3)
                image.at((mask + 1) * tile_size + x, y) = opaque_white;
    return {Shared{std::move(image)}, {1, kinds}, std::vector<std::uint8_t>(kinds, 0b111)};
}

/// The ground is full, and each layer above it has a tile on 15% of its squares.
Shared<world::GameData> make_game() {
    std::mt19937 random;
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    world::GameData data;
    data.settings.screen = native;
    data.settings.speed = 7.5;  // A pixel a step.
    data.bindings = world::default_bindings();
    world::Layer blank{.sheet = &(data.sheets["tiles"] = make_sheet(random)), .width = map_side};
    for (int kind = 0; kind < kinds; ++kind) {
        const auto first = static_cast<std::uint32_t>(data.colors.size());
        for (int i = 0; i < 3; ++i) data.colors.push_back({byte(), byte(), byte()});
        blank.tiles.push_back({{0, kind}, {first, first + 1, first + 2}, {.passes = ~std::uint64_t{0}}});
        blank.legend['a' + blank.tiles.size() - 1] = static_cast<std::uint16_t>(blank.tiles.size());
    }
    world::bake_tiles(blank, data.colors);
    auto& map = data.maps["map"] = {.size = {map_side, map_side}};
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
        auto& layer = data.layers[std::to_string(i)] = blank;
        layer.rows.assign(map_side, std::string(map_side, ' '));
        for (auto& row : layer.rows)
            for (char& key : row)
                if (i == 0 || random() % 100 < 15)
                    key = static_cast<char>('a' + (i == 0 ? 0 : kinds / 2) + byte() % (kinds / 2));
        map.layers[i] = &layer;
    }
    return Shared{std::move(data)};
}

/// The rules move a player, whom the view follows.
class WithLimn : public Contender {
public:
    void draw(int frame) override {
        const int behind = middle + scroll(frame) - world::to_pixels(game_.state().progress.players[0].position.x);
        Controls controls;
        if (game_.state().map != nullptr && behind != 0)
            controls.keys.set(static_cast<std::size_t>(key_named(behind > 0 ? "Right" : "Left").value()));
        Effects effects;
        game_.tick(controls, effects);

        list_.clear();
        world::draw(game_, Canvas{list_});
        painter_.paint(list_, small_, {.clear = Rgba{0, 0, 0}}).value();
        painter_.end_frame();
        target_.bind(gpu::Depth::without);
        if (const auto drawn = blitter_.draw(small_, {0, 0, screen}); !drawn) throw std::runtime_error{drawn.error()};
        glFinish();
    }

    Image picture() override { return target_.read(); }

private:
    std::unique_ptr<gpu::HeadlessContext> context_ = gpu::HeadlessContext::create().value();
    gpu::Target small_{native};
    gpu::Target target_{screen};
    gpu::CanvasPainter painter_{gpu::current_capabilities()};
    gpu::Blitter blitter_;
    world::Game game_{make_game(), {.map = "map"}};
    canvas::DrawList list_;
};

/// Calls `add(x, y, top in the sheet)` for each tile in a view of that width.
template <class Add>
void for_each_tile(const world::Map& map, int scrolled, int width, const Add& add) {
    const int left = middle + scrolled - native.width / 2;
    const int top = middle - native.height / 2;
    for (const std::size_t layer : {0U, 1U, 2U, 3U, 5U, 6U, 4U, 7U, 8U})
        for (int row = top / tile_size; row * tile_size < top + native.height; ++row)
            for (int column = left / tile_size; column * tile_size < left + width; ++column)
                if (const auto* tile = map.layers[layer]->at(column, row))
                    add(column * tile_size - left, row * tile_size - top, tile->cell.row * tile_size);
}

/// The tiles in view, coloured beforehand as limn's are, go in one vertex array to a small texture.
class WithSfml : public Contender {
public:
    explicit WithSfml(const Image& colored) {
        texture_.create(tile_size, kinds * tile_size);
        texture_.update(&colored.pixels[0].r);
        small_.create(native.width, native.height);
    }

    void draw(int frame) override {
        vertices_.clear();
        for_each_tile(map_, scroll(frame), native.width, [&](int x, int y, int top) { add({x, y}, {0, top}); });
        small_.clear();
        small_.draw(vertices_.data(), vertices_.size(), sf::Quads, &texture_);
        small_.display();

        sf::Sprite whole{small_.getTexture()};
        whole.setScale(zoom, zoom);
        window_.draw(whole, sf::BlendNone);
        glFinish();
    }

    Image picture() override { return window_picture(); }

private:
    void add(sf::Vector2i at, sf::Vector2i source) {
        for (const sf::Vector2i corner : {sf::Vector2i{}, {tile_size, 0}, {tile_size, tile_size}, {0, tile_size}})
            vertices_.emplace_back(sf::Vector2f{at + corner}, sf::Vector2f{source + corner});
    }

    sf::RenderWindow window_{sf::VideoMode{screen.width, screen.height}, "SFML", sf::Style::None};
    sf::RenderTexture small_;
    sf::Texture texture_;
    std::vector<sf::Vertex> vertices_;
    Shared<world::GameData> data_ = make_game();
    const world::Map& map_ = data_->maps.at("map");
};

}  // namespace

Workload tilemap() {
    const auto data = make_game();
    Workload workload{.name = "tilemap", .sheet = data->maps.at("map").layers[0]->baked, .zoom = zoom};
    for_each_tile(data->maps.at("map"), 0, native.width + farthest, [&](int x, int y, int top) {
        workload.items.push_back({{0, static_cast<float>(top), tile_size, tile_size},
                                  Affine::move(static_cast<float>(x), static_cast<float>(y)),
                                  opaque_white});
    });
    return workload;
}

std::unique_ptr<Contender> tilemap_with_limn(const Workload& /*workload*/) { return std::make_unique<WithLimn>(); }
std::unique_ptr<Contender> tilemap_with_sfml(const Workload& workload) {
    return std::make_unique<WithSfml>(*workload.sheet);
}

}  // namespace limn::bench
