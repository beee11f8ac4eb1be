#include "scene/model_gltf_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <limits>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "scene/limits.hpp"

namespace limn::scene::gltf {
namespace {

namespace fs = std::filesystem;
using Bytes = std::span<const unsigned char>;

struct Neighbours {
    Loader& loader;
    fs::path folder;
    Span named_at;
};

/// Every name is said to exist, so that the loader is the one to report a missing file.
tinygltf::FsCallbacks callbacks_for(Neighbours& neighbours) {
    return {[](const std::string&, void*) { return true; }, [](const std::string& name, void*) { return name; },
            [](std::vector<unsigned char>* out, std::string*, const std::string& name, void* data) {
                const auto& [loader, folder, named_at] = *static_cast<Neighbours*>(data);
                const auto bytes = loader.bytes(resolve_path(folder, name), named_at);
                if (bytes) out->assign(bytes->begin(), bytes->end());
                return bytes.has_value();
            },
            nullptr, &neighbours};
}

/// The bytes of a picture in a buffer view have not been checked yet.
bool keep_bytes(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
                int /*height*/, const unsigned char* bytes, int size, void* /*data*/) {
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

/// tinygltf reads nested values by recursion.
bool nests_too_deeply(std::string_view json) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < json.size() && depth <= limits::model_nesting; ++i) {
        const char c = json[i];
        if (c == '\\') ++i;
        if (c == '"') quoted = !quoted;
        if (!quoted && (c == '[' || c == '{')) ++depth;
        if (!quoted && (c == ']' || c == '}') && --depth == 0) break;
    }
    return depth > limits::model_nesting;
}

void report_problem(std::string_view problem, const fs::path& file, std::string text, Report& report) {
    constexpr std::string_view marker = "at line ";
    Diagnostic diagnostic{.code = "bad-model", .file = file, .help = "export it again as glTF 2.0"};
    const auto at = problem.find(marker);
    auto rest = problem.substr(at == problem.npos ? 0 : at + marker.size());
    if (at == problem.npos || text.empty()) {
        diagnostic.message = fmt::format("cannot read this model: {}", take_line(problem));
        return report.add(std::move(diagnostic));
    }
    const Source& source = report.add_source(file, std::move(text));
    if (!check_utf8(source, Severity::error, report)) return;
    const auto line = source.line(parse_number<int>(take_word(rest, ",")).value_or(1));
    take_word(rest, ", ");
    const auto column = parse_number<std::size_t>(take_word(rest, " :")).value_or(1);
    diagnostic.message = "this is not valid JSON";
    report.add_at(source.span(line.substr(std::min(column - 1, line.size()), 1)), std::move(diagnostic));
}

template <class T>
double load(const unsigned char* bytes, bool normalized) {
    T value{};
    std::memcpy(&value, bytes, sizeof value);
    if (!normalized || std::is_floating_point_v<T>) return value;
    return std::max(value / static_cast<double>(std::numeric_limits<T>::max()), -1.0);
}

struct Packing {
    int view = -1;
    std::size_t offset = 0;
    std::size_t count = 0;
    int component = 0;
    int width = 1;
    bool normalized = false;
};

Result<std::vector<glm::dvec4>> unpack(const tinygltf::Model& file, const Packing& packing) {
    struct Component {
        int code;
        std::size_t size;
        double (*load)(const unsigned char*, bool);
    };
    constexpr Component components[] = {{TINYGLTF_COMPONENT_TYPE_BYTE, 1, load<std::int8_t>},
                                        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, 1, load<std::uint8_t>},
                                        {TINYGLTF_COMPONENT_TYPE_SHORT, 2, load<std::int16_t>},
                                        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, 2, load<std::uint16_t>},
                                        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, 4, load<std::uint32_t>},
                                        {TINYGLTF_COMPONENT_TYPE_FLOAT, 4, load<float>}};
    const auto* component = std::ranges::find(components, packing.component, &Component::code);
    if (component == std::end(components) || packing.width < 1 || packing.width > 4)
        return failure("its type is not a number or a vector");
    const auto bytes = view_bytes(file, packing.view);
    if (!bytes) return failure(bytes.error());
    const std::size_t size = component->size * static_cast<std::size_t>(packing.width);
    const std::size_t stride = std::max(element(file.bufferViews, packing.view)->byteStride, size);
    if (packing.count > bytes->size() || packing.offset > bytes->size() ||
        (packing.count > 0 && packing.offset + (packing.count - 1) * stride + size > bytes->size()))
        return failure(fmt::format("it reads past the end of buffer view {}", packing.view));

    std::vector<glm::dvec4> values(packing.count, {0, 0, 0, 1});
    for (std::size_t i = 0; i < values.size(); ++i) {
        const unsigned char* at = bytes->data() + packing.offset + i * stride;
        for (int c = 0; c < packing.width; ++c, at += component->size)
            if (!std::isfinite(values[i][c] = component->load(at, packing.normalized)))
                return failure(fmt::format("its element {} is not a number", i));
    }
    return values;
}

