#pragma once

#include <bitset>

#include "limn/effects.hpp"
#include "world/rules/state.hpp"

/// The parts of one step, for each other. `Game` is the way in.
namespace limn::world {

/// What began on this step. Opening or closing a menu uses it all up.
struct Presses {
    std::array<std::bitset<action_count>, player_count> actions;
    std::bitset<256> keys;
    std::bitset<3> clicks;
    std::uint32_t pad_buttons = 0;

    [[nodiscard]] bool by(std::size_t player, Action action) const { return actions[player][index_of(action)]; }
    [[nodiscard]] bool by_anyone(Action action) const {
        return (actions[0] | actions[1] | actions[2] | actions[3])[index_of(action)];
    }
};

struct Step {
    State& state;
    const GameData& data;
    Effects& effects;
    Presses presses;
    std::array<std::array<float, 4>, player_count> pushes{};  ///< From 0 to 1, by the first four actions.
    Point mouse;                                              ///< In pixels from the top left.

    bool rebuilding = false;  ///< A reload is rebuilding events: commands that reach the game are left out.
    bool places_events = true;
    bool changed_map = false;
    bool initialized = false;
    std::uint32_t ticked_map = 0;  ///< The casts whose `on_tick` has run.
    std::uint32_t ticked_menu = 0;
    std::set<const Script*> runaways;
};

/// What a task says after doing a little.
enum class Next { again, done, end_step };

// input.cpp
/// Lets players join and leave, and fills in the step's presses.
void take_input(Step& step, const Controls& controls);

// movement.cpp
void move_players(Step& step);
/// Somewhere on a map to stand: where a door leads, else a free tile near its middle.
[[nodiscard]] Point starting_point(const GameData& data, const std::string& name, const Map& map);

// events.cpp
[[nodiscard]] Cast make_cast(std::uint32_t id, std::span<const Placement> placements);
/// Adds an event to the map, and gives the call of its `on_load`, whose script may be null.
[[nodiscard]] Call add_event(State& state, const Placement& placement);
[[nodiscard]] Event* find_event(State& state, EventId id);
void sort_events(Cast& cast);
void start_pass(State& state, const Cast& cast, Trigger trigger);
void start_contacts(State& state);
Next advance(Step& step, Pass& pass);
Next advance(Step& step, Contacts& contacts);

// scripts.cpp
/// Does nothing when there is no such script.
void start_script(State& state, const std::string& name);
Next advance(Step& step, Thread& thread);
/// A saved variable is given by its name, or else by its number.
[[nodiscard]] double value_of(const State& state, const Argument& variable);
void set_variable(State& state, const Argument& variable, double value);
/// Adds to the step's diagnostics, unless it has been said before.
void report_once(Step& step, Diagnostic diagnostic);

// commands.cpp, appearance.cpp
/// A running command's arguments.
struct Arguments {
    const State& state;
    const Call& call;
    const std::vector<Argument>& list;

    [[nodiscard]] double number(std::size_t index, double absent = 0) const;
    [[nodiscard]] int integer(std::size_t index, int absent = 0) const;
    /// This argument and the next.
    [[nodiscard]] Point point(std::size_t index) const;
    /// From 0. Nothing for a number that is no player's.
    [[nodiscard]] std::optional<std::size_t> player(std::size_t index) const;
    [[nodiscard]] const std::string& text(std::size_t index) const { return list[index].text; }
};
void run_game_command(Step& step, Op op, const Arguments& arguments);
void run_event_command(const State& state, Event& event, Op op, const Arguments& arguments);

// progress.cpp
void request_teleport(State& state, Teleport teleport);
/// Carries out a requested teleport, at most once in a step.
void change_map(Step& step);
/// Starts what runs once the events of a map are made.
void load_events(State& state);
/// Whether a map is still loading, held by a script that waits.
[[nodiscard]] bool is_arriving(const State& state);
void put_players_at_arrival(State& state);
void play_music(State& state, const std::string& name);
/// Takes in everything but the save's map.
void load_progress(State& state, const Save& save);
void save_and_quit(State& state, Effects& effects);
/// `volume` is in percent.
[[nodiscard]] Sound sound_of(const GameData& data, const std::string& file, double pitch, double volume);
void add_once(std::vector<std::string>& list, const std::string& name);

// menus.cpp
/// A menu that has no file is not opened, unless it shows a song.
void open_menu(Step& step, OpenMenu menu);
/// Gives a menu its layout, as the files now stand.
void lay_out_menu(const GameData& data, OpenMenu& menu);
/// Takes the input of the innermost menu. False while a button's script has yet to end.
bool work_menu(Step& step, Loop& loop);

// dialogue.cpp
/// A paragraph is wrapped to the box. So is a line, but only if it would run out of the box.
enum class Prose { lines, paragraph };
[[nodiscard]] std::vector<std::string> dialogue_lines(const GameData& data, std::span<const Argument> words,
                                                      Prose prose);
/// Ends a dialogue's lines with the options of a choice, each wrapped.
void add_options(Step& step, OpenMenu& menu, std::span<const Argument> options);
/// Fits `menu.layout` to the lines of the box now shown.
void lay_out_dialogue(const GameData& data, OpenMenu& menu);
/// Shows the next box of a dialogue. False when there is none, as for any other menu.
bool turn_page(State& state, OpenMenu& menu);

// battle.cpp
void start_battle(State& state, const std::string& enemy);
Next advance(Step& step, Fight& fight);
/// False once no notes remain.
bool play_song(Step& step, Battle& battle);
[[nodiscard]] std::size_t random_below(State& state, std::size_t count);

// loop.cpp
/// Runs tasks until one ends the step, or none is left.
void run_tasks(Step& step);

}  // namespace limn::world
