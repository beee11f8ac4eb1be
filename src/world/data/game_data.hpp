#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "atlas/atlas.hpp"
#include "core/keyword.hpp"
#include "core/shared.hpp"
#include "limn/image.hpp"
#include "world/data/bindings.hpp"
#include "world/data/kinds.hpp"
#include "world/data/script.hpp"
#include "world/data/settings.hpp"

namespace limn::world {

constexpr int tile_size = 8;
constexpr int cell_width = 4 * tile_size;  ///< A preview, then three masks.
constexpr std::size_t layer_count = 9;
constexpr std::size_t lane_count = 3;
constexpr std::size_t saved_variable_count = 50;

/// Files of one kind by name. Its entries never move, so they can point at each other.
template <class T>
using Library = std::unordered_map<std::string, T>;

/// Null when there is none.
template <class T>
[[nodiscard]] const T* find(const Library<T>& library, const std::string& name) {
    const auto found = library.find(name);
    return found == library.end() ? nullptr : &found->second;
}

/// In tiles, with y growing downwards.
struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

struct Cell {
    int column = 0;
    int row = 0;
};

/// Indexes into `GameData::colors`, which starts with a nameless magenta, red and white.
using Palette = std::array<std::uint32_t, 3>;
constexpr Palette fallback_palette{0, 1, 2};
constexpr Palette no_palette{2, 2, 2};

using Shades = std::array<Rgba, 3>;
[[nodiscard]] inline Shades shades_of(const Palette& palette, std::span<const Rgba> colors) {
    return {colors[palette[0]], colors[palette[1]], colors[palette[2]]};
}

struct Sheet {
    Shared<Image> image;
    Size cells;
    std::vector<std::uint8_t> masks;  ///< For each cell, bit n is set when mask n has anything to draw.

    [[nodiscard]] bool holds(Cell cell) const {
        return cell.column >= 0 && cell.column < cells.width && cell.row >= 0 && cell.row < cells.height;
    }
    [[nodiscard]] std::size_t place_of(Cell cell) const {
        return Size{cells.width, cell.row}.area() + static_cast<std::size_t>(cell.column);
    }
    [[nodiscard]] unsigned masks_of(Cell cell) const { return holds(cell) ? masks[place_of(cell)] : 0U; }
};

/// Bit `8 * y + x` stands for a pixel. One that is in neither set is left to the layers below.
struct Hitbox {
    std::uint64_t blocks = 0;
    std::uint64_t passes = 0;
};

struct Tile {
    Cell cell;
    Palette palette = no_palette;
    Hitbox hitbox;
    int frames = 1;
    float frame_rate = 0;
    Cell frame_step{1, 0};
    std::optional<Shades> baked_in;  ///< The colours that it has in `Layer::baked`, if it is there.
};

struct Layer {
    const Sheet* sheet = nullptr;
    std::vector<Tile> tiles;
    std::array<std::uint16_t, 256> legend{};  ///< By key: a place in `tiles`, from 1.
    std::vector<std::string> rows;
    int width = 0;
    Shared<Image> baked;  ///< The tiles in colour, one under another.

    /// Null where there is no tile.
    [[nodiscard]] const Tile* at(int x, int y) const {
        if (y < 0 || y >= std::ssize(rows)) return nullptr;
        const auto& row = rows[static_cast<std::size_t>(y)];
        if (x < 0 || x >= std::ssize(row)) return nullptr;
        const auto entry = legend[static_cast<unsigned char>(row[static_cast<std::size_t>(x)])];
        return entry == 0 ? nullptr : &tiles[entry - 1U];
    }
};

enum class Trigger { on_load, on_tick, player_contact, player_interaction, player_tile };
constexpr std::size_t trigger_count = 5;

using ScriptHandle = std::shared_ptr<const Script>;

struct EventKind {
    std::string name;
    const Sheet* sheet = nullptr;
    Cell cell;
    std::optional<Palette> palette;
    int layer = 0;
    int view = 0;
    std::array<ScriptHandle, trigger_count> triggers;  ///< All the lines of one trigger, as one script.

