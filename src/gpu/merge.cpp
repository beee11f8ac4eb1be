#include "gpu/merge.hpp"

#include <algorithm>

namespace limn::gpu {

Merger::Merger(std::span<const VertexInput> inputs, std::span<const scene::Mesh* const> meshes, std::uint32_t extra)
    : inputs_{inputs} {
    for (const scene::Mesh* mesh : meshes) converted_.try_emplace(mesh);
    for (const VertexInput& input : inputs) {
        std::uint32_t count = 0;
        for (const auto& known : converted_) count = std::max(count, input.columns_in(known.first->layout).count);
        columns_.push_back({std::exchange(width_, width_ + count), count});
    }
    width_ = std::max(width_ + extra, 1U);
    for (auto& [mesh, converted] : converted_) converted = convert(*mesh);
    for (const scene::Mesh* mesh : meshes) {
        float_count_ += converted_[mesh].rows.size();
        index_count_ += converted_[mesh].indices.size();
    }
}

/// A row that repeats a recent one is kept once: a quad written as two triangles has four vertices, not six.
Merger::Converted Merger::convert(const scene::Mesh& mesh) const {
    constexpr std::size_t remembered = 12;
    Converted converted{.indices = list_indices_for(mesh, inputs_)};
    std::vector<std::uint32_t> kept_as;
    std::vector<float> row(width_);
    for (std::size_t source = 0; source < mesh.row_count(); ++source) {
        for (std::size_t i = 0; i < inputs_.size(); ++i) {
            const auto [offset, count] = inputs_[i].columns_in(mesh.layout);
            const glm::vec4 missing = count == 0 ? inputs_[i].absent : glm::vec4{0, 0, 0, 1};
            for (std::uint32_t c = 0; c < columns_[i].count; ++c)
                row[columns_[i].offset + c] =
                    c < count ? mesh.vertices[source * mesh.layout.width + offset + c] : missing[static_cast<int>(c)];
        }
        const auto kept = converted.rows.size() / width_;
        auto same = kept - std::min(kept, remembered);
        while (same < kept && !std::ranges::equal(row, std::span{&converted.rows[same * width_], width_})) ++same;
        if (same == kept) converted.rows.insert(converted.rows.end(), row.begin(), row.end());
        kept_as.push_back(static_cast<std::uint32_t>(same));
    }
    for (auto& index : converted.indices) index = kept_as[index];
    return converted;
}

std::size_t Merger::add(const scene::Mesh& mesh, std::span<const float> extra) {
    rows_.reserve(float_count_);
    indices_.reserve(index_count_);
    const Converted& converted = converted_.at(&mesh);
    const auto start = rows_.size();
    rows_.insert(rows_.end(), converted.rows.begin(), converted.rows.end());
    for (auto end = start + width_; end <= rows_.size(); end += width_)
        std::ranges::copy(extra, rows_.data() + end - extra.size());
    const auto first_row = static_cast<std::uint32_t>(start / width_);
    for (const std::uint32_t index : converted.indices) indices_.push_back(first_row + index);
    return converted.indices.size();
}

}  // namespace limn::gpu
