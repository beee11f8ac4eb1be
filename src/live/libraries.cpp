#include "live/libraries.hpp"

#include <X11/Xlib.h>
#include <dlfcn.h>

namespace limn::live {

Result<> load_libraries() {
    for (const char* name : {LIMN_LOADED_LATE})
        if (dlopen(name, RTLD_LAZY | RTLD_GLOBAL) == nullptr) return failure(dlerror());
    // Xlib would end the process when the display has no GL driver. This way SDL fails, and says so.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    return {};
}

}  // namespace limn::live
