#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace limn::tools {

/// A child process whose output is kept. It is killed if it outlives this.
class Child {
public:
    struct Ending {
        int status = 0;
        int signal = 0;  ///< Not 0 if one killed it.
    };

    /// Runs a program from the PATH, with no shell and out of reach of Ctrl-C. `feed` writes to its standard input.
    [[nodiscard]] static Result<std::unique_ptr<Child>> run(std::vector<std::string> command);
    /// Calls `work` in a copy of this process, which must have one thread. Its result is the exit status.
    [[nodiscard]] static Result<std::unique_ptr<Child>> fork(const std::function<int()>& work);

    Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    [[nodiscard]] Result<> feed(std::string_view bytes) const;
    void close_input();
    /// Empty while it still runs. Waits a few milliseconds at most.
    [[nodiscard]] std::optional<Ending> poll();
    /// The start of what it wrote to its standard output and error.
    [[nodiscard]] std::string output() const;

private:
    pid_t id_ = 0;
    int input_ = -1;
    int output_ = -1;
    std::optional<Ending> ending_;
};

[[nodiscard]] Result<> write_all(int descriptor, std::string_view bytes);

}  // namespace limn::tools
