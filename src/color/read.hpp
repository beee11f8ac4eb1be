#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "color/description.hpp"
#include "core/loader.hpp"

/// Each reader reports what is wrong, copy cycles included, and returns nothing after an error.
namespace limn::color {

struct Level {
    std::string name;  ///< UTF-8. Only a .gmd file has one.
    Description colors;

    bool operator==(const Level&) const = default;
};

/// Whether `content` begins like a level in any of its containers, or like a colour string. Decodes nothing.
[[nodiscard]] bool looks_like_colors(std::string_view content);

/// Also true of strings that define nothing or open with a stray key, which are read but never guessed at.
[[nodiscard]] bool may_be_color_string(std::string_view text);

/// A .gmd file, a plain or encoded level string, or a colour string, told apart by content.
[[nodiscard]] std::optional<Level> load_colors(Loader& loader, const std::filesystem::path& path, Span named_at = {});

/// The same from `text`, which must be a view into `source`.
[[nodiscard]] std::optional<Level> read_colors(Report& report, const Source& source, std::string_view text);

}  // namespace limn::color
