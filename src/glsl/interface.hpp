#pragma once

#include <map>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "glsl/declarations.hpp"
#include "glsl/unit.hpp"

namespace limn::glsl {

/// What the source of a program declares and mentions, indexed so that thousands of questions stay cheap.
class Interface {
public:
    struct File {
        Stage stage;
        Tokens tokens;
        std::vector<Declaration> declarations;
        std::unordered_map<std::string_view, std::size_t> last_mentions;  ///< The position of each name's last token.

        /// Whether it is named again after its declaration.
        [[nodiscard]] bool uses(const Declaration& declared) const;
        /// Used, and declared outside any #if with nothing to give it a value.
        [[nodiscard]] bool needs_value(const Declaration& declared) const;
    };

    /// The units must outlive this, unchanged.
    explicit Interface(std::span<const Unit> units);

    /// Null unless the stage is exactly one file.
    [[nodiscard]] const File* only(Stage stage) const;
    [[nodiscard]] bool mentions(std::string_view name) const;
    /// One for each time the uniform is declared: in several stages, or in the branches of an #if.
    [[nodiscard]] std::span<const std::string_view> types_of(std::string_view uniform) const;

    [[nodiscard]] std::span<const std::string_view> uniforms() const { return uniforms_; }
    [[nodiscard]] std::span<const std::string_view> samplers() const { return samplers_; }
    /// Those that `needs_value`, each once.
    [[nodiscard]] std::vector<Declaration> uniforms_in_need() const;
    /// Of the vertex stage.
    [[nodiscard]] std::span<const std::string_view> inputs() const { return inputs_; }

private:
    std::vector<File> files_;
    std::map<std::string_view, std::vector<std::string_view>> types_;
    std::vector<std::string_view> uniforms_;
    std::vector<std::string_view> samplers_;
    std::vector<std::string_view> inputs_;
};

/// `lights` for `lights[1].color`.
[[nodiscard]] inline std::string_view variable_of(std::string_view path) {
    return path.substr(0, path.find_first_of("[."));
}

}  // namespace limn::glsl
