#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace limn::fuzz {

struct Target {
    std::string_view name;
    std::string_view extensions;  ///< Of the sample files that it mutates, parted by spaces.
    void (*read)(const std::filesystem::path& file);
};

[[nodiscard]] std::span<const Target> targets();

}  // namespace limn::fuzz
