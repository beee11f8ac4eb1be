#include "tools/golden_plan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/limits.hpp"
#include "core/loader.hpp"
#include "core/text.hpp"
#include "tml/fields.hpp"

namespace limn::tools {
namespace fs = std::filesystem;
namespace {

using tml::Entry;
using tml::Form;

struct Draft {
    fs::path folder;
    GoldenCase run;
    std::vector<Entry> tests;
};

/// Exact, where TML's own numbers have only the precision of a float.
template <class T>
std::optional<T> number_from(std::optional<tml::Word> word, T lowest, T highest) {
    if (!word) return std::nullopt;
    const auto value = parse_number<T>(word->text());
    if (value && *value >= lowest && *value <= highest) return value;
    word->report().error("bad-value", word->span(),
                         fmt::format("expected {} from {} to {}", std::is_integral_v<T> ? "a whole number" : "a number",
                                     lowest, highest));
    return std::nullopt;
}

void read_frames(Draft& draft, Entry entry) {
    const auto words = entry.value();
    if (words.empty()) tml::has_count(words, {1}, "frames = N...");
    auto& frames = draft.run.frames;
    frames.clear();
    for (std::size_t i = 0; i < words.size(); ++i)
        frames.push_back(number_from<std::int64_t>(words[i], 0, limits::last_frame).value_or(0));
    std::ranges::sort(frames);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
}

void read_size(Draft& draft, Entry entry) {
    if (!tml::has_count(entry.value(), {2}, "size = width height")) return;
    const auto side = [&](std::size_t i) { return tml::integer(entry.value()[i], 1, limits::image_side).value_or(1); };
    draft.run.player.size = {side(0), side(1)};
}

void read_mouse(Draft& draft, Entry entry) {
    const auto at = tml::numbers(entry.value(), {2}, "mouse = x y").value_or(tml::Numbers{});
    draft.run.player.mouse_x = at[0];
    draft.run.player.mouse_y = at[1];
}

void read_setting(Draft& draft, Entry entry) {
    if (!tml::has_count(entry.name().from(1), {1}, "set NAME = VALUE")) return;
    const std::string name{entry.name()[1].text()};
    auto& settings = draft.run.player.settings;
    std::erase_if(settings, [&](const auto& earlier) { return earlier.first == name; });
    settings.emplace_back(name, joined(entry.value()));
}

constexpr tml::Field<Draft> fields[] = {
    {"frames", Form::value, read_frames},
    {"size", Form::value, read_size},
    {"mouse", Form::value, read_mouse},
    {"set", Form::named_value, read_setting, tml::Occurs::repeated},
    {"input", Form::value, [](Draft& d, Entry e) { d.run.player.replay = resolve_path(d.folder, joined(e.value())); }},
    {"fps", Form::value, [](Draft& d, Entry e) { tml::assign(d.run.player.fps, number_from(single(e), 0.001, 1e5)); }},
    {"seed", Form::value, [](Draft& d, Entry e) { d.run.player.seed = number_from(single(e), 0U, UINT32_MAX); }},
    {"alpha", Form::value, [](Draft& d, Entry e) { tml::assign(d.run.player.alpha, tml::boolean(e)); }},
    {"tolerance", Form::value, [](Draft& d, Entry e) { tml::assign(d.run.tolerance.levels, tml::integer(e, 0, 255)); }},
    {"outliers", Form::value,
     [](Draft& d, Entry e) { tml::assign(d.run.tolerance.percent, number_from(single(e), 0.0, 100.0)); }},
    {"test", Form::named_object, [](Draft& d, Entry e) { d.tests.push_back(e); }, tml::Occurs::repeated},
};

/// A `test NAME` block starts from the keys outside it.
void add_case(GoldenPlan& plan, const Draft& shared, Entry test) {
    if (!tml::has_count(test.name().from(1), {1}, "test NAME")) return;
    Draft draft{shared.folder, shared.run};
    tml::read_fields(test, fields, draft);
    for (const Entry inner : draft.tests)
        test.report().error("unknown-key", inner.key().span(), "a test cannot hold another test", "unindent it");
    const tml::Word name = test.name()[1];
    draft.run.name = name.text();
    if (draft.run.name.find_first_of("/\\") != std::string::npos)
        test.report().error("bad-value", name.span(),
                            "a test's name begins its files' names, so it cannot hold a slash");
    if (find_named(plan.cases, name.text()))
        test.report().error("repeated-id", name.span(), fmt::format("there is already a test '{}'", name.text()));
    plan.cases.push_back(std::move(draft.run));
}

}  // namespace

GoldenPlan read_golden_plan(const fs::path& project, Report& report) {
    std::error_code ignored;
    const bool is_folder = fs::is_directory(project, ignored);
    const bool is_alone = !is_folder && !equal_ignoring_case(project.filename().native(), "scene.tml");
    Draft shared{is_folder ? project : project.parent_path()};
    GoldenPlan plan{shared.folder, is_alone ? "golden" / project.filename() : "golden"};
    const auto file = in_any_case(is_alone ? fs::path{project.native() + ".test.tml"} : shared.folder / "test.tml");

    Loader loader{report};
    const Source* source = loader.exists(file) ? loader.text(file) : nullptr;
    if (const auto document = source ? tml::Document::read(*source, report) : nullptr) {
        tml::read_fields(document->entries(), fields, shared, report, source->start(), "the file");
        for (const Entry test : shared.tests) add_case(plan, shared, test);
    }
    if (plan.cases.empty()) plan.cases.push_back(std::move(shared.run));
    return plan;
}

}  // namespace limn::tools
