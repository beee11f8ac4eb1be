#include "gpu/canvas_gl.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <numeric>

#include "canvas/color.hpp"
#include "gpu/canvas_shader.hpp"
#include "gpu/sampling.hpp"

namespace limn::gpu {
namespace {

using canvas::Shape;

constexpr std::size_t most_units = 16;

template <class Item>
void fill(const GlBuffer& buffer, std::span<const Item> items) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STREAM_DRAW);
}

/// Feeds the shader from item `first` on. GL 3.3 has no other way to start at a later instance.
template <class Item>
void point_at(const GlBuffer& buffer, std::size_t first, GLuint divisor) {
    const auto at = [&](std::size_t offset) { return reinterpret_cast<const void*>(first * sizeof(Item) + offset); };
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Item), at(0));
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(Item), at(2 * sizeof(Vec2)));
    glVertexAttribPointer(2, 4, GL_FLOAT, GL_FALSE, sizeof(Item), at(offsetof(Item, source)));
    glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Item), at(offsetof(Item, color)));
    glVertexAttribIPointer(4, 1, GL_INT, sizeof(Item), at(offsetof(Item, image)));
    for (GLuint attribute = 0; attribute < 5; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, divisor);
    }
}

}  // namespace

// The format stays sized: llvmpipe 22.3 drops tinted quads whose texture is BGRA.
GlTexture premultiplied_texture(const Image& image) {
    std::vector<Rgba> pixels(image.pixels.size());
    std::ranges::transform(image.pixels, pixels.begin(), canvas::premultiplied);
    auto texture = new_texture(GL_TEXTURE_2D, {false, Filter::linear, Filter::linear, scene::Wrap::clamp});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.width, image.size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.data());
    return texture;
}

void CanvasGl::upload(const canvas::DrawList& list) {
    if (!layout_) {
        layout_ = generate<GlVertexArray>(glGenVertexArrays);
        quads_ = generate<GlBuffer>(glGenBuffers);
        vertices_ = generate<GlBuffer>(glGenBuffers);
    }
    fill(quads_, list.quads());
    fill(vertices_, list.vertices());
}

Result<GLuint> CanvasGl::use_program(Filter filter, const CanvasProjection& projection) {
    GlProgram& program = programs_[static_cast<std::size_t>(filter)];
    const auto uniform = [&](const char* name) { return glGetUniformLocation(program.name(), name); };
    if (!program) {
        auto built = build_canvas_program(filter, units_);
        if (!built) return failure(built.error());
        program = std::move(*built);
        std::array<GLint, most_units> units{};
        std::iota(units.begin(), units.end(), 0);
        glUseProgram(program.name());
        glUniform1iv(uniform("images"), units_, units.data());
    }
    glUseProgram(program.name());
    const auto to_pixels = std::bit_cast<std::array<float, 6>>(projection.to_pixels.value_or(Affine{}));
    glUniformMatrix4fv(uniform("to_clip"), 1, GL_FALSE, projection.to_clip.data());
    glUniformMatrix3x2fv(uniform("to_pixels"), 1, GL_FALSE, to_pixels.data());
    glUniform1i(uniform("parallel"), projection.to_pixels ? 1 : 0);
    glUniform2f(uniform("viewport"), static_cast<float>(projection.viewport.width),
                static_cast<float>(projection.viewport.height));
    return program.name();
}

std::uint32_t CanvasGl::bind_images(const canvas::DrawList& list, const canvas::Run& run, GLuint program) {
    std::array<std::optional<canvas::ImageId>, most_units> bound;
    std::array<Vec2, most_units> sizes;
    std::uint32_t count = 0;
    for (; count < run.count; ++count) {
        const auto id = run.shape == Shape::quads ? list.quads()[run.first + count].image
                                                  : list.vertices()[run.first + count].image;
        const auto unit = static_cast<GLuint>(id) % static_cast<GLuint>(units_);
        if (bound[unit] == id) continue;
        if (bound[unit]) break;
        bound[unit] = id;
        const auto& image = list.image(id);
        const Size size = image ? image->size : Size{1, 1};
        sizes[unit] = {static_cast<float>(size.width), static_cast<float>(size.height)};
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, textures_[image].name());
        glBindSampler(unit, 0);
    }
    glActiveTexture(GL_TEXTURE0);
    glUniform2fv(glGetUniformLocation(program, "sizes"), units_, &sizes[0].x);
    return count;
}

Result<int> CanvasGl::draw(const canvas::DrawList& list, std::span<const canvas::Run> runs,
                           const CanvasProjection& projection) {
    glBindVertexArray(layout_.name());
    int calls = 0;
    std::optional<Filter> filter;
    Result<GLuint> program;
    for (canvas::Run run : runs) {
        if (std::exchange(filter, run.state.filter) != run.state.filter) program = use_program(*filter, projection);
        if (!program) return failure(program.error());
        glUniform1i(glGetUniformLocation(*program, "quads"), run.shape == Shape::quads ? 1 : 0);
        glUniform1f(glGetUniformLocation(*program, "covering"), run.state.blend == Blend::normal ? 1 : 0);
        for (; run.count > 0; ++calls) {
            const std::uint32_t count = bind_images(list, run, *program);
            if (run.shape == Shape::quads) {
                point_at<canvas::Quad>(quads_, run.first, 1);
                glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
            } else {
                point_at<canvas::Vertex>(vertices_, run.first, 0);
                glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(count));
            }
            run.first += count;
            run.count -= count;
        }
    }
    return calls;
}

}  // namespace limn::gpu
