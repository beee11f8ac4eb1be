#include "limn/player.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"
#include "gpu/host_state.hpp"
#include "player/engine.hpp"
#include "player/supersample.hpp"

namespace limn {
namespace {

/// Null when there is no state to keep.
std::unique_ptr<gpu::HostState> borrow(const player::Engine& engine) {
    return engine.borrows_context() && gpu::check_current_context() ? std::make_unique<gpu::HostState>() : nullptr;
}

/// What keeps a call from being carried out. The command line has checked as much; a program may not have.
Diagnostics misuse(const player::Engine& engine, std::optional<Size> size, std::int64_t frame = 0) {
    Diagnostics found;
    const auto within = [&](std::string_view what, auto value, auto lowest, auto highest) {
        if (!(value >= lowest && value <= highest))
            found.push_back({.code = "misuse",
                             .message = fmt::format("{} is {}", what, value),
                             .help = fmt::format("it must be from {} to {}", lowest, highest)});
    };
    if (size) within("the width", size->width, 1, limits::image_side);
    if (size) within("the height", size->height, 1, limits::image_side);
    within("the frame", frame, 0, limits::last_frame);
    within("the option fps", engine.options().fps, limits::lowest_fps, limits::highest_fps);
    within("the option supersample", engine.options().supersample, 1, limits::supersample);
    if (engine.held_by_another_thread())
        found.push_back({.code = "misuse",
                         .message = "this player has drawn on another thread",
                         .help = "only 'load' may be the last call before a player changes threads"});
    return found;
}

}  // namespace

Player::Player(std::filesystem::path path, const PlayerOptions& options)
    : engine_{std::make_unique<player::Engine>(std::move(path), options)} {}
Player::Player(Player&&) noexcept = default;
Player& Player::operator=(Player&&) noexcept = default;
Player::~Player() = default;

Diagnostics Player::load() {
    if (auto refused = misuse(*engine_, engine_->options().size); !refused.empty()) return refused;
    const auto host = borrow(*engine_);
    auto problems = engine_->load();
    engine_->release_context();
    return problems;
}

bool Player::ready() const { return engine_->ready(); }
const std::vector<std::filesystem::path>& Player::files() const { return engine_->files(); }

Effects Player::step(const Input& input) {
    if (auto refused = misuse(*engine_, input.size, input.frame); !refused.empty())
        return {.diagnostics = std::move(refused)};
    const auto host = borrow(*engine_);
    return engine_->step(input);
}

Diagnostics Player::seek(std::int64_t frame) {
    if (auto refused = misuse(*engine_, {}, frame); !refused.empty()) return refused;
    const auto host = borrow(*engine_);
    return engine_->seek(frame);
}

Effects Player::quit() { return engine_->quit(); }

void Player::finish() {
    if (engine_->renderer()) gpu::Renderer::finish();
}

Image Player::capture() {
    const auto host = borrow(*engine_);
    auto* renderer = engine_->renderer();
    return renderer ? player::average_samples(renderer->capture(), engine_->density()) : Image{};
}

void Player::present() {
    if (const auto host = borrow(*engine_); host && ready())
        engine_->renderer()->present_over(host->framebuffer(), host->viewport());
}

Size Player::size() const { return engine_->first_input().size; }
bool Player::animated() const { return engine_->animated(); }
int Player::draw_calls() const { return engine_->draw_calls(); }

std::string Player::renderer() const {
    const auto* renderer = engine_->renderer();
    return renderer ? renderer->capabilities().renderer : "";
}

}  // namespace limn
