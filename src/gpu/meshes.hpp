#pragma once

#include <map>
#include <span>
#include <unordered_map>

#include "gpu/material.hpp"

namespace limn::gpu {

/// All that one draw call needs of its vertices.
struct Geometry {
    GlVertexArray layout;
    GLenum mode = GL_TRIANGLES;
    GLsizei count = 0;
    bool indexed = false;
    int patch_size = 0;
};

[[nodiscard]] GLenum gl_mode(scene::Primitive primitive);

/// Fills a new buffer and leaves it bound.
[[nodiscard]] GlBuffer upload_buffer(GLenum target, std::span<const std::byte> bytes);
/// Feeds an input of the bound vertex array from some columns of the bound buffer.
void feed_input(GLint location, scene::Columns columns, std::uint32_t row_width);

/// The buffers of a project's meshes, each uploaded when first drawn alone.
class Meshes {
public:
    /// Lets go of the buffers of all other meshes.
    void install(std::span<const Shared<scene::Mesh>> meshes);
    [[nodiscard]] Geometry geometry(const Shared<scene::Mesh>& mesh, const Material& material);

private:
    struct Buffers {
        GlBuffer vertices;
        GlBuffer indices;
        std::size_t count = 0;
    };
    struct Arrangement {
        bool share_rows = true;  ///< Through indices, unless a shader counts vertices.
        bool listed = false;     ///< As separate points, lines or triangles.
        bool flat = false;       ///< For inputs that are.

        auto operator<=>(const Arrangement&) const = default;  // NOLINT(modernize-use-nullptr): a false finding.
    };
    struct Entry {
        Shared<scene::Mesh> mesh;  ///< Held so that no other mesh gets its address.
        std::map<Arrangement, Buffers> buffers;
    };

    static Buffers upload(const scene::Mesh& mesh, Arrangement arrangement, std::span<const VertexInput> inputs);

    std::unordered_map<const scene::Mesh*, Entry> entries_;
};

}  // namespace limn::gpu
