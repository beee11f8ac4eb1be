#pragma once

#include <cstddef>

/// docs/limits.md lists these for users.
namespace limn::color::limits {

constexpr std::size_t level_bytes = std::size_t{256} << 20;  ///< After decompression.
constexpr std::size_t records = 1'000'000;
constexpr std::size_t triggers = 1'000'000;  ///< Colour triggers, pulses and speed portals together.
/// Copy links followed to learn where every fade starts: the one cost that can outgrow the size of a file.
constexpr std::size_t links_followed = 30'000'000;
constexpr std::size_t cycles_listed = 100;
constexpr std::size_t bad_values_listed = 20;

}  // namespace limn::color::limits
