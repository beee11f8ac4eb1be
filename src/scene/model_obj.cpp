#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <glm/trigonometric.hpp>
#include <map>
#include <set>
#include <sstream>

#include "core/files.hpp"
#include "core/keyword.hpp"
#include "core/searching.hpp"
#include "core/text.hpp"
#include "scene/limits.hpp"
#include "scene/model.hpp"

namespace limn::scene {
namespace {

namespace fs = std::filesystem;

/// tinyobjloader takes a bad number for 0, drops a face with a bad index, and names no line; so lines are checked
/// first.
class Checker {
public:
    Checker(const Source& source, Report& report) : source_{source}, report_{report} {}

    /// Returns the names after each `mtllib`.
    std::vector<std::string_view> check() {
        std::vector<std::string_view> libraries;
        for (std::string_view text = source_.text; !text.empty() && !report_.full();) {
            auto line = take_word(text, "\r\n");
            const auto key = take_word(line);
            if (const auto nul = line.find('\0'); nul != line.npos)
                refuse(line.substr(nul, 1), "this file is not plain text", "export it again as Wavefront OBJ");
            if (key == "mtllib" && !trim(line).empty()) libraries.push_back(trim(line));
            line = line.substr(0, line.find('#'));
            if (key == "usemtl") materials_.insert(trim(line));
            const bool has_numbers = key == "f" || key == "v" || key == "vt" || key == "vn";
            if (!has_numbers && key != "usemtl") continue;
            plain_.append(key);
            words_.clear();
            while (has_numbers && trim(line).ends_with('\\')) {
                take_words(line.substr(0, line.rfind('\\')));
                line = take_word(text, "\r\n");
                line = line.substr(0, line.find('#'));
                plain_ += ' ';
            }
            take_words(line);
            plain_ += '\n';
            if (key == "f") check_face(key);
            if (key.starts_with('v')) check_numbers(key);
        }
        return libraries;
    }

    /// The lines that matter, without comments.
    [[nodiscard]] std::string take_text() { return std::move(plain_); }
    [[nodiscard]] const std::set<std::string_view>& materials() const { return materials_; }
    [[nodiscard]] std::span<const std::size_t> face_sizes() const { return face_sizes_; }

private:
    void take_words(std::string_view line) {
        plain_.append(line);
        for (auto word = take_word(line); !word.empty(); word = take_word(line)) words_.push_back(word);
    }

    void check_numbers(std::string_view key) {
        for (const auto word : words_)
            if (const auto number = parse_number<double>(word); !number || std::abs(*number) > 1e38)
                refuse(word, fmt::format("'{}' is not a number", word), "write it like 0.5 or -2e3");
        if (words_.size() < (key == "vt" ? 1U : 3U)) refuse(key, "this line has too few numbers", "give x y z");
        ++counts_[key == "v" ? 0 : key == "vt" ? 1 : 2];
    }

    void check_face(std::string_view key) {
        const std::size_t count = words_.size();
        for (const auto word : words_) check_corner(word);
        face_sizes_.push_back(count);
        if (count < 3 || count > limits::face_corners)
            refuse(key, fmt::format("this face has {} corners", count),
                   fmt::format("give it from 3 to {}", limits::face_corners));
    }

    void check_corner(std::string_view corner) {
        constexpr std::string_view kinds[] = {"v", "vt", "vn"};
        for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
            const auto word = kind == 2 ? corner : corner.substr(0, corner.find('/'));
            const auto index = parse_number<int>(word).value_or(0);
            const bool skipped = kind == 1 && word.empty() && corner.size() > 1;
            if (!skipped && (index == 0 || index > counts_[kind] || index < -counts_[kind]))
                refuse(word, fmt::format("there is no '{}' line numbered '{}'", kinds[kind], word),
                       fmt::format("{} of them come before this face; they count from 1", counts_[kind]));
            if (word.size() == corner.size()) return;
            corner.remove_prefix(word.size() + 1);
        }
    }

    void refuse(std::string_view place, std::string message, std::string help) {
        report_.error("bad-model", source_.span(place), std::move(message), std::move(help));
    }

