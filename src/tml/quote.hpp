#pragma once

#include <string>
#include <string_view>

namespace limn::tml {

/// `text` as one quoted word, which reads back as it is.
[[nodiscard]] inline std::string quote(std::string_view text) {
    std::string word = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n' || c == '\t') word += '\\';
        word += c == '\n' ? 'n' : c == '\t' ? 't' : c;
    }
    return word + '"';
}

}  // namespace limn::tml
