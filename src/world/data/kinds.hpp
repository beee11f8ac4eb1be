#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace limn::world {

/// The kinds of file, in the order of the lines of `paths.txt`.
enum class Kind {
    text,
    image,
    saved,
    color,
    map,
    palette,
    layer,
    script,
    event,
    table,
    hitbox,
    item,
    menu,
    parallax,
    song,
    enemy,
    music,
    sound,
};

struct KindInfo {
    std::string_view name;
    std::string_view folder;     ///< Unless `paths.txt` names another.
    std::string_view extension;  ///< Empty when references write it out.
    std::string_view alias;      ///< Another extension that is read the same way.
};

inline constexpr std::array<KindInfo, 18> kinds{{
    {"text", "text/english"},
    {"image", "graphics"},
    {"save", "saved"},
    {"colour", "data/colors", ".bclr"},
    {"map", "data/maps", ".bmap"},
    {"palette", "data/palettes", ".bplt"},
    {"layer", "data/maps", ".btlm"},
    {"script", "data/scripts", ".bspt"},
    {"event", "data/events", ".bvnt", ".evt"},
    {"table", "data/misc"},
    {"hitbox", "data/hitboxes", ".bhbx"},
    {"item", "data/items", ".bitm", ".btw"},
    {"menu", "data/menus", ".bmns"},
    {"parallax", "data/parallax", ".bprl"},
    {"song", "data/musics", ".bmsc"},
    {"enemy", "data/enemies", ".benm"},
    {"music", "bgm", ".ogg"},
    {"sound", "sfx", ".ogg"},
}};

/// The place of an enumerator in a table that has a row for each.
template <class Enum>
[[nodiscard]] constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

/// The files that the rules ask for by name.
namespace fixed {
constexpr const char* initialization = "system/initialization";
constexpr const char* load_map = "system/load_map";
constexpr const char* open_menu = "system/open_menu";
constexpr const char* dialogue = "system/dialogue";
constexpr const char* song_choice = "battle/select";
constexpr const char* song_tracks = "battle/zones";
constexpr const char* window_sheet = "misc/text_window.png";
constexpr const char* note_sheet = "misc/notes.png";
constexpr const char* exit_map = "exit";  ///< Not a file: going there leaves the game for its title.
}  // namespace fixed

}  // namespace limn::world
