#include "support/support.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "core/files.hpp"
#include "core/image_file.hpp"
#include "core/text.hpp"

namespace limn {

void PrintTo(const Rgba& color, std::ostream* out) {
    *out << fmt::format("({} {} {} {})", color.r, color.g, color.b, color.a);
}
void PrintTo(const Size& size, std::ostream* out) { *out << size.width << 'x' << size.height; }
void PrintTo(const Diagnostic& diagnostic, std::ostream* out) { *out << to_text(diagnostic); }

}  // namespace limn

namespace limn::test {
namespace fs = std::filesystem;
namespace {

template <class T>
T value_of(Result<T> result, const fs::path& path) {
    if (!result) throw std::runtime_error{path.native() + ": " + result.error()};
    return std::move(*result);
}

}  // namespace

Folder::Folder() {
    std::string pattern = fs::temp_directory_path() / "limn-test-XXXXXX";
    path_ = mkdtemp(pattern.data());
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Folder::write(const fs::path& name, std::string_view bytes) const {
    auto file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

fs::path Folder::write(const fs::path& name, const Image& image) const {
    return write(name, encode_png(image, Channels::rgba));
}

fs::path source_path(const fs::path& name) { return LIMN_SOURCE_DIR / name; }

fs::path corpus_path(const fs::path& name) {
    const char* folders = std::getenv("LIMN_CORPUS");
    for (const auto folder : split_words(folders == nullptr ? "" : folders, ":"))
        if (exists(folder / name)) return folder / name;
    return {};
}

std::string contents_of(const fs::path& path) { return value_of(read_file(path), path); }

Image load_image(const fs::path& path) { return value_of(decode_image(contents_of(path)), path); }

testing::AssertionResult same_picture(const Image& got, const Image& wanted, int levels, double share) {
    using testing::PrintToString;
    if (got.size != wanted.size)
        return testing::AssertionFailure() << PrintToString(got.size) << ", wanted " << PrintToString(wanted.size);
    std::size_t differing = 0;
    std::size_t worst_at = 0;
    int worst = 0;
    for (std::size_t i = 0; i < got.pixels.size(); ++i) {
        const Rgba a = got.pixels[i];
        const Rgba b = wanted.pixels[i];
        const int error = std::max({abs(a.r - b.r), abs(a.g - b.g), abs(a.b - b.b), abs(a.a - b.a)});
        differing += error > levels ? 1 : 0;
        if (error > worst) worst_at = i;
        worst = std::max(worst, error);
    }
    if (static_cast<double>(differing) <= share * static_cast<double>(got.size.area()))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << fmt::format(
               "{} of {} pixels differ by more than {}; the worst, at {},{}, is {} and should be {}", differing,
               got.size.area(), levels, worst_at % got.size.width, worst_at / got.size.width,
               PrintToString(got.pixels[worst_at]), PrintToString(wanted.pixels[worst_at]));
}

std::string places_of(const Diagnostics& diagnostics) {
    std::string places;
    for (const auto& d : diagnostics)
        places += fmt::format("{}{}@{}:{}", places.empty() ? "" : " ", d.code, d.line, d.column);
    return places;
}

}  // namespace limn::test
