#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "limn/diagnostic.hpp"
#include "limn/effects.hpp"
#include "limn/image.hpp"
#include "limn/input.hpp"

namespace limn {

struct LogicType;
namespace player {
class Engine;
}

/// What becomes of `script-logic`, which is native code.
enum class Scripts { refuse, skip, run };

enum class GlContext {
    own,       ///< A hidden one, with no display.
    current,   ///< The caller's, which must be OpenGL 3.3 compatibility or later, and current in every call.
               ///< limn changes its state, and nobody else may.
    borrowed,  ///< As `current`, but its state may be anything, and each call leaves it as it was.
};

struct PlayerOptions {
    std::optional<Size> size;  ///< The default is the input's natural size, else 1280x720.
    double fps = 60;
    float mouse_x = 0;  ///< Pixels from the bottom left, until a replay moves it.
    float mouse_y = 0;
    std::optional<std::uint32_t> seed;  ///< These two default to the replay's, else to those of `Input`.
    std::optional<std::int64_t> date;
    std::filesystem::path replay;                               ///< Input for `seek`.
    std::vector<std::pair<std::string, std::string>> settings;  ///< As `--set NAME=VALUE`.
    bool alpha = false;                                         ///< Whether `capture` keeps transparency.
    int supersample = 1;  ///< Each pixel is the average of so many samples across, by as many down.
    bool batch = true;
    std::filesystem::path save_folder;  ///< Where games load and save. Without it they do neither.
    bool save_folder_per_game = false;  ///< Each game has a folder of its own inside it, as when a project has several.
    Scripts scripts = Scripts::refuse;
    GlContext context = GlContext::own;
    std::span<const LogicType> logics;                         ///< Added to the built-in ones. Copied.
    std::vector<std::filesystem::path> include_folders;        ///< Where a shader's #include also looks.
    std::vector<std::pair<std::string, std::string>> defines;  ///< Macros for every shader: names and values.
};

/// Owns a project, its state and its pictures. Use it from one thread at a time, and change threads only straight
/// after `load`.
///
///     limn::Player player{"my-scene"};
///     if (limn::has_errors(player.load())) return 1;
///     player.seek(90);
///     const limn::Image picture = player.capture();
class Player {
public:
    /// Starts reading in the background; `load` finishes it.
    explicit Player(std::filesystem::path path, const PlayerOptions& options = {});
    Player(Player&&) noexcept;
    Player& operator=(Player&&) noexcept;
    ~Player();

    /// Loads the project, or reloads it: what is unchanged is kept, state included. After an error the last good
    /// project stays. The next `step` or `seek` shows the change.
    [[nodiscard]] Diagnostics load();
    /// Whether a load has succeeded. Until then, stepping and drawing do nothing.
    [[nodiscard]] bool ready() const;
    /// Every path the last load looked at, found or not.
    [[nodiscard]] const std::vector<std::filesystem::path>& files() const;

    /// Advances by one frame and draws it.
    Effects step(const Input& input);
    /// Draws frame n of the options' frame rate and replay, stepping there if the project has state. Returns the
    /// problems met on the way; games save, and other effects are dropped.
    Diagnostics seek(std::int64_t frame);
    /// Lets games save, as when their window closes.
    Effects quit();
    /// Waits until the last frame is fully drawn.
    void finish();
    /// The last frame, with straight alpha.
    [[nodiscard]] Image capture();
    /// In a borrowed context, stretches the last frame over the viewport of the bound framebuffer. With the option
    /// `alpha` it is blended over what is there.
    void present();

    /// The size that `seek` draws at.
    [[nodiscard]] Size size() const;
    /// Whether the picture can change while the controls do not.
    [[nodiscard]] bool animated() const;
    [[nodiscard]] int draw_calls() const;
    /// The driver's name for itself.
    [[nodiscard]] std::string renderer() const;

    /// For limn's own window and tools.
    [[nodiscard]] player::Engine& engine() const { return *engine_; }

private:
    std::unique_ptr<player::Engine> engine_;
};

}  // namespace limn
