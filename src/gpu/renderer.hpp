#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gpu/canvas_blit.hpp"
#include "gpu/plan.hpp"
#include "gpu/target.hpp"

namespace limn::gpu {

struct RenderOptions {
    bool batch = true;
    bool alpha = false;  ///< Whether the final picture's transparency is to be kept.
};

/// Draws the frames of a project into a picture. Every call needs the context that it was made in.
class Renderer {
public:
    explicit Renderer(RenderOptions options) : options_{options}, capabilities_{current_capabilities()} {}

    /// The first half of a load: all that can fail, and no change to what is drawn.
    [[nodiscard]] Materials compile(Shared<scene::Project> project, const scene::Places& places, Report& report) const;
    /// The second half. What is unchanged stays uploaded, and framebuffers keep their pictures.
    void install(Shared<scene::Project> project, Materials materials);
    /// Forgets all that earlier frames drew.
    void rewind();

    /// Returns the number of draw calls.
    int draw(const stage::Frame& frame);
    static void finish();
    /// The last picture, with straight alpha.
    [[nodiscard]] Image capture();
    /// Shows the last picture, or black, in the window of the current context.
    void present(Size window);

    [[nodiscard]] const Capabilities& capabilities() const { return capabilities_; }

private:
    struct Framebuffer {
        std::string id;
        std::optional<Target> target;
        std::optional<Target> earlier;  ///< What a pass that samples its own target reads.
    };

    int draw_pass(const stage::Frame& frame, std::size_t index);
    void clear(const scene::PassDesc& pass, bool first_on_window) const;
    const Plan& plan_for(const stage::Frame& frame, std::size_t pass);
    [[nodiscard]] bool samples_own_target(const stage::Frame& frame, const scene::PassDesc& pass) const;

    RenderOptions options_;
    Capabilities capabilities_;
    Shared<scene::Project> project_;
    Materials materials_;
    Textures textures_;
    Meshes meshes_;
    std::vector<Framebuffer> framebuffers_;
    std::optional<Target> picture_;
    Blitter blitter_;
    std::vector<std::optional<Plan>> plans_;  ///< By scene.
    std::optional<std::uint64_t> planned_revision_;
};

}  // namespace limn::gpu