    const Source& source_;
    Report& report_;
    std::array<int, 3> counts_{};
    std::vector<std::size_t> face_sizes_;
    std::set<std::string_view> materials_;
    std::vector<std::string_view> words_;  ///< After the key of one line, and of those that continue it.
    std::string plain_;
};

/// Serves the material libraries, all at once.
class Libraries : public tinyobj::MaterialReader {
public:
    Libraries(const Source& model, std::vector<std::string_view> names, Loader& loader)
        : model_{model}, names_{std::move(names)}, loader_{loader} {}

    bool operator()(const std::string& /*name*/, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* by_name, std::string* warnings, std::string* errors) override {
        const auto path_of = [&](std::string_view name) {
            return resolve_path(fs::path{model_.path}.parent_path(), name);
        };
        for (const auto line : names_) {
            const bool several = !loader_.exists(path_of(line)) && line.find(".mtl ") != line.npos;
            for (const auto name : several ? split_words(line) : std::vector{line}) {
                // Models are often handed on without theirs.
                if (!loader_.exists(path_of(name))) {
                    loader_.report().warning("missing-file", model_.span(name),
                                             fmt::format("there is no '{}', so its materials are white", name),
                                             "put it beside the model, or remove this line");
                    continue;
                }
                const Source* library = loader_.text(path_of(name), model_.span(name));
                if (!library || std::ranges::find(owners_, library) != owners_.end()) continue;
                std::istringstream stream{library->text};
                tinyobj::LoadMtl(by_name, materials, &stream, warnings, errors);
                owners_.resize(materials->size(), library);
            }
        }
        return true;
    }

