#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <list>

#include "tools/child.hpp"
#include "tools/golden.hpp"

namespace limn::tools {
namespace {

using Clock = std::chrono::steady_clock;

/// A child tells its verdict by an exit status from here up, which a script that calls exit(0) does not give.
constexpr int first_verdict_status = 70;

struct Job {
    std::size_t index = 0;
    Result<std::unique_ptr<Child>> child;
    Clock::time_point start = Clock::now();
};

/// The number keeps apart projects whose paths flatten to one name.
std::string folder_name(std::size_t index, std::string project) {
    constexpr std::size_t longest = 100;
    while (project.ends_with('/')) project.pop_back();
    std::ranges::replace(project, '/', '_');
    if (project.size() > longest) project.erase(0, project.find('_', project.size() - longest));
    return fmt::format("{:03}-{}", index + 1, project);
}

Job start(std::size_t index, const std::string& project, const GoldenOptions& options) {
    return {index, Child::fork([&] {
                const auto outcome = test_project(project, folder_name(index, project), options);
                static_cast<void>(write_all(STDOUT_FILENO, outcome.details));
                return first_verdict_status + static_cast<int>(outcome.verdict);
            })};
}

/// Empty while the job runs and still has time.
std::optional<Outcome> outcome_of(const Job& job, const std::string& project, double time_limit) {
    if (!job.child) return Outcome{project, Verdict::broken, "cannot start a process: " + job.child.error() + "\n"};
    Child& child = **job.child;
    const auto ending = child.poll();
    const double seconds = std::chrono::duration<double>{Clock::now() - job.start}.count();
    if (!ending && seconds < time_limit) return std::nullopt;

    auto said = child.output();
    if (!said.empty() && !said.ends_with('\n')) said += '\n';
    const auto outcome = [&](Verdict verdict, const std::string& line) {
        return Outcome{project, verdict, said + line, seconds};
    };
    if (!ending)
        return outcome(Verdict::timed_out, fmt::format("stopped after {} s; --time-limit allows more\n", time_limit));
    if (ending->signal != 0) return outcome(Verdict::crashed, fmt::format("{}\n", strsignal(ending->signal)));
    const int verdict = ending->status - first_verdict_status;
    if (verdict >= 0 && verdict <= static_cast<int>(Verdict::broken)) return outcome(static_cast<Verdict>(verdict), {});
    return outcome(Verdict::crashed, fmt::format("it ended early, with status {}\n", ending->status));
}

}  // namespace

void test_projects(std::span<const std::string> projects, const GoldenOptions& options,
                   const std::function<void(const Outcome&)>& tell) {
    std::vector<std::optional<Outcome>> outcomes(projects.size());
    std::list<Job> running;
    for (std::size_t started = 0, told = 0; told < projects.size();) {
        for (; started < projects.size() && running.size() < options.jobs; ++started)
            running.push_back(start(started, projects[started], options));
        running.remove_if([&](const Job& job) {
            outcomes[job.index] = outcome_of(job, projects[job.index], options.time_limit);
            return outcomes[job.index].has_value();
        });
        for (; told < projects.size() && outcomes[told]; ++told) tell(*outcomes[told]);
    }
}

}  // namespace limn::tools
