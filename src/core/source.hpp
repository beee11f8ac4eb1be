#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace limn {

enum class FileId : std::uint32_t { none };

/// Bytes [begin, end) of one file. Line and column are worked out only for a diagnostic.
struct Span {
    FileId file = FileId::none;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// The contents of one file, without its byte-order mark.
struct Source {
    FileId id = FileId::none;
    std::string path;
    std::string text;

    /// The place of `part`, which must be a view into `text`.
    [[nodiscard]] Span span(std::string_view part) const {
        const auto begin = static_cast<std::uint32_t>(part.data() - text.data());
        return {id, begin, begin + static_cast<std::uint32_t>(part.size())};
    }
    /// For a problem with the file as a whole.
    [[nodiscard]] Span start() const { return {id, 0, 0}; }
    /// The number, from 1, of the line that holds a byte.
    [[nodiscard]] int line_at(std::uint32_t offset) const;
    /// A line without its ending. Numbers past either end give the nearest line.
    [[nodiscard]] std::string_view line(int number) const;

    mutable std::vector<std::uint32_t> line_starts;  ///< Filled on first use.
    std::vector<Span> origins;                       ///< By line, if limn wrote the text.
};

}  // namespace limn
