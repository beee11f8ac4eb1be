#include "limn/player.hpp"

#include "player/engine.hpp"
#include "player/supersample.hpp"

namespace limn {

Player::Player(std::filesystem::path path, const PlayerOptions& options)
    : engine_{std::make_unique<player::Engine>(std::move(path), options)} {}
Player::Player(Player&&) noexcept = default;
Player& Player::operator=(Player&&) noexcept = default;
Player::~Player() = default;

Diagnostics Player::load() { return engine_->load(); }
bool Player::ready() const { return engine_->ready(); }
const std::vector<std::filesystem::path>& Player::files() const { return engine_->files(); }

Effects Player::step(const Input& input) { return engine_->step(input); }
Diagnostics Player::seek(std::int64_t frame) { return engine_->seek(frame); }

Effects Player::quit() { return engine_->quit(); }

void Player::finish() {
    if (engine_->renderer()) gpu::Renderer::finish();
}

Image Player::capture() {
    auto* renderer = engine_->renderer();
    return renderer ? player::average_samples(renderer->capture(), engine_->density()) : Image{};
}

Size Player::size() const { return engine_->first_input().size; }
bool Player::animated() const { return engine_->animated(); }
int Player::draw_calls() const { return engine_->draw_calls(); }

std::string Player::renderer() const {
    const auto* renderer = engine_->renderer();
    return renderer ? renderer->capabilities().renderer : "";
}

}  // namespace limn
