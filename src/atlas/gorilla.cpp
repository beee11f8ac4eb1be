#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "atlas/limits.hpp"
#include "atlas/readers.hpp"
#include "core/keyword.hpp"
#include "core/text.hpp"

namespace limn::atlas {
namespace {

constexpr Keyword<float FontMetrics::*> metric_keys[] = {{"lineheight", &FontMetrics::line_height},
                                                         {"spacelength", &FontMetrics::space_width},
                                                         {"letterspacing", &FontMetrics::letter_spacing},
                                                         {"monowidth", &FontMetrics::mono_width},
                                                         {"baseline", &FontMetrics::baseline}};
constexpr std::string_view font_keys[] = {"lineheight", "spacelength", "letterspacing", "monowidth",       "baseline",
                                          "range",      "offset",      "glyph_",        "verticaloffset_", "kerning_"};
constexpr std::string_view texture_keys[] = {"file", "whitepixel"};
constexpr std::string_view section_names[] = {"Texture", "Sprites"};

struct Line {
    std::string_view text;
    std::string_view key;
    std::string_view values;
};

struct Numbers {
    std::array<double, 5> values{};
    std::size_t count = 0;

    [[nodiscard]] int whole(std::size_t index) const { return static_cast<int>(values.at(index)); }
    [[nodiscard]] char32_t code(std::size_t index) const {
        return static_cast<char32_t>(std::clamp<double>(values.at(index), 0, limits::code_point + 1));
    }
    [[nodiscard]] Region region() const { return {whole(0), whole(1), whole(2), whole(3)}; }
};

template <class T>
struct Located {
    T value;
    Span span;
};

/// A font's lines, gathered first because their order has no meaning.
struct FontLines {
    Span header;
    std::map<std::string_view, float> metrics;
    std::optional<Numbers> range;
    Numbers offset;
    std::map<char32_t, Located<Glyph>> glyphs;
    std::map<char32_t, int> lefts;
    std::map<char32_t, int> tops;
    std::vector<KerningPair> pairs;  ///< With the key's character on the right.
};

class GorillaReader {
public:
    GorillaReader(const Source& source, Report& report) : source_{source}, report_{report} {}

    Atlas read(const PageLoader& load, std::optional<KerningKey> stated) {
        for (std::string_view rest = source_.text; !rest.empty();) read_line(take_line(rest));

        if (image_name_.empty()) {
            report_.error("missing-key", source_.start(), "the atlas names no image",
                          "add a [Texture] section with a line such as 'file atlas.png'");
            return {};
        }
        const auto& page = atlas_.pages.emplace_back(load(image_name_, source_.span(image_name_), OwnStem::refused));
        if (page && white_) place_white_pixel(*page);
        for (std::size_t index = 0; index < sprite_spans_.size(); ++index)
            check_overhang(atlas_.sprites[index].region, page, sprite_spans_[index], report_);

        const auto key = stated.value_or(vote_.winner());
        if (!stated && key == KerningKey::left)
            report_.warning("kerning-direction", first_pair_,
                            "the 'kerning_' keys are read as the left character of each pair, not the usual right",
                            "if text looks wrongly spaced, state the direction where the atlas is named");
        for (auto& [number, lines] : fonts_) atlas_.fonts.emplace(number, finish_font(lines, key));
        return std::move(atlas_);
    }

private:
    enum class Section { none, unknown, texture, font, sprites };

    void read_line(std::string_view whole) {
        Line line{.text = trim(whole.substr(0, whole.find('#')))};
        if (line.text.empty() || line.text.starts_with('@')) return;
        line.values = line.text;
        line.key = take_word(line.values);

        if (line.text.starts_with('[') && (line.text.ends_with(']') || line.values.empty()))
            open_section(line.text);
        else if (section_ == Section::texture)
            read_texture_line(line);
        else if (section_ == Section::font)
            read_font_line(line);
        else if (section_ == Section::sprites)
            read_sprite(line);
        else if (section_ == Section::none)
            warn("outside-section", line.text, "this line is in no section",
                 "put it below [Texture], [Font.N] or [Sprites]");
    }

