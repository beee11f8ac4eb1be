#pragma once

#include "scene/reading.hpp"

namespace limn::scene {

/// The keys of a mesh that has no rows of its own.
struct ModelKeys {
    std::optional<Entry> file;
    std::optional<Entry> shape;
    std::optional<Entry> fit;
};

/// Adds at least one mesh to the project: one for each part of the model.
void read_model(Reading& reading, const ModelKeys& keys);

/// If the last entity has a model, hands it on to a new child for each part, which binds the picture of that part.
void dress_model(const Project& project, SceneDesc& scene);

/// False, with a report, when so many more numbers pass the limit for a project's meshes.
bool afford_mesh(Reading& reading, Span place, std::size_t values);

}  // namespace limn::scene
