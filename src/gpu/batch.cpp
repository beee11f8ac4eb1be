#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "gpu/merge.hpp"
#include "gpu/plan.hpp"

namespace limn::gpu {
namespace {

using scene::Draw;
using scene::Index;

constexpr std::size_t most_pools = 8;
/// Among so many, a change of texture costs a driver more than a change among a few pools, even with no draw saved.
constexpr std::size_t many_textures = 500;
constexpr std::size_t most_merged_floats = 96'000'000;

class Batcher {
public:
    Batcher(Planning& planning, const Run& run) : planning_{planning}, run_{run}, material_{*run.material} {}

    std::optional<Batch> make() {
        choose_pools();
        cut_into_chunks();
        if (batch_.chunks.size() * 2 > run_.draws.size() && !gathers_many_textures_) return std::nullopt;
        batch_.program = material_.batched(layout_);
        if (!batch_.program || !merge()) return std::nullopt;
        return std::move(batch_);
    }

private:
    /// A sampler whose texture differs between draws, and the pools that each chunk gives it.
    struct Pooled {
        std::size_t unit = 0;
        std::size_t capacity = 0;
        std::vector<std::vector<std::size_t>> by_chunk;
    };

    [[nodiscard]] Index texture_on(const Draw& draw, std::size_t unit) const {
        const Index texture = planning_.scene.draws.texture_sets[draw.textures][unit];
        return texture == scene::none ? run_.unbound : texture;
    }

    void choose_pools() {
        auto free_units = static_cast<std::size_t>(std::min(planning_.capabilities.texture_units, first_spare_unit)) -
                          glsl::texture_units;
        for (const auto& sampler : material_.samplers()) {
            const auto unit = unit_of(planning_.frame, run_, sampler);
            if (!unit) continue;
            const auto capacity = sampler.poolable ? std::min(pools_wanted(*unit), free_units) : 0;
            if (capacity == 0) {
                batch_.plain_units.set(*unit);
                continue;
            }
            free_units -= capacity;
            pooled_.push_back({*unit, capacity});
            layout_.samplers.push_back({sampler.name, static_cast<int>(capacity)});
        }
    }

    /// None if the texture on a unit never changes, or is sometimes a framebuffer.
    [[nodiscard]] std::size_t pools_wanted(std::size_t unit) {
        std::set<Index> textures;
        for (const Draw& draw : run_.draws) textures.insert(texture_on(draw, unit));
        std::set<std::size_t> pools;
        for (const Index texture : textures) {
            const auto layer = planning_.textures.layer_of(texture);
            if (!layer) return 0;
            pools.insert(layer->pool);
        }
        if (textures.size() == 1) return 0;
        gathers_many_textures_ |= textures.size() >= many_textures && textures.size() >= 4 * pools.size();
        if (pools.size() == 1 || !planning_.capabilities.software) return std::min(pools.size(), most_pools);
        // A software driver reads every pool for every pixel, and a draw call costs about as much as this many reads.
        constexpr double reads_per_draw = 600;
        const auto affordable = 1 + static_cast<std::size_t>(reads_per_draw / (mean_pixels() + 16));
        // With more pools than that the draws stay many, and would each pay for the reads as well.
        return pools.size() <= std::min(most_pools, affordable) ? pools.size() : 1;
    }

    /// A guess at the area of a draw, for shaders that place vertices in the usual way.
    [[nodiscard]] double mean_pixels() const {
        constexpr std::size_t samples = 64;
        const auto& pass = planning_.pass;
        double sum = 0;
        for (std::size_t i = 0; i < samples; ++i) {
            const Draw& draw = run_.draws[i * run_.draws.size() / samples];
            const scene::Mesh& mesh = *planning_.frame.meshes[draw.mesh];
            const auto mvp = pass.projection * pass.view * planning_.scene.model[draw.entity];
            glm::vec2 low{1};
            glm::vec2 high{-1};
            for (std::size_t row = 0; row < mesh.row_count(); ++row) {
                glm::vec4 position{0, 0, 0, 1};
                std::copy_n(&mesh.vertices[row * mesh.layout.width], mesh.layout.position.count, &position.x);
                const auto clip = mvp * position;
                const auto seen = glm::clamp(glm::vec2{clip} / std::max(clip.w, 1e-6F), -1.0F, 1.0F);
                low = glm::min(low, seen);
                high = glm::max(high, seen);
            }
            const auto extent = glm::max(high - low, 0.0F);
            sum += extent.x * extent.y / 4;
        }
        const auto all = static_cast<double>(pass.size.area());
        return std::isfinite(sum) ? sum / samples * all : all;
    }

    [[nodiscard]] std::size_t pool_for(const Draw& draw, const Pooled& sampler) const {
        return planning_.textures.layer_of(texture_on(draw, sampler.unit))->pool;
    }

