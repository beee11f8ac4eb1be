#include <fmt/core.h>
#include <libdeflate.h>

#include <algorithm>

#include "color/limits.hpp"
#include "reading.hpp"

namespace limn::color {
namespace {

std::string compressed(std::string_view text, decltype(&libdeflate_gzip_compress) compress = libdeflate_gzip_compress) {
    auto* compressor = libdeflate_alloc_compressor(1);
    std::string stream(text.size() / 64 + 1000, '\0');
    stream.resize(compress(compressor, text.data(), text.size(), stream.data(), stream.size()));
    libdeflate_free_compressor(compressor);
    return stream;
}

std::string base64(std::string_view stream) {
    std::string text;
    for (std::size_t bit = 0; bit < stream.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t at) {
            return at < stream.size() ? static_cast<unsigned char>(stream[at]) : 0;
        };
        const int sextet = (byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63;
        text += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"[sextet];
    }
    return text;
}

const std::string plain =
    "kS38,1_10_2_20_3_30_6_1|6_2_9_1_10_30a1a0.5a0a0|,kA14,,kA4,2;1,1,2,15,3,15;;1,31,2,5,kA2,0;"
    "1,899,2,774.84,3,15,7,200,8,0,9,0,10,2,23,2;1,1006,2,900,51,1,45,0.5,47,1,7,3;";
const std::string encoded = base64(compressed(plain));

TEST(Containers, AllGiveTheSameDescription) {
    auto wrapped = encoded;
    for (std::size_t at = 30; at < wrapped.size(); at += 31) wrapped.insert(at, "\r\n");
    auto standard = encoded;
    std::ranges::replace(standard, '-', '+');
    std::ranges::replace(standard, '_', '/');
    const auto wanted = described(plain);
    ASSERT_EQ(wanted.triggers.size(), 1U);

    for (const auto& text :
         {"\xEF\xBB\xBF" + plain + "\r\n", encoded, wrapped, standard, encoded + "== \x87", encoded.substr(13),
          encoded.substr(0, 3) + "\n" + encoded.substr(3), base64(compressed(plain) + std::string(9, '\0')),
          base64(compressed(plain, libdeflate_zlib_compress)), "<d><k>k4</k><s>" + plain + "</s></d>",
          "<?xml version=\"1.0\"?>\n<plist><dict><k>k34</k><s>H4sI</s><k>kI6</k><d><k>k4</k><s>no</s></d>"
          "<k>k13</k><t /><k>k4</k>\n<s>" +
              encoded + " \x87</s></dict></plist>"}) {
        const auto reading = read(text);
        EXPECT_TRUE(looks_like_colors(text)) << text;
        EXPECT_EQ(reading.diagnostics, Diagnostics{}) << text;
        EXPECT_TRUE(reading.level && reading.level->colors == wanted) << text;
    }
}

TEST(Containers, ATriggerIsInEffectAtItsOwnTime) {
    EXPECT_EQ(shown(described("kS38,6_1_1_0|;1,899,2,1557.9,7,200;"), 1, 5).r, 200);
}

TEST(Containers, OtherFilesAreNotMistakenForLevels) {
    for (const auto* text : {"", "void main() {}", "resources\n\tshader", "<?xml version=\"1.0\"?><map/>", "{\"a\": 1}",
                             "//////////////////////////////", "MAX_ITERATIONS_PER_PIXEL = 6", "1_level.gmd", "| a |"})
        EXPECT_FALSE(looks_like_colors(text)) << text;
    EXPECT_TRUE(looks_like_colors("6_3_2_64"));
}

TEST(Containers, AGmdGivesItsNameAsValidText) {
    EXPECT_EQ(read("<d><k>k2</k><s>R&amp;B \xE9!</s><k>k4</k><s>kA4,0</s></d>").level.value().name, "R&B \uFFFD!");
}

TEST(Containers, DamageIsRefusedAtItsPlace) {
    const auto refusal = [](const std::string& text) {
        const auto reading = read(text);
        return reading.level ? "loaded" : test::places_of(reading.diagnostics);
    };
    for (std::size_t size = 4; size < encoded.size(); ++size)
        EXPECT_EQ(refusal(encoded.substr(0, size)), "bad-level@1:1") << size;
    EXPECT_EQ(refusal("<d>\n<k>k4</k><s>" + encoded.substr(0, 40) + "!" + encoded.substr(41) + "</s></d>"),
              "bad-base64@2:53");
    EXPECT_EQ(refusal("<d>\n<k>k4</k><s>H4sI"), "bad-xml@2:16");
    EXPECT_EQ(refusal("<d><k>k2</k><s>empty</s></d>"), "bad-level@1:1");
    EXPECT_EQ(refusal(base64(compressed("a letter"))), "bad-level@1:1");
    EXPECT_EQ(refusal("a letter"), "bad-level@1:1");
    EXPECT_EQ(refusal(base64(compressed(std::string(limits::level_bytes + 1, ';')))), "limit@1:1");
}

TEST(Containers, AnEmptyFileIsRefused) {
    const test::Folder folder;
    Report report;
    Loader loader{report};
    EXPECT_FALSE(load_colors(loader, folder.write("level.gmd", "\n")));
    EXPECT_EQ(test::places_of(report.diagnostics()), "bad-level@1:1");
}

TEST(ColorString, UnreadableValuesAreAbsentAndUnderlined) {
    const auto reading = read("1_5_2_x_6_1.0_99_7||6_2_9_1_10_1a2|\r\n6_-3|1_0_6_4_3");
    EXPECT_EQ(test::places_of(reading.diagnostics), "bad-value@1:7 bad-value@1:32");
    EXPECT_EQ(reading.level.value().colors.channels,
              (std::vector<Channel>{{1, {{5, 255, 255}}}, {2, {.copy = 1}}, {4, {{0, 255, 255}}}}));
}

TEST(ColorString, StoredPlayerColoursAreTheDefaults) {
    const auto description = described("1_1_2_2_3_3_6_1005|6_1_4_1|6_2_4_2");
    EXPECT_EQ(shown(description, 1), (Rgba{1, 2, 3}));
    EXPECT_EQ(shown(description, 2), (Rgba{0, 255, 255}));
    EXPECT_EQ(description.lbg, LbgFormula::doc);
    EXPECT_EQ(described(plain).lbg, LbgFormula::game);
}

TEST(Level, ACycleIsListedAtTheRecordOrTriggerThatClosesIt) {
    const auto reading = read("kS38,6_1000_9_1007|6_2_9_1;1,899,2,311.58,50,2");
    ASSERT_EQ(test::places_of(reading.diagnostics), "copy-cycle@1:6 copy-cycle@1:28");
    EXPECT_EQ(reading.diagnostics[0].message, "channels copy each other in a loop: BG -> LBG -> BG");
    EXPECT_EQ(reading.diagnostics[1].message, "from 1 s, channels copy each other in a loop: 1 -> 2 -> 1");
}

TEST(Level, OldHeadersStandInForTheColourString) {
    const std::string old = "kS29,1_33_2_99_3_0_6_0_7_0,kS31,1_1_6_5_7_0,kS1,9,kS4,4,kS5,5,kS6,6,kS13,7,kS20,2,kA5,1";
    const auto palette = Timeline{described(old)}.at(0);
    EXPECT_EQ(palette.channel(id::bg), (Color{{33, 99, 0}}));
    EXPECT_EQ(palette.channel(id::line), (Color{{1, 255, 255}, 1, true}));
    EXPECT_EQ(palette.channel(id::g1), (Color{{4, 5, 6}}));
    EXPECT_EQ(palette.channel(1), (Color{{0, 255, 255}, 1, true}));
    EXPECT_EQ(palette.channel(5), Color{});
    EXPECT_TRUE(described(old + ",kS38,").channels.empty());
}

TEST(Level, PortalsSetTheTimeAtEachX) {
    const auto description = described(
        "kA4,9;1,203,2,19939;1,29,2,21000;1,29,2,19939;1,29,2,3705;1,29,2,2379;1,202,2,2379,3,900;1,29,2,-40");
    std::string times;
    for (const auto& trigger : description.triggers) times += fmt::format("{:.4f} ", trigger.at);
    EXPECT_EQ(times, "0.0000 7.6353 11.0579 52.9608 55.2279 ");
    EXPECT_EQ(described("kA4,1;1,29,2,251.16").triggers.at(0).at, 1);
    EXPECT_EQ(described("kA4,1;2,576,1,29;1,1334.0,2,-5;1,200,2,-9").triggers.at(0).at, 1);
}

TEST(Level, TriggersFiringTogetherActInOrderOfXThenOfTheFile) {
    EXPECT_EQ(shown(described("kA4,0;1,899,2,-1,7,1;1,899,2,-1,7,2;1,899,2,-2,7,3"), 1).r, 2);
}

TEST(Level, EachTriggerTypeReachesItsChannel) {
    std::string level = "kA4,0;1,899;1,899,23,77;1,899,11,1;1,899,62,1;1,29,14,1;";
    for (const int type : {30, 104, 915, 105, 744, 900, 221, 717, 718, 743})
        level += fmt::format("1,{},23,55,14,1;", type);
    std::string channels;
    for (const auto& trigger : described(level).triggers) channels += channel_name(trigger.channel) + " ";
    EXPECT_EQ(channels, "1 77 BG G1 G1 LINE LINE OBJ 3DL G2 1 2 3 4 ");
}

TEST(Level, TriggerAndPulseKeysAreRead) {
    const auto description = described(
        "kA4,0;1,899,7,1,8,2,9,3,10,-1,35,0.5,17,1,15,1,16,1,50,4,49,9a1a1a0a1,60,1;1,29,17,1,16,1;"
        "1,1006,51,6,52,1,45,1,46,2,47,3,48,1,50,4,66,1,86,1;1,1006,51,2,7,0,50,4,49,9a1a1a0a0");
    EXPECT_EQ(description.triggers,
              (std::vector<Trigger>{{1, 0, 0, {{1, 2, 3}, 0.5, Player::p1, 4, {9, 1, 1, false, true}, true}, true},
                                    {id::bg, 0, 0, {.player = Player::p2}, std::nullopt}}));
    EXPECT_EQ(description.pulses, (std::vector<Pulse>{{6, true, 0, 1, 2, 3, {}, Hsv{}, 4, Parts::detail, true},
                                                      {.target = 2, .rgb = {0, 255, 255}}}));
}

TEST(Level, RealLevelsLoadWithoutComplaint) {
    const auto folder = test::corpus_path("levels");
    if (folder.empty()) GTEST_SKIP() << "LIMN_CORPUS is not set";
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.path().extension() != ".gmd") continue;
        Report report;
        Loader loader{report};
        const auto level = load_colors(loader, entry.path());
        EXPECT_EQ(report.diagnostics(), Diagnostics{}) << entry.path();
        EXPECT_TRUE(level && !level->colors.channels.empty()) << entry.path();
        EXPECT_TRUE(looks_like_colors(test::contents_of(entry.path()))) << entry.path();
        ++files;
    }
    EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace limn::color
