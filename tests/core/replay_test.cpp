#include "core/replay.hpp"

#include <rapidcheck.h>

#include "support/support.hpp"

namespace limn {
namespace {

Replay read(const std::string& text, std::string* problems = nullptr) {
    Report report;
    auto replay = read_replay(report.add_source("replay", text), report);
    if (problems) *problems = test::places_of(report.diagnostics());
    return replay;
}

TEST(Replay, ALineAppliesFromItsFrameAndATapCountsForOneFrame) {
    const auto replay =
        read("\xEF\xBB\xBF# route\r\n5 up left shift \r\n2\tdown Left Shift\r\n3 down X\r\n3 up X\r\n3 mouse 4.5 6");
    ReplayCursor cursor{replay, {}, 50};
    EXPECT_FALSE(cursor.at(1).controls.held("Left Shift"));
    EXPECT_TRUE(cursor.at(2).controls.held("Left Shift"));
    EXPECT_TRUE(cursor.at(3).controls.held("X"));
    const Input last = cursor.at(5);
    EXPECT_TRUE(last.controls.keys.none());
    EXPECT_EQ(last.controls.mouse_x, 4.5F);
    EXPECT_EQ(last.time, 0.1);
}

TEST(Replay, LinesMayEndInACarriageReturnAlone) { EXPECT_EQ(read("1 down A\r2 up A\r"), read("1 down A\n2 up A\n")); }

TEST(Replay, MistakesAreLocated) {
    std::string problems;
    read("1 down Spcae\n2 hop X\nx down A\n3 mouse 1\nlimn-replay 9", &problems);
    EXPECT_EQ(problems, "replay@1:8 replay@2:3 replay@3:1 replay@4:10 replay@5:13");
}

TEST(Replay, ARecordingGivesBackEveryInput) {
    EXPECT_TRUE(rc::check([](const std::vector<std::uint16_t>& draws) {
        Replay recorded{.seed = 7, .saves = {{"0/save", "one \n two\n"}}};
        std::vector<Input> inputs;
        for (const auto draw : draws) {
            const Input before = inputs.empty() ? Input{} : inputs.back();
            Input now = before;
            now.frame = std::ssize(inputs);
            now.delta = inputs.empty() ? 0 : (1 + draw) / 7e4;
            now.time += now.delta;
            now.size.width = 1 + draw % 3;
            now.controls.keys.flip(draw % key_names().size());
            now.controls.buttons.flip(draw % 3);
            now.controls.mouse_y = static_cast<float>(draw) / 3;
            now.controls.pads[draw % 4] = draw % 5 == 0 ? Pad{} : Pad{true, draw, 0.3F, -1};
            recorded.record(before, now);
            inputs.push_back(now);
        }
        const auto replay = read(to_text(recorded));
        RC_ASSERT(replay.saves == recorded.saves);
        ReplayCursor cursor{replay, {}, 60};
        const ReplayClock clock{replay, 60};
        for (const Input& wanted : inputs) {
            const Input got = cursor.at(wanted.frame);
            RC_ASSERT(got.controls == wanted.controls && got.size == wanted.size && got.delta == wanted.delta);
            RC_ASSERT(std::abs(got.time - wanted.time) < 1e-9);
            RC_ASSERT(std::abs(clock.time_of(wanted.frame) - wanted.time) < 1e-9);
            RC_ASSERT(clock.frame_at(wanted.time + 1e-6) == wanted.frame);
        }
    }));
}

}  // namespace
}  // namespace limn
