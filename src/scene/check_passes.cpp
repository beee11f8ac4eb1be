#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "scene/reading.hpp"

namespace limn::scene {
namespace {

/// The textures that the draws of a scene sample through their units.
std::set<Index> sampled_by(const Draws& draws, const Places& places) {
    std::set<Index> textures;
    for (const Draw& draw : draws.list) {
        const auto sampled = draw.shader == none ? ~glsl::UnitMask{} : places.shaders[draw.shader].sampled_units;
        for (std::size_t unit = 0; unit < glsl::texture_units; ++unit)
            if (const Index texture = draws.texture_sets[draw.textures][unit]; sampled[unit] && texture != none)
                textures.insert(texture);
    }
    return textures;
}

/// A pass of one shader has no entity to bring it textures.
void check_samplers(const ShaderDesc& shader, const Places::Shader& written, Report& report) {
    for (const std::string& name : written.samplers)
        if (std::ranges::count(shader.named_samplers, name) == 0)
            report.warning("unset-sampler", written.id,
                           fmt::format("no pass gives the sampler '{}' a texture, so it reads black", name),
                           fmt::format("add texture {} = ID to this shader's pass", name));
}

/// What the passes put in each framebuffer.
struct Writes {
    std::set<Index> color;
    std::set<Index> depth;

    explicit Writes(std::span<const PassDesc> passes) {
        for (const PassDesc& pass : passes) {
            for (const Slot& image : pass.images) color.insert(image.resource);
            if (pass.work != PassWork::dispatch) color.insert(pass.framebuffer);
            if (pass.depth_test) depth.insert(pass.framebuffer);
        }
    }
};

void check_read(const Reading& reading, const Writes& writes, std::size_t pass, const TextureDesc& texture) {
    if (texture.framebuffer == none) return;
    const FramebufferDesc& source = reading.project.framebuffers[texture.framebuffer];
    const Span place = reading.places.pass_targets[pass];
    Report& report = reading.report;
    const PassDesc& reader = reading.project.passes[pass];
    if (texture.framebuffer == reader.framebuffer && !source.feedback)
        report.warning(
            "samples-own-target", place,
            fmt::format("this pass samples '{}', its own target, and so reads what was there before it", source.id),
            "to say so plainly, give the framebuffer feedback = true");
    if (report.failed()) return;  // The pass that was to write it may be the one at fault.
    if (texture.attachment == depth_attachment) {
        if (!writes.depth.contains(texture.framebuffer))
            report.warning("never-written", place,
                           fmt::format("this pass reads '{}', but no pass writes that depth", texture.id),
                           fmt::format("add depth-test = true to a pass with framebuffer-id = {}", source.id));
    } else if (!writes.color.contains(texture.framebuffer) &&
               reading.blank_framebuffers.contains(texture.framebuffer)) {
        report.warning("never-written", place,
                       fmt::format("this pass reads '{}', which no pass writes, so it is white", texture.id),
                       fmt::format("give a pass framebuffer-id = {}, or the framebuffer an 'initial'", source.id));
    }
}

}  // namespace

void check_passes(const Reading& reading) {
    const Project& project = reading.project;
    const Writes writes{project.passes};
    std::map<Index, std::set<Index>> sampled;  // By scene.
    std::set<Index> shaders;
    for (std::size_t i = 0; i < project.passes.size(); ++i) {
        const PassDesc& pass = project.passes[i];
        if (pass.scene == none) continue;
        if (pass.shader != none && shaders.insert(pass.shader).second)
            check_samplers(project.shaders[pass.shader], reading.places.shaders[pass.shader], reading.report);
        if (project.framebuffers.empty()) continue;
        const auto [known, is_new] = sampled.try_emplace(pass.scene);
        if (is_new) known->second = sampled_by(project.scenes[pass.scene].draws, reading.places);
        for (const Index texture : known->second) check_read(reading, writes, i, project.textures[texture]);
        for (const TextureBinding& line : pass.textures) check_read(reading, writes, i, project.textures[line.texture]);
    }
}

}  // namespace limn::scene
