#include "core/hdr_file.hpp"

#include <stb/stb_image.h>

#include <memory>

#include "limn/image.hpp"

namespace limn {

std::vector<float> decode_hdr(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    if (stbi_is_hdr_from_memory(data, length) == 0) return {};
    Size size;
    int channels = 0;
    const std::unique_ptr<float, void (*)(void*)> values{
        stbi_loadf_from_memory(data, length, &size.width, &size.height, &channels, 4), stbi_image_free};
    return {values.get(), values.get() + (values ? size.area() * 4 : 0)};
}

}  // namespace limn
