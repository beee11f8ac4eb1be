#include <epoxy/gl.h>

#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <bit>

#include "bench.hpp"
#include "canvas/draw_list.hpp"

namespace limn::bench {
namespace {

sf::Color color_of(Rgba color) { return {color.r, color.g, color.b, color.a}; }

/// One vertex array of `Quads`, drawn to a window with no depth buffer.
class WithSfml : public Contender {
public:
    explicit WithSfml(const Workload& workload) : workload_{workload} {
        texture_.create(static_cast<unsigned>(workload.sheet->size.width),
                        static_cast<unsigned>(workload.sheet->size.height));
        texture_.update(&workload.sheet->pixels[0].r);
        hill_.setPosition(hill_box.x, hill_box.y);
        hill_.setFillColor(color_of(hill));
        texture_.setSmooth(workload.filter == Filter::linear);
        if (!workload.vertex.empty())
            shader_.loadFromMemory(workload.vertex, workload.fragment);
        else if (!workload.fragment.empty())
            shader_.loadFromMemory(workload.fragment, sf::Shader::Fragment);
        fill(0);
    }

    void draw(int frame) override {
        window_.clear(color_of(sky));
        window_.draw(hill_);
        sf::RenderStates states{&texture_};
        if (!workload_.fragment.empty()) states.shader = &shader_;
        if (workload_.text)
            states.transform.translate(text_scroll(frame).x, 0);
        else
            fill(frame);
        window_.draw(vertices_.data(), vertices_.size(), sf::Quads, states);
        glFinish();
    }

    Image picture() override { return window_picture(); }

private:
    void fill(int frame) {
        vertices_.resize(4 * workload_.items.size());
        auto vertex = vertices_.begin();
        for_each_item(workload_, frame, [&](const Item& item) {
            const auto& [source, place, tint] = item;
            const auto at = canvas::corners_of({0, 0, source.width, source.height}, place);
            const auto texels = canvas::corners_of(source);
            for (std::size_t i = 0; i < 4; ++i, ++vertex) {
                vertex->position = {at[i].x, at[i].y};
                vertex->color = std::bit_cast<sf::Color>(tint);
                vertex->texCoords = {texels[i].x, texels[i].y};
            }
        });
    }

    const Workload& workload_;
    sf::RenderWindow window_{sf::VideoMode{screen.width, screen.height}, "SFML", sf::Style::None};
    sf::Texture texture_;
    sf::Shader shader_;
    sf::RectangleShape hill_{{hill_box.width, hill_box.height}};
    std::vector<sf::Vertex> vertices_;
};

}  // namespace

Image window_picture() {
    Image image{screen};
    for (int y = 0; y < screen.height; ++y)
        glReadPixels(0, screen.height - 1 - y, screen.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
    return image;
}

std::unique_ptr<Contender> with_sfml(const Workload& workload) { return std::make_unique<WithSfml>(workload); }

}  // namespace limn::bench
