#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glsl/declarations.hpp"

/// For writing a vertex stage, or a part of one, to suit a fragment stage.
namespace limn::glsl {

/// The #version line, or nothing.
[[nodiscard]] std::string_view version_line(const Tokens& tokens);

/// The inputs that a fragment stage declares, each once. Arrays are left out.
[[nodiscard]] std::vector<Declaration> varyings_of(const Tokens& fragment);

/// Declares the output that feeds one, in a vertex stage of that version.
[[nodiscard]] std::string output_for(const Tokens& fragment, const Declaration& input, Version vertex);

/// A guess from its type and its name.
[[nodiscard]] bool takes_coordinates(const Declaration& input);

enum class VertexPart { nothing, position, normal, color, coordinates };

/// Likewise a guess.
[[nodiscard]] VertexPart part_taken_by(const Declaration& input);

}  // namespace limn::glsl
