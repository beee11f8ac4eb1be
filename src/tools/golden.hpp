#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>

#include "core/result.hpp"
#include "tools/golden_plan.hpp"

namespace limn::tools {

struct GoldenOptions {
    bool update = false;
    std::filesystem::path reference;  ///< A project whose plan and frames stand in for those of each one tested.
    std::filesystem::path output;     ///< The folder for the pictures of failures.
    double time_limit = 60;           ///< Seconds for each project.
    unsigned jobs = 1;
    /// Has the last word on each case.
    std::function<Result<>(GoldenCase&)> adjust = [](GoldenCase&) { return Result<>{}; };
};

enum class Verdict { passed, updated, failed, broken, crashed, timed_out };

struct Outcome {
    std::string project;
    Verdict verdict = Verdict::passed;
    std::string details;  ///< Whole lines: the project's problems, and what differs.
    double seconds = 0;

    [[nodiscard]] bool good() const { return verdict <= Verdict::updated; }
};

[[nodiscard]] std::string_view to_text(Verdict verdict);

/// Tests one project in this process. Pictures of failures go into the folder `failures` of the output.
[[nodiscard]] Outcome test_project(const std::string& project, const std::filesystem::path& failures,
                                   const GoldenOptions& options);

/// Tests each project in a process of its own, and tells the outcomes in the order of the projects. The caller must
/// have one thread and no GL context.
void test_projects(std::span<const std::string> projects, const GoldenOptions& options,
                   const std::function<void(const Outcome&)>& tell);

[[nodiscard]] std::string to_junit(std::span<const Outcome> outcomes);

}  // namespace limn::tools
