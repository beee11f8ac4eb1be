#pragma once

#include <map>
#include <optional>
#include <vector>

#include "gpu/canvas_blit.hpp"
#include "gpu/pass.hpp"
#include "gpu/stores.hpp"

namespace limn::gpu {

struct RenderOptions {
    bool batch = true;
    bool alpha = false;  ///< Whether the final picture's transparency is to be kept.
};

/// Lets a tool look at each pass as it is drawn. What `before` changes in GL's state, `after` must restore.
class PassObserver {
public:
    virtual void before(PassJob& job, std::size_t pass) = 0;
    virtual void after(const PassJob& job, std::size_t pass, int draw_calls) = 0;

protected:
    ~PassObserver() = default;
};

/// Draws the frames of a project into a picture. Every call needs the context that it was made in.
class Renderer {
public:
    explicit Renderer(RenderOptions options)
        : options_{options}, capabilities_{current_capabilities()}, sheets_{capabilities_} {}

    /// The first half of a load: all that can fail, and no change to what is drawn.
    [[nodiscard]] Materials compile(Shared<scene::Project> project, const scene::Places& places, Report& report) const;
    /// The second half. What is unchanged stays uploaded, and framebuffers keep their pictures.
    void install(Shared<scene::Project> project, Materials materials);
    /// Forgets all that earlier frames drew.
    void rewind();

    /// Returns the number of draw calls.
    int draw(const stage::Frame& frame);
    /// The driver's log, if it has refused one of limn's own shaders and so left part of a picture out.
    [[nodiscard]] const std::optional<std::string>& refusal() const { return refusal_; }
    static void finish();
    /// Null for none.
    void observe(PassObserver* observer) { observer_ = observer; }
    /// While it holds, a draw leaves nothing behind for later frames.
    void hold(bool held) { held_ = held; }
    /// The last picture, with straight alpha.
    [[nodiscard]] Image capture();
    /// Shows the last picture, or black, in the window of the current context.
    void present(Size window);
    /// Draws the last picture, if any, into someone else's framebuffer.
    void present_over(GLuint framebuffer, Viewport place);

    [[nodiscard]] const Capabilities& capabilities() const { return capabilities_; }

private:
    int run_pass(const stage::Frame& frame, std::size_t index);
    [[nodiscard]] GLuint texture_name(scene::Index texture, const scene::PassDesc& pass, const Target* aside);
    int run_job(PassJob& job, std::size_t index);
    void scale_up(const PassJob& job, Target& target, const std::optional<glm::vec4>& clear);
    [[nodiscard]] std::optional<glm::vec4> clear_color(const stage::Frame& frame, std::size_t index) const;
    void blit(const Target& picture, Viewport place, BlitMode mode = BlitMode::replace);
    const Plan& plan_for(const stage::Frame& frame, std::size_t pass, bool premultiplied);
    [[nodiscard]] bool samples_own_target(const stage::Frame& frame, const scene::PassDesc& pass) const;

    RenderOptions options_;
    PassObserver* observer_ = nullptr;
    bool held_ = false;
    std::optional<std::string> refusal_;
    Capabilities capabilities_;
    Shared<scene::Project> project_;
    Materials materials_;
    Textures textures_;
    Meshes meshes_;
    Stores stores_;
    std::optional<Target> picture_;
    Blitter blitter_;
    SheetDrawer sheets_;
    std::vector<std::optional<Target>> logical_;           ///< By pass.
    std::map<std::pair<scene::Index, bool>, Plan> plans_;  ///< By scene, and whether its target is premultiplied.
    std::optional<std::uint64_t> planned_revision_;
};

}  // namespace limn::gpu
