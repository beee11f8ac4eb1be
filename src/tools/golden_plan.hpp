#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/report.hpp"
#include "limn/player.hpp"
#include "tools/golden_compare.hpp"

namespace limn::tools {

/// One run of a project, and the frames of it that are compared.
struct GoldenCase {
    std::string name = "frame";
    std::vector<std::int64_t> frames{0};  ///< Ascending.
    PlayerOptions player;
    Tolerance tolerance;
};

struct GoldenPlan {
    std::filesystem::path folder;  ///< That is or holds the project.
    std::filesystem::path frames;  ///< The folder of the golden frames, from there.
    std::vector<GoldenCase> cases;
};

/// Reads `test.tml` in a project's folder, or `FILE.test.tml` beside a single file. Without it, the plan is frame 0.
[[nodiscard]] GoldenPlan read_golden_plan(const std::filesystem::path& project, Report& report);

}  // namespace limn::tools
