#include "live/libraries.hpp"

#include <dlfcn.h>

namespace limn::live {

Result<> load_libraries() {
    for (const char* name : {LIMN_SDL_LIBRARY, LIMN_OPENAL_LIBRARY})
        if (dlopen(name, RTLD_LAZY | RTLD_GLOBAL) == nullptr) return failure(dlerror());
    return {};
}

}  // namespace limn::live
