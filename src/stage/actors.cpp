#include "stage/actors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "atlas/read.hpp"
#include "scene/by_entity.hpp"

namespace limn::stage {
namespace {

using scene::Index;

/// The shader and the position in it of a literal uniform.
std::optional<std::pair<std::size_t, std::size_t>> find_literal(const scene::Project& project, std::string_view shader,
                                                                std::string_view name) {
    const auto owner = std::ranges::find(project.shaders, shader, &scene::ShaderDesc::id);
    if (owner == project.shaders.end()) return std::nullopt;
    const auto uniform = std::ranges::find(owner->uniforms, name, &scene::UniformDesc::name);
    if (uniform == owner->uniforms.end() || uniform->feed != scene::Feed::literal) return std::nullopt;
    return std::pair<std::size_t, std::size_t>{owner - project.shaders.begin(), uniform - owner->uniforms.begin()};
}

bool is_active(const scene::SceneDesc& scene, Index entity, std::vector<bool>& known_active) {
    for (Index at = entity; at != scene::none && !known_active[at]; at = scene.entities[at].parent)
        if (!scene.entities[at].active) return false;
    return known_active[entity] = true;
}

}  // namespace

class Actors::View final : public LogicContext {
public:
    View(const Actors& owner, const Turn& turn, Frame& frame, Diagnostics& problems)
        : project_{*owner.project_},
          turn_{turn},
          entity_{owner.scene().entities[turn.entity]},
          frame_{frame},
          scene_{frame.scenes[owner.scene_]},
          problems_{problems} {}

    [[nodiscard]] const Input& input() const override { return frame_.input; }
    [[nodiscard]] double elapsed() const override {
        return turn_.pace == Pace::closed_form ? frame_.input.time : frame_.input.delta;
    }
    [[nodiscard]] glm::mat4& transform() override { return scene_.own[turn_.entity]; }
    [[nodiscard]] const glm::mat4& model_matrix() const override { return scene_.model[turn_.entity]; }
    [[nodiscard]] const atlas::Atlas& atlas(std::string_view id) const override {
        const auto found = std::ranges::find(project_.atlases, id, &scene::AtlasDesc::id);
        return id.empty() || found == project_.atlases.end() ? atlas::builtin_font() : *found->atlas;
    }
    [[nodiscard]] std::string_view shader() const override {
        return entity_.shader < project_.shaders.size() ? project_.shaders[entity_.shader].id : std::string_view{};
    }

    void set_uniform(std::string_view shader, std::string_view name, std::span<const float> values) override {
        const auto found = find_literal(project_, shader, name);
        if (!found) return;
        auto& value = frame_.uniforms[found->first][found->second];
        std::copy_n(values.begin(), std::min(values.size(), value.size()), value.begin());
    }

    void set_triangles(std::span<const float> rows, unsigned columns) override {
        if (entity_.mesh == scene::none || columns < 2) return;
        scene::Mesh mesh{.layout = {.width = columns, .position = {0, 2}}, .vertices = {rows.begin(), rows.end()}};
        if (mesh == *frame_.meshes[entity_.mesh]) return;
        frame_.meshes[entity_.mesh] = Shared{std::move(mesh)};
        ++frame_.revision;
    }

