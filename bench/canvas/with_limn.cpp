#include "atlas/layout.hpp"
#include "bench.hpp"
#include "gpu/canvas_painter.hpp"

namespace limn::bench {
namespace {

class WithLimn : public Contender {
public:
    explicit WithLimn(const Workload& workload) : workload_{workload}, atlas_{.pages = {workload.sheet}} {
        Canvas{scene_}.rectangle(hill_box, hill);
        if (!workload.text) return;
        for (const auto& [source, place, tint] : workload.items) {
            if (std::ranges::count(palette_, tint) == 0) palette_.push_back(tint);
            page_.quads.push_back(
                {.x = place.origin.x,
                 .y = place.origin.y,
                 .region = {static_cast<int>(source.x), static_cast<int>(source.y), static_cast<int>(source.width),
                            static_cast<int>(source.height)},
                 .color = static_cast<std::uint8_t>(std::ranges::find(palette_, tint) - palette_.begin())});
        }
    }

    void draw(int frame) override {
        // GL draws the scene, so that the compositor finds pixels it has to keep.
        painter_.paint(scene_, target_, {.reference = true, .clear = sky}).value();
        list_.clear();
        const Canvas canvas = Canvas{list_}.filtered(workload_.filter);
        if (workload_.text)
            canvas.transformed(Affine::move(text_scroll(frame).x, 0)).text(atlas_, page_, palette_);
        else
            for_each_item(workload_, frame, [&](const Item& item) {
                const Rect box{0, 0, item.source.width, item.source.height};
                canvas.transformed(item.place).image(atlas_.pages[0], item.source, box, item.tint);
            });
        painter_.paint(list_, target_).value();
        painter_.end_frame();
        glFinish();
    }

    Image picture() override { return target_.read(); }

private:
    std::unique_ptr<gpu::HeadlessContext> context_ = gpu::HeadlessContext::create().value();
    gpu::Target target_{screen};
    gpu::CanvasPainter painter_{gpu::current_capabilities()};
    const Workload& workload_;
    atlas::Atlas atlas_;
    atlas::Layout page_;
    std::vector<Rgba> palette_;
    canvas::DrawList scene_;
    canvas::DrawList list_;
};

class WithNothing : public Contender {
public:
    void draw(int frame) override {
        target_.bind(gpu::Depth::without);
        glClearColor(0, 0, static_cast<float>(frame % 2), 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glFinish();
    }

    Image picture() override { return target_.read(); }

private:
    std::unique_ptr<gpu::HeadlessContext> context_ = gpu::HeadlessContext::create().value();
    gpu::Target target_{screen};
};

}  // namespace

std::unique_ptr<Contender> with_nothing(const Workload& /*workload*/) { return std::make_unique<WithNothing>(); }
std::unique_ptr<Contender> with_limn(const Workload& workload) { return std::make_unique<WithLimn>(workload); }

}  // namespace limn::bench
