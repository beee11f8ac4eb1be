#include "import/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bundle.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "scene/read_paint.hpp"
#include "tml/quote.hpp"

namespace limn::embedded {
extern const std::string_view import_shaders;
}

namespace limn::import {
namespace fs = std::filesystem;
namespace {

std::string word_for(const fs::path& name) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '.' || c == '/' || c == '_' || c == '-';
    };
    return std::ranges::all_of(name.native(), plain) ? name.native() : tml::quote(name.native());
}

fs::path whole_path(const fs::path& path) {
    std::error_code ignored;
    return fs::absolute(path.empty() ? "." : path, ignored).lexically_normal();
}

bool lies_in(const fs::path& file, const fs::path& folder) { return *file.lexically_relative(folder).begin() != ".."; }

std::optional<std::vector<double>> numbers_of(std::string_view text, std::size_t count) {
    if (count == 1 && (text == "true" || text == "false")) return std::vector{text == "true" ? 1.0 : 0.0};
    std::vector<double> numbers;
    if (const auto color = count >= 3 ? scene::named_color(text) : std::nullopt) {
        numbers = {color->r, color->g, color->b, color->a};
        numbers.resize(count);
        return numbers;
    }
    for (const auto word : split_words(text, " ,")) {
        const auto number = parse_number<float>(word) ? parse_number<double>(word) : std::nullopt;
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers.size() == count ? std::optional{numbers} : std::nullopt;
}

}  // namespace

std::string words_of(std::span<const double> numbers) { return fmt::to_string(fmt::join(numbers, " ")); }

Block& Writer::resource(std::string_view kind, std::string_view id, Span origin) {
    ids_.emplace(id);
    Block& block = resources_.emplace_back();
    return block.add_at(origin.file == FileId::none ? source_.start() : origin, std::string{kind}).add("id = {}", id);
}

std::string Writer::id_for(std::string_view kind, const std::string& meaning) {
    return fmt::format("{}-{}", kind, meanings_.try_emplace(meaning, meanings_.size() + 1).first->second);
}

Block& Writer::shader(std::string_view id, glsl::Dialect dialect, Span origin) {
    Block& block = resource("shader", id, origin);
    if (dialect != glsl::Dialect::native) block.add("dialect = {}", name_of(glsl::dialects, dialect));
    for (const auto& folder : include_folders_) block.add("include-folder = {}", word_for(folder));
    for (const auto& [name, value] : options_.defines) block.add("define {} = {}", word_for(name), tml::quote(value));
    return block;
}

Block& Writer::pass(std::string_view shader, std::string_view target) {
    Block& block = passes_.emplace_back().add_at(source_.start(), "render-pass").add("shader-id = {}", shader);
    return target.empty() ? block : block.add("framebuffer-id = {}", target);
}

void Writer::add_comment(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' '; }, ' ');
    made_.scene += fmt::format("# {}\n", text);
    made_.origins.push_back(source_.start());
}

std::string Writer::add_text(const fs::path& name, const Source& text) {
    made_.files[name] = &text;
    return word_for(name);
}

std::string Writer::add_media(const fs::path& file, Span named_at) {
    const auto [known, is_new] = media_names_.try_emplace(file, "media" / file.filename());
    fs::path& name = known->second;
    if (!is_new) return word_for(name);
    if (made_.files.contains(name)) name = "media" / fs::path{std::to_string(made_.files.size())} / file.filename();
    auto bytes = loader_.bytes(file, named_at);
    if (bytes && extension_of(file) != ".bin") static_cast<void>(loader_.decode(*bytes, file, named_at));
    return add_text(name, report().add_source(file, std::move(bytes).value_or("")));
}

std::optional<glsl::Unit> Writer::load(const Source& stage, glsl::Dialect dialect,
                                       std::span<const glsl::Define> defines, std::vector<const Source*> common) const {
    glsl::LoadOptions how{{options_.include_folders.begin(), options_.include_folders.end()}, {}, dialect};
    for (const auto& [name, value] : options_.defines) how.defines.push_back({name, value});
    for (const glsl::Define& define : defines)
        if (!find_named(how.defines, define.name)) how.defines.push_back(define);
    common.push_back(&stage);
    return load_unit(glsl::Stage::fragment, common, loader_, how);
}

