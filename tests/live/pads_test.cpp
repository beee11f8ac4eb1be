#include "live/pads.hpp"

#include "support/support.hpp"

namespace limn::live {
namespace {

class VirtualPads : public testing::Test {
protected:
    void SetUp() override {
        pads_.start();
        if (SDL_NumJoysticks() != 0) GTEST_SKIP() << "a real joystick is plugged in";
    }
    void TearDown() override { SDL_Quit(); }

    SDL_Joystick* plug() {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 12, 1);
        pump();
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    }
    void pump() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) pads_.handle(event);
    }
    std::array<Pad, 4> read() {
        pump();
        return pads_.take();
    }

private:
    Pads pads_;
};

TEST_F(VirtualPads, ButtonsKeepTheirNumbersAndAQuickTapCountsOnce) {
    auto* pad = plug();
    SDL_JoystickSetVirtualButton(pad, 6, 1);
    SDL_JoystickSetVirtualButton(pad, 1, 1);
    pump();
    SDL_JoystickSetVirtualButton(pad, 1, 0);
    EXPECT_EQ(read()[0].buttons, 0b1000010U);
    EXPECT_EQ(read()[0].buttons, 0b1000000U);
}

TEST_F(VirtualPads, AStickNearItsCentreIsAtRestAndTheHatSteersToo) {
    auto* pad = plug();
    SDL_JoystickSetVirtualAxis(pad, 0, 5000);
    EXPECT_EQ(read()[0], Pad{.connected = true});
    SDL_JoystickSetVirtualAxis(pad, 0, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualHat(pad, 0, SDL_HAT_DOWN);
    EXPECT_EQ(read()[0], (Pad{.connected = true, .x = -1, .y = 1}));
}

TEST_F(VirtualPads, UnpluggingOneLeavesTheOthersInPlaceAndFreesItsOwn) {
    plug();
    SDL_JoystickSetVirtualButton(plug(), 0, 1);
    SDL_JoystickDetachVirtual(0);
    const auto pads = read();
    EXPECT_FALSE(pads[0].connected);
    EXPECT_EQ(pads[1].buttons, 1U);
    plug();
    EXPECT_TRUE(read()[0].connected);
}

}  // namespace
}  // namespace limn::live