    [[nodiscard]] const ScriptHandle& on(Trigger trigger) const { return triggers[index_of(trigger)]; }
};

using EventVariables = std::array<float, 10>;

struct Placement {
    const EventKind* kind = nullptr;
    Point position;
    EventVariables variables{};
    int line = 0;
};

struct Backdrop {
    Shared<Image> image;
    float drift = 0;   ///< Pixels a second, leftwards.
    float follow = 0;  ///< The share of the camera's movement that it takes.
};
using Parallax = std::vector<Backdrop>;

struct Map {
    std::string file;
    std::array<const Layer*, layer_count> layers{};
    Size size;  ///< In tiles: the greatest of its layers.
    std::string music;
    std::vector<Placement> events;
    const Parallax* parallax = nullptr;
};

enum class Slot { instrument, outfit };
inline constexpr Keyword<Slot> slots[] = {{"instrument", Slot::instrument}, {"outfit", Slot::outfit}};

struct Item {
    std::string title;
    Slot slot = Slot::instrument;
    const Sheet* sheet = nullptr;
    std::optional<Palette> palette;
    bool shows_skin = true;
    std::string sound;
    float volume = 100;
    int health = 0;
    int attack = 0;
};

/// Where a button's text comes from.
enum class Match {
    none,
    outfit,
    instrument,
    stat,
    key,
    pad_button,
    ally_stat,
    enemy_stat,
    song_name,
    song_damage,
    song_bonus,
    option
};

struct Window {
    Palette palette = no_palette;
    Size size;  ///< In tiles.
    Point position;
};

struct Button {
    std::string text;
    Palette palette = no_palette;
    Point position;
    std::string script;
    int access = 0;
    bool closes = false;
    bool focused = false;  ///< Cursors start on it.
    Match match = Match::none;
    int number = 0;  ///< What follows the tag of `match`.
};

/// Its positions are those on the screen.
struct Menu {
    std::vector<Window> windows;
    std::vector<Placement> events;
    std::vector<Button> buttons;
    const Parallax* parallax = nullptr;
};

struct Note {
    double due = 0;  ///< Seconds after the lead-in.
    std::size_t lane = 0;
    float pitch = 1;
};

struct Song {
    std::array<std::string, 3> heading;  ///< Title, damage and bonus, as written.
    float damage = 0;
    float bonus = 0;
    std::vector<Note> notes;  ///< In order of time.
    std::size_t rests = 0;
};

struct Enemy {
    std::string music;
    int health = 0;
    int attack = 0;
};

/// All of a game's files. It can be moved but not copied, since its parts point at each other.
struct GameData {
    GameData() = default;
    GameData(GameData&&) = default;
    GameData& operator=(GameData&&) = default;

    std::filesystem::path folder;
    std::filesystem::path saved_folder;          ///< Where the game's own save would be.
    std::vector<std::filesystem::path> scanned;  ///< Folders in which a new file may matter; not all exist.
    std::size_t hash = 0;                        ///< Of the name and contents of every file read.
    Settings settings;
    Shared<Image> icon;
    Bindings bindings;

    std::vector<Rgba> colors{{255, 0, 255}, {255, 0, 0}, {255, 255, 255}};
    Library<std::uint32_t> color_indexes;
    Library<Palette> palettes;
    Library<Sheet> sheets;
    Library<Hitbox> hitboxes;
    Library<Layer> layers;
    Library<Map> maps;
    Library<ScriptHandle> scripts;
    Library<EventKind> events;
    Library<Item> items;
    Library<Menu> menus;
    Library<Parallax> parallaxes;
    Library<Song> songs;
    Library<Enemy> enemies;
    Library<std::string> music;  ///< Paths.
    Library<std::string> sounds;

    std::vector<std::uint32_t> skin_tones;
    std::vector<std::string> titles;
    std::vector<std::string> key_labels;
    std::vector<std::string> pad_labels;

    atlas::Atlas font;
    const Sheet* window_sheet = nullptr;
    const Sheet* note_sheet = nullptr;
    std::array<Palette, player_count + 1> player_palettes{};
    std::array<Palette, lane_count> lane_palettes{};

    bool operator==(const GameData& other) const { return hash == other.hash; }
};

}  // namespace limn::world
