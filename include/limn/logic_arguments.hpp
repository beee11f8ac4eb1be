#pragma once

#include <string>
#include <vector>

namespace limn {

/// One word that follows a logic's name in a scene.
struct LogicParameter {
    enum class Kind {
        number,
        text,
        shader,  ///< The id of a shader resource.
        file,    ///< The path of a text file, which is read and watched.
    };

    std::string name;
    Kind kind = Kind::number;
};

struct LogicArgument {
    float number = 0;
    std::string text;      ///< The word, or a file's path.
    std::string contents;  ///< Of a file.

    bool operator==(const LogicArgument&) const = default;
};

using LogicArguments = std::vector<LogicArgument>;

/// How a logic is written.
struct LogicSignature {
    std::string name;
    std::vector<LogicParameter> parameters;
    bool draws = false;  ///< Whether `Logic::draw` is called.
};

}  // namespace limn
