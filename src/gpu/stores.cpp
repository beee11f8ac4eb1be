#include "gpu/stores.hpp"

#include <algorithm>

#include "gpu/sampling.hpp"

namespace limn::gpu {

using scene::none;

void Stores::install(const scene::Project& project) {
    auto old = std::exchange(framebuffers_, {});
    for (const auto& desc : project.framebuffers) {
        Framebuffer now{desc,
                        desc.initial_texture == none ? scene::TextureDesc{} : project.textures[desc.initial_texture]};
        const auto same = std::ranges::find_if(old, [&](const Framebuffer& was) {
            return was.desc.id == desc.id && was.desc.storage == desc.storage &&
                   was.desc.initial_color == desc.initial_color && was.initial == now.initial;
        });
        if (same != old.end()) now.target = std::move(same->target);
        framebuffers_.push_back(std::move(now));
    }
    auto old_buffers = std::exchange(buffers_, {});
    for (const auto& desc : project.buffers) {
        const auto same = std::ranges::find(old_buffers, desc, &Buffer::desc);
        buffers_.push_back({desc, same == old_buffers.end() ? GlBuffer{} : std::move(same->gl)});
    }
}

void Stores::rewind() {
    for (Framebuffer& framebuffer : framebuffers_) {
        framebuffer.target.reset();
        framebuffer.aside.reset();
    }
    for (Buffer& buffer : buffers_) buffer.gl = {};
}

void Stores::remake(Framebuffer& framebuffer, Size size, Textures& textures) {
    const auto& [image, texels] = std::tie(framebuffer.initial.image, framebuffer.initial.texels);
    const scene::FramebufferDesc& desc = framebuffer.desc;
    Target fresh{size, framebuffer.storage, desc.initial_color};
    if (desc.initial_texture != none)
        fresh.fill(textures.alone(desc.initial_texture), image ? image->size : texels->size);
    if (framebuffer.target && desc.resize != scene::Resize::clear)
        fresh.copy(*framebuffer.target, desc.resize == scene::Resize::keep ? framebuffer.target->size() : size);
    framebuffer.target = std::move(fresh);
    framebuffer.aside.reset();
}

void Stores::prepare(Size window, Textures& textures, const Capabilities& capabilities) {
    for (Framebuffer& framebuffer : framebuffers_) {
        const auto [width, height] = framebuffer.desc.size_in(window);
        const Size size{width * framebuffer.desc.density, height * framebuffer.desc.density};
        framebuffer.storage = framebuffer.desc.storage;
        framebuffer.storage.samples = std::min(framebuffer.storage.samples, capabilities.samples);
        if (!framebuffer.target || framebuffer.target->size() != size) remake(framebuffer, size, textures);
    }
}

const Target& Stores::set_aside(const scene::PassDesc& pass) {
    auto& [desc, initial, storage, target, aside] = framebuffers_[pass.framebuffer];
    if (!aside) aside.emplace(target->size(), storage, desc.initial_color);
    const bool replaces = pass.clear || (pass.work == scene::PassWork::screen && pass.blend == scene::PassBlend::none);
    if (desc.feedback && replaces && !pass.logical_size && (pass.depth_test || !storage.depth))
        std::swap(target, aside);
    else
        aside->copy(*target, target->size());
    return *aside;
}

Stores Stores::snapshot() const {
    Stores copy;
    for (const auto& [desc, initial, storage, target, aside] : framebuffers_) {
        copy.framebuffers_.push_back({desc, initial, storage, Target{target->size(), storage}});
        copy.framebuffers_.back().target->copy(*target, target->size());
    }
    for (const auto& [desc, buffer] : buffers_) {
        copy.buffers_.push_back({desc, buffer ? generate<GlBuffer>(glGenBuffers) : GlBuffer{}});
        if (!buffer) continue;
        const auto bytes = static_cast<GLsizeiptr>(desc.bytes);
        glBindBuffer(GL_COPY_READ_BUFFER, buffer.name());
        glBindBuffer(GL_COPY_WRITE_BUFFER, copy.buffers_.back().gl.name());
        glBufferData(GL_COPY_WRITE_BUFFER, bytes, nullptr, GL_DYNAMIC_COPY);
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, bytes);
    }
    return copy;
}

void Stores::attach(const scene::PassDesc& pass) {
    for (const auto& [binding, index] : pass.images)
        glBindImageTexture(static_cast<GLuint>(binding), target(index).texture(), 0, GL_TRUE, 0, GL_READ_WRITE,
                           gl_format(framebuffers_[index].storage.format));
    for (const auto& [binding, index] : pass.buffers) {
        auto& [desc, buffer] = buffers_[index];
        if (!buffer) {
            buffer = generate<GlBuffer>(glGenBuffers);
            glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer.name());
            glBufferData(GL_SHADER_STORAGE_BUFFER, static_cast<GLsizeiptr>(desc.bytes),
                         std::vector<std::byte>(desc.bytes).data(), GL_DYNAMIC_COPY);
        }
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, static_cast<GLuint>(binding), buffer.name());
    }
}

void Stores::detach(const scene::PassDesc& pass) {
    if (pass.images.empty() && pass.buffers.empty()) return;
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    for (const auto& [binding, index] : pass.images) {
        glBindImageTexture(static_cast<GLuint>(binding), 0, 0, GL_FALSE, 0, GL_READ_ONLY, GL_RGBA8);
        target(index).publish();
    }
    for (const scene::Slot& slot : pass.buffers)
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, static_cast<GLuint>(slot.binding), 0);
}

}  // namespace limn::gpu
