#include <glm/trigonometric.hpp>

#include "canvas/limits.hpp"
#include "scene/components.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

struct Draft {
    Reading& reading;
    Shape shape;
    std::optional<Paint> far_end;
};

void fill(Draft& draft, Entry entry, std::array<Paint, 4>& colors) {
    if (const auto paint = read_paint(draft.reading, entry.value())) colors.fill(*paint);
}

/// Four lines, a colour each. One in hex is quoted, or it would be a comment.
void read_four(Draft& draft, Entry entry, std::array<Paint, 4>& colors) {
    if (entry.children().line_count() != colors.size())
        return entry.report().error("wrong-count", entry.key().span(),
                                    "this takes four lines, a colour each, going clockwise",
                                    "put a hex colour in quotes, since a line that starts with # is a comment");
    auto* color = colors.begin();
    for (const Entry line : entry.children())
        if (!line.broken() && has_form(line, Form::line)) assign(*color++, read_paint(draft.reading, line.name()));
}

void read_box(Draft& draft, Entry entry) {
    if (const auto n = numbers(entry.value(), {4}, "box = LEFT TOP WIDTH HEIGHT"))
        draft.shape.box = {(*n)[0], (*n)[1], (*n)[2], (*n)[3]};
}

void read_gradient(Draft& draft, Entry entry) {
    constexpr Keyword<Gradient> directions[] = {
        {"north-south", Gradient::north_south}, {"west-east", Gradient::west_east}, {"diagonal", Gradient::diagonal}};
    if (!has_count(entry.name().from(1), {1}, "gradient DIRECTION = COLOUR")) return;
    draft.shape.gradient = keyword(entry.name()[1], directions);
    draft.far_end = read_paint(draft.reading, entry.value());
}

void read_picture(Draft& draft, Entry entry) {
    const Words words = entry.value();
    if (words.empty() || words[0].is("none")) return;
    assign(draft.shape.sprite,
           read_sprite(draft.reading, words[0], words.size() > 1 ? std::optional{words.from(1)} : std::nullopt));
}

void read_points(Draft& draft, Entry entry) {
    const Words words = entry.value();
    if (!has_count(words, {words.size() + words.size() % 2}, "an x and a y for each point")) return;
    for (std::size_t i = 0; i < words.size(); i += 2)
        draft.shape.points.push_back({number(words[i]).value_or(0.0F), number(words[i + 1]).value_or(0.0F)});
}

constexpr Field<Draft> color{"color", Form::value, [](Draft& d, Entry e) { fill(d, e, d.shape.colors); }};
constexpr Field<Draft> border{"border", Form::value, [](Draft& d, Entry e) { assign(d.shape.border, number(e)); }};
constexpr Field<Draft> border_color{"border-color", Form::value,
                                    [](Draft& d, Entry e) { fill(d, e, d.shape.border_colors); }};
constexpr Field<Draft> sprite{"sprite", Form::value, read_picture};

constexpr Field<Draft> rectangle_fields[] = {
    {"box", Form::value, read_box},
    color,
    {"gradient", Form::named_value, read_gradient},
    {"corner-colors", Form::object, [](Draft& d, Entry e) { read_four(d, e, d.shape.colors); }},
    border,
    border_color,
    {"border-colors", Form::object, [](Draft& d, Entry e) { read_four(d, e, d.shape.border_colors); }},
    sprite,
    {"part", Form::value, [](Draft& d, Entry e) { assign(d.shape.part, read_pair(e, "part = X Y, from 0 to 1")); }},
};

constexpr Field<Draft> polygon_fields[] = {
    {"centre", Form::value, [](Draft& d, Entry e) { assign(d.shape.polygon.centre, read_pair(e, "centre = X Y")); }},
    {"radius", Form::value, [](Draft& d, Entry e) { assign(d.shape.polygon.radius, number(e)); }},
    {"sides", Form::value,
     [](Draft& d, Entry e) { assign(d.shape.polygon.sides, integer(e, 3, canvas::limits::polygon_sides)); }},
    {"angle", Form::value, [](Draft& d, Entry e) { d.shape.polygon.angle = glm::radians(number(e).value_or(0.0F)); }},
    color,
    border,
    border_color,
    sprite,
};

constexpr Field<Draft> lines_fields[] = {
    {"points", Form::value, read_points, Occurs::required},
    {"thickness", Form::value, [](Draft& d, Entry e) { assign(d.shape.thickness, number(e)); }},
    {"closed", Form::value, [](Draft& d, Entry e) { assign(d.shape.closed, boolean(e)); }},
    color,
};

struct List {
    Reading& reading;
    ShapeFigure figure;
};

template <Shape::Kind kind, const auto& fields>
constexpr Field<List> shape(std::string_view name) {
    const auto read = [](List& list, Entry entry) {
        Draft draft{list.reading, {kind}};
        read_fields(entry, fields, draft);
        assign(draft.shape.colors[1], draft.far_end);
        list.figure.shapes.push_back(std::move(draft.shape));
    };
    return {name, Form::object, read, Occurs::repeated};
}

constexpr Field<List> shapes[] = {
    shape<Shape::Kind::rectangle, rectangle_fields>("rectangle"),
    shape<Shape::Kind::polygon, polygon_fields>("polygon"),
    shape<Shape::Kind::lines, lines_fields>("lines"),
};

}  // namespace

void read_shape_component(EntityDraft& draft, Entry entry) {
    List list{draft.reading};
    read_fields(entry, shapes, list);
    draft.add_figure(std::move(list.figure));
}

}  // namespace limn::scene
