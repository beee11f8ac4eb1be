#include <fmt/core.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <numeric>

#include "scene/limits.hpp"
#include "scene/model.hpp"
#include "scene/model_gltf_file.hpp"

namespace limn::scene {
namespace {

using gltf::element;

glm::dmat4 transform_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
    glm::dmat4 matrix{1};
    if (node.translation.size() == 3) matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
    if (const auto& q = node.rotation; q.size() == 4) matrix *= glm::mat4_cast(glm::dquat{q[3], q[0], q[1], q[2]});
    return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

/// From glTF's texture coordinates, which run down the picture, to limn's.
glm::dmat3x2 mapping_of(const tinygltf::TextureInfo& texture) {
    const auto found = texture.extensions.find("KHR_texture_transform");
    const auto number = [&](const char* key, int index, double otherwise) {
        if (found == texture.extensions.end() || !found->second.Has(key)) return otherwise;
        const tinygltf::Value& value = found->second.Get(key);
        return (value.IsArray() ? value.Get(index) : value).GetNumberAsDouble();
    };
    const double turn = number("rotation", 0, 0);
    return {number("scale", 0, 1) * glm::dvec2{std::cos(turn), std::sin(turn)},
            number("scale", 1, 1) * glm::dvec2{std::sin(turn), -std::cos(turn)},
            {number("offset", 0, 0), 1 - number("offset", 1, 0)}};
}

/// limn has one wrap for both directions; repeating spoils a picture less than clamping does.
Sampling sampling_of(const tinygltf::Sampler& sampler) {
    Sampling sampling{.mipmap = true};
    if (sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST) sampling.mag_filter = Filter::nearest;
    if (sampler.wrapS != sampler.wrapT) return sampling;
    if (sampler.wrapS == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) sampling.wrap = Wrap::clamp;
    if (sampler.wrapS == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT) sampling.wrap = Wrap::mirror;
    return sampling;
}

/// Normals follow the cofactors, which a flattened node has too.
glm::dmat3 normal_matrix(const glm::dmat3& m) {
    const glm::dmat3 cofactors{glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])};
    return glm::determinant(m) < 0 ? -cofactors : cofactors;
}

/// Lays the meshes of a scene's nodes into one model.
class Flattener {
public:
    Flattener(const tinygltf::Model& file, const std::filesystem::path& path, Span named_at, Loader& loader)
        : file_{file}, path_{path}, named_at_{named_at}, loader_{loader} {}

    Result<Model> flatten() {
        for (const std::string& name : file_.extensionsRequired)
            if (name.ends_with("_compression") || name.ends_with("_instancing"))
                return failure(fmt::format("it needs the extension {}, which limn lacks", name));
        if (auto added = add_scene(); !added) return failure(added.error());
        std::erase_if(model_, [](const ModelPart& part) { return part.indices.empty(); });
        if (model_.empty()) return failure("its scene has no geometry");
        for (ModelPart& part : model_) make_normals(part, 0.001F);
        return std::move(model_);
    }

private:
    Result<> add_scene() {
        const auto* scene = element(file_.scenes, std::max(file_.defaultScene, 0));
        if (!scene) return failure("it has no scene");
        std::vector<std::pair<int, glm::dmat4>> waiting;
        const auto wait_for = [&](const std::vector<int>& nodes, const glm::dmat4& parent) {
            for (std::size_t i = nodes.size(); i-- > 0;) waiting.emplace_back(nodes[i], parent);
        };
        std::vector<bool> seen(file_.nodes.size());
        for (wait_for(scene->nodes, glm::dmat4{1}); !waiting.empty();) {
            const auto [index, parent] = waiting.back();
            waiting.pop_back();
            const auto* node = element(file_.nodes, index);
            if (!node) return failure(fmt::format("there is no node {}", index));
            if (seen[static_cast<std::size_t>(index)]) return failure(fmt::format("node {} has two parents", index));
            seen[static_cast<std::size_t>(index)] = true;
            const glm::dmat4 transform = parent * transform_of(*node);
            wait_for(node->children, transform);
            if (node->mesh < 0) continue;
            const auto* mesh = element(file_.meshes, node->mesh);
            if (!mesh) return failure(fmt::format("there is no mesh {}", node->mesh));
            for (const auto& primitive : mesh->primitives)
                if (auto added = add_primitive(primitive, node->skin < 0 ? transform : glm::dmat4{1}); !added)
                    return failure(fmt::format("mesh {}: {}", node->mesh, added.error()));
        }
        return {};
    }

