#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glsl/tokens.hpp"
#include "glsl/unit.hpp"

namespace limn::glsl {

/// Rewritten source that remembers where its lines came from.
struct Rewritten {
    std::string text;
    std::vector<int> lines;  ///< For each line of `text`, the line of the original.
};

/// Gives a unit with origins its rewritten text.
void update(Unit& unit, Rewritten rewritten);

/// Collects changes to a source, which must not overlap, and applies them all at once.
class Editor {
public:
    explicit Editor(const Tokens& tokens) : tokens_{tokens} {}

    /// `part` is a view into the source.
    void replace(std::string_view part, std::string text);
    void insert_before(std::size_t token, std::string text);
    void insert_after(std::size_t token, std::string text);
    void rename(std::string_view name, std::string_view replacement);
    /// A line just after #version, or at the very top.
    void add_directive(std::string_view line);
    /// A line of declarations ahead of the code, but after every #extension and outside any #if.
    void declare(std::string_view line);
    void append(std::string_view line);

    /// Bytes outside ASCII become spaces in comments, where some drivers refuse them.
    [[nodiscard]] Rewritten finish();

private:
    struct Edit {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string text;
    };

    void insert_line_after(std::size_t token_count, std::string_view line);

    const Tokens& tokens_;
    std::vector<Edit> edits_;
};

}  // namespace limn::glsl
