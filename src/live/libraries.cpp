#include "live/libraries.hpp"

#include <X11/Xlib.h>
#include <dlfcn.h>

#include <cstdlib>
#include <string>

namespace limn::live {

namespace {

std::function<void()> last_words;  // Xlib's handler takes no data.

}  // namespace

Result<> load_libraries() {
    for (const char* name : {LIMN_LOADED_LATE})
        if (dlopen(name, RTLD_LAZY | RTLD_GLOBAL) == nullptr) return failure(dlerror());
    // Xlib would end the process when the display has no GL driver. This way SDL fails, and says so.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    return {};
}

void keep_from_starting_a_bus() {
    const char* folder = std::getenv("XDG_RUNTIME_DIR");
    const auto usual = folder ? "unix:path=" + std::string{folder} + "/bus" : "disabled:";
    setenv("DBUS_SESSION_BUS_ADDRESS", usual.c_str(), 0);
}

LastWords::LastWords(std::function<void()> rescue) {
    last_words = std::move(rescue);
    XSetIOErrorHandler([](Display*) -> int {
        last_words();
        std::_Exit(1);
    });
}

LastWords::~LastWords() {
    XSetIOErrorHandler(nullptr);
    last_words = {};
}

}  // namespace limn::live