    void report(Diagnostic problem) override { problems_.push_back(std::move(problem)); }

private:
    const scene::Project& project_;
    Turn turn_;
    const scene::EntityDesc& entity_;
    Frame& frame_;
    SceneFrame& scene_;
    Diagnostics& problems_;
};

Actors::Actors(const Context& context, Index scene_index, SceneFrame& frame, const Actors* earlier,
               const SceneFrame* earlier_frame)
    : project_{&context.project}, scene_{scene_index} {
    const auto& entities = scene().entities;
    frame.own.reserve(entities.size());
    parents_.reserve(entities.size());
    for (const auto& entity : entities) {
        frame.own.push_back(entity.transform);
        parents_.push_back(entity.parent);
    }

    std::unordered_map<std::string_view, const Actor*> survivors;
    if (earlier)
        for (const Actor& actor : earlier->actors_) survivors[actor.identity] = &actor;
    list_actors();
    for (Actor& actor : actors_) {
        const auto found = survivors.find(actor.identity);
        const Actor* before = found == survivors.end() ? nullptr : found->second;
        const bool same_place =
            before && earlier->scene().entities[before->entity].transform == entities[actor.entity].transform;
        make_logics(context, actor, before, same_place);
        if (same_place && actor.pace == Pace::stepped) frame.own[actor.entity] = earlier_frame->own[before->entity];
    }
    list_turns();
    frame.model.resize(entities.size());
    update_models(frame, 0, static_cast<Index>(entities.size()));
}

/// An entity is known by its id or, without one, by its logics and how many entities with the same came before.
void Actors::list_actors() {
    std::unordered_map<std::string, int> repeats;
    std::vector<bool> known_active(scene().entities.size());
    for (std::span logics = scene().logics; !logics.empty();) {
        const Index entity = logics[0].entity;
        const auto end = std::ranges::find_if(logics, [&](const auto& logic) { return logic.entity != entity; });
        const auto written = logics.first(static_cast<std::size_t>(end - logics.begin()));
        logics = logics.subspan(written.size());
        if (!is_active(scene(), entity, known_active)) continue;

        const auto label = std::ranges::lower_bound(scene().labels, entity, {}, &scene::EntityLabel::entity);
        std::string identity = label != scene().labels.end() && label->entity == entity ? label->id : "";
        for (const auto& logic : written) {
            identity += '\n' + logic.name;
            for (const auto& argument : logic.arguments) identity += ' ' + argument.text;
        }
        actors_.push_back({entity, fmt::format("{}\n{}", identity, repeats[identity]++), written});
    }
}

void Actors::make_logics(const Context& context, Actor& actor, const Actor* earlier, bool same_place) {
    const auto first_place = static_cast<std::size_t>(actor.written.data() - scene().logics.data());
    for (std::size_t i = 0; i < actor.written.size(); ++i) {
        const auto& [entity, name, arguments] = actor.written[i];
        const LogicType& type = *std::ranges::find(
            context.types, name, [](const LogicType& known) -> auto& { return known.signature.name; });
        // Two logics that each move the transform only agree with their closed forms when they take turns.
        if (type.pace != Pace::observer) actor.pace = actor.pace == Pace::observer ? type.pace : Pace::stepped;
        remembers_ |= type.pace != Pace::closed_form || actor.pace != Pace::closed_form;
        // A closed form starts afresh with the transform that it moved.
        if (earlier && earlier->logics[i] && earlier->written[i].arguments == arguments &&
            (same_place || type.pace != Pace::closed_form)) {
            actor.logics.push_back(earlier->logics[i]);
            continue;
        }
        LogicSetup setup{arguments, [&](auto shader, auto uniform) {
                             return find_literal(context.project, shader, uniform).has_value();
                         }};
        actor.logics.emplace_back(type.make(setup));
        for (auto& problem : setup.problems) {
            if (problem.file.empty())
                context.report.add_at(context.places.empty() ? Span{} : context.places[first_place + i],
                                      std::move(problem));
            else
                context.report.add(std::move(problem));
        }
    }
}

void Actors::list_turns() {
    for (const Actor& actor : actors_) {
        for (const auto& logic : actor.logics)
            if (logic) turns_.push_back({logic.get(), actor.entity, actor.pace});
        if (actor.pace == Pace::closed_form) closed_forms_.push_back(actor.entity);
        if (actor.pace != Pace::observer && (moved_.empty() || actor.entity >= moved_.back().second))
            moved_.emplace_back(actor.entity, scene().entities[actor.entity].end);
    }
}

void Actors::update_models(SceneFrame& frame, Index begin, Index end) const {
    for (Index i = begin; i < end; ++i)
        frame.model[i] = parents_[i] == scene::none ? frame.own[i] : frame.model[parents_[i]] * frame.own[i];
}

void Actors::step(Frame& frame, Diagnostics& problems) {
    SceneFrame& own = frame.scenes[scene_];
    const auto call_each = [&](void (Logic::*hook)(LogicContext&)) {
        constexpr std::size_t ahead = 16;  // Logics lie scattered over the heap.
        for (std::size_t i = 0; i < turns_.size(); ++i) {
            __builtin_prefetch(turns_[std::min(i + ahead, turns_.size() - 1)].logic);
            View view{*this, turns_[i], frame, problems};
            (turns_[i].logic->*hook)(view);
        }
    };
    for (const Index entity : closed_forms_) own.own[entity] = scene().entities[entity].transform;
    call_each(&Logic::update);
    for (const auto& [begin, end] : moved_) update_models(own, begin, end);
    call_each(&Logic::after_update);
}

void Actors::draw(Index entity, Frame& frame, const Canvas& canvas) const {
    Diagnostics unreachable;  // Drawing sees a const view.
    for (const Turn& turn : scene::parts_of(turns_, entity))
        turn.logic->draw(View{*this, turn, frame, unreachable}, canvas);
}

bool Actors::has_state() const { return std::ranges::count(actors_, Pace::stepped, &Actor::pace) > 0; }

bool Actors::moves() const { return std::ranges::count(actors_, Pace::observer, &Actor::pace) < std::ssize(actors_); }

}  // namespace limn::stage
