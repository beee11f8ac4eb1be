#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/searching.hpp"
#include "core/text.hpp"
#include "glsl/interface.hpp"
#include "scene/limits.hpp"
#include "scene/pass_draft.hpp"
#include "scene/read_texels.hpp"
#include "scene/read_uniform.hpp"

namespace limn::scene {
namespace {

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

/// Gives `line`'s sampler a unit in the shader. False if its source has no such name.
bool name_sampler(ShaderDesc& shader, const glsl::Interface& source, Entry line, TextureShape shape) {
    const Word name = line.name()[1];
    const auto variable = glsl::variable_of(name.text());
    if (!shader.units.empty() && !source.mentions(variable)) return false;

    constexpr std::string_view types[] = {"sampler2D", "samplerCube", "sampler3D"};
    const auto wanted = types[static_cast<std::size_t>(shape)];
    const auto declared = source.types_of(variable);
    if (!declared.empty() && declared[0].starts_with("sampler") && std::ranges::count(declared, wanted) == 0)
        line.report().warning(
            "uniform-type", line.value()[0].span(),
            fmt::format("shader '{}' declares '{}' as {}, so it cannot read this", shader.id, name.text(), declared[0]),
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

/// The shaders of a pass.
struct Readers {
    std::map<Index, glsl::Interface> sources;
    std::vector<std::string_view> samplers;
};

void read_texture_line(PassDraft& draft, Entry line, const Readers& readers) {
    constexpr auto form = "texture SAMPLER = ID [SETTINGS]";
    const Words words = line.value();
    if (!has_count(line.name().from(1), {1}, form) || !has_count(words, {1, 2, 3}, form)) return;
    Project& project = draft.reading.project;
    const Word name = line.name()[1];
    const Index index = draft.reading.resources.find(words[0], {"texture", "framebuffer"}).index;
    if (index == none) {
        // That the sampler goes unfed is no further news.
        for (const auto& reader : readers.sources)
            std::erase(draft.reading.places.shaders[reader.first].samplers, name.text());
        return;
    }
    if (find_named(draft.pass.textures, name.text())) return report_repeated(line);

    TextureDesc& texture = project.textures[index];
    Sampling sampling = texture.sampling;
    for (std::size_t i = 1; i < words.size(); ++i) apply_setting(sampling, words[i]);
    sampling.mipmap &= texture.attachment != depth_attachment;
    (texture.framebuffer == none ? texture.read_mipmap : project.framebuffers[texture.framebuffer].storage.levels) |=
        sampling.mipmap;
    draft.pass.textures.push_back({std::string{name.text()}, index, sampling});

    bool read = false;
    for (const auto& [shader, source] : readers.sources)
        read |= name_sampler(project.shaders[shader], source, line, texture.shape);
    if (read || draft.pass.scene == none) return;
    const bool searched = worth_searching(readers.samplers.size(), draft.pass.textures.size());
    const auto help = searched ? suggest(name.text(), readers.samplers) : "";
    line.report().warning("not-in-shader", name.span(),
                          fmt::format("no shader of this pass has a sampler '{}'", name.text()),
                          help.empty() ? "declare it there, or remove this line" : help);
}

void read_texture_lines(PassDraft& draft, std::span<const Index> shaders) {
    Readers readers;
    for (const Index shader : shaders) {
        const auto added = readers.sources.try_emplace(shader, draft.reading.project.shaders[shader].units).first;
        std::ranges::copy(added->second.samplers(), std::back_inserter(readers.samplers));
    }
    for (const Entry line : draft.textures) read_texture_line(draft, line, readers);
}

}  // namespace

std::vector<Index> shaders_of(const Project& project, const PassDesc& pass) {
    if (pass.shader != none) return {pass.shader};
    if (pass.scene == none) return {};
    std::set<Index> shaders;
    for (const EntityDesc& entity : project.scenes[pass.scene].entities)
        if (entity.shader < project.shaders.size()) shaders.insert(entity.shader);
    return {shaders.begin(), shaders.end()};
}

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
    if (!draft.textures.empty()) read_texture_lines(draft, shaders);
    if (draft.pass.scene == none) return;
    for (const Entry line : draft.values)
        for (const PassValue& value : read_set_line(draft.reading.project, shaders, line))
            draft.pass.values.push_back(value);
}

}  // namespace limn::scene
