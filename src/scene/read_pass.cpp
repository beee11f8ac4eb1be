#include <fmt/core.h>

#include "core/text.hpp"
#include "scene/limits.hpp"
#include "scene/pass_draft.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

using Draft = PassDraft;

void read_target(Draft& draft, Entry entry) {
    draft.has_target = true;
    const auto word = single(entry);
    if (!word) return;
    draft.target = word->span();
    const Ids& resources = draft.reading.resources;
    constexpr std::string_view window[] = {"default"};
    if (!resources.has(word->text())) {
        if (word->text() == window[0]) return;
        if (nearest(word->text(), window)) return report_unknown(*word, "unknown-id", "framebuffer", window);
    }
    draft.pass.framebuffer = find_framebuffer(draft.reading, *word);
}

void read_clear(Draft& draft, Entry entry) {
    if (entry.value().size() == 1 && entry.value()[0].is("none")) return;
    const Words words = entry.value();
    if (words.size() != 4 || words[0].is("rgb"))
        draft.pass.clear = read_paint(draft.reading, words);
    else if (const auto n = numbers(words, {4}, "clear-color = r g b a"))
        draft.pass.clear = Paint{{(*n)[0], (*n)[1], (*n)[2], (*n)[3]}};
    if (draft.pass.clear && draft.pass.clear->fixed.a > 1)
        entry.report().warning("out-of-range", words.span(), "these numbers run from 0 to 1",
                               fmt::format("for 0 to 255, write rgb {}", joined(words)));
}

void read_scene_id(Draft& draft, Entry entry) {
    draft.scene = entry;
    if (const auto word = single(entry)) draft.pass.scene = draft.reading.scenes.find(*word, {"scene"}).index;
}

constexpr Keyword<PassBlend> blends[] = {{"none", PassBlend::none},
                                         {"alpha", PassBlend::alpha},
                                         {"premultiplied", PassBlend::premultiplied},
                                         {"add", PassBlend::add},
                                         {"multiply", PassBlend::multiply}};
constexpr Keyword<Cull> culls[] = {{"none", Cull::none}, {"back", Cull::back}, {"front", Cull::front}};

constexpr Field<Draft> fields[] = {
    {"framebuffer-id", Form::value, read_target},
    {"clear-color", Form::value, read_clear},
    {"projection-matrix", Form::object, read_projection},
    {"view-matrix", Form::object, read_view},
    {"scene-id", Form::value, read_scene_id},
    {"logical-size", Form::value, [](Draft& d, Entry e) { d.pass.logical_size = read_size(e); }},
    {"depth-test", Form::value, [](Draft& d, Entry e) { assign(d.pass.depth_test, boolean(e)); }},
    {"shader-id", Form::value, [](Draft& d, Entry e) { d.shader = e; }},
    {"draw", Form::value, [](Draft& d, Entry e) { d.draw = e; }},
    {"dispatch", Form::value, [](Draft& d, Entry e) { d.dispatch = e; }},
    {"texture", Form::named_value, [](Draft& d, Entry e) { d.textures.push_back(e); }, Occurs::repeated},
    {"set", Form::named_value, [](Draft& d, Entry e) { d.values.push_back(e); }, Occurs::repeated},
    {"image", Form::named_value, read_image_binding, Occurs::repeated},
    {"buffer", Form::named_value, read_buffer_binding, Occurs::repeated},
    {"blend", Form::value, [](Draft& d, Entry e) { d.blend = keyword(e, blends); }},
    {"cull", Form::value, [](Draft& d, Entry e) { assign(d.pass.cull, keyword(e, culls)); }},
    {"repeat", Form::value, [](Draft& d, Entry e) { assign(d.pass.repeat, integer(e, 1, limits::repeats)); }},
};

void check_keys(const Draft& draft, Span place) {
    Report& report = draft.reading.report;
    if (draft.scene && draft.shader)
        report.error("repeated-key", draft.shader->key().span(), "this pass already has a 'scene-id'",
                     "keep either 'scene-id' or 'shader-id'");
    if (draft.shader) return;
    if (draft.draw || draft.dispatch)
        return tml::report_missing(report, place, "render-pass", "shader-id", Form::value);
    if (!draft.has_target) tml::report_missing(report, place, "render-pass", "framebuffer-id", Form::value);
    if (!draft.scene) tml::report_missing(report, place, "render-pass", "scene-id", Form::value);
}

}  // namespace

void read_pass(Reading& reading, Entry entry) {
    Draft draft{.reading = reading, .target = entry.key().span()};
    const auto errors = reading.report.error_count();
    if (read_fields(entry, fields, draft)) check_keys(draft, entry.key().span());
    draft.pass.blend = draft.blend.value_or(draft.shader ? PassBlend::none : PassBlend::alpha);
    if (draft.shader) read_shader_pass(draft);
    read_pass_inputs(draft);
    if (reading.report.error_count() == errors) check_bindings(draft, entry.key().span());
    reading.project.passes.push_back(draft.pass);
    reading.places.pass_targets.push_back(draft.target);
}

}  // namespace limn::scene
