#include "tools/convert.hpp"

#include <memory>

#include "cli/options.hpp"
#include "cli/print.hpp"

namespace limn::cli {
namespace {

struct Arguments {
    std::filesystem::path input;
    std::filesystem::path folder;
    PlayerOptions player;
};

Exit convert(const Arguments& arguments) {
    if (arguments.folder.empty()) return wrong_usage("the folder's name is empty");
    if (report(tools::convert(arguments.input, arguments.folder, arguments.player)) != Exit::done) return Exit::failed;
    note(fmt::format("wrote {}", (arguments.folder / "scene.tml").native()));
    return Exit::done;
}

}  // namespace

Command convert_command() {
    const auto arguments = std::make_shared<Arguments>();
    std::vector<Option> options{
        required(text("input", "INPUT", "A bare shader, a Shadertoy export or an ISF file", arguments->input)),
        required(text("folder", "DIR", "Where to put the project; no file is ever overwritten", arguments->folder))};
    add_reading_options(options, arguments->player);
    return {"convert", "Write a shader out as an editable scene.tml project", options,
            [arguments] { return convert(*arguments); }};
}

}  // namespace limn::cli
