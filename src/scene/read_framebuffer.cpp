#include <fmt/core.h>

#include "core/limits.hpp"
#include "scene/limits.hpp"
#include "scene/reading.hpp"

namespace limn::scene {
namespace {

struct Draft {
    std::optional<Word> id;
    Size size;
};

int side_of(Word word) {
    if (word.text() == "window-size") return 0;
    constexpr std::string_view choices[] = {"window-size"};
    if (!word.text().starts_with('w')) return integer(word, 1, limn::limits::image_side).value_or(0);
    report_unknown(word, "unknown-keyword", "size", choices);
    return 0;
}

void read_sides(Draft& draft, Entry entry) {
    const Words words = entry.value();
    if (words.size() == 1 && words[0].text().starts_with('w'))
        side_of(words[0]);
    else if (has_count(words, {2}, "size = window-size, or size = WIDTH HEIGHT"))
        draft.size = {side_of(words[0]), side_of(words[1])};
}

constexpr Field<Draft> fields[] = {id_field<Draft>(), {"size", Form::value, read_sides}};

}  // namespace

void read_framebuffer(Reading& reading, Entry entry) {
    Draft draft;
    read_fields(entry, fields, draft);
    Project& project = reading.project;
    const auto id = reading.declare(draft.id, {"framebuffer", next_index(project.textures)});
    project.textures.push_back({.id = id, .framebuffer = next_index(project.framebuffers)});
    project.framebuffers.push_back({id, draft.size});

    reading.framebuffer_pixels += project.framebuffers.back().size_in({1280, 720}).area();
    if (reading.framebuffer_pixels > limits::framebuffer_pixels)
        reading.report.error(
            "limit", entry.key().span(),
            fmt::format("the framebuffers pass the limit of {} pixels in all", limits::framebuffer_pixels),
            "use fewer or smaller ones");
}

}  // namespace limn::scene