    void open_section(std::string_view header) {
        const auto name = header.ends_with(']') ? lower_case(trim(header.substr(1, header.size() - 2))) : "";
        const int number = name.starts_with("font.") ? parse_number<int>(name.substr(5)).value_or(-1) : -1;
        section_ = Section::unknown;
        if (name == "texture") {
            section_ = Section::texture;
        } else if (name == "sprites" || name == "sprite") {
            section_ = Section::sprites;
        } else if (number < 0) {
            const auto meant = nearest(name, section_names);
            warn("unknown-section", header, fmt::format("unknown section '{}' is skipped", header),
                 meant ? fmt::format("did you mean '[{}]'?", *meant)
                       : "use [Texture], [Sprites] or one such as [Font.14]");
        } else if (fonts_.size() == limits::fonts && !fonts_.contains(number)) {
            report_.error("too-large", source_.span(header), fmt::format("an atlas may hold {} fonts", limits::fonts));
        } else {
            section_ = Section::font;
            font_ = &fonts_.try_emplace(number, FontLines{.header = source_.span(header)}).first->second;
        }
    }

    void read_texture_line(const Line& line) {
        if (equal_ignoring_case(line.key, "file")) {
            const auto name = trim(line.values.substr(0, line.values.find('~')));
            if (name.empty()) return warn_of_values(line.text, line, "NAME");
            image_name_ = name;
        } else if (equal_ignoring_case(line.key, "whitepixel")) {
            if (const auto place = numbers(line, "X Y")) white_ = {*place, source_.span(line.text)};
        } else {
            warn_of_key(line.key, texture_keys);
        }
    }

    void read_sprite(const Line& line) {
        const auto values = rectangle(line, "X Y W H");
        if (!values) return;
        const auto region = values->region();
        const int index = add_sprite(
            atlas_, {.name = std::string{line.key}, .region = region, .size = {region.width, region.height}});
        sprite_spans_.resize(atlas_.sprites.size());
        sprite_spans_[static_cast<std::size_t>(index)] = source_.span(line.text);
    }

    void read_font_line(const Line& line) {
        const auto key = lower_case(line.key);
        const auto prefix = std::string_view{key}.substr(0, key.find('_') + 1);
        const auto code = parse_number<std::uint32_t>(std::string_view{key}.substr(prefix.size()));
        if (code && read_character_line(line, prefix, *code)) return;

        if (const auto* metric = find_named(metric_keys, key)) {
            if (const auto value = measures(line, "PIXELS"))
                font_->metrics[metric->name] = static_cast<float>(value->values[0]);
        } else if (key == "range") {
            if (const auto range = numbers(line, "FIRST LAST")) font_->range = range;
        } else if (key == "offset") {
            if (const auto offset = measures(line, "X Y")) font_->offset = *offset;
        } else if (!code && std::ranges::count(font_keys, prefix) > 0) {
            warn("bad-value", line.key, fmt::format("'{}' does not end in a character code", line.key),
                 fmt::format("write the code in decimal, as in '{}65' for A", prefix));
        } else if (key != "kerning" && key != "linespacing" && key != "scale") {
            warn_of_key(line.key.substr(0, code ? prefix.size() : key.size()), font_keys);
        }
    }

    /// False when the prefix is not one that takes a character code.
    bool read_character_line(const Line& line, std::string_view prefix, char32_t code) {
        if (prefix == "glyph_") {
            if (const auto values = rectangle(line, "X Y W H [ADVANCE]"))
                font_->glyphs[code] = {
                    {.code = code, .region = values->region(), .advance = values->whole(values->count > 4 ? 4 : 2)},
                    source_.span(line.text)};
        } else if (prefix == "verticaloffset_" || prefix == "horizontaloffset_") {
            if (const auto shift = measures(line, "PIXELS"))
                (prefix == "verticaloffset_" ? font_->tops : font_->lefts)[code] = shift->whole(0);
        } else if (prefix == "kerning_") {
            const auto pair = measures(line, "CODE AMOUNT", 1);
            if (!pair) return true;
            font_->pairs.push_back({pair->code(0), code, static_cast<std::int16_t>(pair->whole(1))});
            vote_.count(code, pair->code(0));
            if (first_pair_.file == FileId::none) first_pair_ = source_.span(line.text);
        } else {
            return false;
        }
        return true;
    }

    /// `form` has a word for each value; a last one in brackets may be left out.
    std::optional<Numbers> numbers(const Line& line, std::string_view form) {
        const auto most = static_cast<std::size_t>(std::ranges::count(form, ' ')) + 1;
        Numbers found;
        auto rest = line.values;
        for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
            const auto value = parse_number<double>(word);
            if (!value) {
                warn_of_values(word, line, form);
                return std::nullopt;
            }
            if (found.count == most) {
                warn("extra-value", word, "values from here on are ignored",
                     fmt::format("write '{} {}'", line.key, form));
                break;
            }
            found.values.at(found.count++) = *value;
        }
        if (found.count + (form.ends_with(']') ? 1 : 0) >= most) return found;
        warn_of_values(line.text, line, form);
        return std::nullopt;
    }

