#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

#include "limn/diagnostic.hpp"
#include "limn/image.hpp"

namespace limn {

void PrintTo(const Rgba& color, std::ostream* out);
void PrintTo(const Size& size, std::ostream* out);
void PrintTo(const Diagnostic& diagnostic, std::ostream* out);

}  // namespace limn

namespace limn::test {

/// A new empty folder, removed with all it holds.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    /// Writes in place, making folders as needed, and returns the file's path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    std::filesystem::path write(const std::filesystem::path& name, const Image& image) const;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

/// A path inside the source tree.
std::filesystem::path source_path(const std::filesystem::path& name);
/// A path inside the folder of other people's files that LIMN_CORPUS names. Empty when it is not set: skip the test.
std::filesystem::path corpus_path(const std::filesystem::path& name);

std::string contents_of(const std::filesystem::path& path);
Image load_image(const std::filesystem::path& path);

/// At most `share` of the pixels may differ by more than `levels` in any channel. A failure says where.
testing::AssertionResult same_picture(const Image& got, const Image& wanted, int levels = 0, double share = 0);

/// "code@line:column" for each, parted by spaces.
std::string places_of(const Diagnostics& diagnostics);

}  // namespace limn::test
