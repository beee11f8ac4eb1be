#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "world/data/lines.hpp"
#include "world/limits.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

template <class List>
double entry_or_zero(const List& list, double index) {
    return index >= 0 && index < static_cast<double>(list.size()) ? list[static_cast<std::size_t>(index)] : 0;
}

bool holds(const State& state, Op condition, const Arguments& arguments) {
    const auto has = [&](const std::vector<std::string>& list) {
        return std::ranges::count(list, arguments.text(0)) > 0;
    };
    if (condition == Op::has_equipment) return has(state.progress.inventory);
    if (condition == Op::has_music) return has(state.progress.songs);
    if (condition == Op::is_player_connected) return arguments.player(0) && state.players[*arguments.player(0)].joined;

    // An event's variables are floats, and `@1 == 0.1` must hold for one that was placed as 0.1.
    const auto operand = [&](std::size_t index) {
        const double value = arguments.number(index);
        return value == std::trunc(value) ? value : static_cast<double>(static_cast<float>(value));
    };
    const auto ordering = operand(0) < operand(2) ? less : operand(0) > operand(2) ? greater : equal;
    return (static_cast<unsigned>(arguments.number(1)) & ordering) != 0;
}

int line_of(const Call& call) { return call.next == 0 ? 0 : call.script->instructions[call.next - 1].line; }

Diagnostic problem_at(const Call& call, std::string_view code, std::string message, std::string help) {
    return {.code = code,
            .file = call.script->file,
            .line = line_of(call),
            .column = 1,
            .message = std::move(message),
            .help = std::move(help)};
}

/// The waiting calls, outermost first, up to the first that comes round again.
std::string call_chain(const State& state) {
    constexpr std::size_t longest = 24;
    std::vector<std::string> links;
    std::string chain;
    for (const auto& task : state.tasks) {
        const auto* thread = std::get_if<Thread>(&task);
        if (thread == nullptr) continue;
        for (const auto& call : thread->calls) {
            const auto file = std::filesystem::path{call.script->file}.lexically_proximate(state.data->folder);
            auto link = fmt::format("{}:{}", file.native(), line_of(call));
            chain += (chain.empty() ? "" : " -> ") + link;
            if (links.size() == longest || std::ranges::count(links, link) > 0) return chain + " -> ...";
            links.push_back(std::move(link));
        }
    }
    return chain;
}

Next stop_runaway(Step& step, const Thread& thread) {
    report_once(step,
                problem_at(thread.calls.back(), "endless-script",
                           fmt::format("this script was stopped because it does not end: {}", call_chain(step.state)),
                           fmt::format("guard the call with an IF that stops holding: the limits are {} nested calls, "
                                       "and {} commands with no wait",
                                       limits::call_depth, limits::steps)));
    step.runaways.insert(thread.calls.front().script.get());
    return Next::done;
}

void place_event(Step& step, Thread& thread, const Arguments& arguments) {
    auto& state = step.state;
    Placement placement{find(step.data.events, arguments.text(0))};
    if (placement.kind == nullptr || state.map == nullptr || !step.places_events) return;
    if (state.cast.events.size() >= limits::events) {
        report_once(step, problem_at(arguments.call, "too-many-events",
                                     fmt::format("a map holds at most {} events", limits::events),
                                     "do not place one on every tick"));
        return;
    }
    placement.position = arguments.point(1);
    for (std::size_t i = 0; i < placement.variables.size(); ++i)
        placement.variables[i] = static_cast<float>(arguments.number(3 + i));

    // Loading the map makes its own events again, and an `on_load` makes its own.
    if (!step.rebuilding && arguments.call.event == thread.calls.front().event && !is_arriving(state))
        state.added.push_back({placement.kind->name, placement.position, placement.variables});
    if (auto on_load = add_event(state, placement); on_load.script) thread.calls.push_back(std::move(on_load));
}

void wait(State& state, Thread& thread, double seconds) {
    const auto until = state.steps + truncated(std::round(seconds * steps_per_second));
    if (until <= state.steps) return;
    auto* event = thread.is_tick ? find_event(state, thread.calls.front().event) : nullptr;
    if (event == nullptr) {
        state.tasks.emplace_back(Loop{.of = Loop::Of::pause, .until = until});
        return;
    }
    event->wakes_at = until;
    event->sleeping = std::exchange(thread.calls, {});
}

