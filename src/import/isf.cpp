#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "glsl/tokens.hpp"
#include "import/isf_inputs.hpp"
#include "import/limits.hpp"
#include "import/translators.hpp"
#include "import/unset.hpp"
#include "tml/quote.hpp"

namespace limn::import {
namespace {

constexpr std::string_view blanks = " \t\r\n";

constexpr HostValue host_values[] = {{"vec2", "RENDERSIZE", "viewport-size-pixel"},
                                     {"float", "TIME", "time"},
                                     {"float", "TIMEDELTA", "delta-time"},
                                     {"int", "FRAMEINDEX", "frame"},
                                     {"vec4", "DATE", "date"},
                                     {"int", "PASSINDEX", "0"}};

/// All that the passes say of one buffer.
struct Target {
    std::string name;
    Span place;
    const Json* width = nullptr;
    const Json* height = nullptr;
    bool persistent = false;
    bool floating = false;
    int writers = 0;
    bool written = false;  ///< By a pass before the one being added.

    [[nodiscard]] std::string id() const { return "TARGET-" + name; }
    void take(const Json& entry) {
        if (const Json* side = entry.find("WIDTH")) width = side;
        if (const Json* side = entry.find("HEIGHT")) height = side;
        persistent |= is_set(entry, "PERSISTENT") || is_set(entry, "persistent");
        floating |= is_set(entry, "FLOAT");
    }
};

/// The header alone, with every byte in its place. A comma before a closing bracket goes, as ISF's own host allows it.
std::optional<Json> parse_header(const Source& source, std::string_view header, Report& report) {
    const Span span = source.span(header);
    std::string text = source.text.substr(0, span.end);
    std::replace_if(
        text.begin(), text.begin() + span.begin, [](char c) { return c != '\n'; }, ' ');
    bool quoted = false;
    for (std::size_t i = span.begin; i < text.size(); ++i) {
        if (text[i] == '"') quoted = !quoted;
        if (quoted && text[i] == '\t') text[i] = ' ';
        if (text[i] == '\\') ++i;
        if (quoted || i >= text.size() || text[i] != ',') continue;
        if (const auto next = text.find_first_not_of(blanks, i + 1);
            next != text.npos && (text[next] == ']' || text[next] == '}'))
            text[i] = ' ';
    }
    return atlas::parse_json(report.add_source(source.path, std::move(text)), report);
}

std::vector<Target> targets_of(const Json& header, std::span<const Json> passes, IsfNames& names, Report& report) {
    std::vector<Target> targets;
    const auto named = [&](const std::string& name, Span place) -> Target& {
        if (const auto found = std::ranges::find(targets, name, &Target::name); found != targets.end()) return *found;
        names.declare(name, place);
        return targets.emplace_back(Target{name, place});
    };
    // ISF 1 lists them apart: by name, or each with its size.
    for (const Json& entry : list_of(header, "PERSISTENT_BUFFERS", limits::passes, report)) {
        Target& target = named(entry.key.empty() ? entry.text : entry.key, entry.span);
        target.take(entry);
        target.persistent = true;
    }
    for (const Json& pass : passes) {
        if (text_of(pass, "TARGET").empty()) continue;
        Target& target = named(text_of(pass, "TARGET"), place_of(pass, "TARGET"));
        target.take(pass);
        ++target.writers;
    }
    return targets;
}

void add_framebuffer(Writer& writer, const Target& target) {
    Block& buffer = writer.resource("framebuffer", target.id(), target.place);
    const auto side = [](const Json* given) -> std::string {
        if (!given) return "window-size";
        return tml::quote(given->kind == Json::Kind::string ? given->text : fmt::format("{}", given->number));
    };
    if (target.width || target.height)
        buffer.add_at((target.width ? target.width : target.height)->span,
                      fmt::format("size = {} {}", side(target.width), side(target.height)));
    if (target.floating) buffer.add("format = rgba32f");
    buffer.add("filter = linear").add("wrap = clamp").add("initial = 0 0 0 0");
    if (target.persistent) buffer.add("resize = stretch");
    if (target.persistent || target.writers > 1) buffer.add("feedback = true");
}

/// A target that is not persistent is empty until a pass of this frame has drawn it.
std::string source_for(Writer& writer, const Target& target) {
    if (target.persistent || target.written) return target.id();
    if (!writer.has("EMPTY")) writer.resource("texture", "EMPTY").add("color = 0 0 0 0");
    return "EMPTY";
}

void add_passes(Writer& writer, std::span<const Json> passes, std::span<Target> targets,
                std::span<const IsfImage> images) {
    const bool discards = glsl::Tokens{writer.source().text}.mentions("discard");
    for (std::size_t i = 0; i < passes.size(); ++i) {
        const auto target = std::ranges::find(targets, text_of(passes[i], "TARGET"), &Target::name);
        const bool last = i + 1 == passes.size();
        if (target == targets.end() && !last) continue;
        Block& pass = writer.pass("ISF", target == targets.end() ? "" : target->id());
        if (discards) pass.add("clear-color = 0 0 0 0");
        if (i > 0) pass.add("set PASSINDEX = {}", i);
        for (const IsfImage& image : images) pass.add("texture {} = {}", glsl::isf_uniform_name(image.name), image.id);
        for (const Target& read : targets)
            pass.add_at(read.place,
                        fmt::format("texture {} = {}", glsl::isf_uniform_name(read.name), source_for(writer, read)));
        if (target == targets.end()) continue;
        target->written = true;
        if (last) writer.show(target->id());
    }
}

std::vector<const Source*> stages_of(Writer& writer) {
    std::vector stages{&writer.source()};
    for (const auto* extension : {".vs", ".VS", ".vert"})
        if (const auto file = std::filesystem::path{writer.source().path}.replace_extension(extension);
            stages.size() == 1 && writer.loader().exists(file))
            if (const Source* vertex = writer.loader().text(file)) stages.push_back(vertex);
    return stages;
}

Block& add_shader(Writer& writer, std::span<const Source* const> stages) {
    const auto files = writer.add_stages(stages);
    Block& shader = writer.shader("ISF", glsl::Dialect::isf).add("fragment = {}", files[0]);
    if (files.size() > 1) shader.add("vertex = {}", files[1]);

    const glsl::Tokens fragment{stages.front()->text};
    const glsl::Tokens vertex{stages.back()->text};
    for (const auto& [type, name, feed] : host_values)
        if (name == "PASSINDEX" || fragment.mentions(name) || vertex.mentions(name) || fragment.mentions("include"))
            shader.add("uniform {} {} = {}", type, name, feed);
    return shader;
}

void declare_sampler(Writer& writer, Block& shader, const IsfImage& image) {
    const auto name = glsl::isf_uniform_name(image.name);
    if (!image.cube) {
        shader.add("uniform sampler2D {} = 0", name);
        return;
    }
    // A scene file has no uniform line of this type.
    const auto file = fmt::format("cube-{}.glsl", name);
    const Source& code = writer.report().add_source(file, fmt::format("uniform samplerCube {};\n", name));
    shader.add("common = {}", writer.add_text(file, code));
}

/// An ISF host sets only what the header lists.
void warn_of_own_uniforms(Writer& writer, const Source& stage, const IsfNames& names) {
    if (!glsl::Tokens{stage.text}.mentions("uniform")) return;
    const auto mend_for = [&](const glsl::Declaration& declared) -> std::string {
        const bool set = names.has(declared.name) || find_named(host_values, declared.name);
        return set ? "" : "list it under INPUTS in the header, in place of this line";
    };
    if (const auto unit = writer.load(stage, glsl::Dialect::isf)) warn_of_unset(*unit, mend_for, writer.report());
}

}  // namespace

std::optional<std::string_view> isf_header(const Source& source) {
    std::string_view text = source.text;
    for (;; take_line(text)) {
        text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
        if (!text.starts_with("//")) break;
    }
    if (!text.starts_with("/*")) return std::nullopt;
    text = text.substr(2, text.find("*/", 2) - 2);
    auto rest = text;
    if (!take_word(rest, blanks).starts_with('{')) return std::nullopt;
    // Other hosts keep JSON in this place too.
    const auto says = [&](std::string_view key) { return text.find(key) != text.npos; };
    const bool meant =
        glsl::is_one_of(extension_of(source.path), {".fs", ".isf"}) || says("\"ISFVSN\"") || says("\"INPUTS\"");
    return meant ? std::optional{text} : std::nullopt;
}

void translate_isf(Writer& writer, std::string_view header_text) {
    Report& report = writer.report();
    const auto header = parse_header(writer.source(), header_text, report);
    if (!header) return;
    const auto stages = stages_of(writer);
    Block& shader = add_shader(writer, stages);
    IsfNames names{report};
    const auto images = add_isf_inputs(writer, *header, shader, names);
    const Json only_pass;
    auto passes = list_of(*header, "PASSES", limits::passes, report);
    if (passes.empty()) passes = {&only_pass, 1};
    auto targets = targets_of(*header, passes, names, report);
    for (const IsfImage& image : images) declare_sampler(writer, shader, image);
    for (const Target& target : targets) {
        declare_sampler(writer, shader, {target.name});
        add_framebuffer(writer, target);
    }
    add_passes(writer, passes, targets, images);
    for (const Source* stage : stages) warn_of_own_uniforms(writer, *stage, names);
}

}  // namespace limn::import