std::vector<std::string> Writer::add_stages(std::span<const Source* const> stages) {
    std::map<fs::path, const Source*> files;
    for (const Source* stage : stages)
        for (const glsl::File& file : load(*stage, glsl::Dialect::native).value_or(glsl::Unit{}).files)
            files[whole_path(file.path)] = loader_.text(file.path);

    fs::path root = whole_path(source_.path).parent_path();
    std::vector<fs::path> searched;
    for (const auto& [path, text] : files)
        while (!lies_in(path, root)) root = root.parent_path();
    for (const auto& given : options_.include_folders) {
        const auto folder = whole_path(given / "x").parent_path();
        if (std::ranges::none_of(files, [&](const auto& file) { return lies_in(file.first, folder); })) continue;
        while (!lies_in(folder, root)) root = root.parent_path();
        searched.push_back(folder);
    }
    for (const auto& folder : searched) include_folders_.push_back(folder.lexically_relative(root));
    for (const auto& [path, text] : files) add_text(path.lexically_relative(root), *text);

    std::vector<std::string> names;
    for (const Source* stage : stages) names.push_back(word_for(whole_path(stage->path).lexically_relative(root)));
    return names;
}

Block& Writer::texture(std::string_view id, const Picture& picture) {
    Block& block = resource("texture", id, picture.named_at);
    block.add("filename = {}", add_media(picture.file, picture.named_at));
    if (extension_of(picture.file) == ".hdr") block.add("format = rgba32f");
    return block;
}

Block& Writer::cube(std::string_view id, std::span<const Picture> faces) {
    Block& block = resource("texture", id, faces[0].named_at).add("faces");
    for (const Picture& face : faces) block.add("\t{}", add_media(face.file, face.named_at));
    return block;
}

Block& Writer::built_in_shader(std::string_view id, std::string_view name) {
    const Source& text =
        report().add_source(std::string{name}, std::string{files_in(embedded::import_shaders).at(name)});
    return resource("shader", id).add("fragment = {}", add_text(name, text));
}

std::string Writer::test_card(bool second) {
    std::string id = second ? "TEST-CARD-2" : "TEST-CARD";
    if (has(id)) return id;
    if (!has("DRAW-CARD"))
        built_in_shader("DRAW-CARD", "test-card.frag")
            .add("uniform vec2 size = viewport-size-pixel")
            .add("uniform bool second = false");
    resource("framebuffer", id).add("filter = linear").add("wrap = clamp");
    Block& drawing = passes_.emplace_front().add_at(source_.start(), "render-pass");
    drawing.add("shader-id = DRAW-CARD").add("framebuffer-id = {}", id);
    if (second) drawing.add("set second = true");
    return id;
}

void Writer::show(std::string_view framebuffer) {
    built_in_shader("SHOW-BUFFER", "show-buffer.frag");
    pass("SHOW-BUFFER").add("texture picture = {}", framebuffer);
}

std::optional<std::string_view> Writer::setting(std::string_view name) const {
    std::optional<std::string_view> value;
    for (auto& given : options_.settings) {
        if (std::ranges::count(given.choices, name) == 0) given.choices.emplace_back(name);
        if (given.name != name) continue;
        given.used = true;
        value = trim(given.value);
    }
    return value;
}

std::optional<Picture> Writer::picture_setting(std::string_view name) const {
    const auto value = setting(name);
    return value ? std::optional{Picture{resolve_path({}, *value)}} : std::nullopt;
}

std::set<std::size_t> Writer::indices_set(std::string_view name) const {
    std::set<std::size_t> indices;
    for (const auto& given : options_.settings)
        if (const auto parts = split_words(given.name, "[]"); parts.size() == 2 && parts[0] == name)
            if (const auto index = parse_number<std::size_t>(parts[1])) indices.insert(*index);
    return indices;
}

std::vector<double> Writer::numbers_setting(std::string_view name, std::vector<double> otherwise) {
    made_.settable.try_emplace(std::string{name});
    const auto value = setting(name);
    if (!value) return otherwise;
    if (auto numbers = numbers_of(*value, otherwise.size())) return std::move(*numbers);
    report().error("wrong-count", {}, fmt::format("--set {}: '{}' is not a value for it", name, *value),
                   fmt::format("write it like --set \"{}={}\"", name, words_of(otherwise)));
    return otherwise;
}

Translation Writer::finish() {
    const auto write = [&](std::size_t depth, std::string_view text, Span origin) {
        made_.scene.append(depth, '\t').append(text) += '\n';
        made_.origins.push_back(origin);
    };
    const auto section = [&](std::string_view name, const std::deque<Block>& blocks) {
        write(0, name, source_.start());
        for (const Block& block : blocks) {
            for (const auto& line : block.lines) write(&line == block.lines.data() ? 1 : 2, line.text, line.origin);
            if (&block != &passes_.back()) write(0, {}, source_.start());
        }
    };
    if (natural_size_) {
        write(0, "context", source_.start());
        write(1, fmt::format("size = {} {}", natural_size_->width, natural_size_->height), source_.start());
        write(0, {}, source_.start());
    }
    section("resources", resources_);
    section("rendering", passes_);
    return std::move(made_);
}

}  // namespace limn::import
