#include <fmt/core.h>

#include <algorithm>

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

/// After a failure the atlas is left empty, and those who use it then report nothing more.
void finish(Draft& draft, std::string_view kind) {
    draft.desc.id = draft.reading.declare(draft.id, {kind, next_index(draft.reading.project.atlases)});
    draft.reading.project.atlases.push_back(std::move(draft.desc));
}

}  // namespace

void read_atlas(Reading& reading, Entry entry) {
    Draft draft{reading};
    read_fields(entry, atlas_fields, draft);
    if (draft.file) {
        // An outline font then has every character that the scene could ask of it.
        draft.options.face.characters += atlas::beyond_ascii(reading.source.text);
        if (auto read = atlas::read_atlas(reading.path(*draft.file), reading.loader, draft.file->span(), draft.options))
            draft.desc.atlas = Shared{std::move(*read)};
    }
    finish(draft, entry.key().text() == "font" ? "font" : "atlas");
}

void read_letters(Reading& reading, Entry entry) {
    Draft draft{reading};
    read_fields(entry, letters_fields, draft);
    const auto image =
        draft.file ? reading.loader.image(reading.path(*draft.file), draft.file->span()) : Shared<Image>{};
    if (const Size cell = draft.grid.cell; image && cell.area() > 0) {
        if (auto made = atlas::grid_letters(image, draft.grid))
            draft.desc.atlas = Shared{std::move(*made)};
        else
            reading.report.error("letters", draft.file->span(), made.error(), "check cell-size against the image");
        const auto cells = Size{image->size.width / cell.width, image->size.height / cell.height}.area();
        if (draft.desc.atlas && draft.grid.widths.size() > cells)
            reading.report.warning("widths", draft.widths,
                                   fmt::format("there are {} widths for {} cells", draft.grid.widths.size(), cells),
                                   "remove those past the last cell");
    }
    finish(draft, "letters");
}

}  // namespace limn::scene
