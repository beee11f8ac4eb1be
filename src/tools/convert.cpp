#include "tools/convert.hpp"

#include "import/translation.hpp"
#include "player/reading.hpp"
#include "tools/output.hpp"

namespace limn::tools {
namespace fs = std::filesystem;

Diagnostics convert(const fs::path& input, const fs::path& folder, const PlayerOptions& options) {
    if (!import::is_shader_file(input))
        return {{.code = "unknown-format",
                 .file = input,
                 .message = "only a shader can be converted",
                 .help = "give a .frag, .glsl or .fs file, or a Shadertoy export"}};
    const auto reading = player::read(input, options, {}, {});
    Report& report = reading->report;
    if (report.failed()) return report.diagnostics();

    Loader loader{report, reading->images};
    std::vector<tml::Setting> settings;
    for (const auto& [name, value] : options.settings) settings.push_back({name, value});
    const auto translation = import::translate(
        input, loader, {.settings = settings, .include_folders = options.include_folders, .defines = options.defines});
    if (!translation) return report.diagnostics();
    std::map<fs::path, std::string_view> files{{"scene.tml", translation->scene}};
    for (const auto& [name, source] : translation->files) files.emplace(name, source->text);
    if (const auto written = write_new_files(folder, files); !written)
        report.add({.code = "cannot-write", .message = written.error(), .help = "choose another folder"});
    return report.diagnostics();
}

}  // namespace limn::tools
