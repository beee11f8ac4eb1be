#include <fmt/core.h>

#include <algorithm>

#include "atlas/json.hpp"
#include "atlas/limits.hpp"
#include "atlas/readers.hpp"
#include "core/keyword.hpp"
#include "core/searching.hpp"
#include "core/text.hpp"

namespace limn::atlas {
namespace {

using Kind = Json::Kind;

constexpr Keyword<Kind> kinds[] = {{"true or false", Kind::boolean},
                                   {"a number", Kind::number},
                                   {"a string", Kind::string},
                                   {"an array", Kind::array},
                                   {"an object", Kind::object}};
constexpr Keyword<Direction> directions[] = {{"forward", Direction::forward},
                                             {"reverse", Direction::reverse},
                                             {"pingpong", Direction::pingpong},
                                             {"pingpong_reverse", Direction::pingpong_reverse}};

class SheetReader {
public:
    SheetReader(Report& report, const PageLoader& load) : report_{report}, load_{load} {}

    Atlas read(const Json& root) {
        const auto errors = report_.error_count();
        const Json* meta = optional(root, "meta", Kind::object);
        const Json* textures = optional(root, "textures", Kind::array);
        if (!textures || textures->items.empty()) {
            read_page(root, meta ? *meta : root, OwnStem::allowed);
        } else if (std::ssize(textures->items) > limits::pages) {
            report_.error("too-large", textures->span, fmt::format("a sheet may have {} pages", limits::pages));
        } else {
            for (const auto& page : textures->items)
                if (is(page, Kind::object))
                    read_page(page, page, textures->items.size() == 1 ? OwnStem::allowed : OwnStem::refused);
        }
        // Frames that failed to read would make good animations look wrong.
        if (atlas_.sprites.empty() && report_.error_count() != errors) return {};

        if (const Json* tags = meta ? optional(*meta, "frameTags", Kind::array) : nullptr)
            for (const auto& tag : tags->items) read_tag(tag);
        if (const Json* animations = optional(root, "animations", Kind::object))
            for (const auto& names : animations->items) read_frame_list(names);
        if (timed_ && atlas_.animations.empty()) atlas_.animations.push_back({"default", frames_});
        return std::move(atlas_);
    }

private:
    void read_page(const Json& page, const Json& facts, OwnStem own_stem) {
        const Json* frames = page.find("frames");
        if (!frames) return report_missing(page, "frames");
        if (frames->kind != Kind::object && !is(*frames, Kind::array)) return;

        const Json* image = optional(facts, "image", Kind::string);
        atlas_.pages.push_back(load_(image ? image->text : "", (image ? *image : facts).span, own_stem));
        for (const auto& frame : frames->items)
            if (is(frame, Kind::object)) read_frame(frame, frames->kind == Kind::object);
    }

    void read_frame(const Json& frame, bool keyed) {
        Sprite sprite{.name = frame.key, .page = static_cast<int>(atlas_.pages.size()) - 1};
        if (const Json* name = keyed ? nullptr : required(frame, "filename", Kind::string)) sprite.name = name->text;
        if (const Json* rotated = optional(frame, "rotated", Kind::boolean)) sprite.rotated = rotated->number != 0;
        if (const Json* place = required(frame, "frame", Kind::object)) {
            sprite.region = {whole(*place, "x"), whole(*place, "y"), whole(*place, "w", 0), whole(*place, "h", 0)};
            auto stored = sprite.region;
            if (sprite.rotated) std::swap(stored.width, stored.height);
            check_overhang(stored, atlas_.pages.back(), place->span, report_);
        }
        if (const Json* trim = optional(frame, "spriteSourceSize", Kind::object)) {
            sprite.left = whole(*trim, "x");
            sprite.top = whole(*trim, "y");
        }
        const Json* size = optional(frame, "sourceSize", Kind::object);
        sprite.size = size ? Size{whole(*size, "w", 0), whole(*size, "h", 0)}
                           : Size{sprite.left + sprite.region.width, sprite.top + sprite.region.height};

        // Tags count the items of an array even when their names repeat.
        if (!keyed) atlas_.sprite_indexes.erase(sprite.name);
        AnimationFrame shown{.sprite = add_sprite(atlas_, std::move(sprite))};
        if (frame.find("duration")) {
            shown.milliseconds = whole(frame, "duration", 0, limits::frame_milliseconds);
            timed_ = true;
        }
        frames_.resize(atlas_.sprites.size());
        frames_[static_cast<std::size_t>(shown.sprite)] = shown;
    }

