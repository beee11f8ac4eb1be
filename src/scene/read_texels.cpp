#include "scene/read_texels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "core/hdr_file.hpp"
#include "scene/limits.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

template <class Texel>
void append_rows(std::vector<Texel>& to, const std::vector<Texel>& from, Size size, bool flip) {
    for (int y = 0; y < size.height; ++y) {
        const Texel* row = &from[Size{size.width, flip ? size.height - 1 - y : y}.area()];
        to.insert(to.end(), row, row + size.width);
    }
}

std::vector<glm::vec4> floats_of(const Image& image, std::string_view file) {
    const auto exact = decode_hdr(file);
    std::vector<glm::vec4> texels;
    texels.reserve(image.pixels.size());
    for (std::size_t at = 0; at < exact.size(); at += 4)
        texels.emplace_back(exact[at], exact[at + 1], exact[at + 2], exact[at + 3]);
    if (texels.size() == image.pixels.size()) return texels;
    texels.clear();
    for (const Rgba pixel : image.pixels) texels.push_back(glm::vec4{pixel.r, pixel.g, pixel.b, pixel.a} / 255.0F);
    return texels;
}

struct VolumeHeader {
    std::array<char, 4> signature;
    std::array<std::int32_t, 3> sides;
    std::uint8_t channels;
    std::uint8_t layout;
    std::uint16_t format;  ///< 0 for bytes, 10 for floats.
};

/// The channels that a file lacks keep those of `blank`.
template <class Texel>
std::vector<Texel> spread(std::string_view stored, std::size_t count, Texel blank) {
    std::vector<Texel> texels(count, blank);
    const std::size_t stride = stored.size() / count;
    for (std::size_t i = 0; i < count; ++i) std::memcpy(&texels[i].r, &stored[i * stride], stride);
    return texels;
}

}  // namespace

void read_filter(Sampling& sampling, Entry entry) {
    if (const auto filter = keyword(entry, filters)) sampling.min_filter = sampling.mag_filter = *filter;
}

std::optional<glm::vec4> read_texel(Entry entry) {
    const Words words = entry.value();
    if (const auto color = words.size() == 1 ? named_color(words[0].text()) : std::nullopt) return color;
    const auto n = numbers(words, {3, 4}, fmt::format("{} = r g b [a]", entry.key().text()));
    return n ? std::optional{glm::vec4{(*n)[0], (*n)[1], (*n)[2], n->count == 4 ? (*n)[3] : 1}} : std::nullopt;
}

Shared<Texels> read_layers(Reading& reading, std::span<const Words> files, PixelFormat format, bool flip) {
    const bool floats = format >= PixelFormat::rgba16f;
    Texels texels{.format = format, .layers = 0};
    if (floats) texels.values = std::vector<glm::vec4>{};
    for (const Words file : files) {
        const auto image = reading.picture(file);
        if (!image) continue;
        const Size size = image->size;
        if (texels.layers > 0 && size != texels.size) {
            reading.report.error("bad-image", file.span(),
                                 fmt::format("this picture is {}x{}, and the first is {}x{}", size.width, size.height,
                                             texels.size.width, texels.size.height),
                                 "give them all one size");
            continue;
        }
        if (!reading.texel_bytes.spend(size.area() * (floats ? sizeof(glm::vec4) : sizeof(Rgba)), file.span(),
                                       reading.report))
            return {};
        texels.size = size;
        ++texels.layers;
        if (floats)
            append_rows(std::get<1>(texels.values),
                        floats_of(*image, reading.loader.bytes(reading.path(file)).value_or("")), size, flip);
        else
            append_rows(std::get<0>(texels.values), image->pixels, size, flip);
    }
    return texels.layers == std::ssize(files) ? Shared{std::move(texels)} : Shared<Texels>{};
}

Shared<Texels> read_volume(Reading& reading, Words file, PixelFormat format) {
    const auto bytes = reading.loader.bytes(reading.path(file), file.span());
    if (!bytes) return {};
    const auto refuse = [&](std::string_view reason) {
        reading.report.error("bad-image", file.span(), fmt::format("cannot read this volume: {}", reason),
                             "give a Shadertoy .bin file, or list pictures under 'slices'");
        return Shared<Texels>{};
    };
    VolumeHeader header{};
    std::memcpy(&header, bytes->data(), std::min(sizeof header, bytes->size()));
    const bool floats = header.format == 10;
    if (!bytes->starts_with("BIN") || header.channels < 1 || header.channels > 4 || (!floats && header.format != 0))
        return refuse("its header is not understood");
    if (std::ranges::min(header.sides) < 1 || std::ranges::max(header.sides) > limits::volume_side)
        return refuse(fmt::format("its sides must be from 1 to {}", limits::volume_side));

    Texels texels{floats ? PixelFormat::rgba32f : format, {header.sides[0], header.sides[1]}, header.sides[2]};
    const std::size_t count = texels.size.area() * static_cast<std::size_t>(texels.layers);
    const std::size_t depth = floats ? sizeof(float) : 1;
    if (bytes->size() < sizeof header + count * header.channels * depth) return refuse("it ends before its data does");
    if (!reading.texel_bytes.spend(count * 4 * depth, file.span(), reading.report)) return {};
    const auto stored = std::string_view{*bytes}.substr(sizeof header, count * header.channels * depth);
    if (floats)
        texels.values = spread(stored, count, glm::vec4{0, 0, 0, 1});
    else
        texels.values = spread(stored, count, Rgba{});
    return Shared{std::move(texels)};
}

}  // namespace limn::scene
