#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "glsl/declarations.hpp"
#include "scene/limits.hpp"
#include "scene/pass_draft.hpp"
#include "scene/read_texels.hpp"
#include "scene/read_uniform.hpp"

namespace limn::scene {
namespace {

std::set<Index> shaders_of(const Project& project, const PassDesc& pass) {
    std::set<Index> shaders;
    if (pass.shader != none) shaders.insert(pass.shader);
    if (pass.scene == none) return shaders;
    for (const EntityDesc& entity : project.scenes[pass.scene].entities)
        if (entity.shader < project.shaders.size()) shaders.insert(entity.shader);
    return shaders;
}

/// The number and the word of `key NUMBER = WORD`.
std::optional<std::pair<int, Word>> read_slot(Entry entry, const std::vector<Slot>& taken) {
    if (!has_count(entry.name().from(1), {1}, fmt::format("{} BINDING = ID", entry.key().text()))) return std::nullopt;
    const auto number = integer(entry.name()[1], 0, limits::bindings - 1);
    const auto word = single(entry);
    if (!number || !word) return std::nullopt;
    if (std::ranges::count(taken, *number, &Slot::binding) > 0) report_repeated(entry);
    return std::pair{*number, *word};
}

void apply_setting(Sampling& sampling, Word word) {
    if (const auto* wrap = find_named(wraps, word.text())) {
        sampling.wrap = wrap->value;
    } else if (const auto* filter = find_named(filters, word.text())) {
        sampling = {false, filter->value, filter->value, sampling.wrap};
    } else if (word.text() == "mipmap") {
        sampling = {true, Filter::linear, Filter::linear, sampling.wrap};
    } else {
        constexpr std::string_view choices[] = {"nearest", "linear", "mipmap", "repeat", "clamp", "mirror"};
        report_unknown(word, "unknown-keyword", "setting", choices);
    }
}

/// What a shader's text says of a sampler.
struct Mention {
    bool found = false;
    std::vector<std::string> types;  ///< One for each branch of an #if.
    std::vector<std::string> others;
};

Mention mention_of(const ShaderDesc& shader, std::string_view name) {
    name = name.substr(0, name.find_first_of("[."));
    Mention mention{.found = shader.units.empty()};
    for (const glsl::Unit& unit : shader.units) {
        const glsl::Tokens tokens{unit.text};
        mention.found |= tokens.mentions(name);
        for (const auto& declared : declarations_of(tokens)) {
            if (!declared.type.starts_with("sampler")) continue;
            if (declared.name == name) mention.types.emplace_back(declared.type);
            mention.others.emplace_back(declared.name);
        }
    }
    return mention;
}

/// False, with the names that it does have added to `others`, if the shader has no such sampler.
bool name_sampler(ShaderDesc& shader, Entry line, TextureShape shape, std::vector<std::string>& others) {
    const Word name = line.name()[1];
    const Mention mention = mention_of(shader, name.text());
    others.insert(others.end(), mention.others.begin(), mention.others.end());
    if (!mention.found) return false;

    constexpr std::string_view types[] = {"sampler2D", "samplerCube", "sampler3D"};
    const auto wanted = types[static_cast<std::size_t>(shape)];
    if (!mention.types.empty() && std::ranges::count(mention.types, wanted) == 0)
        line.report().warning("uniform-type", line.value()[0].span(),
                              fmt::format("shader '{}' declares '{}' as {}, so it cannot read this", shader.id,
                                          name.text(), mention.types[0]),
                              fmt::format("declare it as {}", wanted));
    if (std::ranges::count(shader.named_samplers, name.text()) > 0) return true;
    if (shader.named_samplers.size() < limits::named_samplers)
        shader.named_samplers.emplace_back(name.text());
    else
        line.report().error("limit", name.span(),
                            fmt::format("passes name over {} samplers of '{}'", limits::named_samplers, shader.id),
                            "split the shader in two");
    return true;
}

void read_texture_line(PassDraft& draft, Entry line, const std::set<Index>& shaders) {
    constexpr auto form = "texture SAMPLER = ID [SETTINGS]";
    const Words words = line.value();
    if (!has_count(line.name().from(1), {1}, form) || !has_count(words, {1, 2, 3}, form)) return;
    Project& project = draft.reading.project;
    const Word name = line.name()[1];
    const Index index = draft.reading.resources.find(words[0], {"texture", "framebuffer"}).index;
    if (index == none) return;
    if (find_named(draft.pass.textures, name.text())) return report_repeated(line);

    TextureDesc& texture = project.textures[index];
    Sampling sampling = texture.sampling;
    for (std::size_t i = 1; i < words.size(); ++i) apply_setting(sampling, words[i]);
    sampling.mipmap &= texture.attachment != depth_attachment;
    (texture.framebuffer == none ? texture.read_mipmap : project.framebuffers[texture.framebuffer].storage.levels) |=
        sampling.mipmap;
    draft.pass.textures.push_back({std::string{name.text()}, index, sampling});

    std::vector<std::string> others;
    bool read = false;
    for (const Index shader : shaders) read |= name_sampler(project.shaders[shader], line, texture.shape, others);
    if (read || draft.pass.scene == none) return;
    const auto help = suggest(name.text(), std::vector<std::string_view>{others.begin(), others.end()});
    line.report().warning("not-in-shader", name.span(),
                          fmt::format("no shader of this pass has a sampler '{}'", name.text()),
                          help.empty() ? "declare it there, or remove this line" : help);
}

}  // namespace

Index find_framebuffer(const Reading& reading, Word word) {
    const Index texture = reading.resources.find(word, {"framebuffer"}).index;
    return texture == none ? none : reading.project.textures[texture].framebuffer;
}

void read_image_binding(PassDraft& draft, Entry entry) {
    const auto slot = read_slot(entry, draft.pass.images);
    const Index framebuffer = slot ? find_framebuffer(draft.reading, slot->second) : none;
    if (framebuffer == none) return;
    Storage& storage = draft.reading.project.framebuffers[framebuffer].storage;
    if (storage.samples > 1)
        entry.report().error("wrong-form", slot->second.span(), "a multisampled framebuffer cannot be an image",
                             "remove its 'samples'");
    storage.image = true;
    draft.pass.images.push_back({slot->first, framebuffer});
}

void read_buffer_binding(PassDraft& draft, Entry entry) {
    const auto slot = read_slot(entry, draft.pass.buffers);
    const Index buffer = slot ? draft.reading.resources.find(slot->second, {"buffer"}).index : none;
    if (buffer != none) draft.pass.buffers.push_back({slot->first, buffer});
}

void read_pass_inputs(PassDraft& draft) {
    if (draft.textures.empty() && draft.values.empty()) return;
    const auto shaders = shaders_of(draft.reading.project, draft.pass);
    for (const Entry line : draft.textures) read_texture_line(draft, line, shaders);
    if (draft.pass.scene == none) return;
    const std::vector<Index> list{shaders.begin(), shaders.end()};
    for (const Entry line : draft.values)
        for (const PassValue& value : read_set_line(draft.reading.project, list, line))
            draft.pass.values.push_back(value);
}

}  // namespace limn::scene
