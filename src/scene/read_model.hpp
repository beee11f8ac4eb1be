#pragma once

#include "scene/reading.hpp"

namespace limn::scene {

/// The keys of a mesh that has no rows of its own.
struct ModelKeys {
    std::optional<Entry> file;
    std::optional<Entry> shape;
    std::optional<Entry> fit;
    float normal_length = 1;
};

/// Adds at least one mesh to the project: one for each part of the model.
void read_model(Reading& reading, Entry object, const ModelKeys& keys);

/// False, with a report, when so many more numbers pass the limit for a project's meshes.
bool afford_mesh(Reading& reading, Span place, std::size_t values);

}  // namespace limn::scene
