#pragma once

#include <deque>
#include <set>
#include <variant>

#include "world/data/game_data.hpp"
#include "world/data/save.hpp"

namespace limn::world {

/// One step, in seconds. The original's 16,667 microseconds: positions then round to the very pixels they do there.
constexpr float step_seconds = 0.016667F;
constexpr int steps_per_second = 60;

/// What is not saved of a player.
struct Player {
    bool joined = false;
    std::optional<std::size_t> pad;
    int facing = 0;  ///< 0 is right, 1 is left.
    float walk_clock = 0;
    bool has_skin_tone = false;  ///< Until then the skin is white, whatever its index.
};

/// Finds nothing once the map or menu is gone.
struct EventId {
    std::uint32_t cast = 0;
    std::uint32_t index = 0;

    bool operator==(const EventId&) const = default;
};

/// A script that has started and not ended.
struct Call {
    ScriptHandle script;
    EventId event;
    EventVariables variables{};
    std::size_t next = 0;
};

struct Event {
    const EventKind* kind = nullptr;
    Point position;
    EventVariables variables{};
    const Sheet* sheet = nullptr;
    Cell cell;
    int view = 0;
    std::optional<Palette> palette;
    std::optional<Palette> outfit_palette;  ///< Borrowed; shown in place of its own.
    std::uint8_t alpha = 255;               ///< Of its own palette.
    std::vector<Call> sleeping;             ///< Its `on_tick`, while that waits.
    std::int64_t wakes_at = 0;
};

/// The events of one map or menu.
struct Cast {
    std::uint32_t id = 0;
    std::vector<Event> events;
    std::vector<std::uint32_t> order;  ///< In which they run and are drawn.
};

enum class Purpose { menu, dialogue, song_choice, song };

struct Rebinding {
    std::size_t player = 0;
    std::size_t action = 0;
    bool pad = false;
};

struct OpenMenu {
    std::string name;
    Purpose purpose = Purpose::menu;
    std::vector<std::string> lines;  ///< Of a dialogue, ending with its options.
    bool is_said = false;            ///< Then interact goes on, as back does.
    std::vector<int> options;        ///< For each of the last lines, the number of the option that it is part of.
    Argument answer;                 ///< The variable that takes the option's number.
    std::size_t first_line = 0;      ///< Of the box now shown.

    Menu layout;
    Cast cast;
    std::array<std::optional<std::size_t>, player_count> cursors;
    std::optional<Rebinding> rebinding;
    bool closing = false;
};

/// One player's copy of a song.
struct Part {
    std::vector<bool> taken;  ///< Empty for a player who was not there at the start.
    std::size_t next = 0;     ///< Notes before this one are taken or missed.
};

struct Battle {
    std::string enemy;
    float enemy_health = 0;
    float enemy_attack = 0;
    float health = 0;
    float attack = 0;
    std::vector<std::string> offers;

    std::string song_name;  ///< Of the song being played, or last played.
    Song song;
    std::array<Part, player_count> parts;
    double clock = 0;  ///< Seconds since the first note's beat; negative during the lead-in.
    float note_share = 0;
    float accuracy = 0;
    bool flawless = true;
};

// The tasks. They lie on a stack where the original nests its loops, so the topmost is what the game is waiting on.

struct Thread {
    std::vector<Call> calls;
    bool is_tick = false;  ///< Then `wait` puts only its event to sleep.
};

/// Runs `on_load` or `on_tick` for the events of a cast, one after another.
struct Pass {
    std::uint32_t cast = 0;
    Trigger trigger = Trigger::on_tick;
    std::vector<std::uint32_t> events;
    std::size_t next = 0;
};

/// Tests each event of the map against each player.
struct Contacts {
    std::uint32_t cast = 0;
    std::vector<std::uint32_t> events;
    std::size_t pair = 0;
    std::size_t test = 0;
    bool near = false;
};

/// A frame of the world, of the innermost menu or of a pause, over and over.
struct Loop {
    enum class Of { world, menu, pause };
    enum class Phase { change_map, play, ask_for_menu, tick, end };

    Of of = Of::world;
    Phase phase = Phase::change_map;
    std::int64_t until = 0;         ///< The step on which a pause ends.
    std::size_t player = 0;         ///< Whose input a menu takes next; after the players, the mouse's.
    std::optional<Button> pressed;  ///< Its script is running, and its tags come next.
};

/// The rounds of the innermost battle.
struct Fight {
    enum class Phase { offer, play, score };
    Phase phase = Phase::offer;
};

/// The end of a map change.
struct Arriving {};

using Task = std::variant<Thread, Pass, Contacts, Loop, Fight, Arriving>;

struct Teleport {
    std::string map;
    std::optional<Point> position;
    bool saves = true;  ///< On going to `exit`.
};

/// An event that a script added after its map had loaded. A reload adds it again.
struct AddedEvent {
    std::string name;
    Point position;
    EventVariables variables{};
};

/// A whole game in play, as plain data that can be copied.
struct State {
    Shared<GameData> data;
    std::int64_t steps = 0;
    std::uint64_t random = 0;
    std::optional<std::size_t> joke_title;
    Controls previous;
    Bindings bindings;
    bool own_bindings = false;  ///< They are the player's, not the game's.

    Save progress;
    std::optional<Save> saved;
    std::array<Player, player_count> players;

    const Map* map = nullptr;  ///< Null with none loaded, or when a reload took its file away.
    Cast cast;
    std::vector<AddedEvent> added;
    std::optional<Teleport> teleport;
    std::optional<Point> arrival;
    bool started_on_map = false;  ///< The start of the story was skipped, and with it any songs given there.
    bool events_stale = false;    ///< A reload made the events again while their map was still loading.

    std::string music;
    std::uint32_t music_take = 0;

    std::vector<OpenMenu> menus;
    std::vector<Battle> battles;
    std::deque<Task> tasks;  ///< A deque, so that a task stays where it is while it starts others.
    std::uint32_t casts_made = 0;
    std::set<std::string> reported;  ///< Run-time problems are told once.
};

}  // namespace limn::world
