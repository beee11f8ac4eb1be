#include "gpu/sheets.hpp"

#include <bit>

namespace limn::gpu {

int SheetDrawer::paint(std::span<const stage::Sheet> sheets, Job job) {
    int calls = 0;
    for (const stage::Sheet& sheet : sheets) {
        PaintOptions options{.depth_test = job.depth_test,
                             .reference = job.reference || !job.target.plain(),
                             .clear = std::exchange(job.clear, {})};
        if (sheet.entity != scene::none)
            options.to_clip =
                std::bit_cast<Matrix4>(job.pass.sheet_projection * job.pass.view * job.scene.model[sheet.entity]);
        else if (job.pass.density > 1)
            options.to_clip = pixels_to_clip(job.pass.size);
        calls += painter_.paint(sheet.list, job.target, options).value_or(0);
    }
    return calls;
}

void SheetDrawer::bind_page(const canvas::PlainRun& run) {
    Page& page = pages_[run.image.get()];
    page.used = true;
    if (!page.texture) {
        page.image = run.image;
        page.texture = upload_image(run.image ? *run.image : Image{{1, 1}, opaque_white}, {});
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
    }
    glBindTexture(GL_TEXTURE_2D, page.texture.name());
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, which, run.state.filter == Filter::linear ? GL_LINEAR : GL_NEAREST);
}

int SheetDrawer::shade(std::span<const stage::Sheet> sheets, const Run& run, Executor& executor) {
    constexpr scene::Layout layout{.width = 8, .position = {0, 2}, .color = {4, 4}, .coordinates = {{{2, 2}}}};
    static_assert(sizeof(canvas::PlainVertex) == layout.width * sizeof(float));
    const Program& program = run.material->single();
    executor.use(run, program);
    executor.bind_textures(run, run.draws[0].textures, glsl::UnitMask{run.units}.reset(0));
    glActiveTexture(GL_TEXTURE0);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    layout_ = generate<GlVertexArray>(glGenVertexArrays);
    glBindVertexArray(layout_.name());
    vertices_ = upload_buffer(GL_ARRAY_BUFFER, {});
    for (std::size_t i = 0; i < program.input_locations.size(); ++i)
        feed_input(program.input_locations[i], run.material->inputs()[i].columns_in(layout), layout.width);

    int calls = 0;
    for (const stage::Sheet& sheet : sheets) {
        expand(sheet.list, triangles_);
        for (auto& vertex : triangles_.vertices) vertex.uv.y = 1 - vertex.uv.y;
        const auto bytes = std::as_bytes(std::span{triangles_.vertices});
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STREAM_DRAW);
        scene::Draw draw = run.draws[0];
        draw.entity = sheet.entity;
        executor.set_entity(run, draw);
        for (const canvas::PlainRun& part : triangles_.runs) {
            bind_page(part);
            const bool adds = part.state.blend == Blend::additive;
            const GLenum kept = adds ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA;
            glBlendFuncSeparate(GL_SRC_ALPHA, kept, adds ? GL_ZERO : GL_ONE, kept);
            glDrawArrays(GL_TRIANGLES, static_cast<GLint>(part.first), static_cast<GLsizei>(part.count));
            ++calls;
        }
    }
    glDepthMask(GL_TRUE);
    return calls;
}

void SheetDrawer::end_frame() {
    painter_.end_frame();
    std::erase_if(pages_, [](const auto& page) { return !page.second.used; });
    for (auto& page : pages_) page.second.used = false;
}

}  // namespace limn::gpu
