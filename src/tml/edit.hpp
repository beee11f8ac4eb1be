#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/source.hpp"

/// Changing values in a user's text, and nothing around them.
namespace limn::tml {

/// A value that a tool may change, and where it is written.
struct Knob {
    enum class Kind : std::uint8_t {
        real,
        integer,
        boolean,
        bytes,  ///< A colour, as numbers to 255.
        hex,    ///< A colour, as one word. Its values run to 255.
    };

    std::string group;
    std::string name;
    std::string label;
    Kind kind = Kind::real;
    std::vector<double> values;
    std::vector<double> lowest;  ///< For each value, or none.
    std::vector<double> highest;
    std::vector<Span> words;  ///< One for each value, or one for them all. None when it has no place in a file.
    std::string opening;      ///< For a value that is yet to be written: what goes before it, and after.
    std::string closing;
    std::vector<std::pair<double, std::string>> choices;  ///< If there are any, the only values it takes, with labels.
    bool momentary = false;                               ///< It is true for one frame at a time.
    bool settable = false;                                ///< `--set` takes its name.
    bool by_setting = false;                              ///< That is the quicker way to try a value.
};

struct Edit {
    Span place;
    std::string text;
};

/// One word for each value, or a single one for a hex colour.
[[nodiscard]] std::vector<std::string> spell(Knob::Kind kind, std::span<const double> values);
/// What makes the knob read `values` in `text`. A word that already says its value keeps its spelling.
[[nodiscard]] std::vector<Edit> edits_for(const Knob& knob, std::span<const double> values, std::string_view text);
/// Of edits that overlap, the first given is made.
[[nodiscard]] std::string edited(std::string_view text, std::vector<Edit> edits);

}  // namespace limn::tml
