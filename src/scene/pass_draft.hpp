#pragma once

#include "scene/reading.hpp"

namespace limn::scene {

/// The pass being read. Lines that depend on its shaders wait until those are known.
struct PassDraft {
    Reading& reading;
    PassDesc pass;
    Span target;
    bool has_target = false;
    std::optional<Entry> scene;
    std::optional<Entry> shader;
    std::optional<Entry> draw;
    std::optional<Entry> dispatch;
    std::optional<PassBlend> blend;
    std::vector<Entry> textures;
    std::vector<Entry> values;
};

/// The framebuffer that a word names, or none after a report.
[[nodiscard]] Index find_framebuffer(const Reading& reading, Word word);

void read_projection(PassDraft& draft, Entry entry);
void read_view(PassDraft& draft, Entry entry);
void read_image_binding(PassDraft& draft, Entry entry);
void read_buffer_binding(PassDraft& draft, Entry entry);
/// Reads the `texture` and `set` lines.
void read_pass_inputs(PassDraft& draft);
/// The shaders that a pass may run.
[[nodiscard]] std::vector<Index> shaders_of(const Project& project, const PassDesc& pass);
/// Warns at `place` of each image and buffer that those use and the pass does not give.
void check_bindings(const PassDraft& draft, Span place);
/// Gives a pass that names a shader a scene of its own.
void read_shader_pass(PassDraft& draft);

}  // namespace limn::scene