    void read_tag(const Json& tag) {
        const Json* name = is(tag, Kind::object) ? required(tag, "name", Kind::string) : nullptr;
        if (!name) return;
        Animation animation{.name = name->text};
        if (const Json* direction = optional(tag, "direction", Kind::string)) {
            if (const auto* known = find_named(directions, direction->text))
                animation.direction = known->value;
            else
                report_.error("unknown-keyword", direction->span,
                              fmt::format("unknown direction '{}'", direction->text),
                              suggest(direction->text, names_in(directions)));
        }

        constexpr int most = std::numeric_limits<int>::max();
        const auto from = static_cast<std::size_t>(whole(tag, "from", 0, most));
        const auto to = static_cast<std::size_t>(whole(tag, "to", 0, most));
        // Aseprite keeps a tag's numbers when only some of the frames are exported.
        if (from > to || to >= frames_.size()) {
            report_.warning("bad-tag", name->span,
                            fmt::format("the tag is skipped: it runs from frame {} to {}, and the sheet has {}", from,
                                        to, frames_.size()),
                            "frames count from 0; export the sheet with all its frames");
        } else if (spend_frames(to - from + 1, tag)) {
            const auto frames = std::span{frames_}.subspan(from, to - from + 1);
            animation.frames.assign(frames.begin(), frames.end());
            atlas_.animations.push_back(std::move(animation));
        }
    }

    void read_frame_list(const Json& names) {
        if (!is(names, Kind::array) || !spend_frames(names.items.size(), names)) return;
        Animation animation{.name = names.key};
        for (const auto& name : names.items) {
            if (!is(name, Kind::string)) continue;
            if (const auto found = atlas_.sprite_indexes.find(name.text); found != atlas_.sprite_indexes.end())
                animation.frames.push_back(frames_[static_cast<std::size_t>(found->second)]);
            else
                report_.warning("unknown-sprite", name.span, fmt::format("the sheet has no frame '{}'", name.text),
                                worth_searching(atlas_.sprites.size(), unknown_frames_++)
                                    ? suggest(name.text, names_in(atlas_.sprites))
                                    : "");
        }
        if (!animation.frames.empty()) atlas_.animations.push_back(std::move(animation));
    }

    bool spend_frames(std::size_t count, const Json& where) {
        animated_frames_ += count;
        if (animated_frames_ <= limits::animation_frames) return true;
        report_.error("too-large", where.span,
                      fmt::format("a sheet's animations may total {} frames", limits::animation_frames));
        return false;
    }

    bool is(const Json& value, Kind kind) {
        if (value.kind == kind) return true;
        const auto subject = value.key.empty() ? "this" : fmt::format("'{}'", value.key);
        report_.error("bad-value", value.span, fmt::format("{} must be {}", subject, name_of(kinds, kind)));
        return false;
    }

    const Json* optional(const Json& object, std::string_view key, Kind kind) {
        const Json* value = object.find(key);
        return value && is(*value, kind) ? value : nullptr;
    }

    const Json* required(const Json& object, std::string_view key, Kind kind) {
        if (!object.find(key)) report_missing(object, key);
        return optional(object, key, kind);
    }

    void report_missing(const Json& object, std::string_view key) {
        report_.error("missing-key", object.span, fmt::format("this object has no '{}'", key),
                      "export the sheet again as 'JSON (Hash)' or 'JSON (Array)'");
    }

    int whole(const Json& object, std::string_view key, int least = -limits::measure, int most = limits::measure) {
        const Json* value = required(object, key, Kind::number);
        if (!value) return 0;
        if (value->number >= least && value->number <= most) return static_cast<int>(std::lround(value->number));
        report_.error("bad-value", value->span, fmt::format("'{}' must be from {} to {}", key, least, most));
        return 0;
    }

    Report& report_;
    const PageLoader& load_;
    Atlas atlas_;
    std::vector<AnimationFrame> frames_;  ///< One for each sprite.
    bool timed_ = false;
    std::size_t animated_frames_ = 0;
    std::size_t unknown_frames_ = 0;
};

}  // namespace

Atlas read_json_sheet(const Source& source, Report& report, const PageLoader& load) {
    const auto root = parse_json(source, report);
    return root ? SheetReader{report, load}.read(*root) : Atlas{};
}

}  // namespace limn::atlas
