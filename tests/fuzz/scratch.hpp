#pragma once

#include <string>
#include <vector>

#include "targets.hpp"

namespace limn::fuzz {

struct Sample {
    std::filesystem::path file;
    std::string bytes;
};

/// Copies the samples into `scratch/NAME`, moves there, and has the kernel refuse this process any file outside it.
/// Its `corpus` gets one input for each sample: the sample's number in a byte, then its contents.
[[nodiscard]] std::vector<Sample> enter_scratch(const Target& target);

void overwrite(const std::filesystem::path& file, std::string_view bytes);

}  // namespace limn::fuzz
