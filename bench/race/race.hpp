#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "limn/player.hpp"

namespace limn::bench {

constexpr Size screen{1280, 720};

template <class Work>
double milliseconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

[[nodiscard]] double median(std::vector<double> values);

/// Throws the first error.
void expect_clean(const Diagnostics& diagnostics);

/// One library, set up for one workload.
class Contender {
public:
    virtual ~Contender() = default;

    /// Waits until the pixels are there.
    virtual void draw(int frame) = 0;
    [[nodiscard]] virtual Image picture() = 0;
};

[[nodiscard]] std::unique_ptr<Contender> with_player(const std::filesystem::path& project,
                                                     const PlayerOptions& options = {});

struct Turn {
    double milliseconds = 0;  ///< The median frame.
    Image picture;            ///< Of `shown_frame`.
};

constexpr int shown_frame = 3;

[[nodiscard]] Turn take_turn(Contender& contender);

/// How a picture is compared with the first entry's.
struct Likeness {
    double slack = 0;  ///< The share of its squares whose mean colour may differ by more than 4/255.
    int side = 1;      ///< Of a square, in pixels.
};

/// For a floor, which does only a part of the work.
constexpr Likeness any_picture{.slack = 1};

struct Entry {
    std::string name;
    std::function<Turn()> run;
    Likeness likeness;
};

/// Gives each entry several turns, in rotation, and prints `{"WORKLOAD": {"ENTRY": best turn}}` on a line. Throws if a
/// picture is wrong.
void race(std::string_view workload, std::span<const Entry> entries);

/// For `main`: tunes malloc as the limn program does, for peers too, and turns an exception into an exit status.
int guarded(const std::function<void()>& work);

}  // namespace limn::bench
