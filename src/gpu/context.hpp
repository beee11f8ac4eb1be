#pragma once

#include <memory>
#include <string>

#include "core/result.hpp"

namespace limn::gpu {

/// An OpenGL context that needs no display. Like the window's, it is a compatibility profile of 3.3 or later, which
/// takes the shaders of every `rendering-api`.
class HeadlessContext {
public:
    /// Tries each EGL device, hardware first. The new context is current on this thread.
    static Result<std::unique_ptr<HeadlessContext>> create();

    HeadlessContext(void* display, void* context) : display_{display}, context_{context} {}
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    /// False while it is current on another thread.
    [[nodiscard]] bool make_current() const;
    /// Lets another thread have it.
    void release() const;

private:
    void* display_;
    void* context_;
};

/// Fails unless this thread has a current context that limn can draw in.
[[nodiscard]] Result<> check_current_context();

/// What the current context can do. Only this asks it.
struct Capabilities {
    std::string renderer;
    std::string version;
    bool software = false;  ///< Only speed may depend on this.
    int largest_texture = 0;
    int texture_layers = 0;
    int texture_units = 0;
    int vertex_uniform_vectors = 0;
    int samples = 1;
    bool computes = false;  ///< Images and storage buffers included.
};

[[nodiscard]] Capabilities current_capabilities();

}  // namespace limn::gpu
