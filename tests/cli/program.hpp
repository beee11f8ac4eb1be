#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "support/support.hpp"

namespace limn::test {

using Arguments = std::vector<std::string>;

/// The built program.
std::string limn_path();

struct Finished {
    int status = 0;  ///< 128 and up after a signal.
    std::string out;
    std::string err;
};

testing::AssertionResult holds(std::string_view text, std::string_view part);
/// With that status, and those words on standard error.
testing::AssertionResult ended(const Finished& done, int status, std::string_view saying = {});

/// A child process with no display, unless `environment` gives one. It is killed if it outlives this.
class Process {
public:
    /// `environment` holds NAME=VALUE words.
    explicit Process(const Arguments& command, const Arguments& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] pid_t id() const { return id_; }
    /// What it has written so far.
    [[nodiscard]] std::string out() const { return contents_of(streams_ / "out"); }
    [[nodiscard]] std::string err() const { return contents_of(streams_ / "err"); }
    Finished wait();
    Finished stop(int signal);

private:
    Folder streams_;
    pid_t id_ = 0;
};

Finished run_limn(Arguments arguments, const Arguments& environment = {});
/// The picture of `limn render PATH ARGUMENTS`, which must succeed.
Image render(const std::filesystem::path& path, const Arguments& arguments = {});

/// Polls until `done`, for at most half a minute.
bool eventually(const std::function<bool()>& done);

/// An X server with no window manager.
class XServer {
public:
    XServer();

    /// DISPLAY=..., for the environment of a `Process`.
    [[nodiscard]] const std::string& display() const { return display_; }
    void stop();

private:
    Process process_;
    std::string display_;
};

/// `limn run` in a real window, on an X server of its own. The window must stay open until it is told to close:
/// a busy machine may miss whatever passes by itself.
class LiveWindow {
public:
    explicit LiveWindow(const Arguments& arguments, const Arguments& environment = {},
                        const std::filesystem::path& working_folder = ".");

    [[nodiscard]] Image screenshot() const;
    /// Waits for a pixel, counted from the top left, to have a colour.
    [[nodiscard]] testing::AssertionResult shows(int x, int y, Rgba color) const;
    [[nodiscard]] testing::AssertionResult says(std::string_view text) const;
    /// Runs xdotool; "WINDOW" stands for the window.
    std::string xdotool(Arguments arguments) const;
    [[nodiscard]] Process& process() { return limn_; }
    [[nodiscard]] XServer& server() { return server_; }

private:
    XServer server_;
    Process limn_;
    std::string window_;
};

}  // namespace limn::test
