#pragma once

#include <cstddef>

/// Input past these sizes is refused with a message. docs/limits.md lists them for users.
namespace limn::atlas::limits {

constexpr int measure = 32'767;  ///< Any position, size, advance or amount in pixels, of either sign.
constexpr char32_t code_point = 0x10FFFF;
constexpr std::size_t description_bytes = std::size_t{64} << 20;
constexpr std::size_t fonts = 1'000;
constexpr int pages = 256;
constexpr std::size_t json_depth = 64;
constexpr int frame_milliseconds = 86'400'000;
constexpr std::size_t animation_frames = 4'000'000;  ///< Over all animations of a file.
constexpr int font_size = 512;
constexpr std::size_t kerning_steps = 200'000'000;  ///< Table entries visited in one TrueType face.

}  // namespace limn::atlas::limits