    Result<> add_primitive(const tinygltf::Primitive& primitive, const glm::dmat4& transform) {
        constexpr Primitive modes[] = {Primitive::points,      Primitive::lines,     Primitive::line_loop,
                                       Primitive::line_strip,  Primitive::triangles, Primitive::triangle_strip,
                                       Primitive::triangle_fan};
        if (primitive.mode < 0 || primitive.mode >= std::ssize(modes))
            return failure(fmt::format("there is no mode {}", primitive.mode));
        const auto* material = primitive.material < 0 ? &plain_ : element(file_.materials, primitive.material);
        if (!material) return failure(fmt::format("there is no material {}", primitive.material));
        const auto vertices = vertices_of(primitive, *material, transform);
        if (!vertices) return failure(vertices.error());
        auto order = order_of(primitive, vertices->size());
        if (!order) return failure(order.error());
        elements_ += std::max({vertices->size(), order->size(), std::size_t{16}});
        if (elements_ > limits::model_elements)
            return failure(fmt::format("the model passes the limit of {} corners", limits::model_elements));

        const Primitive mode = modes[primitive.mode];
        auto indices = list_indices({.primitive = mode, .indices = std::move(*order)});
        if (glm::determinant(transform) < 0) std::ranges::reverse(indices);
        const auto part = part_for(list_primitive(mode), *material);
        if (!part) return failure(part.error());
        ModelPart& into = model_[*part];
        for (const auto index : indices)
            into.indices.push_back(index + static_cast<std::uint32_t>(into.vertices.size()));
        into.vertices.insert(into.vertices.end(), vertices->begin(), vertices->end());
        return {};
    }

    [[nodiscard]] Result<std::vector<std::uint32_t>> order_of(const tinygltf::Primitive& primitive,
                                                              std::size_t vertex_count) const {
        std::vector<std::uint32_t> order(primitive.indices < 0 ? vertex_count : 0);
        std::iota(order.begin(), order.end(), 0);
        if (primitive.indices < 0) return order;
        const auto values = gltf::read_accessor(file_, primitive.indices);
        if (!values) return failure(values.error());
        for (const glm::dvec4& value : *values) {
            if (value.x < 0 || value.x >= static_cast<double>(vertex_count))
                return failure(fmt::format("index {} is outside its {} vertices", value.x, vertex_count));
            order.push_back(static_cast<std::uint32_t>(value.x));
        }
        return order;
    }

