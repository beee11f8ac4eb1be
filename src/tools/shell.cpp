#include "tools/shell.hpp"

namespace limn::tools {

std::string shell_word(std::string_view text) {
    if (text.find_first_of(" \t\n\"'\\$`&|;<>()[]{}*?!#~") == text.npos) return std::string{text};
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? "'\\''" : std::string{c};
    return word + '\'';
}

std::string shell_path(const std::filesystem::path& path) {
    return shell_word((path.native().starts_with('-') ? "./" : "") + path.native());
}

}  // namespace limn::tools
