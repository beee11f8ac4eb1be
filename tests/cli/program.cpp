#include "cli/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>
#include <utility>

#include "core/text.hpp"

namespace limn::test {
namespace {

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

std::string limn_path() { return LIMN_PROGRAM; }

testing::AssertionResult holds(std::string_view text, std::string_view part) {
    return testing::AssertionResult{text.find(part) != text.npos} << "looked for '" << part << "' in:\n" << text;
}

testing::AssertionResult ended(const Finished& done, int status, std::string_view saying) {
    return testing::AssertionResult{done.status == status && holds(done.err, saying)} << "status " << done.status
                                                                                      << ": " << done.err;
}

Process::Process(const Arguments& command, const Arguments& environment) {
    auto words = Arguments{"env",
                           "--default-signal",
                           "-u",
                           "DISPLAY",
                           "-u",
                           "WAYLAND_DISPLAY",
                           "-u",
                           "DBUS_SESSION_BUS_ADDRESS",
                           "ALSOFT_DRIVERS=null",
                           "XDG_DATA_HOME=" + (streams_ / "data").native()} +
                 environment + command;
    std::vector<char*> pointers;
    for (auto& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, streams_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, streams_.write("err", "").c_str(), O_WRONLY, 0);
    const int error = posix_spawnp(&id_, "env", &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error{"cannot start " + command[0]};
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGTERM);
    if (!eventually([&] { return waitpid(id_, nullptr, WNOHANG) != 0; })) kill(id_, SIGKILL);
}

Finished Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

Finished Process::stop(int signal) {
    kill(id_, signal);
    return wait();
}

Finished run_limn(Arguments arguments, const Arguments& environment) {
    arguments.insert(arguments.begin(), limn_path());
    return Process{arguments, environment}.wait();
}

Image render(const std::filesystem::path& path, const Arguments& arguments) {
    const Folder folder;
    const auto done = run_limn(Arguments{"render", path, "-o", folder / "out.png"} + arguments);
    if (done.status != 0) throw std::runtime_error{done.err};
    return load_image(folder / "out.png");
}

bool eventually(const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(15ms);
    }
    return true;
}

XServer::XServer()
    : process_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}} {
    if (!eventually([&] { return process_.out().ends_with('\n'); }))
        throw std::runtime_error{"Xvfb: " + process_.err()};
    display_ = "DISPLAY=:" + std::string{trim(process_.out())};
}

void XServer::stop() { process_.stop(SIGTERM); }

LiveWindow::LiveWindow(const Arguments& arguments, const Arguments& environment,
                       const std::filesystem::path& working_folder)
    : limn_{Arguments{"env", "-C", working_folder, limn_path(), "run"} + arguments,
            Arguments{server_.display()} + environment} {
    const auto found = [&] {
        window_ = trim(xdotool({"search", "--onlyvisible", "--pid", std::to_string(limn_.id())}));
        return !window_.empty();
    };
    if (!eventually(found)) throw std::runtime_error{"no window opened: " + limn_.err()};
    xdotool({"windowmove", "WINDOW", "0", "0", "windowfocus", "WINDOW"});
}

std::string LiveWindow::xdotool(Arguments arguments) const {
    std::ranges::replace(arguments, "WINDOW", window_);
    return Process{Arguments{"xdotool"} + arguments, {server_.display()}}.wait().out;
}

Image LiveWindow::screenshot() const {
    const Folder folder;
    Process{{"import", "-silent", "-window", window_, "-depth", "8", folder / "shot.ppm"}, {server_.display()}}.wait();
    return load_image(folder / "shot.ppm");
}

testing::AssertionResult LiveWindow::shows(int x, int y, Rgba color) const {
    Rgba seen;
    const auto matches = [&] {
        const Image shot = screenshot();
        return x < shot.size.width && y < shot.size.height && (seen = shot.at(x, y)) == color;
    };
    if (eventually(matches)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it shows " << testing::PrintToString(seen) << "\n" << limn_.err();
}

testing::AssertionResult LiveWindow::says(std::string_view text) const {
    eventually([&] { return bool{holds(limn_.err(), text)}; });
    return holds(limn_.err(), text);
}

}  // namespace limn::test
