#include <fmt/format.h>

#include <algorithm>

#include "atlas/characters.hpp"
#include "atlas/read.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"
#include "scene/components.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

using atlas::Align;
using atlas::VerticalAlign;

struct Draft {
    Reading& reading;
    TextFigure text;
    std::optional<Entry> content;
    bool has_font = true;
};

void read_font(Draft& draft, Entry entry) {
    const Words words = entry.value();
    draft.has_font = false;
    if (!has_count(words, {1, 2}, "font-id = ID [NUMBER]")) return;
    draft.text.atlas = draft.reading.resources.find(words[0], {"font", "atlas", "letters"}).index;
    if (words.size() > 1) draft.text.style.font = integer(words[1], 0);
    if (draft.text.atlas == none || !draft.reading.project.atlases[draft.text.atlas].atlas) return;

    const atlas::Atlas& atlas = *draft.reading.project.atlases[draft.text.atlas].atlas;
    draft.has_font = find_font(atlas, draft.text.style.font) != nullptr;
    if (draft.has_font) return;
    std::vector<int> numbers;
    for (const auto& font : atlas.fonts) numbers.push_back(font.first);
    entry.report().error(
        "unknown-id", words[words.size() - 1].span(), fmt::format("'{}' has no such font", words[0].text()),
        numbers.empty() ? "it holds only sprites" : fmt::format("use one of: {}", fmt::join(numbers, ", ")));
}

void take_content(Draft& draft, Entry entry) { choose(draft.content, entry); }

void read_box(Draft& draft, Entry entry) {
    const auto box = read_pair(entry, "box = WIDTH HEIGHT").value_or(Vec2{});
    draft.text.style.box_width = box.x;
    draft.text.style.box_height = box.y;
}

void read_reveal(Draft& draft, Entry entry) {
    const auto values = numbers(entry.value(), {1, 2}, "reveal = CHARACTERS-A-SECOND [START]");
    if (!values) return;
    draft.text.reveal_rate = (*values)[0];
    draft.text.reveal_start = (*values)[1];
}

constexpr Keyword<Align> aligns[] = {
    {"left", Align::left}, {"centre", Align::centre}, {"center", Align::centre}, {"right", Align::right}};
constexpr Keyword<VerticalAlign> vertical_aligns[] = {
    {"top", VerticalAlign::top}, {"middle", VerticalAlign::middle}, {"bottom", VerticalAlign::bottom}};

constexpr Field<Draft> fields[] = {
    {"font-id", Form::value, read_font},
    {"text", Form::value, take_content},
    {"markup", Form::value, take_content},
    {"color", Form::value, [](Draft& d, Entry e) { assign(d.text.color, read_paint(d.reading, e.value())); }},
    {"background", Form::value, [](Draft& d, Entry e) { d.text.background = read_paint(d.reading, e.value()); }},
    {"box", Form::value, read_box},
    {"align", Form::value, [](Draft& d, Entry e) { assign(d.text.style.align, keyword(e, aligns)); }},
    {"valign", Form::value,
     [](Draft& d, Entry e) { assign(d.text.style.vertical_align, keyword(e, vertical_aligns)); }},
    {"wrap", Form::value, [](Draft& d, Entry e) { assign(d.text.style.wrap, number(e)); }},
    {"mono", Form::value, [](Draft& d, Entry e) { assign(d.text.style.mono, boolean(e)); }},
    {"kerning", Form::value, [](Draft& d, Entry e) { assign(d.text.style.kerning, boolean(e)); }},
    {"spacing", Form::value, [](Draft& d, Entry e) { d.text.style.spacing = number(e); }},
    {"reveal", Form::value, read_reveal},
};

/// Splits at {frame}, {time} and {time:DECIMALS}. Any other brace is plain text, and {{ is one brace.
std::vector<TextPart> parts_of(std::string_view text) {
    std::vector<TextPart> parts{{}};
    while (!text.empty()) {
        const bool rounded =
            text.starts_with("{time:") && text.size() > 7 && text[6] >= '0' && text[6] <= '9' && text[7] == '}';
        if (rounded || text.starts_with("{time}") || text.starts_with("{frame}")) {
            parts.back().live = text[1] == 't' ? TextPart::Live::time : TextPart::Live::frame;
            if (rounded) parts.back().decimals = text[6] - '0';
            parts.emplace_back();
            text.remove_prefix(text.find('}') + 1);
        } else {
            parts.back().text += text[0];
            text.remove_prefix(text.starts_with("{{") ? 2 : 1);
        }
    }
    return parts;
}

