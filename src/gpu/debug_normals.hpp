#pragma once

#include "gpu/compile.hpp"
#include "gpu/pass.hpp"

namespace limn::gpu {

/// Draws a line along the normal of each vertex of a pass's meshes, into the bound target.
class NormalLines {
public:
    void draw(const PassJob& job);

private:
    OwnProgram program_;
};

}  // namespace limn::gpu
