#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "gpu/material.hpp"

namespace limn::gpu {

/// Joins meshes of any layouts into one list of indexed rows that hold just what a shader reads.
class Merger {
public:
    /// Each row ends in `extra` columns that the caller gives for each mesh added.
    Merger(std::span<const VertexInput> inputs, std::span<const scene::Mesh* const> meshes, std::uint32_t extra);

    /// `mesh` is one of those given at the start. Returns the count of indices added.
    std::size_t add(const scene::Mesh& mesh, std::span<const float> extra);

    /// By input; none for one that no mesh feeds.
    [[nodiscard]] std::span<const scene::Columns> columns() const { return columns_; }
    [[nodiscard]] std::uint32_t width() const { return width_; }
    /// Of all the meshes given at the start.
    [[nodiscard]] std::size_t float_count() const { return float_count_; }
    [[nodiscard]] std::span<const float> rows() const { return rows_; }
    [[nodiscard]] std::span<const std::uint32_t> indices() const { return indices_; }

private:
    struct Converted {
        std::vector<float> rows;
        std::vector<std::uint32_t> indices;
    };

    [[nodiscard]] Converted convert(const scene::Mesh& mesh) const;

    std::span<const VertexInput> inputs_;
    std::vector<scene::Columns> columns_;
    std::uint32_t width_ = 0;
    std::size_t float_count_ = 0;
    std::size_t index_count_ = 0;
    std::unordered_map<const scene::Mesh*, Converted> converted_;
    std::vector<float> rows_;
    std::vector<std::uint32_t> indices_;
};

}  // namespace limn::gpu
