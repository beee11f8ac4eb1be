#include "world/data/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/encoding.hpp"
#include "core/image_file.hpp"
#include "core/searching.hpp"
#include "core/text.hpp"

namespace limn::world {
namespace {

constexpr std::size_t most_suggestions = 300;  // For an image, each one lists a folder.

std::string usual_path(Kind kind, const std::string& name) {
    const auto& info = kinds[index_of(kind)];
    return fmt::format("{}/{}{}", info.folder, name, info.extension);
}

}  // namespace

const Source* load_text(Loader& loader, const std::filesystem::path& path) {
    const auto* source = loader.text(path);
    if (source == nullptr) return nullptr;
    check_utf8(*source, Severity::warning, loader.report());
    return &with_line_feeds(*source, loader.report());
}

void Reading::note(std::string_view bytes) {
    data.hash = data.hash * 1'000'003U + std::hash<std::string_view>{}(bytes);
}

const std::string_view* Reading::from_kit(Kind kind, const std::string& name) {
    if (catalog.find(kind, name) != nullptr) return nullptr;
    const auto found = kit.find(usual_path(kind, name));
    return found == kit.end() ? nullptr : &found->second;
}

bool Reading::has(Kind kind, const std::string& name) {
    return catalog.find(kind, name) != nullptr || from_kit(kind, name) != nullptr;
}

const Source* Reading::open(Kind kind, const std::string& name) {
    if (!has(kind, name)) return nullptr;
    const auto [entry, is_new] = sources.try_emplace({kind, name});
    auto& source = entry->second;
    if (!is_new) return source;
    const auto* built_in = from_kit(kind, name);
    source = built_in == nullptr ? load_text(loader, *catalog.find(kind, name))
                                 : &report.add_source("built-in/" + usual_path(kind, name), std::string{*built_in});
    if (source == nullptr) return nullptr;
    note(source->path);
    note(source->text);
    return source;
}

Shared<Image> Reading::image(const std::filesystem::path& path) {
    auto found = loader.image(path);
    if (!found) return {};
    note(fmt::format("{} {}", path.native(), found->size.width));
    note({reinterpret_cast<const char*>(found->pixels.data()), found->pixels.size() * sizeof(Rgba)});
    return found;
}

Shared<Image> Reading::image_named(const std::string& name) {
    if (const auto* built_in = from_kit(Kind::image, name)) return Shared{decode_image(*built_in).value_or(Image{})};
    const auto* path = catalog.find(Kind::image, name);
    return path == nullptr ? Shared<Image>{} : image(*path);
}

void File::warn(std::string_view code, std::string_view word, std::string message, std::string help) const {
    if (!muted) reading.report.warning(code, source.span(word), std::move(message), std::move(help));
}

void File::warn_unknown(std::string_view word, std::span<const std::string_view> known) const {
    warn("unknown-keyword", word, fmt::format("unknown word '{}'", word), suggest(word, known));
}

std::string File::refer(Kind kind, std::string_view word) const {
    auto name = normal_name(word);
    if (name.empty() || (kind == Kind::map && name == fixed::exit_map)) return name;
    if (reading.has(kind, name)) {
        reading.uses[key].emplace(kind, name);
        return name;
    }
    if (name == "none") return name;

    // A game that comes without its audio gets one warning for all of it.
    const bool is_audio = kind == Kind::music || kind == Kind::sound;
    if (is_audio && (!reading.thorough || reading.catalog.files(kind).empty())) {
        reading.silent.try_emplace(name, source.span(word));
    } else if (reading.dangling.emplace(source.id, FileKey{kind, name}).second || reading.thorough) {
        const auto earlier = reading.missing_references++;
        const bool helps = earlier < most_suggestions && worth_searching(reading.catalog.files(kind).size(), earlier);
        warn("missing-reference", word, fmt::format("there is no {} '{}'", kinds[index_of(kind)].name, name),
             helps ? reading.catalog.suggest(kind, name) : "");
    }
    return name;
}

double File::number(std::string_view word, double absent) const {
    if (word.empty()) return absent;
    // A comma or a percent sign after a number changes nothing.
    const auto rest = after_number(word);
    if (!starts_with_number(word))
        warn("bad-number", word, fmt::format("'{}' is not a number, so it counts as 0", word),
             "write a number such as 3 or -1.5");
    else if (rest.starts_with(',') && starts_with_number(rest.substr(1)))
        warn("bad-number", word, fmt::format("a comma ends a number, so this counts as {}", leading_number(word)),
             "write a fraction with a point, and part numbers with a space");
    else if (!rest.empty() && rest != "," && rest != "%")
        warn("bad-number", word, fmt::format("'{}' is not a number, so it counts as {}", word, leading_number(word)),
             rest.starts_with('/') ? "write a fraction with a point, such as 0.5" : "write a number such as 3 or -1.5");
    return leading_number(word);
}

Point File::point(std::string_view x, std::string_view y) const {
    return {coordinate(number(x)), coordinate(number(y))};
}

std::optional<Palette> File::palette(std::string_view word) const {
    if (word.empty()) return std::nullopt;
    return load_palette(reading, refer(Kind::palette, word));
}

const Sheet* File::sheet(std::string_view word) const {
    return word.empty() ? nullptr : load_sheet(reading, refer(Kind::image, word));
}

Cell File::cell(const Sheet* sheet, std::string_view column, std::string_view row) const {
    const Cell cell{integer(column), integer(row)};
    if (sheet != nullptr && !sheet->holds(cell))
        warn("cell-outside-sheet", column, fmt::format("the sheet has no cell {} {}", cell.column, cell.row),
             fmt::format("a cell is 32x8 pixels, so it has {} columns and {} rows, counted from 0", sheet->cells.width,
                         sheet->cells.height));
    return cell;
}

}  // namespace limn::world
