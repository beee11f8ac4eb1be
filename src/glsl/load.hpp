#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "core/loader.hpp"
#include "glsl/dialect.hpp"
#include "glsl/unit.hpp"

namespace limn::glsl {

struct LoadOptions {
    std::vector<std::filesystem::path> include_folders;
    std::vector<Define> defines;
    Dialect dialect = Dialect::native;
    std::vector<HostUniform> uniforms;  ///< Declared for an ISF shader, unless it has them already.
};

/// Joins `sources`, of which there is at least one, and all that they include into one stage in native GLSL. The last
/// gives the unit its path. Code from inside another file is a source made by `Report::add_source`.
[[nodiscard]] std::optional<Unit> load_unit(Stage stage, std::span<const Source* const> sources, Loader& loader,
                                            const LoadOptions& options = {});

}  // namespace limn::glsl
