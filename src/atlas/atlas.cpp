#include "atlas/atlas.hpp"

#include <algorithm>
#include <cmath>

#include "atlas/characters.hpp"
#include "core/keyword.hpp"

namespace limn::atlas {
namespace {

/// How many frames one round shows: a ping-pong does not repeat those at its ends.
std::size_t steps_in(const Animation& animation) {
    const auto count = animation.frames.size();
    const bool returns =
        animation.direction == Direction::pingpong || animation.direction == Direction::pingpong_reverse;
    return returns && count > 1 ? 2 * count - 2 : count;
}

const AnimationFrame& frame_of(const Animation& animation, std::size_t step) {
    const auto last = animation.frames.size() - 1;
    const auto index = step <= last ? step : 2 * last - step;
    const bool backwards =
        animation.direction == Direction::reverse || animation.direction == Direction::pingpong_reverse;
    return animation.frames[backwards ? last - index : index];
}

}  // namespace

int add_sprite(Atlas& atlas, Sprite sprite) {
    const auto [entry, is_new] = atlas.sprite_indexes.try_emplace(sprite.name, static_cast<int>(atlas.sprites.size()));
    if (is_new) atlas.sprites.emplace_back();
    atlas.sprites[static_cast<std::size_t>(entry->second)] = std::move(sprite);
    return entry->second;
}

const Font* find_font(const Atlas& atlas, std::optional<int> number) {
    const auto found = number ? atlas.fonts.find(*number) : atlas.fonts.begin();
    return found == atlas.fonts.end() ? nullptr : &found->second;
}

const Sprite* find_sprite(const Atlas& atlas, std::string_view name) {
    const auto& indexes = atlas.sprite_indexes;
    auto found = indexes.find(name);
    if (found == indexes.end()) found = indexes.find(composed(name));
    if (found == indexes.end()) found = indexes.find(decomposed(name));
    return found == indexes.end() ? nullptr : &atlas.sprites[static_cast<std::size_t>(found->second)];
}

const Animation* find_animation(const Atlas& atlas, std::string_view name) {
    return find_named(atlas.animations, name);
}

int sprite_at(const Animation& animation, double seconds) {
    const auto steps = steps_in(animation);
    double round = 0;
    for (std::size_t step = 0; step < steps; ++step) round += frame_of(animation, step).milliseconds;

    // Whole microseconds, so that a time such as 0.3, which a double cannot hold, falls on the frame it starts.
    double left = std::fmod(std::round(seconds * 1e6) / 1e3, round);
    if (left < 0) left += round;
    for (std::size_t step = 0; step < steps; ++step) {
        const auto& frame = frame_of(animation, step);
        left -= frame.milliseconds;
        if (left < 0) return frame.sprite;
    }
    return frame_of(animation, 0).sprite;
}

}  // namespace limn::atlas