void steer(Step& step, Thread& thread, const Instruction& instruction, const Arguments& arguments) {
    auto& call = thread.calls.back();
    switch (instruction.op) {
        case Op::nothing:
            return;
        case Op::place_event:
            return place_event(step, thread, arguments);
        case Op::call_script:
            if (const auto* script = find(step.data.scripts, arguments.text(0)))
                thread.calls.push_back({*script, call.event, call.variables});
            return;
        default:
            if (instruction.op == Op::jump || holds(step.state, instruction.op, arguments) != instruction.wanted)
                call.next = instruction.target;
    }
}

void run(Step& step, Thread& thread, const Instruction& instruction) {
    auto& state = step.state;
    const Arguments arguments{state, thread.calls.back(), instruction.arguments};
    if (instruction.reach == Reach::flow) return steer(step, thread, instruction, arguments);
    if (instruction.reach == Reach::event) {
        if (auto* event = find_event(state, arguments.call.event))
            run_event_command(state, *event, instruction.op, arguments);
        return;
    }
    if (step.rebuilding) return;
    if (instruction.op == Op::wait) return wait(state, thread, arguments.number(0));
    run_game_command(step, instruction.op, arguments);
}

}  // namespace

double Arguments::number(std::size_t index, double absent) const {
    if (index >= list.size()) return absent;
    const auto& argument = list[index];
    if (argument.from == Argument::From::literal) return argument.number;
    if (argument.from == Argument::From::event_variable) return entry_or_zero(call.variables, argument.number);
    return value_of(state, argument);
}

int Arguments::integer(std::size_t index, int absent) const { return truncated(number(index, absent)); }

Point Arguments::point(std::size_t index) const { return {coordinate(number(index)), coordinate(number(index + 1))}; }

std::optional<std::size_t> Arguments::player(std::size_t index) const {
    const int number = integer(index);
    if (number < 0 || number > static_cast<int>(player_count)) return std::nullopt;
    return static_cast<std::size_t>(std::max(number, 1) - 1);
}

double value_of(const State& state, const Argument& variable) {
    if (variable.from != Argument::From::named_variable)
        return entry_or_zero(state.progress.variables, variable.number);
    const auto found = state.progress.named_variables.find(variable.text);
    return found == state.progress.named_variables.end() ? 0 : found->second;
}

void set_variable(State& state, const Argument& variable, double value) {
    if (variable.from == Argument::From::named_variable)
        state.progress.named_variables[variable.text] = truncated(value);
    else if (variable.number >= 0 && variable.number < saved_variable_count)
        state.progress.variables[static_cast<std::size_t>(variable.number)] = truncated(value);
}

void report_once(Step& step, Diagnostic diagnostic) {
    if (step.state.reported.insert(fmt::format("{}:{}:{}", diagnostic.code, diagnostic.file, diagnostic.line)).second)
        step.effects.diagnostics.push_back(std::move(diagnostic));
}

void start_script(State& state, const std::string& name) {
    if (const auto* script = find(state.data->scripts, name)) state.tasks.emplace_back(Thread{{Call{*script}}});
}

Next advance(Step& step, Thread& thread) {
    auto& tasks = step.state.tasks;
    const auto height = tasks.size();
    if (step.runaways.contains(thread.calls.front().script.get())) return Next::done;
    for (int budget = limits::steps; !thread.calls.empty(); --budget) {
        auto& call = thread.calls.back();
        if (call.next >= call.script->instructions.size()) {
            thread.calls.pop_back();
            continue;
        }
        const auto& instruction = call.script->instructions[call.next++];
        const bool calls = instruction.op == Op::call_script || instruction.op == Op::place_event;
        const bool calls_too_much = calls && (budget <= 0 || thread.calls.size() >= limits::call_depth);
        const bool nests_too_deep = instruction.reach == Reach::waits && height > limits::nesting;
        if (calls_too_much || nests_too_deep) return stop_runaway(step, thread);
        run(step, thread, instruction);
        if (instruction.op == Op::exit && !step.rebuilding) break;
        if (tasks.size() != height) return Next::again;
    }
    return Next::done;
}

}  // namespace limn::world
