#pragma once

#include <optional>

#include "live/audio.hpp"
#include "live/desk.hpp"
#include "live/devices.hpp"
#include "live/pace.hpp"
#include "live/run.hpp"
#include "live/ui.hpp"
#include "live/watcher.hpp"

namespace limn::live {

/// One project in a window.
class Session {
public:
    Session(const RunOptions& options, Player& player, Window& window);

    /// Until the window is closed or a file is dropped on it. False if the project ends with errors.
    bool run();
    [[nodiscard]] const std::filesystem::path& dropped() const { return dropped_; }

private:
    static constexpr int paints_to_settle = 3;  ///< ImGui sizes a window by its last frame.

    // session_files.cpp
    void load();
    void begin();
    void take_problems(Diagnostics problems);
    void grant_wishes();
    [[nodiscard]] std::string save_values();
    void announce(std::string message);
    bool finish();

    // session.cpp
    void wait();
    void handle(const SDL_Event& event);
    void press(const SDL_KeyboardEvent& key);
    void update();
    bool draw(Clock::time_point now, double period);
    [[nodiscard]] gpu::DebugOptions wanted_debugging() const;
    /// Whether time passes without input. The waits between inputs belong to a recording.
    [[nodiscard]] bool runs() const { return player_.animated() || !options_.record.empty(); }
    void carry_out(const Effects& effects);
    void paint();
    void show_title(Clock::time_point now);

    const RunOptions& options_;
    Player& player_;
    Window& window_;
    Devices devices_;
    Audio audio_;
    Watcher watcher_;
    Desk desk_;
    std::optional<Ui> ui_;  ///< Made when first seen.
    std::string name_;
    std::filesystem::path dropped_;
    bool open_ = true;

    bool reloaded_ = false;  ///< Since the last frame was drawn.
    bool moving_ = false;    ///< The next frame may differ from the last.
    bool stirred_ = false;   ///< The controls changed for the last frame, so "just pressed" ends with the next.
    int paints_due_ = 0;
    enum class Unseen { nothing, motion, press } unseen_ = Unseen::nothing;  ///< By the widgets.
    std::optional<SDL_Event> held_back_;
    struct {
        Size size;
        gpu::DebugOptions debugging;
        bool hitboxes = false;
    } drawn_;

    Pace pace_;
    Clock::time_point next_frame_at_;
    Clock::time_point toast_until_;
    Clock::time_point counted_from_ = Clock::now();
    int counted_frames_ = 0;
    double rate_ = 0;
};

}  // namespace limn::live