    Shared<Image> image(std::size_t material, const std::string& name) {
        const Source& library = *owners_[material];
        const auto folder = fs::path{library.path}.parent_path();
        auto path = resolve_path(folder, name);
        // Exporters write where the picture lay on their own machine.
        if (!loader_.exists(path) && loader_.exists(folder / path.filename())) path = folder / path.filename();
        const auto [known, is_new] = images_.try_emplace(path);
        if (!is_new) return known->second;
        const auto at = std::min(library.text.find(name), library.text.size());
        return known->second =
                   loader_.image(path, library.span(std::string_view{library.text}.substr(at, name.size())));
    }

private:
    const Source& model_;
    std::vector<std::string_view> names_;
    Loader& loader_;
    std::vector<const Source*> owners_;  ///< By material.
    std::map<fs::path, Shared<Image>> images_;
};

template <int size>
glm::vec<size, float> row_of(const std::vector<float>& list, int index) {
    glm::vec<size, float> row{0};
    if (index >= 0) std::copy_n(list.begin() + std::ptrdiff_t{index} * size, size, &row.x);
    return row;
}

ModelVertex vertex_of(const tinyobj::attrib_t& lists, tinyobj::index_t corner, const tinyobj::material_t* material) {
    ModelVertex vertex{row_of<3>(lists.vertices, corner.vertex_index),
                       row_of<3>(lists.normals, corner.normal_index),
                       row_of<2>(lists.texcoords, corner.texcoord_index),
                       {row_of<3>(lists.colors, corner.vertex_index), 1}};
    if (!material) return vertex;
    // Exporters write any colour beside a picture, and mean the picture alone.
    const auto& [r, g, b] = material->diffuse;
    vertex.color *=
        glm::vec4{material->diffuse_texname.empty() ? glm::vec3{r, g, b} : glm::vec3{1}, material->dissolve};
    const auto& map = material->diffuse_texopt;
    vertex.coordinates = vertex.coordinates * glm::vec2{map.scale[0], map.scale[1]} +
                         glm::vec2{map.origin_offset[0], map.origin_offset[1]};
    return vertex;
}

/// tinyobjloader's own triangles fill in concave faces, and it counts a face's corners in one byte.
tinyobj::mesh_t triangulated(const tinyobj::attrib_t& lists, const tinyobj::mesh_t& faces,
                             std::span<const std::size_t> sizes) {
    tinyobj::mesh_t triangles;
    std::vector<glm::dvec3> polygon;
    std::span corners = faces.indices;
    for (std::size_t face = 0; face < faces.material_ids.size(); corners = corners.subspan(sizes[face++])) {
        polygon.clear();
        for (const auto corner : corners.first(sizes[face]))
            polygon.emplace_back(row_of<3>(lists.vertices, corner.vertex_index));
        for (const std::size_t corner : triangles_of(polygon)) triangles.indices.push_back(corners[corner]);
        triangles.material_ids.resize(triangles.indices.size() / 3, faces.material_ids[face]);
    }
    return triangles;
}

Model parts_of(const tinyobj::attrib_t& lists, const tinyobj::mesh_t& faces,
               const std::vector<tinyobj::material_t>& materials, Libraries& libraries) {
    Model model;
    std::map<std::string, std::size_t> by_picture;
    std::map<std::array<int, 4>, std::uint32_t> known;
    for (std::size_t i = 0; i < faces.indices.size(); ++i) {
        const int number = faces.material_ids[i / 3];
        const auto* material = number < 0 ? nullptr : &materials[static_cast<std::size_t>(number)];
        const auto [found, is_new] = by_picture.try_emplace(material ? material->diffuse_texname : "", model.size());
        if (is_new) model.emplace_back();
        ModelPart& part = model[found->second];
        if (is_new && !found->first.empty())
            part.image = libraries.image(static_cast<std::size_t>(number), found->first);

        const tinyobj::index_t corner = faces.indices[i];
        const auto [row, unseen] = known.try_emplace(
            {corner.vertex_index, corner.texcoord_index, corner.normal_index, number}, part.vertices.size());
        if (unseen) part.vertices.push_back(vertex_of(lists, corner, material));
        part.indices.push_back(row->second);
    }
    return model;
}

/// With no library at all, its absence has been told already.
void check_materials(const std::set<std::string_view>& used, const std::vector<tinyobj::material_t>& materials,
                     const Source& source, Report& report) {
    auto known = names_in(materials);
    std::ranges::sort(known);
    std::size_t unknown = 0;
    for (const auto name : used)
        if (!known.empty() && !std::ranges::binary_search(known, name))
            report.warning("unknown-material", source.span(name),
                           fmt::format("there is no material '{}', so it is white", name),
                           worth_searching(known.size(), unknown++) ? suggest(name, known) : "");
}

ModelPart cloud_of(const tinyobj::attrib_t& lists) {
    ModelPart part{Primitive::points};
    for (int i = 0; i < std::ssize(lists.vertices) / 3; ++i) {
        part.vertices.push_back(vertex_of(lists, {i, -1, -1}, nullptr));
        part.indices.push_back(static_cast<std::uint32_t>(i));
    }
    return part;
}

}  // namespace

Model read_obj(const fs::path& file, Span named_at, Loader& loader) {
    const Source* source = loader.text(file, named_at);
    if (!source) return {};
    Report& report = loader.report();
    const auto errors = report.error_count();
    Checker checker{*source, report};
    Libraries libraries{*source, checker.check(), loader};
    if (report.error_count() > errors || report.full()) return {};

    tinyobj::attrib_t lists;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string problems;
    std::istringstream stream{"mtllib all\n" + checker.take_text()};
    if (!LoadObj(&lists, &shapes, &materials, &problems, &problems, &stream, &libraries, false) ||
        lists.vertices.empty()) {
        report.error("bad-model", source->start(), "this model has no vertices", "export it again as Wavefront OBJ");
        return {};
    }
    check_materials(checker.materials(), materials, *source, report);
    // With no groups in the text, there is at most one shape.
    Model model =
        shapes.empty() || shapes[0].mesh.indices.empty()
            ? Model{cloud_of(lists)}
            : parts_of(lists, triangulated(lists, shapes[0].mesh, checker.face_sizes()), materials, libraries);
    for (ModelPart& part : model) make_normals(part, glm::radians(50.0F));
    return model;
}

}  // namespace limn::scene
