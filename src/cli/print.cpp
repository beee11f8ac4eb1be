#include "cli/print.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

namespace limn::cli {

bool shows_color(int descriptor) { return isatty(descriptor) != 0 && std::getenv("NO_COLOR") == nullptr; }

Exit report(std::span<const Diagnostic> diagnostics) {
    if (diagnostics.empty()) return Exit::done;
    const bool color = shows_color(STDERR_FILENO);
    for (const Diagnostic& diagnostic : diagnostics) std::fputs(to_text(diagnostic, color).c_str(), stderr);
    return has_errors(diagnostics) ? Exit::failed : Exit::done;
}

void note(std::string_view line) { std::fprintf(stderr, "limn: %.*s\n", static_cast<int>(line.size()), line.data()); }

Exit fail(std::string_view message, std::string_view help) {
    return report({{{.message = std::string{message}, .help = std::string{help}}}});
}

Exit wrong_usage(std::string_view message) {
    fail(message, "--help lists the commands and their options");
    return Exit::usage;
}

void print_json(const nlohmann::ordered_json& value) {
    std::puts(value.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace).c_str());
}

}  // namespace limn::cli
