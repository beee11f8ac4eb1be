#pragma once

#include <unordered_map>

#include "canvas/limits.hpp"
#include "core/shared.hpp"
#include "limn/canvas.hpp"

namespace limn::canvas {

/// One `Copy` for each image in use. No image at all stands for a white texel.
template <class Copy, Copy (*make)(const Image&)>
class ImageCache {
public:
    /// Valid until `end_frame`.
    const Copy& operator[](const Shared<Image>& image) {
        const Image* address = image.get();
        auto entry = entries_.find(address);
        if (entry == entries_.end()) {
            Copy copy = image ? make(*image) : make(Image{{1, 1}, opaque_white});
            entry = entries_.emplace(address, Entry{image, std::move(copy)}).first;
        }
        entry->second.used = true;
        return entry->second.copy;
    }

    void end_frame() {
        constexpr std::size_t overhead = 4'096;
        std::size_t idle = 0;
        for (const auto& [image, entry] : entries_)
            if (!entry.used && image != nullptr) idle += image->pixels.size() + overhead;
        if (idle > limits::idle_pixels) std::erase_if(entries_, [](const auto& item) { return !item.second.used; });
        for (auto& item : entries_) item.second.used = false;
    }

private:
    struct Entry {
        Shared<Image> image;  ///< Held so that no other image gets its address.
        Copy copy;
        bool used = false;
    };
    std::unordered_map<const Image*, Entry> entries_;
};

}  // namespace limn::canvas
