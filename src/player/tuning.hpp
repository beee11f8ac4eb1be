#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "player/reading.hpp"

namespace limn::player {

/// Values and switches changed by hand. They are tried by reading the project again from edited text, so the picture
/// is that of the files as `save` writes them.
class Tuning {
public:
    using Settings = decltype(PlayerOptions::settings);

    /// Takes the knobs of a reading of the files as they are. A change stays unless its value was edited there too.
    void adopt(Reading& reading, const Settings& settings);

    [[nodiscard]] std::span<const tml::Knob> knobs() const { return knobs_; }
    [[nodiscard]] const std::vector<double>& values(const tml::Knob& knob) const;
    [[nodiscard]] bool changed(const tml::Knob& knob) const { return changes_.contains(key_of(knob)); }
    [[nodiscard]] bool changed() const { return !changes_.empty(); }
    void set(const tml::Knob& knob, std::vector<double> values);
    void revert() { changes_.clear(); }

    /// Turns an entity's `active` over. This is never saved.
    void flip(const scene::SceneDesc& scene, scene::Index entity);
    /// Forgets the switches of a scene that has gained or lost entities.
    void apply_switches(scene::Project& project);

    /// What to read the project with.
    [[nodiscard]] Settings with_changes(Settings settings) const;
    [[nodiscard]] Drafts drafts() const;

    /// Writes the changes that have a place in a file, and keeps `settings` from undoing them. Returns the files.
    [[nodiscard]] Result<std::vector<std::string>> save(Settings& settings);

private:
    using Key = std::pair<std::string, std::string>;
    struct Change {
        std::vector<double> from;
        std::vector<double> to;
    };
    struct File {
        std::string path;
        std::size_t hash = 0;
    };
    struct Switches {
        std::size_t entity_count = 0;
        std::set<scene::Index> flipped;
    };

    static Key key_of(const tml::Knob& knob) { return {knob.group, knob.name}; }
    [[nodiscard]] Result<Drafts> edited_files(bool all) const;

    std::vector<tml::Knob> knobs_;
    std::map<FileId, File> files_;
    std::map<Key, Change> changes_;
    std::map<std::string, Switches> switches_;  ///< By scene.
};

}  // namespace limn::player
