#include "gpu/canvas_painter.hpp"

#include <algorithm>
#include <cmath>

#include "gpu/state.hpp"

namespace limn::gpu {
namespace {

/// Drops the last bits, where a matrix in floats misses the scale of 1 or 2 that it stands for.
float tidy(double scale) {
    int exponent = 0;
    const double fraction = std::frexp(scale, &exponent);
    return static_cast<float>(std::ldexp(std::round(std::ldexp(fraction, 21)), exponent - 21));
}

CanvasProjection projection_of(const Matrix4& m, Size viewport) {
    if (m[3] != 0 || m[7] != 0 || m[15] <= 0) return {m, viewport};
    const double x = viewport.width / 2.0 / m[15];
    const double y = viewport.height / 2.0 / m[15];
    const auto place = [](double pixels) { return static_cast<float>(std::round(pixels * 1024) / 1024); };
    return {m, viewport,
            Affine{{tidy(m[0] * x), tidy(-m[1] * y)},
                   {tidy(m[4] * x), tidy(-m[5] * y)},
                   {place(m[12] * x + m[15] * x), place(m[15] * y - m[13] * y)}}};
}

/// Whether no part of the plane lies beyond the near or the far one.
bool within_depth(const Matrix4& m) { return m[2] == 0 && m[6] == 0 && std::abs(m[14]) <= m[15]; }

void append(std::vector<canvas::Run>& runs, const canvas::Run& run) {
    if (!runs.empty() && runs.back().state == run.state && runs.back().shape == run.shape &&
        runs.back().first + runs.back().count == run.first)
        runs.back().count += run.count;
    else
        runs.push_back(run);
}

void clear(Rgba color) {
    const auto unit = [](float channel) { return channel / 255; };
    glClearBufferfv(GL_COLOR, 0, std::array{unit(color.r), unit(color.g), unit(color.b), unit(color.a)}.data());
}

}  // namespace

/// One call of `paint`.
struct CanvasPainter::Job {
    const canvas::DrawList& list;
    Target& target;
    Viewport viewport;
    CanvasProjection projection;
    Depth depth;
    std::optional<Rgba> clear;  ///< Until it is done.

    canvas::View view;
    std::vector<canvas::Run> for_gl;  ///< Not yet drawn. These come before those that the compositor has taken.
    std::vector<canvas::Run> taken;
    bool uploaded = false;
    Result<int> calls = 0;
};

Matrix4 pixels_to_clip(Size viewport) {
    const float x = 2 / static_cast<float>(viewport.width);
    const float y = -2 / static_cast<float>(viewport.height);
    return {x, 0, 0, 0, 0, y, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1};
}

// A software driver pays for every texture unit that a shader might read.
CanvasPainter::CanvasPainter(const Capabilities& capabilities)
    : software_{capabilities.software}, gl_{capabilities.software ? 1 : 16} {}

Result<int> CanvasPainter::paint(const canvas::DrawList& list, Target& target, const PaintOptions& options) {
    const Viewport viewport = options.viewport.value_or(Viewport{0, 0, target.size()});
    Job job{.list = list,
            .target = target,
            .viewport = viewport,
            .projection = projection_of(options.to_clip.value_or(pixels_to_clip(viewport.size)), viewport.size),
            .depth = options.depth_test ? Depth::with : Depth::without,
            .clear = options.clear};
    if (software_ && !options.reference && !options.depth_test && job.projection.to_pixels &&
        within_depth(job.projection.to_clip))
        split(job);
    else
        job.for_gl = list.runs();
    draw_with_gl(job);
    return job.calls;
}

void CanvasPainter::split(Job& job) {
    const Size size = job.target.size();
    const int top = job.viewport.y + job.viewport.size.height;
    const canvas::Box whole{-job.viewport.x, top - size.height, size.width - job.viewport.x, top};
    job.view = {*job.projection.to_pixels, overlap(whole, {0, 0, job.viewport.size.width, job.viewport.size.height})};
    if (job.view.limit != whole) draw_with_gl(job);

    compositor_.reset(job.view);
    for (const canvas::Run& run : job.list.runs()) {
        for (std::uint32_t done = 0; done < run.count;) {
            const auto count = static_cast<std::uint32_t>(compositor_.add(job.list, run, done));
            if (count > 0) job.taken.push_back({run.state, run.shape, run.first + done, count});
            done += count;
            if (done == run.count) break;
            settle(job);
            const std::uint32_t refused = run.shape == canvas::Shape::quads ? 1 : run.count;
            append(job.for_gl, {run.state, run.shape, run.first + done, refused});
            done += refused;
        }
    }
    settle(job);
}

/// Composites what the compositor has taken, or passes it on to GL where that is faster.
void CanvasPainter::settle(Job& job) {
    if (job.taken.empty()) return;
    // Rough nanoseconds on llvmpipe. A first draw wakes its threads, and reading the target waits for them.
    std::size_t with_gl = (job.for_gl.empty() ? 50'000 : 0) + 4 * compositor_.taken().covered();
    for (const canvas::Run& run : job.taken) with_gl += std::size_t{1'000} * run.count;
    std::size_t without = job.for_gl.empty() ? 0 : 100'000;
    for (const canvas::Band& band : compositor_.taken().bands()) without += band.dirty.size().area() / 4;

    if (without <= with_gl) {
        if (!job.for_gl.empty()) draw_with_gl(job);
        composite(job);
    } else {
        for (const canvas::Run& run : job.taken) append(job.for_gl, run);
    }
    job.taken.clear();
    compositor_.reset(job.view);
}

void CanvasPainter::composite(Job& job) {
    job.target.bind(Depth::without);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, job.target.texture());
    band_.resize(Size{job.target.size().width, canvas::band_rows}.area() + canvas::spare_pixels);
    for (const canvas::Band& band : compositor_.taken().bands()) {
        const canvas::Box box = job.clear ? band.whole : band.dirty;
        if (box.empty()) continue;
        const auto [width, height] = box.size();
        const int x = job.viewport.x + box.left;
        const int y = job.viewport.y + job.viewport.size.height - box.bottom;
        if (job.clear)
            std::fill_n(band_.begin(), box.size().area(), canvas::to_bgra(*job.clear));
        else
            glReadPixels(x, y, width, height, GL_BGRA, GL_UNSIGNED_BYTE, band_.data());
        compositor_.taken().draw(band, {box, &band_[Size{width, height - 1}.area()], -width});
        glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_BGRA, GL_UNSIGNED_BYTE, band_.data());
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    job.clear.reset();
    if (job.calls) ++*job.calls;
}

void CanvasPainter::draw_with_gl(Job& job) {
    job.target.bind(job.depth);
    if (job.clear) clear(*std::exchange(job.clear, std::nullopt));
    if (job.for_gl.empty() || !job.calls) return;

    if (!std::exchange(job.uploaded, true)) gl_.upload(job.list);
    glViewport(job.viewport.x, job.viewport.y, job.viewport.size.width, job.viewport.size.height);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
    set_enabled(GL_DEPTH_TEST, job.depth == Depth::with);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    job.calls = gl_.draw(job.list, job.for_gl, job.projection).map([&](int calls) { return *job.calls + calls; });
    glDepthMask(GL_TRUE);
    job.for_gl.clear();
}

void CanvasPainter::end_frame() {
    gl_.end_frame();
    compositor_.end_frame();
}

}  // namespace limn::gpu
