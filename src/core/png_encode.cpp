#include <libdeflate.h>

#include <cstring>
#include <memory>

#include "core/image_file.hpp"

namespace limn {
namespace {

void append_big_endian(std::string& out, std::size_t value) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) out += static_cast<char>(value >> shift);
}

void append_chunk(std::string& out, std::string_view kind, std::string_view data) {
    append_big_endian(out, data.size());
    const auto start = out.size();
    out.append(kind).append(data);
    append_big_endian(out, libdeflate_crc32(0, out.data() + start, out.size() - start));
}

/// Every row gets the Sub filter: choosing one for each row costs more time than it saves bytes.
std::string filtered_rows(const Image& image, std::size_t channels) {
    constexpr char sub_filter = 1;
    constexpr std::uint32_t high_bits = 0x80808080U;
    const auto length = image.size.area() * channels + static_cast<std::size_t>(image.size.height);
    std::string rows(length + 1, '\0');  // Each pixel stores four bytes, even when three are kept.
    char* out = rows.data();
    for (int y = 0; y < image.size.height; ++y) {
        *out++ = sub_filter;
        const Rgba* row = &image.at(0, y);
        std::uint32_t left = 0;
        for (int x = 0, width = image.size.width; x < width; ++x, out += channels) {
            std::uint32_t pixel = 0;
            std::memcpy(&pixel, row + x, sizeof pixel);
            // Four byte subtractions at once, with no borrow between them.
            const std::uint32_t difference =
                ((pixel | high_bits) - (left & ~high_bits)) ^ (~(pixel ^ left) & high_bits);
            std::memcpy(out, &difference, sizeof difference);
            left = pixel;
        }
    }
    rows.resize(length);
    return rows;
}

void append_pixels(std::string& out, std::string_view rows) {
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor{
        libdeflate_alloc_compressor(1), libdeflate_free_compressor};
    const auto room = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room);  // Most of it is never touched.
    const auto length = libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), packed.get(), room);
    append_chunk(out, "IDAT", {packed.get(), length});
}

}  // namespace

std::string png_start(Size size, Channels channels) {
    const bool alpha = channels == Channels::rgba;
    std::string header;
    append_big_endian(header, static_cast<std::size_t>(size.width));
    append_big_endian(header, static_cast<std::size_t>(size.height));
    header += {8, alpha ? '\6' : '\2', 0, 0, 0};  // Bits, colour type, and the only compression, filter set and order.

    std::string png = "\x89PNG\r\n\x1a\n";
    append_chunk(png, "IHDR", header);
    return png;
}

std::string encode_png(const Image& image, Channels channels) {
    std::string png = png_start(image.size, channels);
    append_pixels(png, filtered_rows(image, channels == Channels::rgba ? 4 : 3));
    append_chunk(png, "IEND", {});
    return png;
}

}  // namespace limn
