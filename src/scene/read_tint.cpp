#include <glm/common.hpp>
#include <utility>

#include "scene/components.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

struct Draft {
    Reading& reading;
    TintDesc& tint;
    std::optional<Words> main;
    std::optional<Words> detail;
};

void read_groups(Draft& draft, Entry entry) {
    draft.tint.object.groups.clear();
    for (std::size_t i = 0; i < entry.value().size(); ++i)
        if (const auto group = integer(entry.value()[i], 1)) draft.tint.object.groups.push_back(*group);
}

constexpr Keyword<bool> parts[] = {{"main", false}, {"detail", true}};
constexpr Keyword<bool> blends[] = {{"normal", false}, {"additive", true}};

constexpr Field<Draft> color_fields[] = {
    {"channel", Form::value, [](Draft& d, Entry e) { d.main = e.value(); }},
    {"detail", Form::value, [](Draft& d, Entry e) { d.detail = e.value(); }},
    {"part", Form::value, [](Draft& d, Entry e) { assign(d.tint.detail, keyword(e, parts)); }},
    {"hsv", Form::value, [](Draft& d, Entry e) { assign(d.tint.object.main_hsv, read_hsv(e)); }},
    {"detail-hsv", Form::value, [](Draft& d, Entry e) { assign(d.tint.object.detail_hsv, read_hsv(e)); }},
    {"groups", Form::value, read_groups},
    {"color", Form::value, [](Draft& d, Entry e) { assign(d.tint.paint, read_paint(d.reading, e.value())); }},
    {"blend", Form::value, [](Draft& d, Entry e) { assign(d.tint.additive, keyword(e, blends)); }},
};

constexpr Field<TintDesc> layer_fields[] = {
    {"index", Form::value, [](TintDesc& t, Entry e) { assign(t.layer, integer(e)); }},
    {"alpha", Form::value, [](TintDesc& t, Entry e) { t.alpha *= glm::clamp(number(e).value_or(1.0F), 0.0F, 1.0F); }},
};

/// `ID CHANNEL`, or a channel of the resource already in use, or `null`.
void read_use(Draft& draft, Words words, color::ChannelId& channel) {
    TintDesc& tint = draft.tint;
    if (words.size() == 1 && words[0].is("null")) {
        channel = 0;
    } else if (words.size() == 1 && tint.colors != none) {
        assign(channel, read_channel(draft.reading.project.colors[tint.colors], words[0]));
    } else if (has_count(words, {2}, "the id of a colors resource, then a channel")) {
        const auto paint = read_paint(draft.reading, words);
        if (!paint) return;
        if (&channel == &tint.object.detail && tint.object.main != 0 && paint->colors != tint.colors)
            draft.reading.report.error("unknown-id", words[0].span(),
                                       "the main channel is from another colors resource", "take both from one");
        if (paint->colors != tint.colors) tint.object.main = tint.object.detail = 0;
        tint.colors = paint->colors;
        channel = paint->channel;
    }
}

/// The entity's own copy of what it inherits.
TintDesc& own_tint(EntityDraft& draft) {
    auto& tints = draft.scene.tints;
    Index& index = draft.entity().tint;
    if (!std::exchange(draft.owns_tint, true)) {
        tints.push_back(index == none ? TintDesc{} : TintDesc{tints[index]});
        index = next_index(tints) - 1;
    }
    return tints[index];
}

}  // namespace

void read_color_component(EntityDraft& entity, Entry entry) {
    Draft draft{entity.reading, own_tint(entity)};
    read_fields(entry, color_fields, draft);
    if (draft.main) read_use(draft, *draft.main, draft.tint.object.main);
    if (draft.detail) read_use(draft, *draft.detail, draft.tint.object.detail);
}

void read_layer_component(EntityDraft& draft, Entry entry) { read_fields(entry, layer_fields, own_tint(draft)); }

}  // namespace limn::scene
