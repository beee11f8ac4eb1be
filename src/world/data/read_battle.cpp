#include <fmt/core.h>

#include <algorithm>

#include "atlas/characters.hpp"
#include "core/text.hpp"
#include "world/data/reader.hpp"

namespace limn::world {
namespace {

/// Exactly `count` lines, the missing ones empty.
std::vector<Line> first_lines(const File& file, std::size_t count) {
    auto lines = lines_of(file.source.text);
    lines.resize(count, Line{std::string_view{file.source.text}.substr(0, 0)});
    return lines;
}

float pitch_of(const File& file, std::string_view note) {
    if (const auto* pitch = find(file.reading.pitches, atlas::composed(note))) return *pitch;
    if (!note.empty() && file.reading.thorough)
        file.warn("unknown-note", note, fmt::format("notes.txt has no note '{}', so its pitch is 1", note),
                  "add a line with its name and its pitch ratio");
    return 1;
}

void check_heading(const File& file, const Line& line) {
    // The title that was meant ends before the last number, or before the last two if they stand together.
    auto end = line.words.size() - 1;
    while (end > 0 && !starts_with_number(line[end])) --end;
    if (end > 1 && starts_with_number(line[end - 1])) --end;
    if (end > 1 && (!starts_with_number(line[1]) || starts_with_number(line[3])))
        return file.warn(
            "space-in-text", line[1],
            fmt::format("a space ends the title, so '{}' is the damage and '{}' the bonus", line[1], line[2]),
            fmt::format("write '$' for each space: {}", line.as_one_word(0, end)));
    for (const auto word : {line[1], line[2]}) static_cast<void>(file.number(word));
}

}  // namespace

Item read_item(const File& file) {
    auto lines = first_lines(file, 5);
    for (std::size_t i = 1; i < lines.size(); ++i) lines[i].drop_comment(1);
    const auto type = lines[1].text;
    const auto* slot = find_named(slots, type);
    if (slot == nullptr)
        file.warn("unknown-keyword", type, fmt::format("'{}' is no type of item, so this is an instrument", type),
                  suggest(type, names_in(slots)));
    return {.title = std::string{lines[0].text},
            .slot = slot == nullptr ? Slot::instrument : slot->value,
            .sheet = file.sheet(lines[2][0]),
            .palette = file.palette(lines[2][1]),
            .shows_skin = lines[2][2] != "no_skin",
            .sound = file.refer(Kind::sound, lines[3][0]),
            .volume = static_cast<float>(file.number(lines[3][1], 100)),
            .health = file.integer(lines[4][0]),
            .attack = file.integer(lines[4][1])};
}

Enemy read_enemy(const File& file) {
    auto lines = first_lines(file, 2);
    for (auto& line : lines) line.drop_comment(1);
    return {file.refer(Kind::music, lines[0].text), file.integer(lines[1][0]), file.integer(lines[1][1])};
}

Song read_song(const File& file) {
    Song song;
    double tempo = 60;
    double time = 0;
    for (auto& line : lines_of(file.source.text)) {
        line.drop_comment(1);
        if (line.words.size() < 2) continue;
        const bool is_first = song.heading[0].empty();
        if (is_first) song.heading = {std::string{line[0]}, std::string{line[1]}, std::string{line[2]}};

        if (line[0].starts_with('|')) continue;
        if (line[0] == "Tempo") {
            if (const int beats = file.integer(line[1]); beats > 0)
                tempo = beats;
            else
                file.warn("bad-number", line[1], "a tempo must be above 0", "write the beats in a minute");
        } else if (is_first || !starts_with_number(line[0])) {
            if (is_first)
                check_heading(file, line);
            else
                file.warn("second-heading", line.text, "this line replaces the song's damage and bonus",
                          "write 'LANE BEATS NOTE' or 'Tempo BPM', or start a comment with '|'");
            song.damage = static_cast<float>(leading_number(line[1]));
            song.bonus = static_cast<float>(leading_number(line[2]));
        } else if (const int lane = file.integer(line[0]); lane > static_cast<int>(lane_count)) {
            file.warn("bad-lane", line[0], "there is no such lane, so this note and its beats are dropped",
                      "use 1, 2 or 3, or -1 for a rest");
        } else {
            if (lane > 0)
                song.notes.push_back({time, static_cast<std::size_t>(lane - 1), pitch_of(file, line[2])});
            else
                ++song.rests;
            time += file.number(line[1]) * 60 / tempo;
        }
    }
    std::ranges::stable_sort(song.notes, {}, &Note::due);
    if (song.notes.empty())
        file.reading.report.warning("no-notes", file.source.start(), "this song has no notes, so it cannot be chosen",
                                    "add lines of 'LANE BEATS NOTE' under its title");
    return song;
}

}  // namespace limn::world
