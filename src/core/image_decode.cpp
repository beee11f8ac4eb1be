#include <fmt/core.h>
#include <stb/stb_image.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "core/image_file.hpp"
#include "core/limits.hpp"

namespace limn {
namespace {

/// stb_image pads a half-written JPEG, BMP or TGA with grey or black, so this notices when it reads past the end.
struct Stream {
    static constexpr int buffer_size = 128;  // stb_image reads ahead by this much, also while guessing the format.

    std::string_view rest;
    bool ran_out = false;

    static int read(void* self, char* out, int wanted) {
        auto& stream = *static_cast<Stream*>(self);
        const auto count = static_cast<int>(stream.rest.copy(out, static_cast<std::size_t>(wanted)));
        stream.rest.remove_prefix(static_cast<std::size_t>(count));
        stream.ran_out |= count < wanted && (count == 0 || wanted != buffer_size);
        return count;
    }
    static void skip(void* self, int count) {
        auto& rest = static_cast<Stream*>(self)->rest;
        rest.remove_prefix(std::min(static_cast<std::size_t>(count), rest.size()));
    }
    static int at_end(void* self) { return static_cast<Stream*>(self)->rest.empty() ? 1 : 0; }
};

}  // namespace

Result<Image> decode_image(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &size.width, &size.height, &channels) == 0)
        return failure("it is too large, damaged, or not a PNG, JPEG, BMP, TGA, GIF, PSD, HDR, PIC or PNM image");
    if (std::max(size.width, std::abs(size.height)) > limits::image_side)
        return failure(
            fmt::format("it is {}x{}, and the limit is {} pixels a side", size.width, size.height, limits::image_side));

    Stream stream{bytes};
    constexpr stbi_io_callbacks callbacks{Stream::read, Stream::skip, Stream::at_end};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        length <= Stream::buffer_size
            ? stbi_load_from_memory(data, length, &size.width, &size.height, &channels, 4)
            : stbi_load_from_callbacks(&callbacks, &stream, &size.width, &size.height, &channels, 4),
        stbi_image_free};
    if (stream.ran_out) return failure("it ends before its picture does");
    if (!pixels || size.area() == 0) return failure("its picture data is damaged");

    Image image;
    image.size = size;
    const auto* first = reinterpret_cast<const Rgba*>(pixels.get());
    image.pixels.assign(first, first + size.area());
    return image;
}

}  // namespace limn
