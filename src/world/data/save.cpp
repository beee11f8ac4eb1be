#include "world/data/save.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "world/data/lines.hpp"
#include "world/limits.hpp"

namespace limn::world {
namespace {

constexpr std::string_view header = "limn-save";
constexpr int version = 1;
constexpr std::string_view empty_in_original = "no_data_here";

template <class T>
bool read(std::string_view word, T& out) {
    const auto value = parse_number<T>(word);
    if (value) out = *value;
    return value.has_value();
}

bool read_variables(const Line& line, std::size_t first, Save& save) {
    for (std::size_t i = 0; i < saved_variable_count; ++i)
        if (!read(line[first + i], save.variables[i])) return false;
    return line.words.size() == first + saved_variable_count;
}

bool read_player(const Line& line, std::size_t first, SavedPlayer& player) {
    auto& [x, y] = player.position;
    return read(line[first], x) && read(line[first + 1], y) && read(line[first + 2], player.skin) &&
           std::abs(x) <= limits::coordinate && std::abs(y) <= limits::coordinate;
}

bool read_entry(const Line& line, Save& save) {
    const auto key = line[0];
    if (line.words.size() < 2) return false;
    if (key == "variables") return read_variables(line, 1, save);
    if (key == "named") return read(line[2], save.named_variables[std::string{line[1]}]);
    if (key == "map") return std::exchange(save.map, line.from(1)).empty();
    if (key == "item" || key == "song") {
        (key == "item" ? save.inventory : save.songs).emplace_back(line.from(1));
        return true;
    }
    std::size_t number = 0;
    if (!read(line[1], number) || number < 1 || number > player_count) return false;
    auto& player = save.players[number - 1];
    if (const auto* slot = find_named(slots, key)) {
        player.worn[index_of(slot->value)] = line.from(2);
        return line.words.size() > 2;
    }
    return key == "player" && read_player(line, 2, player);
}

/// Each form's reader gives the line at fault, or null.
const Line* read_versioned(const std::vector<Line>& lines, Save& save) {
    for (std::size_t i = 1; i + 1 < lines.size(); ++i)
        if (!read_entry(lines[i], save)) return &lines[i];
    // The last line shows that the file was not cut short.
    return lines.back().text == "end" && !save.map.empty() ? nullptr : &lines.back();
}

const Line* read_original(const std::vector<Line>& lines, Save& save) {
    constexpr std::size_t first_player = 4;
    if (!read_variables(lines[0], 0, save)) return lines.data();
    if (lines.size() != first_player + player_count) return &lines.back();
    for (const auto word : lines[1].words)
        if (word != empty_in_original) save.inventory.emplace_back(word);
    for (const auto word : lines[2].words)
        if (word != empty_in_original) save.songs.emplace_back(word);
    save.map = lines[3].text;
    for (std::size_t i = 0; i < player_count; ++i) {
        const auto& line = lines[first_player + i];
        auto& player = save.players[i];
        if (line.words.size() != 5 || !read_player(line, 0, player)) return &line;
        for (std::size_t slot = 0; slot < player.worn.size(); ++slot)
            if (line[3 + slot] != empty_in_original) player.worn[slot] = line[3 + slot];
    }
    return nullptr;
}

}  // namespace

std::optional<Save> read_save(const Source& source, Report& report) {
    const auto lines = lines_of(source.text, blanks);
    const bool versioned = !lines.empty() && lines[0][0] == header;
    const int its_version = versioned ? parse_number<int>(lines[0][1]).value_or(0) : version;
    if (its_version > version) {
        report.warning("newer-save", source.span(lines[0].text), "this save comes from a newer limn, so it is not used",
                       "it is kept as it is; update limn to continue from it");
        return std::nullopt;
    }

    Save save;
    auto place = source.start();
    if (!lines.empty() && its_version == version) {
        const auto* fault = versioned ? read_versioned(lines, save) : read_original(lines, save);
        if (fault == nullptr) return save;
        place = source.span(fault->text);
    }
    report.warning("damaged-save", place, "this save is damaged or cut short, so it is not used",
                   "it is kept as it is, and new progress is saved beside it");
    return std::nullopt;
}

std::string write_save(const Save& save) {
    auto text = fmt::format("{} {}\nmap {}\nvariables", header, version, save.map);
    for (const int value : save.variables) text += fmt::format(" {}", value);
    text += '\n';
    for (const auto& [name, value] : save.named_variables) text += fmt::format("named {} {}\n", name, value);
    for (const auto& item : save.inventory) text += fmt::format("item {}\n", item);
    for (const auto& song : save.songs) text += fmt::format("song {}\n", song);
    for (std::size_t i = 0; i < player_count; ++i) {
        const auto& player = save.players[i];
        text += fmt::format("player {} {} {} {}\n", i + 1, player.position.x, player.position.y, player.skin);
        for (std::size_t slot = 0; slot < player.worn.size(); ++slot)
            if (!player.worn[slot].empty())
                text += fmt::format("{} {} {}\n", slots[slot].name, i + 1, player.worn[slot]);
    }
    return text + "end\n";
}

}  // namespace limn::world
