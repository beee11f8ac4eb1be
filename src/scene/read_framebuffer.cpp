#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "scene/limits.hpp"
#include "scene/read_paint.hpp"
#include "scene/read_texels.hpp"

namespace limn::scene {
namespace {

struct Draft {
    std::optional<Word> id;
    FramebufferDesc desc;
    std::array<std::optional<Word>, 2> expressions;
    std::optional<Word> initial_texture;
    bool has_initial = false;
};

int side_of(Word word, std::optional<Word>& expression) {
    if (word.text() == "window-size") return 0;
    constexpr std::string_view choices[] = {"window-size"};
    if (word.quoted() || word.text().starts_with('$'))
        expression = word;
    else if (!word.text().starts_with('w'))
        return integer(word, 1, limn::limits::image_side).value_or(0);
    else
        report_unknown(word, "unknown-keyword", "size", choices);
    return 0;
}

void read_sides(Draft& draft, Entry entry) {
    const Words words = entry.value();
    if (words.size() == 1 && words[0].text().starts_with('w'))
        side_of(words[0], draft.expressions[0]);
    else if (has_count(words, {2}, "size = window-size, or size = WIDTH HEIGHT with any expression in quotes"))
        draft.desc.size = {side_of(words[0], draft.expressions[0]), side_of(words[1], draft.expressions[1])};
}

void read_scale(Draft& draft, Entry entry) {
    assign(draft.desc.scale, number(entry));
    if (draft.desc.scale <= 0)
        entry.report().error("out-of-range", entry.value().span(), "a scale must be above 0", "write 0.5 for half");
}

void read_initial(Draft& draft, Entry entry) {
    draft.has_initial = true;
    if (entry.value().size() == 1)
        draft.initial_texture = entry.value()[0];
    else
        assign(draft.desc.initial_color, read_texel(entry));
}

constexpr Keyword<Resize> resizes[] = {{"clear", Resize::clear}, {"keep", Resize::keep}, {"stretch", Resize::stretch}};

constexpr Field<Draft> fields[] = {
    id_field<Draft>(),
    {"size", Form::value, read_sides},
    {"scale", Form::value, read_scale},
    {"format", Form::value, [](Draft& d, Entry e) { assign(d.desc.storage.format, keyword(e, pixel_formats)); }},
    {"filter", Form::value, [](Draft& d, Entry e) { read_filter(d.desc.storage.sampling, e); }},
    {"wrap", Form::value, [](Draft& d, Entry e) { assign(d.desc.storage.sampling.wrap, keyword(e, wraps)); }},
    {"mipmap", Form::value, [](Draft& d, Entry e) { assign(d.desc.storage.sampling.mipmap, boolean(e)); }},
    {"targets", Form::value,
     [](Draft& d, Entry e) { assign(d.desc.storage.targets, integer(e, 1, limits::color_targets)); }},
    {"depth", Form::value, [](Draft& d, Entry e) { assign(d.desc.storage.depth, boolean(e)); }},
    {"samples", Form::value, [](Draft& d, Entry e) { assign(d.desc.storage.samples, integer(e, 1, limits::samples)); }},
    {"cube", Form::value, [](Draft& d, Entry e) { assign(d.desc.storage.cube, boolean(e)); }},
    {"feedback", Form::value, [](Draft& d, Entry e) { assign(d.desc.feedback, boolean(e)); }},
    {"initial", Form::value, read_initial},
    {"resize", Form::value, [](Draft& d, Entry e) { assign(d.desc.resize, keyword(e, resizes)); }},
};

Result<double> literal_named(const Project& project, std::string_view name) {
    std::vector<std::string_view> choices{"WIDTH", "HEIGHT"};
    for (const ShaderDesc& shader : project.shaders) {
        for (const UniformDesc& uniform : shader.uniforms) {
            if (uniform.feed != Feed::literal) continue;
            if (uniform.name == name) return uniform.value[0];
            choices.push_back(uniform.name);
        }
    }
    const auto best = nearest(name, choices);
    return failure(fmt::format("no uniform '{}' has a literal value{}", name,
                               best ? fmt::format("; did you mean '${}'?", *best) : ""));
}

void find_initial(const Reading& reading, Word word, FramebufferDesc& desc) {
    if (const auto color = reading.resources.has(word.text()) ? std::nullopt : named_color(word.text()))
        desc.initial_color = *color;
    else
        desc.initial_texture = reading.flat_texture(word, {"texture"});
    if (desc.initial_texture != none && reading.project.textures[desc.initial_texture].framebuffer != none)
        word.report().error("wrong-form", word.span(), "this is part of a framebuffer", "name a texture of its own");
}

std::size_t bytes_of(const FramebufferDesc& desc) {
    const Storage& storage = desc.storage;
    const int texel = storage.format == PixelFormat::rgba32f ? 16 : storage.format == PixelFormat::rgba16f ? 8 : 4;
    const int pictures = storage.targets * storage.samples * (storage.cube ? 6 : 1) * (desc.feedback ? 2 : 1);
    return desc.size_in({1280, 720}).area() * static_cast<std::size_t>(texel * pictures);
}

/// The part that refers to other resources.
void finish(Reading& reading, const Draft& draft, FramebufferDesc& desc, Span place) {
    for (std::size_t side = 0; side < draft.expressions.size(); ++side) {
        const auto& word = draft.expressions[side];
        if (!word) continue;
        auto parsed =
            parse_size_expression(word->text(), [&](auto name) { return literal_named(reading.project, name); });
        if (parsed)
            desc.expressions[side] = std::move(*parsed);
        else
            reading.report.error("expression", word->span(), parsed.error(), "a size is like \"floor($WIDTH / 2)\"");
    }
    if (draft.initial_texture) find_initial(reading, *draft.initial_texture, desc);
    reading.framebuffer_bytes.spend(bytes_of(desc), place, reading.report);
}

struct BufferDraft {
    std::optional<Word> id;
    int bytes = 0;
};

constexpr Field<BufferDraft> buffer_fields[] = {
    id_field<BufferDraft>(),
    {"bytes", Form::value, [](BufferDraft& d, Entry e) { assign(d.bytes, integer(e, 1, limits::buffer_bytes)); },
     Occurs::required},
};

}  // namespace

void read_framebuffer(Reading& reading, Entry entry) {
    Draft draft;
    read_fields(entry, fields, draft);
    Project& project = reading.project;
    Storage& storage = draft.desc.storage;
    storage.levels = storage.sampling.mipmap;
    if (storage.cube && (storage.samples > 1 || storage.depth))
        reading.report.error("wrong-form", entry.key().span(), "a cube has no multisampling and no readable depth",
                             "remove 'samples' and 'depth'");

    const Index index = next_index(project.framebuffers);
    if (!draft.has_initial) reading.blank_framebuffers.insert(index);
    draft.desc.id = reading.declare(draft.id, {"framebuffer", next_index(project.textures)});
    const auto add_picture = [&](int attachment, std::string id) {
        if (attachment != 0 && draft.id)
            reading.resources.declare(id, *draft.id, {"texture", next_index(project.textures)});
        Sampling sampling = storage.sampling;
        sampling.mipmap &= attachment != depth_attachment;
        project.textures.push_back({.id = std::move(id),
                                    .sampling = sampling,
                                    .framebuffer = index,
                                    .attachment = attachment,
                                    .shape = storage.cube ? TextureShape::cube : TextureShape::flat});
    };
    add_picture(0, draft.desc.id);
    for (int target = 1; target < storage.targets; ++target)
        add_picture(target, fmt::format("{}.{}", draft.desc.id, target));
    if (storage.depth) add_picture(depth_attachment, draft.desc.id + ".depth");
    project.framebuffers.push_back(draft.desc);
    reading.last_steps.emplace_back([&reading, draft, index, place = entry.key().span()] {
        finish(reading, draft, reading.project.framebuffers[index], place);
    });
}

void read_buffer(Reading& reading, Entry entry) {
    BufferDraft draft;
    read_fields(entry, buffer_fields, draft);
    auto& buffers = reading.project.buffers;
    buffers.push_back(
        {reading.declare(draft.id, {"buffer", next_index(buffers)}), static_cast<std::size_t>(draft.bytes)});
    reading.buffer_bytes.spend(buffers.back().bytes, entry.key().span(), reading.report);
}

}  // namespace limn::scene