Result<std::vector<glm::dvec4>> read_values(const tinygltf::Model& file, const tinygltf::Accessor& accessor) {
    if (accessor.count > limits::model_elements)
        return failure(fmt::format("it passes the limit of {} elements", limits::model_elements));
    const int width = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type));
    auto values = accessor.bufferView < 0 ? std::vector<glm::dvec4>(accessor.count, {0, 0, 0, 1})
                                          : unpack(file, {accessor.bufferView, accessor.byteOffset, accessor.count,
                                                          accessor.componentType, width, accessor.normalized});
    const auto& sparse = accessor.sparse;
    if (!values || !sparse.isSparse) return values;

    const auto count = static_cast<std::size_t>(sparse.count);
    if (count > accessor.count) return failure("it replaces more elements than it has");
    const auto places = unpack(file, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                                      count, sparse.indices.componentType});
    const auto changes = unpack(file, {sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                                       count, accessor.componentType, width, accessor.normalized});
    if (!places || !changes) return places ? changes : places;
    for (std::size_t i = 0; i < count; ++i) {
        const double place = (*places)[i].x;
        if (place < 0 || place >= static_cast<double>(values->size())) return failure("a sparse index is past its end");
        (*values)[static_cast<std::size_t>(place)] = (*changes)[i];
    }
    return values;
}

}  // namespace

std::optional<tinygltf::Model> parse(const fs::path& file, Span named_at, Loader& loader) {
    constexpr std::size_t binary_header = 20;
    auto bytes = loader.bytes(file, named_at);
    if (!bytes || (is_utf16(*bytes) && !loader.text(file, named_at))) return std::nullopt;
    const bool binary = bytes->starts_with("glTF") && bytes->size() > binary_header;
    const auto size = static_cast<unsigned>(bytes->size());
    const auto errors = loader.report().error_count();

    Neighbours neighbours{loader, file.parent_path(), named_at};
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(callbacks_for(neighbours));
    parser.SetImageLoader(keep_bytes, nullptr);
    tinygltf::Model model;
    std::string problem;
    std::string warnings;
    try {
        if (nests_too_deeply(std::string_view{*bytes}.substr(binary ? binary_header : 0)))
            problem = fmt::format("it nests past the limit of {} levels", limits::model_nesting);
        else if (binary ? parser.LoadBinaryFromMemory(&model, &problem, &warnings,
                                                      reinterpret_cast<const unsigned char*>(bytes->data()), size)
                        : parser.LoadASCIIFromString(&model, &problem, &warnings, bytes->data(), size, ""))
            return loader.report().error_count() == errors ? std::optional{std::move(model)} : std::nullopt;
    } catch (const std::exception& error) {
        problem = error.what();
    }
    for (const auto* name : {"KHR_draco_mesh_compression", "EXT_meshopt_compression"})
        if (bytes->find(name) != bytes->npos)
            problem = fmt::format("it needs the extension {}, which limn lacks", name);
    if (loader.report().error_count() == errors)
        report_problem(problem, file, binary ? "" : std::move(*bytes), loader.report());
    return std::nullopt;
}

Result<Bytes> view_bytes(const tinygltf::Model& file, int view) {
    const auto* range = element(file.bufferViews, view);
    const auto* buffer = range ? element(file.buffers, range->buffer) : nullptr;
    if (!buffer || range->byteOffset > buffer->data.size() ||
        range->byteLength > buffer->data.size() - range->byteOffset)
        return failure(fmt::format("buffer view {} is missing, or outside its buffer", view));
    return Bytes{buffer->data}.subspan(range->byteOffset, range->byteLength);
}

Result<std::vector<glm::dvec4>> read_accessor(const tinygltf::Model& file, int index) {
    const auto* accessor = element(file.accessors, index);
    if (!accessor) return failure(fmt::format("there is no accessor {}", index));
    return read_values(file, *accessor).map_error([&](const std::string& reason) {
        return fmt::format("accessor {}: {}", index, reason);
    });
}

}  // namespace limn::scene::gltf
