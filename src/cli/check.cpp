#include <algorithm>
#include <deque>
#include <future>
#include <memory>
#include <nlohmann/json.hpp>
#include <thread>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "limn/formats.hpp"

namespace limn::cli {
namespace {

struct Arguments {
    std::vector<std::string> paths;
    bool json = false;
    PlayerOptions player{.scripts = Scripts::skip};
};

Exit check(const Arguments& arguments) {
    Diagnostics all;
    std::deque<std::future<Diagnostics>> running;
    const std::size_t most_at_once = std::size_t{2} * std::max(1U, std::thread::hardware_concurrency());
    for (auto path = arguments.paths.begin(); path != arguments.paths.end() || !running.empty(); running.pop_front()) {
        for (; path != arguments.paths.end() && running.size() < most_at_once; ++path)
            running.push_back(std::async(
                std::launch::async, [&arguments, path] { return check_project(*path, arguments.player).problems; }));
        const auto found = running.front().get();
        if (!arguments.json) report(found);
        all.insert(all.end(), found.begin(), found.end());
    }
    if (arguments.json) {
        auto list = nlohmann::ordered_json::array();
        for (const Diagnostic& d : all)
            list.push_back({{"severity", d.severity == Severity::error ? "error" : "warning"},
                            {"code", d.code},
                            {"file", d.file},
                            {"line", d.line},
                            {"column", d.column},
                            {"message", d.message},
                            {"help", d.help}});
        print_json(list);
    } else {
        const auto errors = std::ranges::count(all, Severity::error, &Diagnostic::severity);
        const auto warnings = std::ssize(all) - errors;
        note(all.empty() ? "no problems found"
                         : fmt::format("{} error{}, {} warning{}", errors, errors == 1 ? "" : "s", warnings,
                                       warnings == 1 ? "" : "s"));
    }
    return has_errors(all) ? Exit::failed : Exit::done;
}

}  // namespace

Command check_command() {
    const auto arguments = std::make_shared<Arguments>();
    std::vector options{paths("The projects", arguments->paths),
                        flag("--json", "Print a list as JSON", arguments->json)};
    add_reading_options(options, arguments->player);
    return {"check", "List every problem of each project", options, [arguments] { return check(*arguments); }};
}

}  // namespace limn::cli