    [[nodiscard]] Result<std::vector<ModelVertex>> vertices_of(const tinygltf::Primitive& primitive,
                                                               const tinygltf::Material& material,
                                                               const glm::dmat4& transform) const {
        const auto& surface = material.pbrMetallicRoughness;
        const std::string names[] = {"POSITION", "NORMAL",
                                     fmt::format("TEXCOORD_{}", surface.baseColorTexture.texCoord), "COLOR_0"};
        std::array<std::vector<glm::dvec4>, 4> lists;
        for (std::size_t i = 0; i < lists.size(); ++i) {
            const auto found = primitive.attributes.find(names[i]);
            auto list = found == primitive.attributes.end()
                            ? std::vector(lists[0].size(), glm::dvec4{names[i] == "COLOR_0" ? 1.0 : 0.0})
                            : gltf::read_accessor(file_, found->second);
            if (!list) return failure(list.error());
            lists[i] = std::move(*list);
            if (lists[i].size() != lists[0].size())
                return failure(fmt::format("{} and POSITION differ in length", names[i]));
        }
        const auto& factor = surface.baseColorFactor;
        const auto tint = factor.size() == 4 ? glm::make_vec4(factor.data()) : glm::dvec4{1};
        const auto mapping = mapping_of(surface.baseColorTexture);
        const auto turning = normal_matrix(glm::dmat3{transform});
        const auto& [positions, normals, coordinates, colors] = lists;
        std::vector<ModelVertex> vertices;
        for (std::size_t i = 0; i < positions.size(); ++i) {
            // glTF's colours are linear, but limn's are as a screen shows them.
            auto color = glm::convertLinearToSRGB(tint * colors[i], 2.4);
            if (material.alphaMode == "OPAQUE") color.a = 1;
            vertices.push_back({transform * glm::dvec4{glm::dvec3{positions[i]}, 1}, turning * glm::dvec3{normals[i]},
                                mapping * glm::dvec3{glm::dvec2{coordinates[i]}, 1}, color});
            if (!std::isfinite(glm::dot(vertices.back().position, glm::vec3{0})))
                return failure("a node moves it too far");
        }
        return vertices;
    }

    Result<std::size_t> part_for(Primitive primitive, const tinygltf::Material& material) {
        const int index = material.pbrMetallicRoughness.baseColorTexture.index;
        const bool opaque = material.alphaMode == "OPAQUE";
        const auto [found, is_new] = parts_.try_emplace({primitive, index, opaque}, model_.size());
        if (!is_new) return found->second;
        ModelPart& part = model_.emplace_back(ModelPart{primitive});
        if (index < 0) return found->second;

        const auto* texture = element(file_.textures, index);
        if (!texture || !element(file_.images, texture->source))
            return failure(fmt::format("texture {} has no PNG or JPEG picture", index));
        const auto image = image_of(texture->source, opaque);
        if (!image) return failure(image.error());
        part.image = *image;
        if (const auto* sampler = element(file_.samplers, texture->sampler)) part.sampling = sampling_of(*sampler);
        return found->second;
    }

    Result<Shared<Image>> image_of(int index, bool opaque) {
        const auto [found, is_new] = images_.try_emplace({index, opaque});
        if (!is_new) return found->second;
        const tinygltf::Image& source = *element(file_.images, index);
        const auto bytes = source.bufferView < 0 ? std::span{source.image} : gltf::view_bytes(file_, source.bufferView);
        if (!bytes) return failure(bytes.error());
        const auto image = loader_.decode({reinterpret_cast<const char*>(bytes->data()), bytes->size()},
                                          fmt::format("image {} of {}", index, path_.native()), named_at_);
        if (!image || !opaque || std::ranges::all_of(image->pixels, [](Rgba pixel) { return pixel.a == 255; }))
            return found->second = image;
        Image solid = *image;
        for (Rgba& pixel : solid.pixels) pixel.a = 255;
        return found->second = Shared{std::move(solid)};
    }

    const tinygltf::Model& file_;
    const std::filesystem::path& path_;
    Span named_at_;
    Loader& loader_;
    tinygltf::Material plain_;
    Model model_;
    std::map<std::tuple<Primitive, int, bool>, std::size_t> parts_;
    std::map<std::pair<int, bool>, Shared<Image>> images_;
    std::size_t elements_ = 0;
};

}  // namespace

Model read_gltf(const std::filesystem::path& file, Span named_at, Loader& loader) {
    const auto parsed = gltf::parse(file, named_at, loader);
    if (!parsed) return {};
    auto model = Flattener{*parsed, file, named_at, loader}.flatten();
    if (model) return std::move(*model);
    loader.report().error("bad-model", named_at, fmt::format("cannot use '{}': {}", file.native(), model.error()),
                          "export it again as plain glTF 2.0, with no compression");
    return {};
}

}  // namespace limn::scene
