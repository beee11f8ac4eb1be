#pragma once

#include <cstdint>
#include <glm/vec4.hpp>
#include <map>
#include <string>

#include "color/timeline.hpp"
#include "core/shared.hpp"
#include "scene/index.hpp"

namespace limn::scene {

struct ColorsDesc {
    std::string id;
    Shared<color::Description> description;
    std::map<std::string, color::ChannelId, std::less<>> names;  ///< The user's own.

    bool operator==(const ColorsDesc&) const = default;
};

/// A fixed colour, or a channel.
struct Paint {
    glm::vec4 fixed{1};
    Index colors = none;
    color::ChannelId channel = 0;

    bool operator==(const Paint&) const = default;
};

/// An entity's color-component and layer-component, with all that they inherit.
struct TintDesc {
    Index colors = none;
    color::Object object;
    bool detail = false;  ///< The whole entity takes the detail colour.
    Paint paint;
    bool additive = false;
    int layer = 0;
    float alpha = 1;

    bool operator==(const TintDesc&) const = default;
};

}  // namespace limn::scene
