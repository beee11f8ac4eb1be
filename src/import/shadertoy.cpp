#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "glsl/tokens.hpp"
#include "import/limits.hpp"
#include "import/shadertoy_inputs.hpp"
#include "import/translators.hpp"
#include "import/unset.hpp"

namespace limn::import {
namespace {

constexpr int channel_count = 4;

/// In the order in which they run.
enum class Kind { common, sound, buffer, cubemap, image };

constexpr Keyword<Kind> kinds[] = {{"common", Kind::common},
                                   {"sound", Kind::sound},
                                   {"buffer", Kind::buffer},
                                   {"cubemap", Kind::cubemap},
                                   {"image", Kind::image}};

struct Pass {
    const Json* json = nullptr;
    Kind kind = Kind::image;
    std::string target;  ///< Empty for the picture.
    std::string title;   ///< As on the site's tabs.
    const Source* code = nullptr;
    std::string file;
    std::array<std::optional<Channel>, channel_count> channels;
};

std::string id_of(const Json& shader) { return shader.find("info") ? text_of(*shader.find("info"), "id") : ""; }

/// A file holds one shader, bare or under `Shader`; or a list, bare or under `shaders`.
const Json* choose_shader(Writer& writer, const Json& file) {
    const Json* list = file.find("shaders") ? file.find("shaders") : &file;
    std::vector<const Json*> shaders;
    for (const Json& item : list->kind == Json::Kind::array ? std::span{list->items} : std::span{list, 1})
        if (const Json* shader = item.find("Shader") ? item.find("Shader") : &item; shader->find("renderpass"))
            shaders.push_back(shader);
    Report& report = writer.report();
    if (shaders.empty()) {
        const auto refusal = text_of(file, "Error");
        report.error("unknown-format", place_of(file, "Error"),
                     refusal.empty() ? "this JSON is neither a Shadertoy shader nor a sprite sheet"
                                     : fmt::format("Shadertoy sent no shader, but '{}'", refusal),
                     "a Shadertoy export has a 'renderpass' list");
        return nullptr;
    }

    std::vector<std::string> ids;
    ids.reserve(shaders.size());
    for (const Json* shader : shaders) ids.push_back(id_of(*shader));
    const auto wanted = writer.setting("shader");
    if (!wanted && shaders.size() > 1)
        report.warning("several-shaders", shaders[0]->span,
                       fmt::format("this file holds {} shaders, and this one is shown", shaders.size()),
                       fmt::format("choose another by its id or name, as in --set shader={}", ids[1]));
    for (const Json* shader : shaders)
        if (const Json* info = shader->find("info");
            !wanted || id_of(*shader) == *wanted || (info && equal_ignoring_case(text_of(*info, "name"), *wanted)))
            return shader;
    report.error("unknown-id", list->span, fmt::format("this file has no shader '{}'", *wanted),
                 suggest(*wanted, std::vector<std::string_view>{ids.begin(), ids.end()}));
    return nullptr;
}

/// Names the pass by its kind and its output, since its own name may be anything.
bool identify(Pass& pass, Report& report) {
    const auto type = text_of(*pass.json, "type");
    const auto* kind = find_named(kinds, type);
    if (!kind) {
        report.error("unknown-keyword", place_of(*pass.json, "type"), fmt::format("unknown type of pass '{}'", type),
                     suggest(type, names_in(kinds)));
        return false;
    }
    pass.kind = kind->value;
    pass.title = pass.kind == Kind::common ? "Common" : pass.kind == Kind::cubemap ? "Cube A" : "Image";
    if (pass.kind == Kind::cubemap) pass.target = "CUBE-A";
    if (pass.kind == Kind::sound)
        report.warning("stand-in", place_of(*pass.json, "type"), "limn does not play a Sound pass");
    if (pass.kind != Kind::buffer) return pass.kind != Kind::sound;

    const auto outputs = list_of(*pass.json, "outputs", limits::inputs, report);
    pass.target = outputs.empty() ? "" : framebuffer_named(outputs[0]).value_or("");
    if (pass.target.starts_with("BUFFER")) {
        pass.title = fmt::format("Buffer {}", pass.target.back());
        return true;
    }
    report.error("unknown-id", place_of(*pass.json, "outputs"), "this pass does not say which buffer it draws",
                 R"(for Buffer A, write "outputs": [{"id": 257}])");
    return false;
}

void read_code(Writer& writer, Pass& pass, std::size_t namesakes) {
    const auto title = namesakes == 0 ? pass.title : fmt::format("{} {}", pass.title, namesakes + 1);
    pass.code =
        &writer.report().add_source(fmt::format("{} ({})", writer.source().path, title), text_of(*pass.json, "code"));
    auto name = lower_case(title);
    std::ranges::replace(name, ' ', '-');
    pass.file = name + (pass.kind == Kind::common ? ".glsl" : ".frag");
}

void read_inputs(Writer& writer, Pass& pass) {
    for (const Json& input : list_of(*pass.json, "inputs", limits::inputs, writer.report())) {
        const int channel = parse_number<int>(text_of(input, "channel")).value_or(-1);
        if (channel >= 0 && channel < channel_count)
            pass.channels[static_cast<std::size_t>(channel)] = add_input(writer, input, channel);
        else
            writer.report().error("out-of-range", place_of(input, "channel"), "this input has no channel from 0 to 3",
                                  R"(write "channel": 0)");
    }
}

std::vector<Pass> passes_of(Writer& writer, const Json& shader) {
    std::vector<Pass> passes;
    for (const Json& json : list_of(shader, "renderpass", limits::passes, writer.report())) {
        Pass pass{&json};
        if (!identify(pass, writer.report())) continue;
        read_code(writer, pass, static_cast<std::size_t>(std::ranges::count(passes, pass.title, &Pass::title)));
        if (pass.kind == Kind::common && trim(pass.code->text).empty()) continue;
        if (pass.kind != Kind::common) read_inputs(writer, pass);
        passes.push_back(std::move(pass));
    }
    std::ranges::stable_sort(passes, {}, &Pass::kind);
    return passes;
}

void add_framebuffers(Writer& writer, std::span<const Pass> passes) {
    std::map<std::string, bool> reads_itself;
    for (const Pass& pass : passes) {
        if (!pass.target.empty()) reads_itself.try_emplace(pass.target);
        for (const auto& channel : pass.channels)
            if (channel && !writer.has(channel->id)) reads_itself[channel->id] |= channel->id == pass.target;
    }
    for (const auto& [id, feedback] : reads_itself) {
        Block& buffer = writer.resource("framebuffer", id).add("initial = 0 0 0 0");
        if (id == "CUBE-A")
            buffer.add("cube = true").add("size = 1024 1024").add("format = rgba16f");
        else
            buffer.add("format = rgba32f").add("resize = keep");
        if (feedback) buffer.add("feedback = true");
    }
}

/// A channel that has no input takes the picture of `--set`. True if it has one then.
bool fill_channel(Writer& writer, const std::string& name, Block& drawing) {
    const auto picture = writer.picture_setting(name);
    if (!picture) return false;
    const auto id = "PICTURE-" + name;
    if (!writer.has(id)) writer.texture(id, *picture);
    drawing.add("texture {} = {} {}", name, id, shadertoy_sampling);
    return true;
}

/// Only the preprocessor knows whether a pass reads an `empty` channel, or a uniform of its own.
void warn_of_unfed(Writer& writer, const Pass& pass, std::span<const Pass> commons,
                   const std::set<std::string>& empty) {
    std::vector<const Source*> common;
    for (const Pass& each : commons) common.push_back(each.code);
    const auto mend_for = [&](const glsl::Declaration& declared) -> std::string {
        const std::string name{declared.name};
        if (empty.contains(name))
            return fmt::format("give it an input on the site, or a picture with --set {}=PICTURE", name);
        const bool fed = name.starts_with("iChannel") || name == "iCubeFace" || find_named(shadertoy_uniforms, name);
        return fed ? "" : "Shadertoy sets only its own uniforms: use one of those, or a const";
    };
    if (const auto unit = writer.load(*pass.code, glsl::Dialect::webgl, {}, std::move(common)))
        warn_of_unset(*unit, mend_for, writer.report());
}

void add_pass(Writer& writer, const Pass& pass, std::span<const Pass> commons) {
    std::string id = pass.file.substr(0, pass.file.find('.'));
    Block& shader = writer.shader(id, glsl::Dialect::webgl, pass.code->start());
    std::vector<glsl::Tokens> code;
    for (const Pass& common : commons) {
        shader.add("common = {}", writer.add_text(common.file, *common.code));
        code.emplace_back(common.code->text);
    }
    shader.add("fragment = {}", writer.add_text(pass.file, *pass.code));
    code.emplace_back(pass.code->text);
    const auto mentioned = [&](std::string_view name) {
        return std::ranges::any_of(code, [&](const glsl::Tokens& tokens) { return tokens.mentions(name); });
    };

    if (pass.kind != Kind::image) shader.add("define {} = 1", pass.kind == Kind::buffer ? "LIMN_BUFFER" : "LIMN_CUBE");
    if (pass.kind == Kind::cubemap) shader.add("uniform int iCubeFace = cube-face");
    for (const auto& [type, name, feed] : shadertoy_uniforms)
        if (mentioned(name) || (name == "iResolution" && pass.kind == Kind::cubemap))
            shader.add("uniform {} {} = {}", type, name, feed);

    Block& drawing = writer.pass(id, pass.target);
    if (pass.target.empty() && mentioned("discard")) drawing.add("clear-color = 0 0 0 1");
    std::set<std::string> empty;
    for (std::size_t i = 0; i < pass.channels.size(); ++i) {
        const auto name = fmt::format("iChannel{}", i);
        if (const auto& channel = pass.channels[i]) {
            if (channel->type != "sampler2D") shader.add("define LIMN_CHANNEL{} = {}", i, channel->type);
            drawing.add("texture {} = {} {}", name, channel->id, channel->settings);
        } else if (!mentioned(name)) {
            continue;
        } else if (!fill_channel(writer, name, drawing)) {
            empty.insert(name);
            continue;
        }
        if (mentioned("iChannelResolution"))
            shader.add("uniform vec3 iChannelResolution[{}] = texture-size {}", i, name);
    }
    if (!empty.empty() || mentioned("uniform")) warn_of_unfed(writer, pass, commons, empty);
}

void add_credit(Writer& writer, const Json& shader) {
    const Json* info = shader.find("info");
    if (!info || !info->find("username")) return;
    writer.add_comment(fmt::format("{}, by {}: https://www.shadertoy.com/view/{}", text_of(*info, "name"),
                                   text_of(*info, "username"), id_of(shader)));
}

}  // namespace

void translate_shadertoy(Writer& writer) {
    const auto file = atlas::parse_json(writer.source(), writer.report());
    const Json* shader = file ? choose_shader(writer, *file) : nullptr;
    if (!shader) return;
    static_cast<void>(writer.setting("media"));  // One command line may serve shaders that need none.
    add_credit(writer, *shader);
    const auto passes = passes_of(writer, *shader);
    if (writer.report().failed()) return;
    if (passes.empty() || passes.back().kind != Kind::image)
        return writer.report().error("missing-key", place_of(*shader, "renderpass"), "this shader has no Image pass",
                                     R"(add one with "type": "image")");
    add_framebuffers(writer, passes);
    const auto commons = static_cast<std::size_t>(std::ranges::count(passes, Kind::common, &Pass::kind));
    for (const Pass& pass : std::span{passes}.subspan(commons))
        add_pass(writer, pass, std::span{passes}.first(commons));
}

}  // namespace limn::import
