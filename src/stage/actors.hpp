#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/report.hpp"
#include "limn/logic.hpp"
#include "stage/frame.hpp"

namespace limn::stage {

/// The logics of one scene, and the transforms they move.
class Actors {
public:
    struct Context {
        const scene::Project& project;
        std::span<const LogicType> types;
        std::span<const Span> places;  ///< Of the scene's logics, or empty.
        Report& report;
    };

    /// Shares with `earlier`, the same scene before a reload, each logic that is unchanged. Fills `frame` for time 0.
    Actors(const Context& context, scene::Index scene, SceneFrame& frame, const Actors* earlier,
           const SceneFrame* earlier_frame);

    void step(Frame& frame, Diagnostics& problems);
    void draw(scene::Index entity, Frame& frame, const Canvas& canvas) const;
    [[nodiscard]] bool has_state() const;
    [[nodiscard]] bool moves() const;
    /// Whether a step leaves anything that the next one does not work out afresh.
    [[nodiscard]] bool remembers() const { return remembers_; }

private:
    class View;

    struct Actor {
        scene::Index entity = 0;
        std::string identity;  ///< Stays the same when other entities come and go.
        std::span<const scene::LogicDesc> written;
        std::vector<std::shared_ptr<Logic>> logics;
        Pace pace = Pace::observer;
    };

    /// What a step needs of one logic, packed so that thousands stay in the processor's cache.
    struct Turn {
        Logic* logic = nullptr;
        scene::Index entity = 0;
        Pace pace = Pace::observer;  ///< Its actor's.
    };

    void list_actors();
    void list_turns();
    void make_logics(const Context& context, Actor& actor, const Actor* earlier, bool same_place);
    void update_models(SceneFrame& frame, scene::Index begin, scene::Index end) const;
    [[nodiscard]] const scene::SceneDesc& scene() const { return project_->scenes[scene_]; }

    const scene::Project* project_;
    scene::Index scene_;
    std::vector<Actor> actors_;
    std::vector<Turn> turns_;
    std::vector<scene::Index> closed_forms_;  ///< Entities that start each step from their written transform.
    std::vector<std::pair<scene::Index, scene::Index>>
        moved_;                          ///< Ranges of entities: each moving actor and all below it.
    std::vector<scene::Index> parents_;  ///< By entity.
    bool remembers_ = false;
};

}  // namespace limn::stage
