#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "scene/limits.hpp"
#include "scene/scene_file.hpp"
#include "tml/fields.hpp"

/// What the parts of the scene file's reader share.
namespace limn::scene {

using tml::assign;
using tml::Entry;
using tml::Field;
using tml::Form;
using tml::Occurs;
using tml::Word;
using tml::Words;

/// Names that are unique among themselves, each with the kind of thing it names.
class Ids {
public:
    struct Target {
        std::string_view kind;
        Index index = none;
    };

    /// Reports at `place` if the name is taken.
    void declare(std::string_view id, Word place, Target target);
    /// None, with a report, unless the word names something of one of the `kinds`.
    [[nodiscard]] Target find(Word word, std::initializer_list<std::string_view> kinds) const;
    [[nodiscard]] bool has(std::string_view id) const { return targets_.contains(id); }
    /// After a definition too broken to have an id, an unknown id is no news.
    void expect_gaps() { has_gaps_ = true; }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::unordered_map<std::string, Target, Hash, std::equal_to<>> targets_;
    bool has_gaps_ = false;
};

/// Lets the resources that name one file hold one copy of what is in it.
template <class T>
class ReadOnce {
public:
    /// Calls `read` unless it has been called for this `recipe`, and reported no error.
    template <class Read>
    T get(const std::string& recipe, const Report& report, Read read) {
        if (const auto found = known_.find(recipe); found != known_.end()) return found->second;
        const auto errors = report.error_count();
        T value = read();
        if (report.error_count() == errors) known_.emplace(recipe, value);
        return value;
    }

private:
    std::unordered_map<std::string, T> known_;
};

/// The lines of an object as one text, without the keys that have no say in what is read from its file.
[[nodiscard]] std::string recipe_of(Entry object, std::initializer_list<std::string_view> ignored);

/// The bytes that all the resources of one kind may take.
struct Allowance {
    std::string_view what;
    std::size_t limit = 0;
    std::size_t used = 0;

    /// False, with a report at `place`, when so many more would pass the limit.
    bool spend(std::size_t bytes, Span place, Report& report);
};

/// An image or a buffer that a shader uses.
struct BindingNeed {
    bool is_buffer = false;
    int binding = 0;
    std::string name;
};

struct Reading {
    Loader& loader;
    Report& report;
    const Source& source;
    tml::Document& document;
    std::filesystem::path folder;
    const ReadOptions& options;
    Project& project;
    Places& places;
    Ids resources;
    Ids scenes;
    std::map<Index, Index> texture_atlases;
    Index white_texture = none;
    std::optional<std::string> non_ascii;                     ///< Those characters of the source; filled on first use.
    std::set<Index> blank_framebuffers;                       ///< Those with no `initial`.
    std::map<Index, std::vector<BindingNeed>> binding_needs;  ///< By shader; filled on first use.

    ReadOnce<Shared<Image>> pictures;
    ReadOnce<Shared<atlas::Atlas>> atlases;
    ReadOnce<std::vector<MeshDesc>> models;
    ReadOnce<Shared<world::GameData>> games;

    std::size_t mesh_values = 0;
    Allowance framebuffer_bytes{"framebuffers", limits::framebuffer_bytes};
    Allowance buffer_bytes{"buffers", limits::all_buffer_bytes};
    Allowance texel_bytes{"textures", limits::texel_bytes};

    std::vector<std::function<void()>> last_steps;  ///< For what refers to parts that are read later.

    /// The path that these words spell.
    [[nodiscard]] std::filesystem::path path(Words words) const;
    /// The picture in the file that these words name; empty after a report.
    Shared<Image> picture(Words file);
    /// Declares a resource by the word that its `id` key gave, if it gave one, and returns the id.
    std::string declare(const std::optional<Word>& id, Ids::Target target);
    /// The resource that `key = ID` names; none for `null`, or after a report.
    [[nodiscard]] Index resource(Entry entry, std::initializer_list<std::string_view> kinds) const;
    /// None, with a report, for a cube map or a volume.
    [[nodiscard]] Index flat_texture(Word word, std::initializer_list<std::string_view> kinds) const;
    /// The words of `--set name=...`, if it was given.
    std::optional<Words> setting(std::string_view name);
};

template <class T>
[[nodiscard]] Index next_index(const std::vector<T>& list) {
    return static_cast<Index>(list.size());
}

/// The row for `id` in the table of anything with a member `std::optional<Word> id`.
template <class T>
[[nodiscard]] constexpr Field<T> id_field(Occurs occurs = Occurs::required) {
    return {"id", Form::value, [](T& target, Entry entry) { target.id = tml::single(entry); }, occurs};
}

constexpr Keyword<Filter> filters[] = {{"nearest", Filter::nearest}, {"linear", Filter::linear}};

/// For keys of which an object has only one. False, with a report, if `chosen` already holds another.
bool choose(std::optional<Entry>& chosen, Entry entry);

[[nodiscard]] std::optional<Vec2> read_pair(Entry entry, std::string_view form);
/// A width and a height in pixels.
[[nodiscard]] std::optional<Size> read_size(Entry entry);

void read_context(Reading& reading, Entry entry);
void read_texture(Reading& reading, Entry entry);
void read_framebuffer(Reading& reading, Entry entry);
void read_buffer(Reading& reading, Entry entry);
void read_colors(Reading& reading, Entry entry);
void read_atlas(Reading& reading, Entry entry);
void read_letters(Reading& reading, Entry entry);
void read_world(Reading& reading, Entry entry);
void read_shader(Reading& reading, Entry entry);
enum class MeshId { required, optional };
Index read_mesh(Reading& reading, Entry entry, MeshId id);
void read_scene(Reading& reading, Entry entry);
void read_pass(Reading& reading, Entry entry);
glm::mat4 read_transform(Entry object);

/// Reports where a mesh and its shader disagree.
void check_draws(const Project& project, const Places& places, Report& report);
/// Warns of what a pass samples in vain.
void check_passes(const Reading& reading);

}  // namespace limn::scene
