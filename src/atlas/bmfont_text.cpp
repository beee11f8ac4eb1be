#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "atlas/bmfont.hpp"
#include "atlas/limits.hpp"
#include "core/keyword.hpp"
#include "core/text.hpp"

namespace limn::atlas {
namespace {

struct Field {
    std::string_view name;
    std::string_view value;
    Span span;
};

/// A line of the text encoding, or an element of the XML one.
struct Record {
    Report& report;
    std::string_view tag;
    Span span;
    std::vector<Field> fields;

    /// A field that is absent is 0. Some exporters write fractions, which are rounded.
    [[nodiscard]] std::int64_t within(std::string_view name, double least, double most) const {
        const auto* field = find_named(fields, name);
        if (!field) return 0;
        const auto value = parse_number<double>(trim(field->value));
        if (value && *value >= least && *value <= most) return std::llround(*value);
        report.error("bad-value", field->span, fmt::format("'{}' cannot be '{}'", name, field->value),
                     fmt::format("write a number from {} to {}", least, most));
        return 0;
    }
    [[nodiscard]] int number(std::string_view name, int least = -limits::measure, int most = limits::measure) const {
        return static_cast<int>(within(name, least, most));
    }
    [[nodiscard]] char32_t code(std::string_view name) const {
        return static_cast<char32_t>(within(name, -1, BmFont::stand_in_code));
    }
    /// Catches a record that is cut short.
    [[nodiscard]] bool has(std::initializer_list<std::string_view> names) const {
        const auto* missing = std::ranges::find_if(names, [&](auto name) { return !find_named(fields, name); });
        if (missing == names.end()) return true;
        report.error("missing-key", span, fmt::format("this '{}' record has no '{}'", tag, *missing),
                     "add it, or export the font again");
        return false;
    }
};

void add(const Record& record, BmFont& font) {
    if (record.tag == "common") {
        const auto zero = [&](std::string_view name) { return record.number(name) == BmFont::holds_zero; };
        font.common = {.line_height = record.has({"lineHeight"}) ? record.number("lineHeight") : 0,
                       .base = record.number("base"),
                       .page_size = {record.number("scaleW", 0), record.number("scaleH", 0)},
                       .packed = record.number("packed") != 0,
                       .zero_colour = zero("redChnl") && zero("greenChnl") && zero("blueChnl"),
                       .span = record.span};
    } else if (record.tag == "page") {
        const auto* file = find_named(record.fields, "file");
        font.pages[record.number("id", 0, limits::pages - 1)] = {std::string{file ? file->value : ""},
                                                                 file ? file->span : record.span};
    } else if (record.tag == "char" && record.has({"id", "x", "y", "width", "height", "xadvance"})) {
        const Glyph glyph{
            .code = record.code("id"),
            .page = record.number("page", 0),
            .region = {record.number("x"), record.number("y"), record.number("width", 0), record.number("height", 0)},
            .left = record.number("xoffset"),
            .top = record.number("yoffset"),
            .advance = record.number("xadvance")};
        font.characters.push_back({glyph, record.number("chnl", 0), record.span});
    } else if (record.tag == "kerning" && record.has({"first", "second", "amount"})) {
        font.pairs.push_back(
            {record.code("first"), record.code("second"), static_cast<std::int16_t>(record.number("amount"))});
    }
}

/// Removes a value from the front of `rest`. Quotes are not escaped, so only one before a blank closes it.
std::string_view take_value(std::string_view& rest) {
    if (!rest.starts_with('"')) return take_word(rest);
    std::size_t end = 1;
    while (end < rest.size() && (rest[end] != '"' || !trim(rest.substr(end + 1, 1)).empty())) ++end;
    const auto value = rest.substr(1, end - 1);
    rest.remove_prefix(std::min(end + 1, rest.size()));
    return value;
}

}  // namespace

Atlas read_bmfont_text(const Source& source, Report& report, const PageLoader& load) {
    BmFont font;
    Record record{report};
    for (std::string_view text = source.text; !text.empty();) {
        auto rest = take_line(text);
        record.tag = take_word(rest);
        record.span = source.span(record.tag);
        record.fields.clear();
        for (auto name = take_word(rest, " \t="); !name.empty(); name = take_word(rest, " \t=")) {
            rest = trim(rest);
            if (!rest.starts_with('=')) continue;
            rest = trim(rest.substr(1));
            const auto value = take_value(rest);
            record.fields.push_back({name, value, source.span(value)});
        }
        add(record, font);
    }
    return atlas_of(std::move(font), source.start(), report, load);
}

Atlas read_bmfont_xml(const Source& source, Report& report, const PageLoader& load) {
    // Parsed in place, so that where a name or value lies in the copy is where it lies in the file.
    Source copy{.id = source.id, .text = source.text};
    pugi::xml_document document;
    const auto parsed =
        document.load_buffer_inplace(copy.text.data(), copy.text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        const auto at = std::min(static_cast<std::size_t>(parsed.offset), source.text.size());
        report.error("bad-xml", source.span(std::string_view{source.text}.substr(at, 1)),
                     fmt::format("this is not well-formed XML: {}", lower_case(parsed.description())),
                     "mend it here, or export the font again");
        return {};
    }

    BmFont font;
    const auto add_element = [&](pugi::xml_node element) {
        if (element.type() != pugi::node_element) return;
        Record record{report, element.name(), copy.span(element.name())};
        for (const auto attribute : element.attributes())
            record.fields.push_back({attribute.name(), attribute.value(), copy.span(attribute.value())});
        add(record, font);
    };
    for (const auto child : document.child("font")) {
        add_element(child);
        for (const auto grandchild : child) add_element(grandchild);
    }
    return atlas_of(std::move(font), source.start(), report, load);
}

}  // namespace limn::atlas
