#include "gpu/sheets.hpp"

#include <algorithm>
#include <bit>

namespace limn::gpu {
namespace {

std::vector<std::uint16_t> indices_of_quads(std::size_t count) {
    std::vector<std::uint16_t> indices;
    for (std::size_t quad = 0; quad < count; ++quad)
        for (const auto corner : canvas::quad_triangles)
            indices.push_back(static_cast<std::uint16_t>(4 * quad + corner));
    return indices;
}

}  // namespace

// llvmpipe cuts a longer draw in the middle of a quad, and then no longer knows rectangles.
std::size_t SheetDrawer::quads_at_once() const { return capabilities_.software ? 170 : 16'384; }

Result<int> SheetDrawer::paint(std::span<const stage::Sheet> sheets, Job job) {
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
        auto painted = painter_.paint(sheet.list, job.target, options);
        if (!painted) return painted;
        calls += *painted;
    }
    return calls;
}

GlTexture SheetDrawer::upload_page(const Image& image) { return upload_image(image, {.wrap = scene::Wrap::clamp}); }

int SheetDrawer::draw_triangles(Executor& executor) {
    const auto bytes = std::as_bytes(std::span{triangles_.vertices});
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STREAM_DRAW);
    int calls = 0;
    for (const canvas::PlainRun& run : triangles_.runs) {
        glBindTexture(GL_TEXTURE_2D, pages_[run.image].name());
        for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, which, run.state.filter == Filter::linear ? GL_LINEAR : GL_NEAREST);
        const bool adds = run.state.blend == Blend::additive;
        const GLenum kept = adds ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA;
        glBlendFuncSeparate(GL_SRC_ALPHA, kept, adds ? GL_ZERO : GL_ONE, kept);
        const bool quads = run.shape == canvas::Shape::quads;
        const std::size_t piece = quads ? 4 * quads_at_once() : run.count;
        for (std::size_t done = 0; done < run.count; done += piece, ++calls) {
            const auto first = static_cast<GLint>(run.first + done);
            const auto count = static_cast<GLsizei>(std::min(piece, run.count - done));
            quads ? glDrawElementsBaseVertex(GL_TRIANGLES, count / 4 * 6, GL_UNSIGNED_SHORT, nullptr, first)
                  : glDrawArrays(GL_TRIANGLES, first, count);
            executor.count_work(static_cast<std::size_t>(count / (quads ? 2 : 3)));
        }
    }
    return calls;
}

void SheetDrawer::feed(const Material& material, const Program& program) {
    constexpr scene::Layout layout{.width = 9, .position = {0, 2}, .color = {4, 4}, .coordinates = {{{2, 2}}}};
    static_assert(sizeof(canvas::PlainVertex) == layout.width * sizeof(float));
    layout_ = generate<GlVertexArray>(glGenVertexArrays);
    glBindVertexArray(layout_.name());
    vertices_ = upload_buffer(GL_ARRAY_BUFFER, {});
    if (!indices_)
        indices_ = upload_buffer(GL_ELEMENT_ARRAY_BUFFER,
                                 std::as_bytes(std::span<const std::uint16_t>{indices_of_quads(quads_at_once())}));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    for (std::size_t i = 0; i < program.input_locations.size(); ++i)
        feed_input(program.input_locations[i], material.inputs()[i].columns_in(layout), layout.width);
    feed_input(glGetAttribLocation(program.gl.name(), "limn_slot"), {layout.width - 1, 1}, layout.width);
}

int SheetDrawer::shade(std::span<const stage::Sheet> sheets, const Run& run, Executor& executor, bool batch) {
    Material& material = *run.material;
    const auto layout = material.batch_layout(capabilities_);
    const bool worthwhile = batch && sheets.size() >= fewest_batched && !material.sees_vertex_order();
    const Program* batched = worthwhile ? material.batched(layout) : nullptr;
    const Program& program = batched ? *batched : material.single();
    const auto stride = static_cast<std::size_t>(layout.stride());
    const std::size_t at_once =
        batched ? std::min(quads_at_once(), static_cast<std::size_t>(layout.vectors) / std::max<std::size_t>(stride, 1))
                : 1;

    executor.use(run, program);
    executor.bind_textures(run, run.draws[0].textures, glsl::UnitMask{run.units}.reset(0));
    feed(material, program);
    glActiveTexture(GL_TEXTURE0);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    int calls = 0;
    std::vector<scene::Draw> draws;
    for (; !sheets.empty(); sheets = sheets.subspan(draws.size())) {
        draws.assign(std::min(at_once, sheets.size()), run.draws[0]);
        triangles_.vertices.clear();
        triangles_.runs.clear();
        for (std::size_t slot = 0; slot < draws.size(); ++slot) {
            draws[slot].entity = sheets[slot].entity;
            expand(sheets[slot].list, static_cast<float>(slot * stride), triangles_);
        }
        batched ? executor.set_entities(run, program, draws) : executor.set_entity(run, draws[0]);
        calls += draw_triangles(executor);
    }
    glDepthMask(GL_TRUE);
    return calls;
}

void SheetDrawer::end_frame() {
    painter_.end_frame();
    pages_.end_frame();
}

}  // namespace limn::gpu
