#pragma once

#include "scene/reading.hpp"

/// Textures that are more than a plain picture. Each function returns nothing after a report.
namespace limn::scene {

constexpr Keyword<PixelFormat> pixel_formats[] = {
    {"rgba8", PixelFormat::rgba8}, {"rgba16f", PixelFormat::rgba16f}, {"rgba32f", PixelFormat::rgba32f}};
constexpr Keyword<Wrap> wraps[] = {{"repeat", Wrap::repeat}, {"clamp", Wrap::clamp}, {"mirror", Wrap::mirror}};

/// `filter = ...`, for both directions.
void read_filter(Sampling& sampling, Entry entry);
/// Three or four numbers of any size, or the name of a colour.
[[nodiscard]] std::optional<glm::vec4> read_texel(Entry entry);

/// A layer from each file. With `flip`, a picture's bottom row comes first.
[[nodiscard]] Shared<Texels> read_layers(Reading& reading, std::span<const Words> files, PixelFormat format, bool flip);
/// Shadertoy's .bin.
[[nodiscard]] Shared<Texels> read_volume(Reading& reading, Words file, PixelFormat format);

}  // namespace limn::scene