    /// Numbers that are pixels, after the first `codes` of them.
    std::optional<Numbers> measures(const Line& line, std::string_view form, std::size_t codes = 0) {
        const auto found = numbers(line, form);
        const auto fits = [](double value) { return std::abs(value) <= limits::measure; };
        if (!found || std::ranges::all_of(std::span{found->values}.subspan(codes), fits)) return found;
        report_.error("too-large", source_.span(trim(line.values)),
                      fmt::format("a measure must be within {} pixels", limits::measure));
        return std::nullopt;
    }

    std::optional<Numbers> rectangle(const Line& line, std::string_view form) {
        const auto found = measures(line, form);
        if (!found || (found->whole(2) >= 0 && found->whole(3) >= 0)) return found;
        warn("bad-value", line.text, "a rectangle of negative size is skipped",
             "give its top left corner, width and height");
        return std::nullopt;
    }

    void place_white_pixel(const Image& page) {
        const auto& [place, span] = *white_;
        const double x = place.values[0];
        const double y = place.values[1];
        const bool inside = x >= 0 && y >= 0 && x < page.size.width && y < page.size.height;
        if (inside && page.at(place.whole(0), place.whole(1)) == Rgba{255, 255, 255, 255})
            atlas_.white_pixel = {place.whole(0), place.whole(1), 1, 1};
        else
            report_.warning("white-pixel", span,
                            inside ? "the image is not opaque white here" : "the white pixel is outside the image",
                            "correct or remove the line; limn draws shapes without it");
    }

    FontDesc finish_font(FontLines& lines, KerningKey key) {
        FontDesc font{.pairs = std::move(lines.pairs)};
        if (key == KerningKey::left)
            for (auto& pair : font.pairs) std::swap(pair.left, pair.right);
        for (const auto& metric : metric_keys) {
            if (!lines.metrics.contains(metric.name))
                report_.warning("missing-key", lines.header,
                                fmt::format("the font has no '{}', so it is 0", metric.name),
                                fmt::format("add a line '{} PIXELS'", metric.name));
            font.metrics.*metric.value = lines.metrics[metric.name];
        }
        if (!lines.range && lines.glyphs.empty()) return font;

        font.stand_in = Glyph{};
        font.first = lines.range ? lines.range->code(0) : lines.glyphs.begin()->first;
        font.last = lines.range ? lines.range->code(1) : lines.glyphs.rbegin()->first;
        for (auto& [code, located] : lines.glyphs) {
            if (code <= ' ') continue;
            if (code < font.first || code > font.last) {
                report_.warning("outside-range", located.span, "this glyph is outside the font's range, and is ignored",
                                "widen the 'range' line, or remove it");
                continue;
            }
            auto& glyph = font.glyphs.emplace_back(located.value);
            glyph.region.x += lines.offset.whole(0);
            glyph.region.y += lines.offset.whole(1);
            glyph.left = lines.lefts[code];
            glyph.top = lines.tops[code];
            check_overhang(glyph.region, atlas_.pages.front(), located.span, report_);
        }
        return font;
    }

    void warn(std::string_view code, std::string_view text, std::string message, std::string help) {
        report_.warning(code, source_.span(text), std::move(message), std::move(help));
    }
    void warn_of_key(std::string_view key, std::span<const std::string_view> known) {
        warn("unknown-key", key, fmt::format("unknown key '{}' is skipped", key), suggest(key, known));
    }
    void warn_of_values(std::string_view fault, const Line& line, std::string_view form) {
        warn("bad-value", fault, "a value is missing or is not a number, so the line is skipped",
             fmt::format("write '{} {}'", line.key, form));
    }

    const Source& source_;
    Report& report_;
    Section section_ = Section::none;
    FontLines* font_ = nullptr;
    std::map<int, FontLines> fonts_;
    std::string_view image_name_;
    std::optional<Located<Numbers>> white_;
    std::vector<Span> sprite_spans_;
    KerningVote vote_;
    Span first_pair_;
    Atlas atlas_;
};

}  // namespace

Atlas read_gorilla(const Source& source, Report& report, const PageLoader& load, std::optional<KerningKey> stated) {
    return GorillaReader{source, report}.read(load, stated);
}

}  // namespace limn::atlas
