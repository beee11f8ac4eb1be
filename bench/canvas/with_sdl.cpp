#include <SDL.h>

#include <cmath>
#include <stdexcept>

#include "bench.hpp"

namespace limn::bench {
namespace {

/// A copy for each item, which SDL batches.
class WithSdl : public Contender {
public:
    WithSdl(const Workload& workload, const char* driver) : workload_{workload} {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_InitSubSystem(SDL_INIT_VIDEO);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        if (SDL_CreateWindowAndRenderer(screen.width, screen.height, 0, &window_, &renderer_) != 0)
            throw std::runtime_error{SDL_GetError()};
        const Image& sheet = *workload.sheet;
        SDL_Surface* surface =
            SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Rgba*>(sheet.pixels.data()), sheet.size.width,
                                               sheet.size.height, 32, 4 * sheet.size.width, SDL_PIXELFORMAT_RGBA32);
        texture_ = SDL_CreateTextureFromSurface(renderer_, surface);
        SDL_FreeSurface(surface);
    }
    ~WithSdl() override {
        SDL_DestroyRenderer(renderer_);
        SDL_DestroyWindow(window_);
        SDL_Quit();
    }

    void draw(int frame) override {
        SDL_SetRenderDrawColor(renderer_, sky.r, sky.g, sky.b, sky.a);
        SDL_RenderClear(renderer_);
        SDL_SetRenderDrawColor(renderer_, hill.r, hill.g, hill.b, hill.a);
        const SDL_FRect box{hill_box.x, hill_box.y, hill_box.width, hill_box.height};
        SDL_RenderFillRectF(renderer_, &box);
        for_each_item(workload_, frame, [&](const Item& item) { copy(item); });

        // Reading one pixel waits for the frame under every renderer.
        const SDL_Rect corner{0, 0, 1, 1};
        Uint32 pixel = 0;
        SDL_RenderReadPixels(renderer_, &corner, SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel);
    }

    Image picture() override {
        Image image{screen};
        SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(), 4 * screen.width);
        return image;
    }

private:
    void copy(const Item& item) {
        const auto& [source, place, tint] = item;
        const SDL_Rect from{static_cast<int>(source.x), static_cast<int>(source.y), static_cast<int>(source.width),
                            static_cast<int>(source.height)};
        const bool upright = place.across.y == 0;
        const float scale = upright ? place.across.x : 1;
        const SDL_FRect to{place.origin.x, place.origin.y, source.width * scale, source.height * scale};
        const SDL_FPoint pivot{0, 0};
        SDL_SetTextureColorMod(texture_, tint.r, tint.g, tint.b);
        SDL_SetTextureAlphaMod(texture_, tint.a);
        if (upright)
            SDL_RenderCopyF(renderer_, texture_, &from, &to);
        else
            SDL_RenderCopyExF(renderer_, texture_, &from, &to, std::atan2(place.across.y, place.across.x) * 180 / M_PI,
                              &pivot, SDL_FLIP_NONE);
    }

    const Workload& workload_;
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_Texture* texture_ = nullptr;
};

}  // namespace

std::unique_ptr<Contender> with_sdl_opengl(const Workload& workload) {
    return std::make_unique<WithSdl>(workload, "opengl");
}

std::unique_ptr<Contender> with_sdl_software(const Workload& workload) {
    return std::make_unique<WithSdl>(workload, "software");
}

}  // namespace limn::bench
