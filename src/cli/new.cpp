#include <memory>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "tools/bundle.hpp"
#include "tools/shell.hpp"

namespace limn::cli {
namespace {

struct Template {
    std::string_view name;
    std::string_view first_file;  ///< The one to edit first.
};

constexpr Keyword<Template> templates[] = {{"shader", {"shader", "image.frag"}},
                                           {"scene", {"scene", "scene.tml"}},
                                           {"hud", {"hud", "scene.tml"}},
                                           {"game", {"game", "data/maps/meadow.bmap"}}};

struct Arguments {
    Template choice;
    std::filesystem::path folder;
};

Exit create(const Arguments& arguments) {
    if (arguments.folder.empty()) return wrong_usage("the folder's name is empty");
    if (const auto written = tools::unpack_template(arguments.choice.name, arguments.folder); !written)
        return fail(written.error(), "choose another folder");
    fmt::print("Made a {} project. Next:\n\n    limn run {}\n\nThen edit {}: the window follows each save.\n",
               arguments.choice.name, tools::shell_path(arguments.folder),
               (arguments.folder / arguments.choice.first_file).native());
    return Exit::done;
}

}  // namespace

Command new_command() {
    const auto arguments = std::make_shared<Arguments>();
    const std::vector<Option> options{
        required(keyword("template", "Which kind of project", arguments->choice, templates)),
        required(text("folder", "DIR", "Where to put it; no file is ever overwritten", arguments->folder))};
    return {"new", "Start a project from a template", options, [arguments] { return create(*arguments); }};
}

}  // namespace limn::cli
