#include <memory>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "tools/bundle.hpp"

namespace limn::cli {
namespace {

/// Each with the file to edit first.
constexpr Keyword<std::string_view> templates[] = {
    {"shader", "image.frag"}, {"scene", "scene.tml"}, {"hud", "scene.tml"}, {"game", "data/maps/meadow.bmap"}};

struct Arguments {
    const Keyword<std::string_view>* choice = nullptr;
    std::filesystem::path folder;
};

/// As a shell needs it typed.
std::string shell_word(const std::string& path) {
    if (path.find_first_of(" \t\n\"'\\$`&|;<>()[]{}*?!#~") == std::string::npos) return path;
    std::string word = "'";
    for (const char c : path) word += c == '\'' ? "'\\''" : std::string{c};
    return word + "'";
}

Exit create(const Arguments& arguments) {
    if (arguments.folder.empty()) return wrong_usage("the folder's name is empty");
    if (const auto written = tools::unpack_template(arguments.choice->name, arguments.folder); !written)
        return fail(written.error(), "choose another folder");
    fmt::print("Made a {} project. Next:\n\n    limn run {}\n\nThen edit {}: the window follows each save.\n",
               arguments.choice->name, shell_word(arguments.folder),
               (arguments.folder / arguments.choice->value).native());
    return Exit::done;
}

}  // namespace

Command new_command() {
    const auto arguments = std::make_shared<Arguments>();
    const auto choose = [arguments](const std::string& given) -> Result<> {
        arguments->choice = find_named(templates, lower_case(given));
        if (!arguments->choice) return failure(suggest(given, names_in(templates)));
        return {};
    };
    const std::vector<Option> options{
        required({"template", "TEMPLATE", "shader, scene, hud or game", choose}),
        required(text("folder", "DIR", "Where to put it; no file is ever overwritten", arguments->folder))};
    return {"new", "Start a project from a template", options, [arguments] { return create(*arguments); }};
}

}  // namespace limn::cli
