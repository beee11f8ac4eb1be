#include "core/loader.hpp"

#include <rapidcheck.h>
#include <sys/stat.h>

#include "core/files.hpp"
#include "core/image_file.hpp"
#include "support/support.hpp"

namespace limn {
namespace {

struct LoaderTest : testing::Test {
    test::Folder folder;
    Report report;
    Loader loader{report};
};

TEST_F(LoaderTest, AMisspeltFolderIsMendedAndTheMissingFileIsStillWatched) {
    folder.write("shaders/sky.frag", "");
    EXPECT_EQ(loader.text(folder / "Shaders/sky.frag"), nullptr);
    EXPECT_EQ(report.diagnostics().at(0).help, "did you mean 'shaders/sky.frag'?");
    EXPECT_EQ(loader.paths().at(0), folder / "Shaders/sky.frag");
}

TEST_F(LoaderTest, Utf16IsRefusedByName) {
    EXPECT_EQ(loader.text(folder.write("a", std::string_view{"\xFF\xFEi\0d\0", 6})), nullptr);
    EXPECT_EQ(report.diagnostics().at(0).message, "this file is saved as UTF-16");
}

TEST_F(LoaderTest, APipeIsRefusedRatherThanWaitedFor) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_FALSE(loader.bytes(folder / "pipe"));
}

TEST_F(LoaderTest, AnUnchangedImageIsNotDecodedAgain) {
    const auto path = folder.write("a.png", Image{{2, 2}, {1, 2, 3, 4}});
    const auto first = loader.image(path);
    EXPECT_EQ(Loader(report, loader.images()).image(path).get(), first.get());
}

TEST(ImageFile, AHalfWrittenImageIsRefused) {
    const auto whole = "P6 20 20 255\n" + std::string(1200, 'x');
    EXPECT_TRUE(decode_image(whole));
    EXPECT_FALSE(decode_image(whole.substr(0, 600)));
}

TEST(ImageFile, AHugeImageIsRefusedFromItsHeader) {
    EXPECT_EQ(decode_image("P6 20000 10 255\n").error(), "it is 20000x10, and the limit is 16384 pixels a side");
}

TEST(ImageFile, EveryPngReadsBackToItsPixels) {
    EXPECT_TRUE(rc::check([](bool alpha) {
        Image image{{*rc::gen::inRange(1, 12), *rc::gen::inRange(1, 12)}};
        const auto byte = [] { return *rc::gen::arbitrary<std::uint8_t>(); };
        for (auto& pixel : image.pixels) pixel = {byte(), byte(), byte(), alpha ? byte() : std::uint8_t{255}};
        RC_ASSERT(decode_image(encode_png(image, alpha ? Channels::rgba : Channels::rgb)).value() == image);
    }));
}

TEST(WriteFile, AFailureLeavesNothingBehind) {
    const test::Folder folder;
    folder.write("taken/file", "old");
    EXPECT_FALSE(write_file(folder / "taken", "new"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
}

}  // namespace
}  // namespace limn
