#include "import/isf_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/keyword.hpp"
#include "core/text.hpp"
#include "glsl/tokens.hpp"
#include "import/limits.hpp"
#include "tml/quote.hpp"

namespace limn::import {
namespace {

struct Type {
    std::string_view name;
    std::string_view glsl;
    std::size_t count = 0;  ///< Of its numbers; 0 for a sampler.
};

constexpr Type types[] = {{"float", "float", 1},  {"bool", "bool", 1},    {"event", "bool", 1},
                          {"long", "int", 1},     {"point2D", "vec2", 2}, {"color", "vec4", 4},
                          {"image", "sampler2D"}, {"audio", "sampler2D"}, {"audioFFT", "sampler2D"}};

/// A number, or a list of them; either may be in quotes.
std::vector<double> numbers_of(const Json* value) {
    if (!value) return {};
    std::vector<double> numbers;
    for (const Json& item : value->kind == Json::Kind::array ? std::span{value->items} : std::span{value, 1})
        numbers.push_back(item.text == "true" ? 1 : parse_number<double>(trim(item.text)).value_or(item.number));
    return numbers;
}

std::vector<double> value_of(Writer& writer, const Json& input, const Type& type, std::span<const double> range) {
    const auto name = text_of(input, "NAME");
    const auto values = numbers_of(input.find("VALUES"));
    const auto labels = list_of(input, "LABELS", limits::inputs, writer.report());
    if (const auto chosen = writer.setting(name); chosen && type.name == "long" && !parse_number<double>(*chosen))
        for (std::size_t i = 0; i < std::min(labels.size(), values.size()); ++i)
            if (equal_ignoring_case(labels[i].text, *chosen)) return {values[i]};

    auto value = numbers_of(input.find("DEFAULT"));
    if (value.empty() && !values.empty()) value = {values[0]};
    if (value.empty() && type.name == "float" && !range.empty()) value = {(range[0] + range[1]) / 2};
    if (value.size() == 3) value.push_back(1);
    value.resize(type.count);
    return writer.numbers_setting(name, value);
}

/// The lowest of each component, then the highest; or nothing.
std::vector<double> range_of(const Json& input, const Type& type) {
    if (const auto values = numbers_of(input.find("VALUES")); type.name == "long" && !values.empty())
        return {std::ranges::min(values), std::ranges::max(values)};
    auto low = numbers_of(input.find("MIN"));
    auto high = numbers_of(input.find("MAX"));
    if (type.glsl == "bool" || low.size() != type.count || high.size() != type.count) return {};
    for (std::size_t i = 0; i < type.count; ++i)
        if (low[i] > high[i]) std::swap(low[i], high[i]);
    if (low == high) return {};
    low.insert(low.end(), high.begin(), high.end());
    return low;
}

/// The words of its DEFAULT, or else where one can go.
tml::Knob place_of_default(const Json& input, const Type& type, FileId file) {
    const std::string open = type.count > 1 ? "[" : "";
    const std::string close = type.count > 1 ? "]" : "";
    const auto given = std::ranges::find(input.items.rbegin(), input.items.rend(), "DEFAULT", &Json::key);
    const auto after = [&](Span span) { return Span{file, span.end, span.end}; };
    if (given == input.items.rend())
        return {.words = {after(place_of(input, "NAME"))}, .opening = ", \"DEFAULT\": " + open, .closing = close};
    if (given->kind == Json::Kind::object) return {};
    if (given->kind != Json::Kind::array)
        return {.words = {{file, given->span.begin, given->span.end}}, .opening = open, .closing = close};
    if (given->items.empty()) return {.words = {after(given->span)}};
    if (std::ranges::any_of(given->items, [](const Json& item) { return item.kind >= Json::Kind::array; })) return {};
    if (given->items.size() < type.count)
        return {.words = {{file, given->items.front().span.begin, given->items.back().span.end}}};
    tml::Knob place;
    for (const Json& item : std::span{given->items}.first(type.count))
        place.words.push_back({file, item.span.begin, item.span.end});
    return place;
}

void add_value(Writer& writer, const Json& input, const Type& type, Block& shader) {
    const auto range = range_of(input, type);
    const auto value = value_of(writer, input, type, range);
    auto line = fmt::format("uniform {} {} = {}", type.glsl, glsl::isf_uniform_name(text_of(input, "NAME")),
                            type.glsl == "bool" ? fmt::format("{}", value[0] != 0) : words_of(value));
    if (!range.empty()) line += fmt::format(" range {}", words_of(range));
    if (auto label = text_of(input, "LABEL"); !label.empty()) {
        std::erase(label, '\r');
        line += fmt::format(" label {}", tml::quote(label));
    }
    shader.add_at(place_of(input, "NAME"), std::move(line));
    auto knob = type.name == "event" ? tml::Knob{.momentary = true} : place_of_default(input, type, writer.source().id);
    if (type.name == "long") {
        const auto labels = list_of(input, "LABELS", limits::inputs, writer.report());
        for (const double choice : numbers_of(input.find("VALUES"))) {
            const auto i = knob.choices.size();
            knob.choices.emplace_back(choice, i < labels.size() && !labels[i].text.empty() ? std::string{labels[i].text}
                                                                                           : fmt::to_string(choice));
        }
    }
    writer.place_value(text_of(input, "NAME"), std::move(knob));
}

std::string add_image(Writer& writer, const Json& input, const Type& type, bool first) {
    const auto name = text_of(input, "NAME");
    auto id = "INPUT-" + name;
    if (const auto picture = writer.picture_setting(name)) {
        writer.texture(id, *picture).add("wrap = clamp");
        if (const auto image = first && type.name == "image" ? writer.loader().image(picture->file) : Shared<Image>{})
            writer.set_natural_size(image->size);
        return id;
    }
    if (type.name == "image") return writer.test_card(name != "inputImage" && name != "startImage" && !first);
    const double samples = std::max(parse_number<double>(text_of(input, "MAX")).value_or(512), 1.0);
    writer.resource("texture", id, place_of(input, "MAX"))
        .add("color = {0} {0} {0} 1", type.name == "audio" ? 0.5 : 0)
        .add("format = rgba32f")
        .add("size = {:.0f} 2", samples);
    return id;
}

/// Its PATH is one picture, or a list of the faces of a cube.
IsfImage add_imported(Writer& writer, const Json& image, const std::string& name) {
    const Json* path = image.find("PATH");
    IsfImage added{name, "IMPORTED-" + name, path && path->kind == Json::Kind::array};
    if (!added.cube) {
        const Picture picture{resolve_path(writer.folder(), text_of(image, "PATH")), place_of(image, "PATH")};
        writer.texture(added.id, picture).add("wrap = clamp");
    } else if (path->items.size() == 6) {
        std::vector<Picture> faces;
        for (const Json& face : path->items) faces.push_back({resolve_path(writer.folder(), face.text), face.span});
        writer.cube(added.id, faces);
    } else {
        writer.report().error("wrong-count", path->span, "a cube has six pictures",
                              "list them as +X, -X, +Y, -Y, +Z, -Z");
    }
    return added;
}

}  // namespace

bool IsfNames::declare(const std::string& name, Span place) {
    const auto tokens = glsl::tokenize(name);
    if (tokens.size() != 1 || tokens[0].kind != glsl::Token::Kind::name || tokens[0].text != name) {
        report_.error("wrong-form", place, fmt::format("'{}' is not a name that GLSL allows", name),
                      "use letters, digits and '_', and begin with a letter");
        return false;
    }
    const bool is_new = names_.insert(name).second;
    if (!is_new) report_.error("repeated-id", place, fmt::format("'{}' is declared twice", name), "rename one of them");
    return is_new;
}

std::vector<IsfImage> add_isf_inputs(Writer& writer, const Json& header, Block& shader, IsfNames& names) {
    std::vector<IsfImage> images;
    for (const Json& input : list_of(header, "INPUTS", limits::inputs, writer.report())) {
        const auto name = text_of(input, "NAME");
        const auto* type = find_named(types, text_of(input, "TYPE"));
        if (!type)
            writer.report().error("unknown-keyword", place_of(input, "TYPE"),
                                  fmt::format("unknown TYPE '{}'", text_of(input, "TYPE")),
                                  suggest(text_of(input, "TYPE"), names_in(types)));
        if (!names.declare(name, place_of(input, "NAME")) || !type) continue;
        if (type->count > 0)
            add_value(writer, input, *type, shader);
        else
            images.push_back({name, add_image(writer, input, *type, images.empty())});
    }
    for (const Json& image : list_of(header, "IMPORTED", limits::inputs, writer.report())) {
        const auto name = image.key.empty() ? text_of(image, "NAME") : image.key;
        if (!names.declare(name, image.span)) continue;
        images.push_back(add_imported(writer, image, name));
    }
    return images;
}

}  // namespace limn::import
