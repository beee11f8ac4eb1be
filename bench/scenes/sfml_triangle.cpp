// The peer of start-up: saves the first frame of examples/triangle as the PNG file that its argument names.

#include <SFML/Graphics/RenderTexture.hpp>
#include <array>

int main(int count, char** arguments) {
    sf::RenderTexture target;
    if (count != 2 || !target.create(1280, 720)) return 1;
    const auto at = [](float x, float y) { return sf::Vector2f{640 + 360 * x, 360 - 360 * y}; };
    const std::array<sf::Vertex, 3> corners{
        {{at(0, 0.8F), {255, 204, 51}}, {at(-0.7F, -0.4F), {255, 51, 128}}, {at(0.7F, -0.4F), {26, 179, 255}}}};
    target.clear({0x17, 0x1a, 0x2b});
    target.draw(corners.data(), corners.size(), sf::Triangles);
    target.display();
    return target.getTexture().copyToImage().saveToFile(arguments[1]) ? 0 : 1;
}
