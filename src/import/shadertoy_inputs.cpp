#include "import/shadertoy_inputs.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/keyword.hpp"
#include "core/text.hpp"

namespace limn::import {
namespace fs = std::filesystem;
namespace {

enum class Kind { buffer, keyboard, texture, cubemap, volume, video, webcam, sound };

constexpr Keyword<Kind> kinds[] = {
    {"buffer", Kind::buffer},     {"keyboard", Kind::keyboard}, {"texture", Kind::texture}, {"cubemap", Kind::cubemap},
    {"volume", Kind::volume},     {"video", Kind::video},       {"webcam", Kind::webcam},   {"music", Kind::sound},
    {"musicstream", Kind::sound}, {"mic", Kind::sound}};

/// One input, under the API's names or the site's.
class Input {
public:
    Input(Writer& writer, const Json& input, int channel)
        : writer_{writer},
          input_{input},
          sampler_{input.find("sampler") ? *input.find("sampler") : input},
          name_{fmt::format("iChannel{}", channel)},
          path_key_{input.find("src") ? "src" : "filepath"},
          place_{place_of(input, path_key_)} {}

    std::optional<Channel> add() {
        const auto* key = input_.find("ctype") ? "ctype" : "type";
        const auto* kind = find_named(kinds, text_of(input_, key));
        if (!kind)
            return refuse("unknown-keyword", place_of(input_, key),
                          fmt::format("unknown kind of input '{}'", text_of(input_, key)),
                          suggest(text_of(input_, key), names_in(kinds)));
        const bool cube = kind->value == Kind::cubemap;
        if (const auto buffer = cube || kind->value == Kind::buffer ? framebuffer_named(input_) : std::nullopt)
            return bound(*buffer, *buffer == "CUBE-A" ? "samplerCube" : "sampler2D");
        switch (kind->value) {
            case Kind::buffer:
                return refuse("unknown-id", place_of(input_, "id"), "this is not the id of a buffer",
                              "Buffer A to D are 257 to 260");
            case Kind::keyboard:
                return built_in("KEYBOARD", "keyboard");
            case Kind::sound:
                warn("limn hears no sound, so this input is silence");
                return built_in("SILENCE", "silence");
            case Kind::cubemap:
                return add_cube();
            case Kind::volume:
                return add_volume();
            default:
                return add_picture(kind->value);
        }
    }

private:
    std::optional<Channel> add_picture(Kind kind) {
        auto picture = writer_.picture_setting(name_);
        const auto other = fmt::format("--set {}=PICTURE", name_);
        if (!picture && kind == Kind::video)
            return refuse("missing-file", place_, fmt::format("{} is a video, which limn does not play", name_),
                          fmt::format("give a still picture with {}", other));
        if (!picture && kind == Kind::webcam) {
            warn("limn uses no camera, so this input is the test card", fmt::format("give a picture with {}", other));
            return bound(writer_.test_card());
        }
        if (!picture) picture = stock_file(0);
        if (!picture) return std::nullopt;
        const auto id = id_for("PICTURE", picture->file);
        if (!writer_.has(id)) add_colors(writer_.texture(id, *picture));
        return bound(id);
    }

    std::optional<Channel> add_cube() {
        std::vector<Picture> faces;
        for (int face = 0; face < 6; ++face)
            if (auto picture = stock_file(face)) faces.push_back(std::move(*picture));
        if (faces.size() < 6) return std::nullopt;
        // Turning each face over turns the whole cube over.
        if (is_set(sampler_, "vflip")) std::swap(faces[2], faces[3]);
        const auto id = id_for("CUBE", faces[0].file);
        if (!writer_.has(id)) add_colors(writer_.cube(id, faces));
        return bound(id, "samplerCube");
    }

    std::optional<Channel> add_volume() {
        const auto volume = stock_file(0);
        if (!volume) return std::nullopt;
        const auto id = id_for("VOLUME", volume->file);
        if (!writer_.has(id))
            writer_.resource("texture", id, place_).add("volume = {}", writer_.add_media(volume->file, place_));
        return bound(id, "sampler3D");
    }

    void add_colors(Block& texture) const {
        texture.add("flip = {}", is_set(sampler_, "vflip"));
        if (is_set(sampler_, "srgb")) texture.add("srgb = true");
    }

    /// Inputs that read one file in one way share a texture.
    [[nodiscard]] std::string id_for(std::string_view kind, const fs::path& file) const {
        return writer_.id_for(
            kind, fmt::format("{} {} {}", file.native(), is_set(sampler_, "vflip"), is_set(sampler_, "srgb")));
    }

    /// The site keeps the later faces of a cube beside the first, as NAME_1.jpg and so on.
    std::optional<Picture> stock_file(int face) {
        auto on_site = resolve_path({}, text_of(input_, path_key_));
        if (face > 0)
            on_site.replace_filename(
                fmt::format("{}_{}{}", on_site.stem().native(), face, on_site.extension().native()));
        const auto given = writer_.setting("media");
        const auto folder = given ? resolve_path({}, *given) : writer_.folder() / "media";
        for (const auto& file : {folder / on_site.filename(), folder / "a" / on_site.filename()})
            if (writer_.loader().exists(file)) return Picture{file, place_};
        return refuse(
            "missing-file", place_,
            fmt::format("{} needs '{}', which Shadertoy leaves out of an export", name_, on_site.filename().native()),
            fmt::format("save https://www.shadertoy.com/{} as {}, or name its folder with --set media=FOLDER",
                        on_site.relative_path().native(), (folder / on_site.filename()).native()));
    }

    Channel built_in(std::string_view id, std::string_view name) {
        if (!writer_.has(id)) writer_.resource("texture", id).add("built-in = {}", name);
        return bound(id);
    }

    [[nodiscard]] Channel bound(std::string_view id, std::string_view type = "sampler2D") const {
        const auto choose = [&](std::string_view key, std::initializer_list<std::string_view> choices) {
            const auto* found = std::ranges::find(choices, text_of(sampler_, key));
            return found == choices.end() ? *choices.begin() : *found;
        };
        return {std::string{id},
                fmt::format("{} {}", choose("filter", {"linear", "nearest", "mipmap"}),
                            choose("wrap", {"clamp", "repeat", "mirror"})),
                type};
    }

    void warn(std::string message, std::string help = {}) const {
        writer_.report().warning("stand-in", place_, std::move(message), std::move(help));
    }

    std::nullopt_t refuse(std::string_view code, Span place, std::string message, std::string help) const {
        writer_.report().error(code, place, std::move(message), std::move(help));
        return std::nullopt;
    }

    Writer& writer_;
    const Json& input_;
    const Json& sampler_;
    std::string name_;
    std::string_view path_key_;
    Span place_;
};

}  // namespace

std::optional<std::string> framebuffer_named(const Json& port) {
    constexpr Keyword<std::string_view> buffers[] = {
        {"257", "BUFFER-A"},    {"258", "BUFFER-B"},    {"259", "BUFFER-C"},    {"260", "BUFFER-D"},
        {"4dXGR8", "BUFFER-A"}, {"XsXGR8", "BUFFER-B"}, {"4sXGR8", "BUFFER-C"}, {"XdfGR8", "BUFFER-D"},
        {"41", "CUBE-A"},       {"4dX3Rr", "CUBE-A"}};
    const auto* found = find_named(buffers, text_of(port, "id"));
    return found ? std::optional{std::string{found->value}} : std::nullopt;
}

std::optional<Channel> add_input(Writer& writer, const Json& input, int channel) {
    return Input{writer, input, channel}.add();
}

}  // namespace limn::import
