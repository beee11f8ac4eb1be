#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <string>
#include <variant>
#include <vector>

#include "core/shared.hpp"
#include "limn/canvas.hpp"
#include "scene/index.hpp"
#include "scene/size_expression.hpp"

/// What shaders read and write.
namespace limn::scene {

enum class Wrap : std::uint8_t { repeat, clamp, mirror };
enum class PixelFormat : std::uint8_t { rgba8, srgb8, rgba16f, rgba32f };
enum class TextureShape : std::uint8_t { flat, cube, volume };

struct Sampling {
    bool mipmap = false;
    Filter min_filter = Filter::linear;
    Filter mag_filter = Filter::linear;
    Wrap wrap = Wrap::repeat;

    auto operator<=>(const Sampling&) const = default;  // NOLINT(modernize-use-nullptr): a false finding.
};

/// Pixels that an `Image` cannot stand for: layer by layer, each from the row at v = 0.
struct Texels {
    PixelFormat format = PixelFormat::rgba8;
    Size size;
    int layers = 1;
    std::variant<std::vector<Rgba>, std::vector<glm::vec4>> values;

    bool operator==(const Texels&) const = default;
};

constexpr Size keyboard_size{256, 3};
constexpr int depth_attachment = -1;

/// An image, texels, or one picture of a framebuffer.
struct TextureDesc {
    std::string id;
    Shared<Image> image;
    Sampling sampling;
    Index framebuffer = none;
    int attachment = 0;  ///< Which colour target, or `depth_attachment`.
    TextureShape shape = TextureShape::flat;
    Shared<Texels> texels;
    bool keyboard = false;     ///< The frame supplies its texels.
    bool read_mipmap = false;  ///< A pass asks for levels, whatever `sampling` says.

    bool operator==(const TextureDesc&) const = default;
};

/// How the pictures of a framebuffer are held.
struct Storage {
    PixelFormat format = PixelFormat::rgba8;
    Sampling sampling{.min_filter = Filter::nearest, .mag_filter = Filter::nearest};
    int targets = 1;
    int samples = 1;
    bool cube = false;
    bool depth = false;   ///< It can be read.
    bool levels = false;  ///< Something reads its mipmaps.
    bool image = false;   ///< A pass binds it as an image.

    bool operator==(const Storage&) const = default;
};

enum class Resize : std::uint8_t { clear, keep, stretch };

struct FramebufferDesc {
    std::string id;
    Size size;                                  ///< A side of 0 follows its expression, or else the window.
    std::array<SizeExpression, 2> expressions;  ///< Width, height.
    float scale = 1;
    int density = 1;  ///< Samples along each side of a pixel.
    Storage storage;
    bool feedback = false;
    glm::vec4 initial_color{1};
    Index initial_texture = none;
    Resize resize = Resize::clear;

    [[nodiscard]] Size size_in(Size window) const;
    [[nodiscard]] bool follows_window() const;
    bool operator==(const FramebufferDesc&) const = default;
};

struct BufferDesc {
    std::string id;
    std::size_t bytes = 0;

    bool operator==(const BufferDesc&) const = default;
};

}  // namespace limn::scene