/// What `parts_of` left as text, though it is nearly a live value.
void check_braces(std::string_view text, Entry content) {
    constexpr std::string_view live[] = {"frame", "time"};
    constexpr std::size_t longest = 16;
    for (auto open = text.find('{'); open != text.npos; open = text.find('{', open + 2)) {
        const auto rest = text.substr(open + 1, longest);
        const auto inside = rest.substr(0, rest.find('}'));
        if (rest.starts_with('{') || inside == rest || parts_of(text.substr(open, inside.size() + 2)).size() > 1)
            continue;
        if (nearest(inside.substr(0, inside.find(':')), live))
            return content.report().warning(
                "live-value", content.value().span(),
                fmt::format("{{{}}} is no live value, so it is shown as it stands", inside),
                "write {frame}, {time} or {time:DECIMALS} with one digit, or {{ for a brace");
    }
}

const atlas::Atlas& atlas_of(const Draft& draft) {
    return draft.text.atlas == none ? atlas::builtin_font() : *draft.reading.project.atlases[draft.text.atlas].atlas;
}

bool draws(const atlas::Font& font, char32_t code) {
    const atlas::Glyph* glyph = font.glyph(code);
    return glyph && (glyph->code == code || glyph->region.width > 0);
}

/// Of markup, whose tags are ASCII and may change the font, only what no font of the atlas could draw.
void check_characters(const Draft& draft) {
    constexpr std::size_t most_listed = 8;
    const atlas::Atlas& atlas = atlas_of(draft);
    const atlas::Font& font = *find_font(atlas, draft.text.style.font);
    const bool is_markup = draft.text.style.kind == atlas::TextKind::markup;
    std::vector<std::string_view> lacking;
    for (const TextPart& part : draft.text.parts) {
        const std::string_view text = part.text;
        for (std::size_t at = 0; at < text.size() && lacking.size() < most_listed;) {
            if (is_markup && text.substr(at).starts_with("%:")) at = std::min(text.find('%', at + 2), text.size() - 1);
            const auto start = at;
            const char32_t code = take_letter(font, text, at);
            const auto in_any = [&](const auto& other) { return draws(other.second, code); };
            if (code <= ' ' || draws(font, code)) continue;
            if (is_markup && (code < 0x80 || std::ranges::any_of(atlas.fonts, in_any))) continue;
            if (const auto letter = text.substr(start, at - start); std::ranges::count(lacking, letter) == 0)
                lacking.push_back(letter);
        }
    }
    if (!lacking.empty())
        draft.reading.report.warning(
            "missing-glyph", draft.content->value().span(),
            fmt::format("the text is shown without '{}', which the font lacks", fmt::join(lacking, "', '")),
            "name a font that has more in font-id, such as a TrueType one");
}

void check_markup(const Draft& draft, std::string_view text) {
    const atlas::Atlas& atlas = atlas_of(draft);
    const Span whole = draft.content->value().span();
    const auto written =
        std::string_view{draft.reading.report.source(whole.file).text}.substr(whole.begin, whole.end - whole.begin);
    auto problems = lay_out(atlas, text, draft.text.style).problems;
    constexpr std::size_t most_listed = 20;  // Each is looked for in the whole text, and among all the sprites.
    problems.resize(std::min(problems.size(), most_listed));
    for (const auto& problem : problems) {
        const auto name = text.substr(problem.begin, problem.end - problem.begin);
        const auto tag = written.find(text.substr(problem.begin - 2, name.size() + 3));
        const Span place = tag == written.npos
                               ? whole
                               : draft.reading.report.source(whole.file).span(written.substr(tag + 2, name.size()));
        draft.reading.report.add_at(place, explain(problem.kind, name, atlas));
    }
}

}  // namespace

void read_text_component(EntityDraft& entity, Entry entry) {
    Draft draft{entity.reading};
    if (read_fields(entry, fields, draft) && !draft.content)
        tml::report_missing(entry.report(), entry.key().span(), entry.key().text(), "text", Form::value);
    if (!draft.content || !draft.has_font) return;

    const bool is_markup = draft.content->key().text() == "markup";
    const auto text = entity.reading.document.with_variables(joined(draft.content->value()));
    draft.text.style.kind = is_markup ? atlas::TextKind::markup : atlas::TextKind::lines;
    draft.text.parts = parts_of(text);
    if (const auto use = text.find("$("); use != text.npos && text.find(')', use) != text.npos)
        entry.report().warning("variable", draft.content->value().span(),
                               fmt::format("{} is no variable, so it is shown as it stands",
                                           text.substr(use, text.find(')', use) + 1 - use)),
                               "define it under 'variables'");
    check_braces(text, *draft.content);
    check_utf8(text, draft.content->value().span(), Severity::error, entry.report());
    if (first_foreign_byte(text).empty()) check_characters(draft);
    if (is_markup) check_markup(draft, text);
    entity.add_figure(std::move(draft.text));
}

}  // namespace limn::scene
