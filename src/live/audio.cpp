#include "live/audio.hpp"

#include <AL/al.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "core/files.hpp"
#include "live/ogg.hpp"

namespace limn::live {
namespace {

constexpr std::size_t voice_count = 32;
constexpr int longest_sound_frames = 48'000 * 120;
constexpr float loudest = 16;
constexpr int music_buffers = 4;
constexpr int music_buffers_a_second = 5;

ALint property(ALuint source, ALenum name) {
    ALint value = 0;
    alGetSourcei(source, name, &value);
    return value;
}

ALuint make_source() {
    ALuint source = 0;
    alGenSources(1, &source);
    alSourcef(source, AL_MAX_GAIN, loudest);
    return source;
}

ALuint make_buffer(const std::vector<std::int16_t>& samples, int rate) {
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_STEREO16, samples.data(), static_cast<ALsizei>(samples.size() * sizeof samples[0]),
                 rate);
    return buffer;
}

void set_gain(ALuint source, float gain) { alSourcef(source, AL_GAIN, std::clamp(gain, 0.F, loudest)); }

void silence(ALuint source) {
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, 0);
}

/// ALSA, JACK and OpenAL each list on standard error what they tried in vain, and no one switch quiets them all.
ALCdevice* open_device_quietly() {
    const int errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    auto* device = alcOpenDevice(nullptr);
    dup2(errors, STDERR_FILENO);
    close(nowhere);
    close(errors);
    return device;
}

}  // namespace

class Audio::Mixer {
public:
    explicit Mixer(ALCcontext* context) : context_{context} {
        alcMakeContextCurrent(context_);
        music_source_ = make_source();
        for (auto& voice : voices_) voice.source = make_source();
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    ~Mixer() {
        stop_music();
        forget_sounds();
        alDeleteSources(1, &music_source_);
        for (const auto& voice : voices_) alDeleteSources(1, &voice.source);
        close_speakers(context_);
    }

    Result<> start(const Sound& sound) {
        const auto [entry, is_new] = sounds_.try_emplace(sound.file);
        if (is_new) {
            auto ogg = Ogg::open(sound.file);
            if (!ogg) return failure(ogg.error());
            entry->second = make_buffer(ogg->read(longest_sound_frames), ogg->rate());
        }
        if (entry->second == 0 || !(sound.pitch > 0)) return {};
        auto& voice = voice_for(sound.voice);
        voice.number = sound.voice;
        voice.started = ++started_;
        silence(voice.source);
        alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(entry->second));
        alSourcef(voice.source, AL_PITCH, sound.pitch);
        set_gain(voice.source, sound.volume);
        alSourcePlay(voice.source);
        return {};
    }

    Result<> loop(const Music& music) {
        set_gain(music_source_, music.volume);
        if (music.file != music_.file || music.take != music_.take) {
            stop_music();
            music_ = music;
            if (music.file.empty()) return {};
            auto ogg = Ogg::open(music.file);
            if (!ogg) return failure(ogg.error());
            stream_ = std::move(*ogg);
        }
        if (stream_) feed_music(*stream_);
        return {};
    }

    void reload() {
        forget_sounds();
        if (!stream_ || read_file(music_.file) != stream_->bytes()) stop_music();
    }

private:
    struct Voice {
        ALuint source = 0;
        int number = 0;
        std::uint64_t started = 0;
    };

    /// The one with that number, else an idle one, else the one that has played longest.
    Voice& voice_for(int number) {
        if (auto* same = std::ranges::find(voices_, number, &Voice::number); number > 0 && same != voices_.end())
            return *same;
        return *std::ranges::min_element(voices_, {}, [](const Voice& voice) {
            return property(voice.source, AL_SOURCE_STATE) == AL_PLAYING ? voice.started : 0;
        });
    }

    void forget_sounds() {
        for (const auto& voice : voices_) silence(voice.source);
        for (const auto& sound : sounds_) alDeleteBuffers(1, &sound.second);
        sounds_.clear();
    }

    void drop_played_music() const {
        for (auto left = property(music_source_, AL_BUFFERS_PROCESSED); left > 0; --left) {
            ALuint buffer = 0;
            alSourceUnqueueBuffers(music_source_, 1, &buffer);
            alDeleteBuffers(1, &buffer);
        }
    }

    void stop_music() {
        alSourceStop(music_source_);
        drop_played_music();
        stream_.reset();
        music_ = {};
    }

    void feed_music(Ogg& stream) {
        drop_played_music();
        const int frames = stream.rate() / music_buffers_a_second;
        for (auto queued = property(music_source_, AL_BUFFERS_QUEUED); queued < music_buffers; ++queued) {
            auto samples = stream.read(frames);
            if (samples.empty()) {
                stream.rewind();
                samples = stream.read(frames);
            }
            if (samples.empty()) return;
            const ALuint buffer = make_buffer(samples, stream.rate());
            alSourceQueueBuffers(music_source_, 1, &buffer);
        }
        if (property(music_source_, AL_SOURCE_STATE) != AL_PLAYING) alSourcePlay(music_source_);
    }

    ALCcontext* context_;
    std::array<Voice, voice_count> voices_;
    std::uint64_t started_ = 0;
    std::map<std::string, ALuint> sounds_;  ///< 0 for a file that cannot be played.
    ALuint music_source_ = 0;
    Music music_;
    std::optional<Ogg> stream_;
};

ALCcontext* open_speakers() {
    auto* device = open_device_quietly();
    if (device == nullptr) return nullptr;
    auto* context = alcCreateContext(device, nullptr);
    if (context == nullptr) alcCloseDevice(device);
    return context;
}

void close_speakers(ALCcontext* context) {
    auto* device = alcGetContextsDevice(context);
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
    alcCloseDevice(device);
}

Audio::Audio(ALCcontext* (*open)()) : open_{open} {}

Audio::~Audio() = default;

Diagnostics Audio::play(const Effects& effects) {
    if (!tried_ && (!effects.sounds.empty() || !effects.music.file.empty())) {
        tried_ = true;
        auto* context = open_();
        if (context == nullptr)
            return {{.severity = Severity::warning,
                     .code = "no-audio-device",
                     .message = "there is no audio device, so everything is silent"}};
        mixer_ = std::make_unique<Mixer>(context);
    }
    if (!mixer_) return {};

    Diagnostics problems;
    const auto check = [&](const std::string& file, const Result<>& played) {
        if (!played && reported_.insert(file).second)
            problems.push_back({.severity = Severity::warning,
                                .code = "bad-audio",
                                .file = file,
                                .message = "this is silent: " + played.error()});
    };
    for (const auto& sound : effects.sounds) check(sound.file, mixer_->start(sound));
    check(effects.music.file, mixer_->loop(effects.music));
    return problems;
}

void Audio::reload() {
    if (mixer_) mixer_->reload();
}

}  // namespace limn::live
