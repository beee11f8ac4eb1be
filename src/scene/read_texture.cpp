#include <fmt/core.h>

#include "scene/reading.hpp"

namespace limn::scene {
namespace {

struct Draft {
    std::optional<Word> id;
    std::optional<Entry> file;
    std::optional<Entry> files;
    Sampling sampling;
};

constexpr Field<Draft> fields[] = {
    id_field<Draft>(),
    {"filename", Form::value, [](Draft& d, Entry e) { d.file = e; }},
    {"filenames", Form::object, [](Draft& d, Entry e) { d.files = e; }},
    {"mipmap", Form::value, [](Draft& d, Entry e) { assign(d.sampling.mipmap, boolean(e)); }},
    {"min-filter", Form::value, [](Draft& d, Entry e) { assign(d.sampling.min_filter, keyword(e, filters)); }},
    {"mag-filter", Form::value, [](Draft& d, Entry e) { assign(d.sampling.mag_filter, keyword(e, filters)); }},
};

void read_series(Reading& reading, const Draft& draft) {
    const auto pattern = draft.id->text();
    const auto stem = pattern.substr(0, pattern.find_last_not_of('*') + 1);
    if (stem == pattern) {
        reading.report.error("wrong-form", draft.id->span(), "with 'filenames', the id must end in '*'",
                             fmt::format("write {0}* to get {0}0, {0}1 and so on", stem));
        return reading.resources.expect_gaps();
    }
    int number = 0;
    for (const Entry line : draft.files->children()) {
        auto id = fmt::format("{}{:0{}}", stem, number++, pattern.size() - stem.size());
        reading.resources.declare(id, *draft.id, {"texture", next_index(reading.project.textures)});
        Shared<Image> image;
        if (!line.broken() && has_form(line, Form::line))
            image = reading.loader.image(reading.path(line.name()), line.name().span());
        reading.project.textures.push_back({std::move(id), image, draft.sampling});
    }
}

}  // namespace

void read_texture(Reading& reading, Entry entry) {
    Draft draft;
    const bool understood = read_fields(entry, fields, draft);
    if (draft.file && draft.files)
        reading.report.error("repeated-key", draft.files->key().span(), "this texture already has a 'filename'",
                             "keep either 'filename' or 'filenames'");
    if (draft.files && draft.id) return read_series(reading, draft);

    TextureDesc texture{.id = reading.declare(draft.id, {"texture", next_index(reading.project.textures)}),
                        .sampling = draft.sampling};
    if (draft.file)
        texture.image = reading.loader.image(reading.path(draft.file->value()), draft.file->value().span());
    else if (understood && !draft.files)
        tml::report_missing(reading.report, entry.key().span(), "texture", "filename", Form::value);
    reading.project.textures.push_back(std::move(texture));
}

}  // namespace limn::scene
