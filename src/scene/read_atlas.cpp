#include <fmt/core.h>

#include "atlas/characters.hpp"
#include "atlas/read.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

struct Draft {
    Reading& reading;
    std::optional<Word> id;
    std::optional<Words> file;
    AtlasDesc desc;
    atlas::ReadOptions options;
    atlas::Grid grid;
    Span widths;
};

void read_palette(Draft& draft, Entry entry) {
    if (!has_count(entry.name().from(1), {1}, "palette N = COLOUR")) return;
    if (const auto index = integer(entry.name()[1], 0, 9))
        draft.desc.palette.at(static_cast<std::size_t>(*index)) = read_paint(draft.reading, entry.value());
}

void read_sizes(Draft& draft, Entry entry) {
    draft.options.face.sizes.clear();
    for (std::size_t i = 0; i < entry.value().size(); ++i)
        draft.options.face.sizes.push_back(integer(entry.value()[i], 1).value_or(16));
}

void read_cell_size(Draft& draft, Entry entry) { assign(draft.grid.cell, read_size(entry)); }

void read_widths(Draft& draft, Entry entry) {
    draft.widths = entry.value().span();
    if (auto widths = atlas::decode_widths(joined(entry.value())))
        draft.grid.widths = std::move(*widths);
    else
        entry.report().error("widths", draft.widths, widths.error(),
                             "write one byte for each cell, in base64 and in quotes");
}

constexpr Keyword<atlas::KerningKey> kerning_keys[] = {{"left", atlas::KerningKey::left},
                                                       {"right", atlas::KerningKey::right}};

constexpr Field<Draft> filename{"filename", Form::value, [](Draft& d, Entry e) { d.file = e.value(); },
                                Occurs::required};
constexpr Field<Draft> filter{"filter", Form::value,
                              [](Draft& d, Entry e) { assign(d.desc.filter, keyword(e, filters)); }};
constexpr Field<Draft> palette{"palette", Form::named_value, read_palette, Occurs::repeated};

constexpr Field<Draft> atlas_fields[] = {
    id_field<Draft>(),
    filename,
    filter,
    palette,
    {"kerning-key", Form::value, [](Draft& d, Entry e) { d.options.kerning_key = keyword(e, kerning_keys); }},
    {"image-folder", Form::value,
     [](Draft& d, Entry e) { d.options.asset_folders.push_back(d.reading.path(e.value())); }, Occurs::repeated},
    {"size", Form::value, read_sizes},
    {"characters", Form::value, [](Draft& d, Entry e) { d.options.face.characters = joined(e.value()); }},
};

constexpr Field<Draft> letters_fields[] = {
    id_field<Draft>(),
    filename,
    filter,
    palette,
    {"cell-size", Form::value, read_cell_size, Occurs::required},
    {"widths", Form::value, read_widths},
    {"first", Form::value,
     [](Draft& d, Entry e) { d.grid.first = static_cast<char32_t>(integer(e, 0, 0x10FFFF).value_or(0)); }},
    {"spacing", Form::value, [](Draft& d, Entry e) { assign(d.grid.spacing, integer(e, -1024, 1024)); }},
};

Shared<atlas::Atlas> load_atlas(Draft& draft) {
    Reading& reading = draft.reading;
    if (!reading.non_ascii) reading.non_ascii = atlas::beyond_ascii(reading.source.text);
    // An outline font then has every character that the scene could ask of it.
    draft.options.face.characters += *reading.non_ascii;
    auto read = atlas::read_atlas(reading.path(*draft.file), reading.loader, draft.file->span(), draft.options);
    return read ? Shared{std::move(*read)} : Shared<atlas::Atlas>{};
}

Shared<atlas::Atlas> load_letters(Draft& draft) {
    Report& report = draft.reading.report;
    const auto image = draft.reading.picture(*draft.file);
    if (!image || draft.grid.cell.area() == 0) return {};
    auto made = atlas::grid_letters(image, draft.grid);
    if (!made) {
        report.error("letters", draft.file->span(), made.error(), "check cell-size against the image");
        return {};
    }
    check_widths(draft.grid, image->size, draft.widths, report);
    return Shared{std::move(*made)};
}

/// After a failure the atlas is left empty, and those who use it then report nothing more.
void finish(Draft& draft, Entry entry, std::string_view kind, Shared<atlas::Atlas> (*load)(Draft&)) {
    Reading& reading = draft.reading;
    if (draft.file)
        draft.desc.atlas = reading.atlases.get(recipe_of(entry, {"id", "filter", "palette"}), reading.report,
                                               [&] { return load(draft); });
    draft.desc.id = reading.declare(draft.id, {kind, next_index(reading.project.atlases)});
    reading.project.atlases.push_back(std::move(draft.desc));
}

}  // namespace

void read_atlas(Reading& reading, Entry entry) {
    Draft draft{reading};
    read_fields(entry, atlas_fields, draft);
    finish(draft, entry, entry.key().text() == "font" ? "font" : "atlas", load_atlas);
}

void read_letters(Reading& reading, Entry entry) {
    Draft draft{reading};
    read_fields(entry, letters_fields, draft);
    finish(draft, entry, "letters", load_letters);
}

}  // namespace limn::scene
