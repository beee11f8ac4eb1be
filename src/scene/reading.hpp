#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>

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

    /// False, with a report at `place`, if the name is taken.
    bool declare(std::string_view id, Word place, Target target);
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
    std::size_t mesh_values = 0;
    Index white_texture = none;
    std::size_t framebuffer_bytes = 0;
    std::size_t buffer_bytes = 0;
    std::size_t texel_bytes = 0;
    std::vector<std::function<void()>> last_steps;  ///< For what refers to parts that are read later.

    /// The path that these words spell.
    [[nodiscard]] std::filesystem::path path(Words words) const;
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

/// Warns at `place` of what a shader reads and nothing gives it, which drivers pass over in silence.
void check_stages(const ShaderDesc& shader, Span place, Report& report);
/// Warns of what only shows when shaders, meshes and passes are put together.
void check_draws(const Project& project, const Places& places, Report& report);

}  // namespace limn::scene
