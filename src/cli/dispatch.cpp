#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/help.hpp"
#include "cli/print.hpp"
#include "core/text.hpp"

namespace limn::cli {
namespace {

/// Put before an argument, it keeps the parser from seeing an option there. No real argument can hold it.
constexpr char shield = '\0';

void add_option(CLI::App& app, const Option& option) {
    const auto take = [&option](const std::string& value) {
        if (const auto taken = option.take(value.substr(value.starts_with(shield) ? 1 : 0)); !taken)
            throw CLI::ValidationError{
                fmt::format("{} {}: {}", option.names.substr(option.names.rfind(',') + 1), value, taken.error())};
    };
    if (option.value.empty()) {
        app.add_flag_callback(
            option.names, [take] { take({}); }, option.help);
        return;
    }
    CLI::Option* added = app.add_option(option.names, CLI::callback_t{[take](const CLI::results_t& values) {
                                            std::ranges::for_each(values, take);
                                            return true;
                                        }},
                                        option.help);
    added->type_name(option.value)->required(option.required);
    if (option.repeats) added->take_all();
    if (option.repeats && added->get_positional()) added->expected(-1)->allow_extra_args();
}

CLI::App& app_for(CLI::App& root, const Command& command) {
    const auto words = split_words(command.name);
    CLI::App* parent = &root;
    if (words.size() > 1) {
        const std::string group{words[0]};
        const auto known = root.get_subcommands([&](CLI::App* app) { return app->get_name() == group; });
        parent = known.empty() ? root.add_subcommand(group, std::string{group_help})->require_subcommand(1) : known[0];
    }
    return *parent->add_subcommand(std::string{words.back()}, command.help);
}

/// Those of one command, or else all.
std::string examples_footer(std::string_view command) {
    std::string text;
    for (const auto [arguments, meaning] : examples)
        if (arguments.starts_with(command)) text += fmt::format("  limn {:<44}{}\n", arguments, meaning);
    return text.empty() ? text : "Examples:\n" + text;
}

/// Shields the argument that stands where the command's verbatim one belongs, unless it is an option of the command.
void shield_verbatim(const Command& command, const CLI::App& app, std::vector<std::string>& arguments) {
    const auto words = split_words(command.name);
    const auto verbatim = std::ranges::find(command.options, true, &Option::verbatim);
    const auto place = words.size() + static_cast<std::size_t>(verbatim - command.options.begin());
    if (verbatim == command.options.end() || place >= arguments.size() ||
        !std::equal(words.begin(), words.end(), arguments.begin()) || arguments[place - 1].starts_with('-'))
        return;
    std::string& argument = arguments[place];
    const auto name = argument.substr(0, argument.find('='));
    if (name == "--" || (name.starts_with('-') && app.get_option_no_throw(name) != nullptr)) return;
    argument.insert(argument.begin(), shield);
}

/// Spells out what may be left unsaid: the first command, and --help for `limn help [COMMAND]`.
Result<> complete(std::vector<std::string>& arguments, std::span<const std::string_view> names) {
    const std::string first = arguments.empty() ? "" : arguments[0];
    if (std::ranges::count(names, first) > 0 || first == "--help" || first == "-h" || first == "--version") return {};
    if (std::error_code ignored; !std::filesystem::exists(first, ignored)) {
        if (first == "help") {
            arguments.erase(arguments.begin());
            arguments.emplace_back("--help");
            return {};
        }
        if (const auto meant = nearest(first, names))
            return failure(fmt::format("there is no command or file '{}'; did you mean '{}'?", first, *meant));
    }
    arguments.emplace(arguments.begin(), names[0]);
    return {};
}

}  // namespace

Exit dispatch(const std::vector<Command>& commands, std::vector<std::string> arguments) {
    CLI::App root{std::string{summary}, "limn"};
    root.set_version_flag("--version", "limn " LIMN_VERSION);
    root.require_subcommand(1);
    const Command* chosen = nullptr;
    std::vector<std::string_view> names;
    for (const Command& command : commands) {
        CLI::App& app = app_for(root, command);
        for (const Option& option : command.options) add_option(app, option);
        shield_verbatim(command, app, arguments);
        app.footer(examples_footer(command.name));
        app.callback([&] { chosen = &command; });
        names.push_back(split_words(command.name)[0]);
    }

    // Set last, or the commands would inherit it.
    root.footer(examples_footer({}) + "\n'limn COMMAND --help' lists the options of a command.");

    if (const auto completed = complete(arguments, names); !completed) return wrong_usage(completed.error());
    try {
        std::ranges::reverse(arguments);
        root.parse(arguments);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0) return wrong_usage(error.what());
        root.exit(error);
        return Exit::done;
    }
    return chosen->run();
}

}  // namespace limn::cli
