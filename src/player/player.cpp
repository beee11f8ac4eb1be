#include "limn/player.hpp"

#include "gpu/host_state.hpp"
#include "player/engine.hpp"
#include "player/supersample.hpp"

namespace limn {
namespace {

/// Null when there is no state to keep.
std::unique_ptr<gpu::HostState> borrow(const player::Engine& engine) {
    return engine.borrows_context() && gpu::check_current_context() ? std::make_unique<gpu::HostState>() : nullptr;
}

}  // namespace

Player::Player(std::filesystem::path path, const PlayerOptions& options)
    : engine_{std::make_unique<player::Engine>(std::move(path), options)} {}
Player::Player(Player&&) noexcept = default;
Player& Player::operator=(Player&&) noexcept = default;
Player::~Player() = default;

Diagnostics Player::load() {
    const auto host = borrow(*engine_);
    return engine_->load();
}

bool Player::ready() const { return engine_->ready(); }
const std::vector<std::filesystem::path>& Player::files() const { return engine_->files(); }

Effects Player::step(const Input& input) {
    const auto host = borrow(*engine_);
    return engine_->step(input);
}

Diagnostics Player::seek(std::int64_t frame) {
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
