#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/result.hpp"

struct stb_vorbis;

namespace limn::live {

/// An Ogg Vorbis file, decoded a piece at a time into stereo.
class Ogg {
public:
    static Result<Ogg> open(const std::string& file);

    /// The next `frames` pairs of samples, or those that are left.
    [[nodiscard]] std::vector<std::int16_t> read(int frames);
    void rewind();

    /// Frames a second.
    [[nodiscard]] int rate() const;
    [[nodiscard]] const std::string& bytes() const { return *bytes_; }

private:
    std::unique_ptr<std::string> bytes_;  ///< The decoder points into them.
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder_{nullptr, nullptr};
};

}  // namespace limn::live
