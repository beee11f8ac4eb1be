#include "tools/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <utility>

namespace limn::tools {
namespace {

auto system_failure(int error = errno) { return failure(std::generic_category().message(error)); }

int call_without_unwinding(const std::function<int()>& work) noexcept { return work(); }

}  // namespace

Child::Child() : output_{memfd_create("output", MFD_CLOEXEC)} {}

Child::~Child() {
    if (id_ > 0 && !ending_) {
        kill(id_, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
    }
    close_input();
    close(output_);
}

Result<std::unique_ptr<Child>> Child::run(std::vector<std::string> command) {
    auto child = std::make_unique<Child>();
    std::array<int, 2> ends{};
    if (child->output_ < 0 || pipe2(ends.data(), O_CLOEXEC) != 0) return system_failure();
    child->input_ = ends[1];
    fcntl(child->input_, F_SETPIPE_SZ, 1 << 20);  // Fewer switches between writer and reader.

    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, child->output_, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, child->output_, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&child->id_, words[0], &streams, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[0]);
    if (error != 0) return system_failure(error);
    return child;
}

Result<std::unique_ptr<Child>> Child::fork(const std::function<int()>& work) {
    auto child = std::make_unique<Child>();
    if (child->output_ < 0) return system_failure();
    std::fflush(nullptr);
    child->id_ = ::fork();
    if (child->id_ < 0) return system_failure();
    if (child->id_ > 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(child->output_, STDOUT_FILENO);
    dup2(child->output_, STDERR_FILENO);
    _exit(call_without_unwinding(work));
}

Result<> Child::feed(std::string_view bytes) const { return write_all(input_, bytes); }

void Child::close_input() {
    if (input_ >= 0) close(std::exchange(input_, -1));
}

std::optional<Child::Ending> Child::poll() {
    int status = 0;
    if (!ending_ && waitpid(id_, &status, WNOHANG) != 0)
        ending_ = WIFSIGNALED(status) ? Ending{.signal = WTERMSIG(status)} : Ending{.status = WEXITSTATUS(status)};
    if (!ending_) usleep(2'000);
    return ending_;
}

std::string Child::output() const {
    std::string text(std::size_t{1} << 16U, '\0');
    const auto count = pread(output_, text.data(), text.size(), 0);
    return text.substr(0, static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
}

Result<> write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto count = TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size()));
        if (count < 0) return system_failure();
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return {};
}

}  // namespace limn::tools
