#include "stage/crash_guard.hpp"

#include <array>
#include <csetjmp>
#include <csignal>
#include <vector>

namespace limn::stage {
namespace {

thread_local sigjmp_buf* way_out = nullptr;
std::array<struct sigaction, NSIG> earlier_handlers;

void on_crash(int signal) {
    if (way_out) siglongjmp(*way_out, signal);
    sigaction(signal, &earlier_handlers[static_cast<std::size_t>(signal)], nullptr);
    raise(signal);
}

bool install_handlers() {
    struct sigaction action {};
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL})
        sigaction(signal, &action, &earlier_handlers[static_cast<std::size_t>(signal)]);
    return true;
}

/// Endless recursion leaves no room on the thread's own stack for the handler.
class SpareStack {
public:
    SpareStack() {
        const stack_t stack{.ss_sp = bytes_.data(), .ss_size = bytes_.size()};
        sigaltstack(&stack, &earlier_);
    }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;
    ~SpareStack() { sigaltstack(&earlier_, nullptr); }

private:
    std::vector<char> bytes_ = std::vector<char>(1 << 16);
    stack_t earlier_{};
};

}  // namespace

std::string_view run_guarded(const std::function<void()>& code) {
    [[maybe_unused]] static const bool installed = install_handlers();
    thread_local const SpareStack spare;
    sigjmp_buf here;
    const int signal = sigsetjmp(here, 1);
    if (signal == 0) {
        way_out = &here;
        code();
    }
    way_out = nullptr;
    if (signal == 0) return {};
    return signal == SIGFPE ? "it divided a whole number by zero"
                            : "it used a bad pointer, or called itself without end";
}

}  // namespace limn::stage
