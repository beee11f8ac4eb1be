#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>

#include "scene/limits.hpp"
#include "scene/read_texels.hpp"

namespace limn::scene {
namespace {

struct Draft {
    using Reader = void (*)(Draft&, Entry);

    Reading& reading;
    std::optional<Word> id;
    std::optional<Entry> source;  ///< Read last, when every setting is known.
    Reader read_source = nullptr;
    TextureDesc texture;
    PixelFormat format = PixelFormat::rgba8;
    bool srgb = false;
    std::optional<bool> flip;
    std::optional<Size> size;

    [[nodiscard]] PixelFormat stored_format() const {
        return srgb && format == PixelFormat::rgba8 ? PixelFormat::srgb8 : format;
    }
};

void load_picture(const Draft& draft, Words file, TextureDesc& texture) {
    const bool flip = draft.flip.value_or(true);
    if (flip && draft.stored_format() == PixelFormat::rgba8)
        texture.image = draft.reading.picture(file);
    else
        texture.texels = read_layers(draft.reading, {&file, 1}, draft.stored_format(), flip);
}

void read_file(Draft& draft, Entry entry) { load_picture(draft, entry.value(), draft.texture); }

void read_series(Draft& draft, Entry entry) {
    Reading& reading = draft.reading;
    const auto pattern = draft.id->text();
    const auto stem = pattern.substr(0, pattern.find_last_not_of('*') + 1);
    if (stem == pattern) {
        reading.report.error("wrong-form", draft.id->span(), "with 'filenames', the id must end in '*'",
                             fmt::format("write {0}* to get {0}0, {0}1 and so on", stem));
        return reading.resources.expect_gaps();
    }
    int number = 0;
    for (const Entry line : entry.children()) {
        TextureDesc texture = draft.texture;
        texture.id = fmt::format("{}{:0{}}", stem, number++, pattern.size() - stem.size());
        reading.resources.declare(texture.id, *draft.id, {"texture", next_index(reading.project.textures)});
        if (!line.broken() && has_form(line, Form::line)) load_picture(draft, line.name(), texture);
        reading.project.textures.push_back(std::move(texture));
    }
}

void read_color(Draft& draft, Entry entry) {
    const auto color = read_texel(entry);
    const Size size = draft.size.value_or(Size{1, 1});
    if (!color || !draft.reading.texel_bytes.spend(size.area() * sizeof *color, entry.key().span(), entry.report()))
        return;
    const glm::vec<4, std::uint8_t> bytes{glm::round(glm::clamp(*color, 0.0F, 1.0F) * 255.0F)};
    if (draft.stored_format() == PixelFormat::rgba8)
        draft.texture.image = Shared{Image{size, {bytes.r, bytes.g, bytes.b, bytes.a}}};
    else
        draft.texture.texels = Shared{Texels{draft.stored_format(), size, 1, std::vector(size.area(), *color)}};
}

void read_built_in(Draft& draft, Entry entry) {
    constexpr Keyword<bool> kinds[] = {{"keyboard", true}, {"silence", false}};
    draft.texture.keyboard = keyword(entry, kinds).value_or(false);
    const Size size = draft.texture.keyboard ? keyboard_size : Size{512, 2};
    std::vector<Rgba> rows(size.area());
    if (!draft.texture.keyboard) std::fill(rows.begin() + size.width, rows.end(), Rgba{128, 128, 128});
    draft.texture.texels = Shared{Texels{PixelFormat::rgba8, size, 1, std::move(rows)}};
}

template <TextureShape shape>
void read_stack(Draft& draft, Entry entry) {
    constexpr bool cube = shape == TextureShape::cube;
    draft.texture.shape = shape;
    std::vector<Words> files;
    for (const Entry line : entry.children()) {
        if (line.broken() || !has_form(line, Form::line)) return;
        files.push_back(line.name());
    }
    const auto refuse = [&](std::string message, std::string help) {
        entry.report().error("out-of-range", entry.key().span(), std::move(message), std::move(help));
    };
    if (cube && files.size() != 6)
        return refuse(fmt::format("a cube map has 6 faces, not {}", files.size()), "list +X, -X, +Y, -Y, +Z and -Z");
    if (files.empty() || files.size() > limits::volume_side)
        return refuse(fmt::format("a volume has from 1 to {} slices", limits::volume_side), "list a file on each line");

    draft.texture.texels = read_layers(draft.reading, files, draft.stored_format(), draft.flip.value_or(!cube));
    const auto [width, height] = draft.texture.texels ? draft.texture.texels->size : Size{};
    if (cube ? width != height : std::max(width, height) > limits::volume_side)
        refuse(fmt::format("these pictures are {}x{}", width, height),
               cube ? "make the faces square" : fmt::format("a volume has at most {} a side", limits::volume_side));
}

void read_volume_file(Draft& draft, Entry entry) {
    draft.texture.shape = TextureShape::volume;
    draft.texture.texels = read_volume(draft.reading, entry.value(), draft.stored_format());
}

template <Draft::Reader read>
void choose_source(Draft& draft, Entry entry) {
    if (choose(draft.source, entry)) draft.read_source = read;
}

constexpr Field<Draft> fields[] = {
    id_field<Draft>(),
    {"filename", Form::value, choose_source<read_file>},
    {"filenames", Form::object, choose_source<read_series>},
    {"color", Form::value, choose_source<read_color>},
    {"built-in", Form::value, choose_source<read_built_in>},
    {"faces", Form::object, choose_source<read_stack<TextureShape::cube>>},
    {"slices", Form::object, choose_source<read_stack<TextureShape::volume>>},
    {"volume", Form::value, choose_source<read_volume_file>},
    {"size", Form::value, [](Draft& d, Entry e) { d.size = read_size(e); }},
    {"format", Form::value, [](Draft& d, Entry e) { assign(d.format, keyword(e, pixel_formats)); }},
    {"srgb", Form::value, [](Draft& d, Entry e) { assign(d.srgb, boolean(e)); }},
    {"flip", Form::value, [](Draft& d, Entry e) { d.flip = boolean(e); }},
    {"mipmap", Form::value, [](Draft& d, Entry e) { assign(d.texture.sampling.mipmap, boolean(e)); }},
    {"filter", Form::value, [](Draft& d, Entry e) { read_filter(d.texture.sampling, e); }},
    {"min-filter", Form::value, [](Draft& d, Entry e) { assign(d.texture.sampling.min_filter, keyword(e, filters)); }},
    {"mag-filter", Form::value, [](Draft& d, Entry e) { assign(d.texture.sampling.mag_filter, keyword(e, filters)); }},
    {"wrap", Form::value, [](Draft& d, Entry e) { assign(d.texture.sampling.wrap, keyword(e, wraps)); }},
};

}  // namespace

void read_texture(Reading& reading, Entry entry) {
    Draft draft{reading};
    if (read_fields(entry, fields, draft) && !draft.source)
        tml::report_missing(reading.report, entry.key().span(), "texture", "filename", Form::value);
    if (draft.size && draft.source && draft.read_source != read_color)
        reading.report.warning("no-effect", entry.key().span(), "'size' is only for a texture of one 'color'",
                               "remove it");
    if (draft.read_source == read_series)
        return draft.id ? read_series(draft, *draft.source) : reading.resources.expect_gaps();

    draft.texture.id = reading.declare(draft.id, {"texture", next_index(reading.project.textures)});
    if (draft.source) draft.read_source(draft, *draft.source);
    reading.project.textures.push_back(std::move(draft.texture));
}

}  // namespace limn::scene
