#include "live/ogg.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>

#include "core/files.hpp"

namespace limn::live {

Result<Ogg> Ogg::open(const std::string& file) {
    auto bytes = read_file(file);
    if (!bytes) return failure(bytes.error());
    Ogg ogg;
    ogg.bytes_ = std::make_unique<std::string>(std::move(*bytes));
    ogg.decoder_ = {stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(ogg.bytes_->data()),
                                           static_cast<int>(ogg.bytes_->size()), nullptr, nullptr),
                    stb_vorbis_close};
    if (!ogg.decoder_) return failure("it is damaged, or is not Ogg Vorbis");
    return ogg;
}

std::vector<std::int16_t> Ogg::read(int frames) {
    constexpr int piece = 4096;
    std::vector<std::int16_t> samples;
    for (int got = 1; got > 0 && frames > 0; frames -= got) {
        const std::size_t filled = samples.size();
        const int wanted = 2 * std::min(frames, piece);
        samples.resize(filled + static_cast<std::size_t>(wanted));
        got = stb_vorbis_get_samples_short_interleaved(decoder_.get(), 2, &samples[filled], wanted);
        samples.resize(filled + 2 * static_cast<std::size_t>(got));
    }
    return samples;
}

void Ogg::rewind() { stb_vorbis_seek_start(decoder_.get()); }

int Ogg::rate() const { return static_cast<int>(stb_vorbis_get_info(decoder_.get()).sample_rate); }

}  // namespace limn::live
