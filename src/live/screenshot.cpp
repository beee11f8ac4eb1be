#include "live/screenshot.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>

#include "core/files.hpp"
#include "core/image_file.hpp"

namespace limn::live {

Result<std::string> save_screenshot(const Image& picture, std::string_view stem, bool alpha) {
    const auto bytes = encode_png(picture, alpha ? Channels::rgba : Channels::rgb);
    for (int number = 1;; ++number) {
        auto name = fmt::format("{}-{:03}.png", stem, number);
        // Claiming the name first keeps two windows from choosing the same.
        const int claim = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (claim < 0 && errno == EEXIST) continue;
        if (claim < 0) return failure(std::generic_category().message(errno));
        close(claim);
        const auto written = write_file(name, bytes);
        if (written) return name;
        unlink(name.c_str());
        return failure(written.error());
    }
}

}  // namespace limn::live
