#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/loader.hpp"
#include "world/data/catalog.hpp"
#include "world/data/game_data.hpp"
#include "world/data/lines.hpp"

namespace limn::world {

using FileKey = std::pair<Kind, std::string>;

/// What one reading of a game knows so far.
struct Reading {
    Loader& loader;
    Report& report;
    Catalog catalog;
    bool thorough = false;
    GameData data;
    std::map<std::string_view, std::string_view> kit;  ///< Built-in files, for a game with a `world.tml`.

    Library<float> pitches;                         ///< By note name.
    std::map<FileKey, const Source*> sources;       ///< Of every file opened.
    std::map<FileKey, std::set<FileKey>> uses;      ///< What each file names.
    std::set<std::pair<FileId, FileKey>> dangling;  ///< Already reported.
    std::map<std::string, Span> silent;             ///< Missing audio, and where each is first named.
    std::set<std::string> variables_set;            ///< By any script.
    std::vector<std::pair<std::string, Span>> variables_read;
    std::size_t missing_references = 0;

    /// Adds to `GameData::hash`.
    void note(std::string_view bytes);
    /// The built-in file that stands in for one the game lacks, or null.
    const std::string_view* from_kit(Kind kind, const std::string& name);
    bool has(Kind kind, const std::string& name);
    /// Null when the file is missing or unreadable; only the latter is reported.
    const Source* open(Kind kind, const std::string& name);
    Shared<Image> image(const std::filesystem::path& path);
    /// Empty when the file is missing.
    Shared<Image> image_named(const std::string& name);
};

/// As `Loader::text`, but lines may also end in CR alone.
const Source* load_text(Loader& loader, const std::filesystem::path& path);

/// One file being read. Each `word` is a view into its text.
struct File {
    Reading& reading;
    FileKey key;
    const Source& source;
    bool muted = false;  ///< For a line whose one cause of many warnings is told already.

    void warn(std::string_view code, std::string_view word, std::string message, std::string help = {}) const;
    void warn_unknown(std::string_view word, std::span<const std::string_view> known) const;
    /// The name that a reference stands for. Warns if there is no such file, unless the name is `none`.
    std::string refer(Kind kind, std::string_view word) const;  // NOLINT(modernize-use-nodiscard)
    /// The number that a word starts with, or 0. Warns unless that is all of it.
    [[nodiscard]] double number(std::string_view word, double absent = 0) const;
    [[nodiscard]] int integer(std::string_view word) const { return truncated(number(word)); }
    [[nodiscard]] Point point(std::string_view x, std::string_view y) const;
    [[nodiscard]] int line_of(std::string_view word) const { return source.line_at(source.span(word).begin); }

    /// Nothing when the word is empty; a missing file gives the fallback.
    [[nodiscard]] std::optional<Palette> palette(std::string_view word) const;
    [[nodiscard]] const Sheet* sheet(std::string_view word) const;
    /// Warns when the sheet has no such cell.
    [[nodiscard]] Cell cell(const Sheet* sheet, std::string_view column, std::string_view row) const;
};

/// The entry of that name, read on first use. Null when there is no such file.
template <class T>
const T* load(Reading& reading, Kind kind, const std::string& name, Library<T>& library, T (*read)(const File&)) {
    if (const auto* known = find(library, name)) return known;
    const auto* source = reading.open(kind, name);
    if (source == nullptr) return nullptr;
    return &library.emplace(name, read(File{reading, {kind, name}, *source})).first->second;
}

/// What a reference in `file` names.
template <class T>
const T* follow(const File& file, Kind kind, std::string_view word, Library<T>& library, T (*read)(const File&)) {
    return word.empty() ? nullptr : load(file.reading, kind, file.refer(kind, word), library, read);
}

std::uint32_t load_color(Reading& reading, const std::string& name);
Palette load_palette(Reading& reading, const std::string& name);
const Sheet* load_sheet(Reading& reading, const std::string& name);
/// Null while the settings keep parallax off.
const Parallax* load_parallax(Reading& reading, const std::string& name);

Hitbox read_hitbox(const File& file);
Layer read_layer(const File& file);
Map read_map(const File& file);
EventKind read_event(const File& file);
/// Appends the event of a line whose word `first` is its name.
void read_placement(const File& file, const Line& line, std::size_t first, Point origin, std::vector<Placement>& out);
Menu read_menu(const File& file);
Item read_item(const File& file);
Song read_song(const File& file);
Enemy read_enemy(const File& file);
ScriptHandle read_script(const File& file);
/// A command and its arguments. One that is wrong is reported, and does nothing.
Instruction read_command(const File& file, Line line);
/// The same for a condition, which is never met when it is wrong.
Instruction read_condition(const File& file, Line line, bool wanted);

/// Shrinks those of limn's own menus that are larger than the screen, and warns at the setting where that is not
/// enough.
void fit_built_in_menus(Reading& reading, Span screen_size);
/// Problems that show only once every file is read.
void report_findings(Reading& reading);

}  // namespace limn::world
