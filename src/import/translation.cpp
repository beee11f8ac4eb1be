#include "import/translation.hpp"

#include "atlas/read.hpp"
#include "core/files.hpp"
#include "glsl/legacy.hpp"
#include "import/translators.hpp"

namespace limn::import {
namespace fs = std::filesystem;

bool is_shader_file(const fs::path& file) {
    if (extension_of(file) != ".json")
        return glsl::is_one_of(extension_of(file), {".frag", ".glsl", ".fs", ".fsh", ".isf"});
    // A shader's tags can make it look like a sprite sheet.
    return !atlas::is_atlas(file) || read_file(file).value_or("").find("\"renderpass\"") != std::string::npos;
}

std::optional<Translation> translate(const fs::path& file, Loader& loader, const scene::ReadOptions& options) {
    const Source* source = loader.text(file);
    if (!source) return std::nullopt;
    Writer writer{*source, loader, options};
    if (extension_of(file) == ".json")
        translate_shadertoy(writer);
    else if (const auto header = isf_header(*source))
        translate_isf(writer, *header);
    else
        translate_bare(writer);
    if (loader.report().failed()) return std::nullopt;
    return writer.finish();
}

scene::Opened open_shader(const fs::path& file, Loader& loader, const scene::ReadOptions& options) {
    auto translation = translate(file, loader, options);
    if (!translation) return {};
    // The file itself stands for the folder, so no name in it can be that of a real file.
    for (const auto& [name, source] : translation->files) loader.serve(file / name, *source);
    const Source& scene =
        loader.report().add_generated(file, std::move(translation->scene), std::move(translation->origins));
    scene::ReadOptions rest = options;
    rest.settings = {};
    auto opened = read_scene_file(scene, file, loader, rest);
    for (tml::Knob& knob : opened.places.knobs)
        if (knob.name.starts_with(glsl::renamed_prefix)) knob.name.erase(0, glsl::renamed_prefix.size());
    std::erase_if(opened.places.knobs, [&](const auto& knob) { return !translation->settable.contains(knob.name); });
    for (tml::Knob& knob : opened.places.knobs) {
        const tml::Knob& place = translation->settable.at(knob.name);
        knob.words = place.words;
        knob.opening = place.opening;
        knob.closing = place.closing;
        knob.choices = place.choices;
        knob.momentary = place.momentary;
        knob.by_setting = true;
    }
    return opened;
}

}  // namespace limn::import
