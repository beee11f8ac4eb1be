#include "scene/scene_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "scene/draws.hpp"
#include "scene/knobs.hpp"

namespace limn::scene {
namespace {

/// Parts may be written in any order, so they are gathered first and read once all they can refer to is known.
struct Parts {
    using Reader = void (*)(Reading&, Entry);
    struct Part {
        int round = 0;
        Reader read = nullptr;
        Entry entry;
    };

    std::vector<Part> list;
    bool resources_understood = true;
    bool scenes_understood = true;
    bool passes_understood = true;
};

template <int round, Parts::Reader read>
constexpr Field<Parts> part(std::string_view name, Occurs occurs = Occurs::repeated) {
    return {name, Form::object, [](Parts& parts, Entry entry) { parts.list.push_back({round, read, entry}); }, occurs};
}

void read_mesh_resource(Reading& reading, Entry entry) { read_mesh(reading, entry, MeshId::required); }

constexpr Field<Parts> resource_fields[] = {
    part<1, read_texture>("texture"),    part<1, read_framebuffer>("framebuffer"),
    part<1, read_mesh_resource>("mesh"), part<1, read_colors>("colors"),
    part<1, read_buffer>("buffer"),      part<2, read_shader>("shader"),
    part<2, read_atlas>("atlas"),        part<2, read_atlas>("font"),
    part<2, read_letters>("letters"),    part<2, read_world>("world"),
};
constexpr Field<Parts> scenes_fields[] = {part<3, read_scene>("scene")};
constexpr Field<Parts> rendering_fields[] = {part<4, read_pass>("render-pass")};

constexpr Field<Parts> top_fields[] = {
    part<0, read_context>("context", Occurs::optional),
    {"resources", Form::object, [](Parts& p, Entry e) { p.resources_understood &= read_fields(e, resource_fields, p); },
     Occurs::repeated},
    {"scenes", Form::object, [](Parts& p, Entry e) { p.scenes_understood &= read_fields(e, scenes_fields, p); },
     Occurs::repeated},
    {"rendering", Form::object, [](Parts& p, Entry e) { p.passes_understood &= read_fields(e, rendering_fields, p); }},
    // Expansion has taken these away; they are listed so that their misspellings are mended.
    {"template", Form::object, [](Parts&, Entry) {}},
    {"variables", Form::object, [](Parts&, Entry) {}},
};

/// glslScene ignores whatever follows `rendering`, so people keep notes and spare sections there.
bool read_sections(tml::Entries entries, Parts& parts, Report& report) {
    std::set<std::string_view> seen;
    bool understood = true;
    for (const Entry entry : entries) {
        const auto key = entry.key().text();
        const auto meant = nearest(key, names_in(top_fields)).value_or("");
        if (seen.contains("rendering") && (meant.empty() || seen.contains(meant))) {
            report.warning("no-effect", entry.key().span(), "this follows 'rendering', and is ignored",
                           "remove it, or make it a comment");
            continue;
        }
        understood &= read_fields(entry.alone(), top_fields, parts, report, {}, "file");
        seen.insert(key);
    }
    return understood;
}

void check_last_pass(const Reading& reading, Span file) {
    const auto& passes = reading.project.passes;
    if (passes.empty())
        reading.report.error("missing-key", file, "there is no render-pass", "add one under 'rendering'");
    else if (!passes.back().draws_to_window())
        reading.report.error(
            "last-pass", reading.places.pass_targets.back(), "the last pass does not draw to the window",
            reading.resources.has("default") ? "a resource has taken the window's name, 'default': give it another id"
                                             : "end with a pass that has framebuffer-id = default");
}

}  // namespace

Opened read_scene_file(const Source& source, const std::filesystem::path& folder, Loader& loader,
                       const ReadOptions& options) {
    Opened opened;
    Report& report = loader.report();
    const auto document = tml::Document::read(source, report, options.settings);
    if (!document) return opened;
    Reading reading{loader, report, source, *document, folder, options, opened.project, opened.places};

    offer_variables(reading);
    Parts parts;
    const bool understood = read_sections(document->entries(), parts, report);
    if (!understood || !parts.resources_understood) reading.resources.expect_gaps();
    if (!understood || !parts.scenes_understood) reading.scenes.expect_gaps();
    std::ranges::stable_sort(parts.list, {}, &Parts::Part::round);
    for (const auto& [round, read, entry] : parts.list) read(reading, entry);
    for (const auto& step : reading.last_steps) step();

    if (!report.failed() || (parts.passes_understood && !opened.project.passes.empty()))
        check_last_pass(reading, source.start());
    for (SceneDesc& scene : opened.project.scenes) scene.draws = draws_of(opened.project, scene);
    check_draws(opened.project, opened.places, report);
    check_passes(reading);
    return opened;
}

}  // namespace limn::scene
