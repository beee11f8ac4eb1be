#pragma once

#include <epoxy/gl.h>

namespace limn::gpu {

inline void set_enabled(GLenum capability, bool on) { on ? glEnable(capability) : glDisable(capability); }

[[nodiscard]] inline GLint gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

}  // namespace limn::gpu
