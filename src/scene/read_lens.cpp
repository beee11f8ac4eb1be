#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/text.hpp"
#include "scene/pass_draft.hpp"
#include "scene/transform.hpp"

namespace limn::scene {
namespace {

using Kind = ProjectionDesc::Kind;

struct ProjectionDraft {
    ProjectionDesc best;
    int rank = 0;

    /// Of several keys, the one of the highest rank wins.
    void offer(Entry entry, int own_rank, const ProjectionDesc& projection) {
        if (rank > 0)
            entry.report().warning("several-projections", entry.key().span(), "this pass already has a projection",
                                   "keep one of frustum, perspective, perspective-degree and ortho");
        if (own_rank < rank) return;
        best = projection;
        rank = own_rank;
    }
};

void refuse_flat(Words words, std::string help) {
    words.owner().report().error("out-of-range", words.span(), "this projection encloses nothing", std::move(help));
}

ProjectionDesc box_of(Kind kind, Words words) {
    ProjectionDesc box{kind};
    const auto sides = numbers(words, {6}, fmt::format("{} = left right bottom top near far", words.owner().text()));
    if (!sides) return box;
    std::copy_n(sides->values.begin(), box.values.size(), box.values.begin());
    if (box.values[0] == box.values[1] || box.values[2] == box.values[3] || box.values[4] == box.values[5])
        refuse_flat(words, "left and right, bottom and top, and near and far must each differ");
    return box;
}

void read_ortho(ProjectionDraft& draft, Entry entry) {
    constexpr Keyword<Kind> windows[] = {{"window-size", Kind::pixels},
                                         {"window-size-center", Kind::centred_pixels},
                                         {"window-size-top-left", Kind::top_left_pixels}};
    constexpr Keyword<Fit> fits[] = {{"stretch", Fit::stretch},
                                     {"width-fit", Fit::width},
                                     {"height-fit", Fit::height},
                                     {"shrink-to-fit", Fit::shrink},
                                     {"crop", Fit::crop}};
    const Words words = entry.value();
    if (words.size() == 1) return draft.offer(entry, 1, {keyword(words[0], windows).value_or(Kind::pixels)});
    auto box = box_of(Kind::ortho, words.size() == 7 ? words.first(6) : words);
    if (words.size() == 7) assign(box.fit, keyword(words[6], fits));
    draft.offer(entry, 1, box);
}

template <bool in_degrees>
void read_perspective(ProjectionDraft& draft, Entry entry) {
    const Words words = entry.value();
    if (!has_count(words, {4}, fmt::format("{} = fovy window-ratio near far", entry.key().text()))) return;
    constexpr Keyword<float> aspects[] = {{"window-ratio", 0.0F}};
    const bool follows = words[1].text().starts_with('w');
    const auto angle = number(words[0]);
    const auto aspect = follows ? keyword(words[1], aspects) : number(words[1]);
    const auto near = number(words[2]);
    const auto far = number(words[3]);
    if (!angle || !aspect || !near || !far) return;
    if (*angle == 0 || *near == *far || (!follows && *aspect == 0))
        refuse_flat(words, "the angle and the aspect cannot be 0, and near and far must differ");
    if (!in_degrees && *angle > glm::radians(180.0F))
        entry.report().warning("out-of-range", words[0].span(),
                               "this angle is in radians, and is more than half a turn",
                               "for degrees, write perspective-degree");
    if (*near <= 0)
        entry.report().warning("out-of-range", words[2].span(),
                               "a near plane that is not in front of the eye spoils depth",
                               "use a small distance such as 0.1");
    draft.offer(entry, in_degrees ? 2 : 3,
                {Kind::perspective, {in_degrees ? glm::radians(*angle) : *angle, *aspect, *near, *far}});
}

constexpr Field<ProjectionDraft> projection_fields[] = {
    {"ortho", Form::value, read_ortho},
    {"perspective", Form::value, read_perspective<false>},
    {"perspective-degree", Form::value, read_perspective<true>},
    {"frustum", Form::value, [](ProjectionDraft& d, Entry e) { d.offer(e, 4, box_of(Kind::frustum, e.value())); }},
};

struct ViewDraft {
    glm::mat4 pose{1};
    std::optional<glm::vec3> centre;
    glm::vec3 up{0, 1, 0};
    std::optional<Entry> transform;
    std::optional<CameraDesc> camera;
};

void read_look_at(ViewDraft& draft, Entry entry) {
    const auto n = numbers(entry.value(), {3, 6, 9}, "look-at = eye [centre [up]], each as x y z");
    if (!n) return;
    const glm::vec3 eye{(*n)[0], (*n)[1], (*n)[2]};
    const glm::vec3 centre{(*n)[3], (*n)[4], (*n)[5]};
    if (eye == centre)
        return entry.report().error("out-of-range", entry.value().span(), "the eye is at the point it looks at",
                                    "move one of them; the centre is 0 0 0 unless given");
    const glm::vec3 up{(*n)[6], (*n)[7], (*n)[8]};
    draft.pose = look_at(eye, centre, up);
    draft.centre = centre;
    if (up != glm::vec3{0}) draft.up = glm::normalize(up);
}

void read_camera(ViewDraft& draft, Entry entry) {
    const Words words = entry.value();
    if (!has_count(words, {1, 2, 3}, "camera = true SPEED [ORBIT-DISTANCE], or camera = orbit [SPEED]")) return;
    constexpr std::string_view orbit[] = {"orbit"};
    CameraDesc camera{.mouse = words[0].is(orbit[0])};
    if (!camera.mouse && nearest(words[0].text(), orbit))
        return report_unknown(words[0], "unknown-keyword", "value", orbit);
    if (camera.mouse && !has_count(words, {1, 2}, "camera = orbit [SPEED]")) return;
    if (words.size() > 1) assign(camera.speed, number(words[1]));
    if (words.size() > 2) assign(camera.orbit_distance, number(words[2]));
    if (camera.mouse || boolean(words[0]).value_or(false)) draft.camera = camera;
}

constexpr Field<ViewDraft> view_fields[] = {
    {"look-at", Form::value, read_look_at},
    {"transform", Form::object, [](ViewDraft& d, Entry e) { d.transform = e; }},
    {"camera", Form::value, read_camera},
};

}  // namespace

void read_projection(PassDraft& draft, Entry entry) {
    ProjectionDraft projection;
    read_fields(entry, projection_fields, projection);
    draft.pass.projection = projection.best;
}

void read_view(PassDraft& draft, Entry entry) {
    ViewDraft view;
    read_fields(entry, view_fields, view);
    if (view.camera && view.camera->mouse) {
        if (!view.centre) view.pose = look_at({0, 0, 4}, glm::vec3{0}, view.up);
        view.camera->centre = view.centre.value_or(glm::vec3{0});
        view.camera->up = view.up;
    }
    draft.pass.camera = view.camera;
    draft.pass.view = view.transform ? view.pose * read_transform(*view.transform) : view.pose;
    if (view.camera && view.transform)
        entry.report().error("camera", view.transform->key().span(), "a view with a camera cannot have a transform",
                             "place the camera with look-at");
}

}  // namespace limn::scene
