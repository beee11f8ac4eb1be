#include "tools/golden.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/image_file.hpp"
#include "core/keyword.hpp"
#include "tools/output.hpp"
#include "tools/shell.hpp"

namespace limn::tools {
namespace fs = std::filesystem;
namespace {

constexpr Keyword<Verdict> verdicts[] = {{"passed", Verdict::passed},   {"updated", Verdict::updated},
                                         {"failed", Verdict::failed},   {"broken", Verdict::broken},
                                         {"crashed", Verdict::crashed}, {"timed out", Verdict::timed_out}};

class Tester {
public:
    Tester(const std::string& project, const fs::path& failures, const GoldenOptions& options)
        : outcome_{project}, failures_{failures}, options_{options} {}

    Outcome run() {
        Report report;
        plan_ = read_golden_plan(owner(), report);
        if (!note(report.diagnostics())) return outcome_;
        for (GoldenCase& run : plan_.cases)
            if (!note(options_.adjust(run)) || !test(run)) break;
        return outcome_;
    }

private:
    [[nodiscard]] fs::path owner() const {
        return options_.reference.empty() ? fs::path{outcome_.project} : options_.reference;
    }

    void note(Verdict verdict, const std::string& line) {
        outcome_.verdict = std::max(outcome_.verdict, verdict);
        outcome_.details += line;
    }

    /// These two are false after an error.
    bool note(const Result<>& done) {
        if (!done) note(Verdict::broken, done.error() + '\n');
        return done.has_value();
    }

    bool note(const Diagnostics& problems) {
        for (const Diagnostic& problem : problems)
            note(problem.severity == Severity::error ? Verdict::broken : Verdict::passed, to_text(problem));
        return !has_errors(problems);
    }

    bool test(const GoldenCase& run) {
        Player player{outcome_.project, run.player};
        if (!note(player.load())) return false;
        return std::ranges::all_of(run.frames, [&](std::int64_t frame) {
            if (!note(player.seek(frame))) return false;
            judge(player.capture(), fmt::format("{}-{:04}", run.name, frame), run);
            return true;
        });
    }

    void save(const fs::path& folder, const fs::path& name, const std::string& png, Verdict verdict,
              std::string_view label) {
        if (note(write_inside(folder, name, png)))
            note(verdict, fmt::format("{} {}\n", label, (folder / name).native()));
    }

    /// Why a picture does not pass for the golden one; empty if it does.
    std::string fault_of(const Image& got, const fs::path& golden, Tolerance tolerance, Image& difference) const {
        const auto wanted = read_file(golden).and_then(decode_image);
        if (!wanted)
            return fmt::format("{}; to make this golden frame, run limn test {} --update with the same options",
                               wanted.error(), shell_path(owner()));
        if (wanted->size != got.size)
            return fmt::format("it is {}x{}, but the picture drawn is {}x{}", wanted->size.width, wanted->size.height,
                               got.size.width, got.size.height);
        auto found = compare(got, *wanted, tolerance);
        if (found.tolerated) return {};
        difference = std::move(found.picture);
        return fmt::format("{} pixels ({:.3g}%) differ by more than {}; the worst by {}, at {},{}", found.pixels,
                           100.0 * static_cast<double>(found.pixels) / static_cast<double>(got.size.area()),
                           tolerance.levels, found.worst, found.worst_x, found.worst_y);
    }

    /// The pictures of an earlier run would pass for this one's.
    void forget_failure(const std::string& stem) const {
        const auto folder = options_.output / failures_;
        std::error_code ignored;
        if (!fs::is_directory(fs::symlink_status(folder, ignored))) return;
        for (const char* ending : {".actual.png", ".diff.png"}) fs::remove(folder / (stem + ending), ignored);
        fs::remove(folder, ignored);  // Only if it is empty.
    }

    void judge(const Image& got, const std::string& stem, const GoldenCase& run) {
        const auto name = plan_.frames / (stem + ".png");
        const auto golden = plan_.folder / name;
        Image difference;
        const auto fault = fault_of(got, golden, options_.update ? Tolerance{0, 0} : run.tolerance, difference);
        forget_failure(stem);
        if (fault.empty()) return;
        const auto drawn = encode_png(got, run.player.alpha ? Channels::rgba : Channels::rgb);
        if (options_.update) return save(plan_.folder, name, drawn, Verdict::updated, "wrote");
        note(Verdict::failed, fmt::format("{}: {}\n", golden.native(), fault));
        save(options_.output, failures_ / (stem + ".actual.png"), drawn, Verdict::failed, "  drawn:");
        if (difference.pixels.empty()) return;
        save(options_.output, failures_ / (stem + ".diff.png"), encode_png(difference, Channels::rgb), Verdict::failed,
             "  difference:");
    }

    GoldenPlan plan_;
    Outcome outcome_;
    const fs::path& failures_;
    const GoldenOptions& options_;
};

}  // namespace

std::string_view to_text(Verdict verdict) { return name_of(verdicts, verdict); }

Outcome test_project(const std::string& project, const fs::path& failures, const GoldenOptions& options) {
    return Tester{project, failures, options}.run();
}

}  // namespace limn::tools
