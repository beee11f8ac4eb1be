#include "gpu/host_state.hpp"

#include <array>

#include "gpu/material.hpp"
#include "gpu/state.hpp"
#include "scene/limits.hpp"

namespace limn::gpu {
namespace {

/// GL_TEXTURE_BIT would also copy the parameters of every bound texture.
constexpr GLbitfield stacked = GL_ALL_ATTRIB_BITS & ~GLbitfield{GL_TEXTURE_BIT};

// clang-format off
constexpr GLenum initially_off[] = {
    GL_ALPHA_TEST, GL_BLEND, GL_COLOR_LOGIC_OP, GL_COLOR_SUM, GL_CULL_FACE, GL_DEPTH_CLAMP, GL_DEPTH_TEST, GL_FOG,
    GL_FRAMEBUFFER_SRGB, GL_LIGHTING, GL_LINE_SMOOTH, GL_LINE_STIPPLE, GL_POINT_SMOOTH, GL_POINT_SPRITE,
    GL_POLYGON_OFFSET_FILL, GL_POLYGON_SMOOTH, GL_POLYGON_STIPPLE, GL_PRIMITIVE_RESTART, GL_PROGRAM_POINT_SIZE,
    GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK,
    GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_TEXTURE_CUBE_MAP_SEAMLESS, GL_VERTEX_PROGRAM_TWO_SIDE,
    GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2, GL_CLIP_DISTANCE3,
    GL_CLIP_DISTANCE4, GL_CLIP_DISTANCE5, GL_CLIP_DISTANCE6, GL_CLIP_DISTANCE7};
constexpr GLenum initially_zero_pixel_store[] = {
    GL_PACK_SWAP_BYTES, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS,
    GL_UNPACK_SWAP_BYTES, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS,
    GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES};
// clang-format on

struct BindingPoint {
    GLenum target;
    GLenum query;
};

constexpr BindingPoint texture_points[] = {{GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
                                           {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
                                           {GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_BINDING_2D_MULTISAMPLE},
                                           {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D},
                                           {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP}};
constexpr BindingPoint buffer_points[] = {{GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
                                          {GL_ELEMENT_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER_BINDING},
                                          {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
                                          {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING}};

GLuint value_of(GLenum name) { return static_cast<GLuint>(gl_integer(name)); }

GLuint value_of(GLenum name, GLuint index) {
    GLint value = 0;
    glGetIntegeri_v(name, index, &value);
    return static_cast<GLuint>(value);
}

Viewport current_viewport() {
    std::array<GLint, 4> box{};
    glGetIntegerv(GL_VIEWPORT, box.data());
    return {box[0], box[1], {box[2], box[3]}};
}

void reset_drawing() {
    glBlendEquation(GL_FUNC_ADD);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glClampColor(GL_CLAMP_VERTEX_COLOR, GL_TRUE);
    for (const GLenum color : {GL_CLAMP_FRAGMENT_COLOR, GL_CLAMP_READ_COLOR}) glClampColor(color, GL_FIXED_ONLY);
    glClearDepth(1);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glDepthRange(0, 1);
    glCullFace(GL_BACK);
    glFrontFace(GL_CCW);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glProvokingVertex(GL_LAST_VERTEX_CONVENTION);
    glShadeModel(GL_SMOOTH);
    glLineWidth(1);
    glPointSize(1);
    glPointParameteri(GL_POINT_SPRITE_COORD_ORIGIN, GL_UPPER_LEFT);
    if (epoxy_gl_version() >= 45) glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
}

void reset_pixel_transfer() {
    for (const GLenum name : initially_zero_pixel_store) glPixelStorei(name, 0);
    for (const GLenum name : {GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT}) glPixelStorei(name, 4);
    for (const GLenum name : {GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE, GL_ALPHA_SCALE}) glPixelTransferi(name, 1);
    for (const GLenum name : {GL_RED_BIAS, GL_GREEN_BIAS, GL_BLUE_BIAS, GL_ALPHA_BIAS, GL_MAP_COLOR})
        glPixelTransferi(name, 0);
}

}  // namespace

HostState::HostState()
    : draw_framebuffer_{value_of(GL_DRAW_FRAMEBUFFER_BINDING)},
      read_framebuffer_{value_of(GL_READ_FRAMEBUFFER_BINDING)},
      program_{value_of(GL_CURRENT_PROGRAM)},
      vertex_array_{value_of(GL_VERTEX_ARRAY_BINDING)},
      active_unit_{value_of(GL_ACTIVE_TEXTURE)},
      viewport_{current_viewport()} {
    if (epoxy_gl_version() >= 40) {
        patch_vertices_ = gl_integer(GL_PATCH_VERTICES);
        glPatchParameteri(GL_PATCH_VERTICES, 3);
        paused_feedback_ = value_of(GL_TRANSFORM_FEEDBACK_ACTIVE) != 0 && value_of(GL_TRANSFORM_FEEDBACK_PAUSED) == 0;
        if (paused_feedback_) glPauseTransformFeedback();
    }
    glPushAttrib(stacked);
    glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
    take_switches();
    take_units();
    take_buffers();
    if (epoxy_gl_version() >= 43) take_stores();
    reset_drawing();
    reset_pixel_transfer();
}

void HostState::take_switches() {
    const auto take = [&](GLenum capability) {
        switches_.push_back({capability, glIsEnabled(capability) == GL_TRUE});
        glDisable(capability);
    };
    for (const GLenum capability : initially_off) take(capability);
    if (epoxy_gl_version() >= 43) take(GL_PRIMITIVE_RESTART_FIXED_INDEX);
}

void HostState::take_units() {
    units_.resize(first_named_unit + scene::limits::named_samplers);
    for (GLuint i = 0; i < units_.size(); ++i) {
        glActiveTexture(GL_TEXTURE0 + i);
        units_[i].sampler = value_of(GL_SAMPLER_BINDING);
        glBindSampler(i, 0);
        for (const auto [target, query] : texture_points) {
            units_[i].textures.push_back({target, value_of(query)});
            glBindTexture(target, 0);
        }
    }
    glActiveTexture(GL_TEXTURE0);
}

void HostState::take_buffers() {
    glBindVertexArray(0);  // The element buffer is a part of the bound array, and limn may change that of array 0.
    for (const auto [target, query] : buffer_points) {
        buffers_.push_back({target, value_of(query)});
        glBindBuffer(target, 0);
    }
}

void HostState::take_stores() {
    buffers_.push_back({GL_SHADER_STORAGE_BUFFER, value_of(GL_SHADER_STORAGE_BUFFER_BINDING)});
    images_.resize(value_of(GL_MAX_IMAGE_UNITS));
    for (GLuint i = 0; i < images_.size(); ++i) {
        images_[i] = {value_of(GL_IMAGE_BINDING_NAME, i),    value_of(GL_IMAGE_BINDING_LEVEL, i),
                      value_of(GL_IMAGE_BINDING_LAYERED, i), value_of(GL_IMAGE_BINDING_LAYER, i),
                      value_of(GL_IMAGE_BINDING_ACCESS, i),  value_of(GL_IMAGE_BINDING_FORMAT, i)};
        glBindImageTexture(i, 0, 0, GL_FALSE, 0, GL_READ_ONLY, GL_R8);
    }
    storage_.resize(value_of(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS));
    for (GLuint i = 0; i < storage_.size(); ++i) {
        storage_[i].buffer = value_of(GL_SHADER_STORAGE_BUFFER_BINDING, i);
        glGetInteger64i_v(GL_SHADER_STORAGE_BUFFER_START, i, &storage_[i].start);
        glGetInteger64i_v(GL_SHADER_STORAGE_BUFFER_SIZE, i, &storage_[i].size);
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, i, 0);
    }
}

void HostState::return_stores() const {
    for (GLuint i = 0; i < images_.size(); ++i) {
        const auto [texture, level, layered, layer, access, format] = images_[i];
        glBindImageTexture(i, texture, static_cast<GLint>(level), layered != 0, static_cast<GLint>(layer), access,
                           format);
    }
    for (GLuint i = 0; i < storage_.size(); ++i) {
        if (const auto [buffer, start, size] = storage_[i]; size > 0)
            glBindBufferRange(GL_SHADER_STORAGE_BUFFER, i, buffer, start, size);
        else
            glBindBufferBase(GL_SHADER_STORAGE_BUFFER, i, buffer);
    }
}

HostState::~HostState() {
    return_stores();
    glBindVertexArray(0);
    for (const auto [target, name] : buffers_) glBindBuffer(target, name);
    glBindVertexArray(vertex_array_);
    for (GLuint i = 0; i < units_.size(); ++i) {
        glActiveTexture(GL_TEXTURE0 + i);
        glBindSampler(i, units_[i].sampler);
        for (const auto [target, name] : units_[i].textures) glBindTexture(target, name);
    }
    for (const auto [capability, on] : switches_) set_enabled(capability, on);
    glUseProgram(program_);
    // The stack comes after the framebuffers, whose draw buffers it sets, and after the switches, of which it knows
    // those that differ from one draw buffer or viewport to the next.
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_framebuffer_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read_framebuffer_);
    glPopClientAttrib();
    glPopAttrib();
    glActiveTexture(active_unit_);
    if (patch_vertices_ != 0) glPatchParameteri(GL_PATCH_VERTICES, patch_vertices_);
    if (paused_feedback_) glResumeTransformFeedback();
}

}  // namespace limn::gpu
