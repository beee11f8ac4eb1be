// Times limn against a lean GL loop, on the projects that make_scenes.py writes: bench_entities FOLDER

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "gpu/context.hpp"
#include "gpu/target.hpp"
#include "player/reading.hpp"
#include "program.hpp"
#include "race/race.hpp"

namespace limn::bench {
namespace {

constexpr int corners = 6;
constexpr int columns = 8;  ///< x y s t r g b a

/// One uniform and one draw for each entity, from one vertex buffer, with no blending or depth. limn only reads the
/// project and supplies the target.
class LeanLoop : public Contender {
public:
    explicit LeanLoop(const std::filesystem::path& folder)
        : project_{player::read(folder, {}, player::logics_for({}), {})->project} {
        const auto& units = project_.shaders.at(0).units;
        mvp_ = glGetUniformLocation(use_program(units[0].text.c_str(), units[1].text.c_str()), "mvp");
        for (const auto& texture : project_.textures) upload(*texture.image);
        std::vector<float> rows;
        for (const auto& each : project_.meshes)
            rows.insert(rows.end(), each.mesh->vertices.begin(), each.mesh->vertices.end());
        GLuint buffer = 0;
        glGenBuffers(1, &buffer);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        upload(rows);
        for (const auto& [input, offset, count] : {std::array{0, 0, 2}, {1, 4, 4}, {2, 2, 2}}) {
            glVertexAttribPointer(input, count, GL_FLOAT, GL_FALSE, columns * sizeof(float),
                                  reinterpret_cast<const void*>(offset * sizeof(float)));
            glEnableVertexAttribArray(input);
        }
        speeds_.resize(entities().size());
        clip_.resize(entities().size());
        for (const auto& logic : project_.scenes[0].logics) speeds_[logic.entity] = logic.arguments[0].number;
        target_.bind(gpu::Depth::without);
        glClearColor(0.05F, 0.06F, 0.1F, 1);
    }

    void draw(int frame) override {
        glClear(GL_COLOR_BUFFER_BIT);
        scene::Index bound = scene::none;
        for (std::size_t i = 0; i < entities().size(); ++i) {
            const auto& entity = entities()[i];
            place(i, frame);
            if (entity.mesh == scene::none) continue;
            if (std::exchange(bound, entity.textures[0]) != entity.textures[0])
                glBindTexture(GL_TEXTURE_2D, textures_[bound]);
            glUniformMatrix4fv(mvp_, 1, GL_FALSE, &clip_[i][0].x);
            glDrawArrays(GL_TRIANGLES, static_cast<GLint>(entity.mesh) * corners, corners);
        }
        glFinish();
    }

    Image picture() override { return target_.read(); }

protected:
    /// Puts every triangle in place for good, and returns the count of their vertices.
    GLsizei bake() {
        std::vector<float> rows;
        for (std::size_t i = 0; i < entities().size(); ++i) {
            place(i, 0);
            if (entities()[i].mesh == scene::none) continue;
            const auto& own = project_.meshes[entities()[i].mesh].mesh->vertices;
            for (auto row = own.begin(); row != own.end(); row += columns) {
                const auto position = clip_[i] * glm::vec4{row[0], row[1], 0, 1};
                rows.insert(rows.end(), {position.x, position.y});
                rows.insert(rows.end(), row + 2, row + columns);
            }
        }
        upload(rows);
        const glm::mat4 identity{1};
        glUniformMatrix4fv(mvp_, 1, GL_FALSE, &identity[0].x);
        return static_cast<GLsizei>(rows.size() / columns);
    }

private:
    [[nodiscard]] const std::vector<scene::EntityDesc>& entities() const { return project_.scenes[0].entities; }

    void place(std::size_t i, int frame) {
        const auto& entity = entities()[i];
        clip_[i] = (entity.parent == scene::none ? projection_ : clip_[entity.parent]) * entity.transform;
        if (speeds_[i] != 0)
            clip_[i] = glm::rotate(clip_[i], glm::radians(speeds_[i] * static_cast<float>(frame) / 60), {0, 0, 1});
    }

    static void upload(const std::vector<float>& rows) {
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(rows.size() * sizeof(float)), rows.data(),
                     GL_STATIC_DRAW);
    }

    void upload(const Image& image) {
        glGenTextures(1, &textures_.emplace_back());
        glBindTexture(GL_TEXTURE_2D, textures_.back());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        const auto [width, height] = image.size;
        std::vector<Rgba> upturned;
        for (int y = height - 1; y >= 0; --y) upturned.insert(upturned.end(), &image.at(0, y), &image.at(0, y) + width);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, upturned.data());
    }

    std::unique_ptr<gpu::HeadlessContext> context_ = gpu::HeadlessContext::create().value();
    gpu::Target target_{screen};
    scene::Project project_;
    glm::mat4 projection_ = glm::ortho(-640.0F, 640.0F, -360.0F, 360.0F);
    GLint mvp_ = 0;
    std::vector<GLuint> textures_;
    std::vector<float> speeds_;
    std::vector<glm::mat4> clip_;
};

/// What the driver needs for the triangles alone: they stand still, and share one texture and one draw.
class OneDraw : public LeanLoop {
public:
    using LeanLoop::LeanLoop;

    void draw(int /*frame*/) override {
        glClear(GL_COLOR_BUFFER_BIT);
        glDrawArrays(GL_TRIANGLES, 0, count_);
        glFinish();
    }

private:
    GLsizei count_ = bake();
};

void race_entities(const std::filesystem::path& folder) {
    const auto project = folder / "entities";
    const auto tinted = folder / "entities-tinted";
    const Entry plain{"limn", [&] { return take_turn(*with_player(project)); }};
    // Matrices that are multiplied in another order move an edge here and there.
    constexpr Likeness nearly{.slack = 0.002};
    race("entities",
         std::array{plain,
                    Entry{"lean GL loop", [&] { return take_turn(*std::make_unique<LeanLoop>(project)); }, nearly},
                    Entry{"--no-batch", [&] { return take_turn(*with_player(project, {.batch = false})); }},
                    Entry{"floor", [&] { return take_turn(*std::make_unique<OneDraw>(project)); }, any_picture}});
    race("entities-tinted",
         std::array{Entry{"limn", [&] { return take_turn(*with_player(tinted)); }},
                    Entry{"--no-batch", [&] { return take_turn(*with_player(tinted, {.batch = false})); }},
                    Entry{"floor", plain.run, any_picture}});
}

}  // namespace
}  // namespace limn::bench

int main(int count, char** arguments) {
    return count != 2 ? 2 : limn::bench::guarded([&] { limn::bench::race_entities(arguments[1]); });
}
