#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/data/commands.hpp"

namespace limn::world {

/// The outcomes of comparing two numbers. An operator is the set of them for which it holds.
enum Ordering : unsigned { less = 1, equal = 2, greater = 4 };

struct Argument {
    enum class From : std::uint8_t { literal, event_variable, saved_variable, named_variable };

    From from = From::literal;
    double number = 0;  ///< The value, the variable's index, a `Slot` or a set of `Ordering`.
    std::string text;   ///< Words, or the name of a file or of a variable.
};

struct Instruction {
    Op op = Op::nothing;
    Reach reach = Reach::flow;
    bool wanted = true;      ///< What a condition must give for the next instruction to run.
    std::size_t target = 0;  ///< Where a jump, or a condition that gave otherwise, goes on.
    int line = 0;
    std::vector<Argument> arguments;
};

/// A script names other files rather than pointing at them, so one that is running outlives a reload.
struct Script {
    std::string file;
    std::vector<Instruction> instructions;
};

}  // namespace limn::world
