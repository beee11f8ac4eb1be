#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

/// Commands describe their options as data, so that only one file pays for compiling the option parser.
namespace limn::cli {

enum class Exit { done = 0, failed = 1, usage = 2 };

struct Option {
    std::string names;  ///< "-o,--output", or for a positional argument its name.
    std::string value;  ///< What help calls the value; empty for a flag.
    std::string help;
    /// Called for each value given, or once with none for a flag. A failure is wrong usage.
    std::function<Result<>(const std::string&)> take;
    bool required = false;
    bool repeats = false;
    bool verbatim = false;  ///< A positional argument that may begin with a dash.
};

struct Command {
    std::string name;  ///< One word, or a group and a word: "inspect text".
    std::string help;
    std::vector<Option> options;
    /// Owns what the options fill in.
    std::function<Exit()> run;
};

[[nodiscard]] std::vector<Command> all_commands();

/// Parses the arguments and runs the command they name. With none named, that is the first.
[[nodiscard]] Exit dispatch(const std::vector<Command>& commands, std::vector<std::string> arguments);

}  // namespace limn::cli
