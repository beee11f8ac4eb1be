#include "live/audio.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include <array>
#include <cmath>

#include "support/support.hpp"

namespace limn::live {
namespace {

constexpr int rate = 48'000;
constexpr float tone_level = 0.25F;
const std::string low = test::source_path("tests/live/half-second-440.ogg");   // Mono.
const std::string high = test::source_path("tests/live/half-second-660.ogg");  // Stereo.

ALCcontext* open_loopback() {
    const std::array attributes{
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, rate, 0};
    return alcCreateContext(alcLoopbackOpenDeviceSOFT(nullptr), attributes.data());
}

struct Heard {
    double hertz = 0;
    double level = 0;  ///< The height of a sine wave as loud.
};

/// The left channel, while `music` is asked for 60 times a second.
Heard listen(Audio& audio, int frames, const Music& music = {}) {
    std::array<float, 2 * rate / 60> samples{};
    double rises = 0;
    double energy = 0;
    float last = 0;
    for (int frame = 0; frame < frames; ++frame) {
        EXPECT_EQ(audio.play({.music = music}), Diagnostics{});
        alcRenderSamplesSOFT(alcGetContextsDevice(alcGetCurrentContext()), samples.data(), rate / 60);
        for (std::size_t i = 0; i < samples.size(); last = samples[i], i += 2) {
            rises += last < 0.01F && samples[i] >= 0.01F ? 1 : 0;
            energy += samples[i] * samples[i];
        }
    }
    const double seconds = frames / 60.0;
    return {rises / seconds, std::sqrt(2 * energy / seconds / rate)};
}

Heard hear(Audio& audio, std::vector<Sound> sounds) {
    EXPECT_EQ(audio.play({.sounds = std::move(sounds)}), Diagnostics{});
    return listen(audio, 12);
}

TEST(Audio, PitchIsThePlaybackRateAndASoundPlaysOnce) {
    Audio audio{open_loopback};
    EXPECT_NEAR(hear(audio, {{.file = low, .pitch = 2}}).hertz, 880, 10);
    listen(audio, 6);
    EXPECT_LT(listen(audio, 6).level, 0.001);
}

TEST(Audio, VolumeScalesASoundAndMayPassOne) {
    Audio audio{open_loopback};
    const double plain = hear(audio, {{.file = low, .voice = 1}}).level;
    EXPECT_GT(plain, tone_level / 2);
    EXPECT_NEAR(hear(audio, {{.file = low, .volume = 0.5F, .voice = 1}}).level / plain, 0.5, 0.03);
    EXPECT_NEAR(hear(audio, {{.file = low, .volume = 2, .voice = 1}}).level / plain, 2, 0.1);
}

TEST(Audio, OnlyANumberedVoiceCutsItsLastSoundShort) {
    Audio audio{open_loopback};
    const double one = hear(audio, {{.file = low, .voice = 3}, {.file = low, .voice = 3}}).level;
    listen(audio, 30);
    EXPECT_NEAR(hear(audio, {{low}, {low}}).level / one, 2, 0.05);
}

TEST(Audio, MusicLoopsAtItsVolumeUntilItIsDropped) {
    Audio audio{open_loopback};
    const auto loud = listen(audio, 180, {high});
    EXPECT_NEAR(loud.hertz, 660, 5);
    EXPECT_NEAR(listen(audio, 60, {high, 0.25F}).level / loud.level, 0.25, 0.02);
    listen(audio, 1);
    EXPECT_LT(listen(audio, 6).level, 0.001);
}

TEST(Audio, ANewTakeOrAReloadPlaysTheFileAsItIsNow) {
    const test::Folder folder;
    const std::string file = folder.write("a.ogg", test::contents_of(low));
    Audio audio{open_loopback};
    EXPECT_NEAR(listen(audio, 12, {file}).hertz, 440, 10);
    folder.write("a.ogg", test::contents_of(high));
    EXPECT_NEAR(listen(audio, 12, {file, 1, 1}).hertz, 660, 10);
    folder.write("a.ogg", test::contents_of(low));
    audio.reload();
    EXPECT_NEAR(listen(audio, 12, {file, 1, 1}).hertz, 440, 10);

    EXPECT_NEAR(hear(audio, {{file}}).hertz, 440, 10);
    folder.write("a.ogg", test::contents_of(high));
    audio.reload();
    EXPECT_NEAR(hear(audio, {{file}}).hertz, 660, 10);
}

TEST(Audio, AMissingOrDamagedFileIsSilenceAndOneWarning) {
    const test::Folder folder;
    const Effects effects{.sounds = {{folder.write("cut.ogg", test::contents_of(low).substr(0, 200))}},
                          .music = {folder / "gone.ogg"}};
    Audio audio{open_loopback};
    EXPECT_EQ(test::places_of(audio.play(effects)), "bad-audio@0:0 bad-audio@0:0");
    audio.reload();
    EXPECT_EQ(audio.play(effects), Diagnostics{});
    EXPECT_EQ(listen(audio, 6, effects.music).level, 0);
}

TEST(Audio, NoDeviceIsOneWarningAndOnlyOnceSomethingSounds) {
    Audio audio{[]() -> ALCcontext* { return nullptr; }};
    EXPECT_EQ(audio.play({}), Diagnostics{});
    EXPECT_EQ(test::places_of(audio.play({.sounds = {{low}}})), "no-audio-device@0:0");
    EXPECT_EQ(audio.play({.sounds = {{low}}}), Diagnostics{});
}

}  // namespace
}  // namespace limn::live
