#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "cli/help.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"
#include "tools/shell.hpp"

namespace limn::cli {
namespace {

/// A word that may be typed.
struct Offer {
    std::string word;
    std::string help;
};

/// What may be typed after `limn COMMAND`, or else only right after its `option`. Where nothing is offered, files are.
struct Place {
    std::string command;
    std::string option;
    std::vector<Offer> offers;
};

std::vector<Offer> choices_of(const Option& option) {
    std::vector<Offer> offers;
    if (option.value.find('|') != std::string::npos)
        for (const auto word : split_words(option.value, "|")) offers.push_back({std::string{word}, option.help});
    return offers;
}

/// The most particular come first, and the place of the commands themselves last.
std::vector<Place> all_places() {
    std::vector<Place> places;
    std::vector<Place> groups;
    Place top{.offers = {{"--help", "List the commands"}, {"--version", "Print the version"}}};
    for (const Command& command : all_commands()) {
        Place own{command.name, {}, {{"--help", "List the options"}}};
        for (const Option& option : command.options) {
            const auto choices = choices_of(option);
            if (!option.names.starts_with('-')) {
                own.offers.insert(own.offers.end(), choices.begin(), choices.end());
                continue;
            }
            for (const auto name : split_words(option.names, ",")) {
                own.offers.push_back({std::string{name}, option.help});
                if (!choices.empty()) places.push_back({command.name, std::string{name}, choices});
            }
        }
        places.push_back(std::move(own));

        const auto words = split_words(command.name);
        const std::string first{words[0]};
        if (words.size() == 1) {
            top.offers.push_back({first, command.help});
            continue;
        }
        auto group = std::ranges::find(groups, first, &Place::command);
        if (group == groups.end()) {
            group = groups.insert(group, {first});
            top.offers.push_back({first, std::string{group_help}});
        }
        group->offers.push_back({std::string{words[1]}, command.help});
    }
    places.insert(places.end(), groups.begin(), groups.end());
    places.push_back(std::move(top));
    return places;
}

/// Matches the words before the cursor, each followed by a space. All three shells read it alike.
std::string pattern_of(const Place& place) {
    if (place.command.empty()) return "";
    return place.command + (place.option.empty() ? " *" : "* " + place.option + ' ');
}

std::string shell_pattern(const Place& place) {
    std::string pattern = "'";
    for (const char c : pattern_of(place)) pattern += c == '*' ? "'*'" : std::string{c};
    return pattern + '\'';
}

/// Each as a word of the shell. With a `separator`, its help follows that.
std::string listed(const Place& place, std::string_view separator = {}) {
    std::string list;
    for (const auto& [word, help] : place.offers)
        list += ' ' + tools::shell_word(separator.empty() ? word : fmt::format("{}{}{}", word, separator, help));
    return list;
}

void print_bash() {
    fmt::print(
        "_limn() {{\n"
        "    local typed= word offers=() current=${{COMP_WORDS[COMP_CWORD]}}\n"
        "    for word in \"${{COMP_WORDS[@]:1:COMP_CWORD-1}}\"; do typed+=\"$word \"; done\n"
        "    case $typed in\n");
    for (const Place& place : all_places())
        fmt::print("        {}) offers=({} ) ;;\n", shell_pattern(place), listed(place));
    fmt::print(
        "    esac\n"
        "    COMPREPLY=()\n"
        "    for word in \"${{offers[@]}}\"; do\n"
        "        if [[ $word == \"$current\"* && ( $current || $word != -* ) ]]; then COMPREPLY+=(\"$word\"); fi\n"
        "    done\n"
        "}}\n"
        "complete -o default -F _limn limn\n");
}

void print_zsh() {
    fmt::print(
        "#compdef limn\n"
        "local typed= word\n"
        "local -a offers\n"
        "for word in ${{words[2,CURRENT-1]}}; do typed+=\"$word \"; done\n"
        "case $typed in\n");
    for (const Place& place : all_places())
        fmt::print("    {}) offers=({} ) ;;\n", shell_pattern(place), listed(place, ":"));
    fmt::print(
        "esac\n"
        "[[ $PREFIX == -* ]] || offers=(${{offers:#-*}})\n"
        "_describe limn offers || _files\n");
}

void print_fish() {
    fmt::print(
        "function __limn_offers\n"
        "    set -l words (commandline -opc)\n"
        "    set -l offers\n"
        "    switch \"$(string join '' -- $words[2..]' ')\"\n");
    for (const Place& place : all_places())
        fmt::print("        case '{}'\n            set offers{}\n", pattern_of(place), listed(place, "\t"));
    fmt::print(
        "    end\n"
        "    string match -q -- '-*' (commandline -ct); or set offers (string match -v -- '-*' $offers)\n"
        "    string join -- \\n $offers\n"
        "end\n"
        "complete -c limn -a '(__limn_offers)'\n");
}

using Printer = void (*)();
constexpr Keyword<Printer> shells[] = {{"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};

}  // namespace

Command completions_command() {
    const auto print = std::make_shared<Printer>();
    return {"completions",
            "Print the script that completes limn's words in a shell",
            {required(keyword("shell", "Which shell", *print, shells))},
            [print] {
                (*print)();
                return Exit::done;
            }};
}

}  // namespace limn::cli
