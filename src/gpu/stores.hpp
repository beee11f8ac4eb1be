#pragma once

#include <optional>
#include <vector>

#include "gpu/context.hpp"
#include "gpu/target.hpp"
#include "gpu/textures.hpp"

namespace limn::gpu {

/// The framebuffers and storage buffers of a project: all that one frame can leave to the next.
class Stores {
public:
    /// Each keeps its content unless its id, its storage or its initial content changed.
    void install(const scene::Project& project);
    /// Forgets all that earlier frames wrote.
    void rewind();
    /// Makes what is missing, and follows the size of the window.
    void prepare(Size window, Textures& textures, const Capabilities& capabilities);

    [[nodiscard]] Target& target(scene::Index framebuffer) { return *framebuffers_[framebuffer].target; }
    /// Sets the picture of a pass's framebuffer aside, for the pass to read while it writes.
    [[nodiscard]] const Target& set_aside(const scene::PassDesc& pass);

    /// Copies of all that is stored now, to go back to. Call it after `prepare`.
    [[nodiscard]] Stores snapshot() const;

    /// Binds the images and buffers of a pass.
    void attach(const scene::PassDesc& pass);
    /// Unbinds them, and lets later passes see what was written.
    void detach(const scene::PassDesc& pass);

private:
    struct Framebuffer {
        scene::FramebufferDesc desc;
        scene::TextureDesc initial;
        scene::Storage storage;  ///< As near to that of `desc` as the driver comes.
        std::optional<Target> target;
        std::optional<Target> aside;
    };
    struct Buffer {
        scene::BufferDesc desc;
        GlBuffer gl;
    };

    static void remake(Framebuffer& framebuffer, Size size, Textures& textures);

    std::vector<Framebuffer> framebuffers_;
    std::vector<Buffer> buffers_;
};

}  // namespace limn::gpu
