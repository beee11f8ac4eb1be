#include "stage/feeds.hpp"

#include <algorithm>
#include <ctime>
#include <glm/gtc/type_ptr.hpp>

#include "core/text.hpp"

namespace limn::stage {
namespace {

using scene::Feed;
using scene::UniformValue;

// clang-format off
constexpr Keyword<std::size_t> key_codes[] = {
    {"Backspace", 8}, {"Tab", 9}, {"Return", 13}, {"Keypad Enter", 13}, {"Left Shift", 16}, {"Right Shift", 16},
    {"Left Ctrl", 17}, {"Right Ctrl", 17}, {"Left Alt", 18}, {"Right Alt", 18}, {"Pause", 19}, {"CapsLock", 20},
    {"Escape", 27}, {"Space", 32}, {"PageUp", 33}, {"PageDown", 34}, {"End", 35}, {"Home", 36}, {"Left", 37},
    {"Up", 38}, {"Right", 39}, {"Down", 40}, {"PrintScreen", 44}, {"Insert", 45}, {"Delete", 46}, {"Left GUI", 91},
    {"Right GUI", 92}, {"Application", 93}, {"Menu", 93}, {"Keypad *", 106}, {"Keypad +", 107}, {"Keypad -", 109},
    {"Keypad .", 110}, {"Keypad /", 111}, {"Numlock", 144}, {"ScrollLock", 145}, {";", 186}, {"=", 187}, {",", 188},
    {"-", 189}, {".", 190}, {"/", 191}, {"`", 192}, {"[", 219}, {"\\", 220}, {"]", 221}, {"'", 222},
};
// clang-format on

/// JavaScript's `keyCode`.
std::optional<std::size_t> key_code(std::string_view name) {
    if (const auto* row = find_named(key_codes, name)) return row->value;
    if (name.size() == 1) return std::isalnum(name[0]) != 0 ? std::optional<std::size_t>{name[0]} : std::nullopt;
    constexpr Keyword<std::size_t> numbered[] = {{"F", 111}, {"Keypad ", 96}};
    for (const auto& [stem, first] : numbered)
        if (name.starts_with(stem)) return first + parse_number<std::size_t>(name.substr(stem.size())).value_or(0);
    return std::nullopt;
}

UniformValue date_of(const Input& input, int first_month) {
    const double whole = std::floor(input.time);
    const std::time_t now = input.date + static_cast<std::time_t>(whole);
    std::tm parts{};
    gmtime_r(&now, &parts);
    return {parts.tm_year + 1900.0, static_cast<double>(parts.tm_mon + first_month), static_cast<double>(parts.tm_mday),
            parts.tm_hour * 3600 + parts.tm_min * 60 + parts.tm_sec + (input.time - whole)};
}

UniformValue matrix_of(const scene::UniformDesc& uniform, const Frame& frame) {
    const PassFrame& pass = frame.passes[static_cast<std::size_t>(uniform.value[0])];
    const auto product = pass.projection * pass.view;
    const auto matrix = uniform.inverse ? glm::inverse(product) : product;
    UniformValue value;
    std::copy_n(glm::value_ptr(matrix), value.size(), value.begin());
    return value;
}

std::optional<UniformValue> value_of(const scene::UniformDesc& uniform, const Frame& frame) {
    const Input& input = frame.input;
    const auto held = [&](MouseButton button) { return input.controls.held(button) ? 1.0 : 0.0; };
    const auto& drag = frame.gestures.drag;
    switch (uniform.feed) {
        case Feed::frame:
            return UniformValue{static_cast<double>(input.frame)};
        case Feed::frame_rate:
            return UniformValue{input.delta > 0 ? 1 / input.delta : frame.fps};
        case Feed::frame_length:
            return UniformValue{input.delta > 0 ? input.delta : 1 / frame.fps};
        case Feed::date:
            return date_of(input, 1);
        case Feed::date_from_zero:
            return date_of(input, 0);
        case Feed::mouse_buttons:
            return UniformValue{held(MouseButton::left), held(MouseButton::middle), held(MouseButton::right)};
        case Feed::mouse_drag:
            return UniformValue{drag.x, drag.y, drag.z, drag.w};
        case Feed::pass_matrix:
            return matrix_of(uniform, frame);
        default:
            return std::nullopt;
    }
}

}  // namespace

Gestures follow(Gestures gestures, const Controls& controls) {
    std::bitset<256> held;
    for (std::size_t key = 0; controls.keys.any() && key < key_names().size(); ++key)
        if (const auto code = controls.keys[key] ? key_code(key_names()[key]) : std::nullopt) held.set(*code);
    const auto pressed = held & ~gestures.keys[0];
    gestures.keys = {held, pressed, gestures.keys[2] ^ pressed};

    const bool down = controls.held(MouseButton::left);
    const bool was_down = std::exchange(gestures.dragging, down);
    const glm::vec2 at{controls.mouse_x, controls.mouse_y};
    auto& drag = gestures.drag;
    if (down && !was_down)
        drag = {at, at};
    else if (down)
        drag = {at, drag.z, -std::abs(drag.w)};
    else if (was_down)
        drag = {drag.x, drag.y, -std::abs(drag.z), -std::abs(drag.w)};
    return gestures;
}

glm::ivec3 extent_of(const scene::Project& project, scene::Index texture, Size window) {
    const scene::TextureDesc& desc = project.textures[texture];
    const Size size = desc.image    ? desc.image->size
                      : desc.texels ? desc.texels->size
                                    : project.framebuffers[desc.framebuffer].size_in(window);
    return {size.width, size.height, desc.shape == scene::TextureShape::volume ? desc.texels->layers : 1};
}

void feed_uniforms(const scene::Project& project, Frame& frame) {
    for (std::size_t shader = 0; shader < frame.uniforms.size(); ++shader)
        for (std::size_t i = 0; i < frame.uniforms[shader].size(); ++i)
            if (const auto value = value_of(project.shaders[shader].uniforms[i], frame))
                frame.uniforms[shader][i] = *value;
}

}  // namespace limn::stage
