#pragma once

#include <optional>
#include <string>

#include "gpu/debug_passes.hpp"
#include "live/timeline.hpp"

namespace limn::live {

struct Layer {
    std::size_t pass = 0;
    std::size_t layer = 0;

    bool operator==(const Layer&) const = default;
};

/// What the function keys and the inspector's panels act on.
struct Desk {
    player::Engine& engine;
    std::optional<Timeline> timeline;  ///< From the first good load.
    Diagnostics problems;
    gpu::PassDebugger passes;
    gpu::SnapshotViewer viewer;

    bool panel = false;
    bool wireframe = false;
    bool normals = false;
    bool hitboxes = false;
    bool marks = false;  ///< Of NaN and infinity.
    bool probe = false;
    bool thumbnails = false;      ///< Their tab is open.
    std::optional<Layer> picked;  ///< Shown in place of the picture.

    bool wants_retune = false;
    bool wants_save = false;
    bool wants_screenshot = false;
    std::string toast;  ///< A passing message.

    /// The picked layer, else the last pass's picture. Null if it was not kept.
    [[nodiscard]] const gpu::Snapshot* watched() {
        const auto& records = passes.records();
        const auto [pass, layer] = picked.value_or(Layer{records.size() - 1});
        return pass < records.size() && layer < records[pass].layers.size() ? &records[pass].layers[layer] : nullptr;
    }
};

/// Whether anything lies over the picture.
[[nodiscard]] bool is_visible(const Desk& desk);
/// Lays that out, between `Ui::begin` and `Ui::end`.
void show_desk(Desk& desk);

}  // namespace limn::live