    [[nodiscard]] bool fits_last_chunk(const Draw& draw) const {
        const auto& chunk = batch_.chunks.back();
        if (static_cast<int>(chunk.draw_count + 1) * stride_ > layout_.vectors) return false;
        const auto& sets = planning_.scene.draws.texture_sets;
        for (std::size_t unit = 0; unit < glsl::texture_units; ++unit)
            if (batch_.plain_units[unit] && sets[draw.textures][unit] != sets[chunk.textures][unit]) return false;
        return std::ranges::all_of(pooled_, [&](const Pooled& sampler) {
            const auto& pools = sampler.by_chunk.back();
            return pools.size() < sampler.capacity || std::ranges::count(pools, pool_for(draw, sampler)) > 0;
        });
    }

    void cut_into_chunks() {
        for (const Draw& draw : run_.draws) {
            if (batch_.chunks.empty() || !fits_last_chunk(draw)) {
                batch_.chunks.push_back({.textures = draw.textures});
                for (Pooled& sampler : pooled_) sampler.by_chunk.emplace_back();
            }
            ++batch_.chunks.back().draw_count;
            for (Pooled& sampler : pooled_)
                if (auto& pools = sampler.by_chunk.back(); std::ranges::count(pools, pool_for(draw, sampler)) == 0)
                    pools.push_back(pool_for(draw, sampler));
        }
    }

    /// The extra columns of a row are the entity's slot, then a layer and a pool for each pooled sampler.
    bool merge() {
        std::vector<const scene::Mesh*> meshes;
        meshes.reserve(run_.draws.size());
        for (const Draw& draw : run_.draws) meshes.push_back(planning_.frame.meshes[draw.mesh].get());
        std::vector<float> extra(1 + 2 * pooled_.size());
        Merger merger{material_.inputs(), meshes, static_cast<std::uint32_t>(extra.size())};
        if (planning_.merged_floats + merger.float_count() > most_merged_floats) return false;
        planning_.merged_floats += merger.float_count();

        std::size_t next = 0;
        for (std::size_t number = 0; number < batch_.chunks.size(); ++number) {
            auto& chunk = batch_.chunks[number];
            for (std::size_t slot = 0; slot < chunk.draw_count; ++slot, ++next) {
                extra[0] = static_cast<float>(static_cast<int>(slot) * stride_);
                for (std::size_t i = 0; i < pooled_.size(); ++i) {
                    const Index texture = texture_on(run_.draws[next], pooled_[i].unit);
                    const auto [pool, layer] = *planning_.textures.layer_of(texture);
                    const auto& pools = pooled_[i].by_chunk[number];
                    planning_.textures.want_layer(texture);
                    extra[1 + 2 * i] = static_cast<float>(layer);
                    extra[2 + 2 * i] = static_cast<float>(std::ranges::find(pools, pool) - pools.begin());
                }
                chunk.index_count += merger.add(*meshes[next], extra);
            }
        }
        upload(merger, list_primitive(meshes[0]->primitive));
        return true;
    }

    void upload(const Merger& merger, scene::Primitive primitive) {
        for (std::size_t number = 0; number < batch_.chunks.size(); ++number)
            for (const Pooled& sampler : pooled_)
                for (std::size_t i = 0; i < sampler.capacity; ++i) {
                    const auto& pools = sampler.by_chunk[number];
                    batch_.chunks[number].pools.push_back(i < pools.size() ? planning_.textures.pool(pools[i]) : 0);
                }

        batch_.geometry = {generate<GlVertexArray>(glGenVertexArrays), gl_mode(primitive), 0, true};
        glBindVertexArray(batch_.geometry.layout.name());
        batch_.vertices = upload_buffer(GL_ARRAY_BUFFER, std::as_bytes(merger.rows()));
        batch_.indices = upload_buffer(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(merger.indices()));
        for (std::size_t i = 0; i < merger.columns().size(); ++i)
            feed_input(batch_.program->input_locations[i], merger.columns()[i], merger.width());
        const auto feed_own = [&](const std::string& name, scene::Columns columns) {
            feed_input(glGetAttribLocation(batch_.program->gl.name(), name.c_str()), columns, merger.width());
        };
        auto column = merger.width() - static_cast<std::uint32_t>(1 + 2 * pooled_.size());
        feed_own("limn_slot", {column++, 1});
        for (std::size_t i = 0; i < pooled_.size(); ++i, column += 2)
            feed_own(fmt::format("limn_pick{}", i), {column, 2});
    }

    Planning& planning_;
    const Run& run_;
    Material& material_;
    glsl::BatchLayout layout_ = material_.batch_layout(planning_.capabilities);
    int stride_ = layout_.stride();
    std::vector<Pooled> pooled_;
    bool gathers_many_textures_ = false;
    Batch batch_;
};

}  // namespace

std::optional<Batch> make_batch(Planning& planning, const Run& run) {
    if (run.material->sees_vertex_order()) return std::nullopt;
    return Batcher{planning, run}.make();
}

}  // namespace limn::gpu
