#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "gpu/debug_normals.hpp"
#include "gpu/debug_snapshot.hpp"
#include "gpu/renderer.hpp"

namespace limn::gpu {

struct DebugOptions {
    bool wireframe = false;
    bool normals = false;
    bool keep = false;    ///< Time each pass, and keep what it drew.
    bool floats = false;  ///< Keep values as the shader wrote them. A pass with an 8-bit target is then drawn twice.

    bool operator==(const DebugOptions&) const = default;
};

struct PassRecord {
    double milliseconds = 0;
    int draw_calls = 0;
    std::vector<Snapshot> layers;  ///< Each colour target, then the depth if it was tested.
};

/// Looks inside the frames of a renderer. It makes no GL object until an option needs one.
class PassDebugger final : public PassObserver {
public:
    /// Call it before each frame. `project` must last until that is drawn.
    void watch(Renderer& renderer, const scene::Project& project, DebugOptions options);
    /// By pass, from the last frame drawn with `keep`.
    [[nodiscard]] std::vector<PassRecord>& records() { return records_; }

    void before(PassJob& job, std::size_t pass) override;
    void after(const PassJob& job, std::size_t pass, int draw_calls) override;

private:
    void keep_floats(const PassJob& job, PassRecord& record);

    const scene::Project* project_ = nullptr;
    DebugOptions options_;
    std::vector<PassRecord> records_;
    std::chrono::steady_clock::time_point started_;
    bool kept_floats_ = false;  ///< Of the pass being drawn.
    std::optional<Target> twin_;
    std::optional<SheetDrawer> sheets_;
    Blitter blitter_;
    NormalLines normals_;
};

}  // namespace limn::gpu
