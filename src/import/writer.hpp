#pragma once

#include <fmt/core.h>

#include <deque>
#include <set>

#include "glsl/load.hpp"
#include "import/translation.hpp"

namespace limn::import {

/// One object of a scene file.
struct Block {
    struct Line {
        std::string text;
        Span origin;
    };

    std::vector<Line> lines;  ///< The first is its key.

    template <class... Values>
    Block& add(fmt::format_string<Values...> format, Values&&... values) {
        return add_at(lines[0].origin, fmt::format(format, std::forward<Values>(values)...));
    }
    Block& add_at(Span origin, std::string text) {
        lines.push_back({std::move(text), origin});
        return *this;
    }
};

/// A picture on disk, and where the user named it.
struct Picture {
    std::filesystem::path file;
    Span named_at;
};

/// Gathers the scene file and the other files of a translation.
class Writer {
public:
    Writer(const Source& source, Loader& loader, const scene::ReadOptions& options)
        : source_{source}, loader_{loader}, options_{options} {}

    [[nodiscard]] const Source& source() const { return source_; }
    [[nodiscard]] std::filesystem::path folder() const { return std::filesystem::path{source_.path}.parent_path(); }
    [[nodiscard]] Loader& loader() const { return loader_; }
    [[nodiscard]] Report& report() const { return loader_.report(); }

    Block& resource(std::string_view kind, std::string_view id, Span origin = {});
    [[nodiscard]] bool has(std::string_view id) const { return ids_.contains(id); }
    /// An id such as PICTURE-2, which is the same whenever `meaning` is.
    std::string id_for(std::string_view kind, const std::string& meaning);
    /// A shader with the include folders and the defines of the command line.
    Block& shader(std::string_view id, glsl::Dialect dialect, Span origin = {});
    /// With no `target`, it draws the picture.
    Block& pass(std::string_view shader, std::string_view target = {});
    /// A line at the top of the scene file.
    void add_comment(std::string text);
    void set_natural_size(Size size) { natural_size_ = size; }

    /// These add a file, and return its name as a word of the scene file.
    std::string add_text(const std::filesystem::path& name, const Source& text);
    std::string add_media(const std::filesystem::path& file, Span named_at);
    /// Adds files of the user's and all that they include, keeping their places among each other. Call it once.
    std::vector<std::string> add_stages(std::span<const Source* const> stages);

    /// A stage as the driver will get it, after any `common` code.
    [[nodiscard]] std::optional<glsl::Unit> load(const Source& stage, glsl::Dialect dialect,
                                                 std::span<const glsl::Define> defines = {},
                                                 std::vector<const Source*> common = {}) const;

    Block& texture(std::string_view id, const Picture& picture);
    /// In the order +X, -X, +Y, -Y, +Z, -Z.
    Block& cube(std::string_view id, std::span<const Picture> faces);
    /// The id of a test card of the window's size. There are two, for transitions.
    std::string test_card(bool second = false);
    /// Shows a framebuffer in the window.
    void show(std::string_view framebuffer);

    /// The value of `--set name=...`, if it was given.
    [[nodiscard]] std::optional<std::string_view> setting(std::string_view name) const;
    [[nodiscard]] std::optional<Picture> picture_setting(std::string_view name) const;
    /// The indices N for which `--set name[N]=...` was given.
    [[nodiscard]] std::set<std::size_t> indices_set(std::string_view name) const;
    /// The setting of that name as so many numbers as `otherwise` has, else `otherwise`.
    [[nodiscard]] std::vector<double> numbers_setting(std::string_view name, std::vector<double> otherwise);
    /// Says where the inspector saves a uniform.
    void place_value(const std::string& name, tml::Knob place) { made_.settable[name] = std::move(place); }

    [[nodiscard]] Translation finish();

private:
    Block& built_in_shader(std::string_view id, std::string_view name);

    const Source& source_;
    Loader& loader_;
    const scene::ReadOptions& options_;
    Translation made_;
    std::deque<Block> resources_;
    std::deque<Block> passes_;
    std::set<std::string, std::less<>> ids_;
    std::map<std::string, std::size_t> meanings_;
    std::map<std::filesystem::path, std::filesystem::path> media_names_;
    std::vector<std::filesystem::path> include_folders_;
    std::optional<Size> natural_size_;
};

/// Numbers as the words of a literal.
[[nodiscard]] std::string words_of(std::span<const double> numbers);

}  // namespace limn::import
