#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/help.hpp"

namespace limn::cli {
namespace {

/// Text that roff shows as it is, wherever on a line it stands.
std::string literal(std::string_view text) {
    std::string escaped = "\\&";
    for (const char c : text) escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string{c};
    return escaped;
}

void print_item(std::string_view bold, std::string_view italic, std::string_view meaning) {
    fmt::print(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", literal(bold), literal(italic), literal(meaning));
}

void print_command(const Command& command) {
    fmt::print(".SS limn {}", command.name);
    for (const Option& option : command.options) {
        if (option.names.starts_with('-')) continue;
        const auto word = option.value + (option.repeats ? "..." : "");
        fmt::print(" {}", literal(option.required ? word : '[' + word + ']'));
    }
    fmt::print("\n{}.\n", literal(command.help));
    for (const Option& option : command.options)
        print_item(option.names.starts_with('-') ? option.names : "", option.value, option.help);
}

Exit print_manual() {
    fmt::print(R"(.TH LIMN 1 "" "limn {}"
.SH NAME
limn \- shaders, scenes and tile games from plain text files
.SH SYNOPSIS
\fBlimn\fR [\fICOMMAND\fR] [\fIOPTION\fR...] [\fIPATH\fR]
.SH DESCRIPTION
{}
Results go to standard output; problems and progress go to standard error.
.SH COMMANDS
)",
               LIMN_VERSION, literal(summary));
    for (const Command& command : all_commands()) print_command(command);
    fmt::print(".SH EXIT STATUS\n");
    print_item("0", "", "Done");
    print_item("1", "", "The input has errors, a test failed, or there is no usable GL driver");
    print_item("2", "", "Wrong usage");
    fmt::print(".SH EXAMPLES\n");
    for (const auto [arguments, meaning] : examples) print_item(fmt::format("limn {}", arguments), "", meaning);
    fmt::print(
        ".SH SEE ALSO\nThe formats and examples, in \\fIshare/doc/limn\\fR under \\fI/usr\\fR or your own prefix.\n");
    return Exit::done;
}

}  // namespace

Command manual_command() { return {"manual", "Print the man page: limn manual | man -l -", {}, print_manual}; }

}  // namespace limn::cli
