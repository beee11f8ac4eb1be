#pragma once

#include <vector>

#include "gpu/canvas_painter.hpp"

namespace limn::gpu {

/// While it lives, the current context has GL's initial state, as far as limn's drawing can tell. Then the state that
/// its owner had set comes back. It takes one level of each attribute stack.
class HostState {
public:
    HostState();
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;
    ~HostState();

    /// Where the owner was drawing.
    [[nodiscard]] GLuint framebuffer() const { return draw_framebuffer_; }
    [[nodiscard]] Viewport viewport() const { return viewport_; }

private:
    struct Switch {
        GLenum capability;
        bool on;
    };
    struct Binding {
        GLenum target;
        GLuint name;
    };
    struct Unit {
        GLuint sampler;
        std::vector<Binding> textures;
    };
    struct ImageUnit {
        GLuint texture, level, layered, layer, access, format;
    };
    struct StorageRange {
        GLuint buffer;
        GLint64 start, size;  ///< A size of 0 is the whole buffer.
    };

    void take_switches();
    void take_units();
    void take_buffers();
    void take_stores();
    void return_stores() const;

    // The attribute stacks hold the rest.
    GLuint draw_framebuffer_;
    GLuint read_framebuffer_;
    GLuint program_;
    GLuint vertex_array_;
    GLenum active_unit_;
    GLint patch_vertices_ = 0;  ///< 0 where there are no patches.
    bool paused_feedback_ = false;
    Viewport viewport_;
    std::vector<Switch> switches_;
    std::vector<Unit> units_;
    std::vector<Binding> buffers_;
    std::vector<ImageUnit> images_;
    std::vector<StorageRange> storage_;
};

}  // namespace limn::gpu
