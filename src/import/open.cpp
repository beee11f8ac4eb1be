#include "import/open.hpp"

#include <fmt/core.h>

#include "atlas/read.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "import/game.hpp"
#include "import/previews.hpp"
#include "import/translation.hpp"
#include "tml/fields.hpp"
#include "world/data/read_game.hpp"

namespace limn::import {
namespace fs = std::filesystem;
namespace {

scene::Opened open_scene(const fs::path& file, Span named_at, Loader& loader, const scene::ReadOptions& options) {
    const Source* source = loader.text(file, named_at);
    return source ? read_scene_file(*source, file.parent_path(), loader, options) : scene::Opened{};
}

/// Its first entry, `scene-name`, names a folder beside it.
scene::Opened open_selection(const fs::path& file, Loader& loader, const scene::ReadOptions& options) {
    const Source* source = loader.text(file);
    const auto document = source ? tml::Document::read(*source, loader.report()) : nullptr;
    if (!document || loader.report().failed()) return {};
    const auto entries = document->entries();
    if (entries.empty() || entries.begin().key().text() != "scene-name" || !entries.begin().has_value()) {
        loader.report().error("missing-key", entries.empty() ? source->start() : entries.begin().key().span(),
                              "a selection begins with 'scene-name'", "write scene-name = FOLDER");
        return {};
    }
    const auto name = entries.begin().value();
    return open_scene(in_any_case(resolve_path(file.parent_path(), joined(name)) / "scene.tml"), name.span(), loader,
                      options);
}

scene::Opened open_folder(const fs::path& folder, Loader& loader, const scene::ReadOptions& options) {
    const auto scene = in_any_case(folder / "scene.tml");
    if (!loader.exists(scene)) {
        for (const auto& selection :
             {in_any_case(folder / "selection.tml"), in_any_case(folder / "scenes/selection.tml")})
            if (loader.exists(selection)) return open_selection(selection, loader, options);
        if (world::is_game_folder(folder)) return open_game(folder, loader, options);
    }
    return open_scene(scene, {}, loader, options);
}

scene::Opened open_any(const fs::path& path, Loader& loader, const scene::ReadOptions& options) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return open_folder(path, loader, options);
    const auto name = lower_case(path.filename().native());
    if (name == "selection.tml") return open_selection(path, loader, options);
    if (!loader.exists(path)) return open_scene(path, {}, loader, options);
    if (name == "world.tml" || name == "paths.txt")
        return open_game(path.has_parent_path() ? path.parent_path() : ".", loader, options);
    if (extension_of(path) == ".bmap") return open_map(path, loader, options);
    if (extension_of(path) == ".tml") return open_scene(path, {}, loader, options);
    if (is_shader_file(path)) return open_shader(path, loader, options);
    if (atlas::is_atlas(path)) return open_atlas(path, loader, options);
    if (is_level(path)) return open_level(path, loader, options);
    if (!loader.text(path)) return {};  // UTF-16 hides the kind, and is the likelier cause.
    loader.report().add({.code = "unknown-format",
                         .file = path,
                         .message = "limn does not know this kind of file",
                         .help = "give a scene, a shader, an atlas, a font, a level, a map or a game's folder"});
    return {};
}

}  // namespace

scene::Opened open(const fs::path& path, Loader& loader, const scene::ReadOptions& options) {
    std::error_code ignored;
    auto opened = open_any(fs::exists(path, ignored) ? path : resolve_path({}, path.native()), loader, options);
    for (const auto& setting : options.settings) {
        if (setting.used || loader.report().failed()) continue;
        const auto help =
            suggest(setting.name, std::vector<std::string_view>{setting.choices.begin(), setting.choices.end()});
        loader.report().error("unknown-setting", {},
                              fmt::format("--set {}: this project has no such value", setting.name),
                              help.empty() ? "name a variable, or a uniform that has a literal value" : help);
    }
    return opened;
}

}  // namespace limn::import
