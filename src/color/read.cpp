#include "color/read.hpp"

#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <pugixml.hpp>

#include "color/decode.hpp"
#include "color/level_text.hpp"
#include "core/text.hpp"

namespace limn::color {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_plain_level(std::string_view text) {
    return (text.starts_with("kS") || text.starts_with("kA")) && text.size() > 2 && text[2] >= '0' && text[2] <= '9';
}

/// Only gzip has a sure mark, but no other text opens with a long word so mixed in case.
bool is_encoded_level(std::string_view text) {
    std::string head{text.substr(0, 64)};
    std::erase_if(head, [](char c) { return c == '\r' || c == '\n'; });
    const std::string_view word{head.begin(), std::ranges::find_if_not(head, is_base64)};
    const auto common = [&](char first, char last) {
        return std::ranges::count_if(word, [&](char c) { return c >= first && c <= last; }) * 8 >= std::ssize(word);
    };
    return head.starts_with("H4sI") || (word.size() >= 16 && common('A', 'Z') && common('a', 'z') && word[0] != '/');
}

bool is_color_string(std::string_view text) {
    const auto key = text.find_first_not_of('|');
    const auto key_end = text.find_first_not_of("0123456789", key);
    return key_end != npos && key_end > key && text[key_end] == '_' && text.find("6_") != npos;
}

std::optional<Description> read_encoded(std::string_view text, Origin& origin) {
    const auto bytes = decode_level(text, origin);
    if (!bytes) return std::nullopt;
    auto level = bytes->view();
    level.remove_prefix(std::min(level.find_first_not_of("; \t\r\n"), level.size()));
    if (is_plain_level(level)) return parse_level_string(level, origin);
    origin.report().error("bad-level", origin.whole(), "this data decompresses to something that is not a level",
                          "export the level itself, as a .gmd file");
    return std::nullopt;
}

/// The text of the value that follows a key at the top of the dictionary.
pugi::xml_node value_of(const pugi::xml_node& dictionary, std::string_view key) {
    for (const auto& node : dictionary.children("k"))
        if (trim(node.child_value()) == key) return node.next_sibling().first_child();
    return {};
}

std::optional<Level> read_gmd(Report& report, const Source& source, std::string_view text) {
    const auto from = [&](std::ptrdiff_t offset) {
        return text.substr(std::min(static_cast<std::size_t>(offset), text.size()));
    };
    pugi::xml_document document;
    const auto parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_escapes | pugi::parse_cdata, pugi::encoding_utf8);
    if (!parsed) {
        report.error("bad-xml", source.span(from(parsed.offset).substr(0, 1)),
                     fmt::format("this .gmd file is cut short or damaged: {}", lower_case(parsed.description())),
                     "export the level again");
        return std::nullopt;
    }
    const auto root = document.document_element();
    const auto dictionary = root.name() == std::string_view{"plist"} ? root.child("dict") : root;
    const auto data = value_of(dictionary, "k4");
    std::string_view level = data.value();
    if (trim(level).empty()) {
        report.error("bad-level", source.span(text.substr(0, 1)),
                     "this file holds no level: key k4 is missing or empty",
                     "open the level in the game once, then export it again");
        return std::nullopt;
    }

    // Unless it has XML escapes, the level stands in the file as it is, and its problems get exact places.
    const auto written = from(data.offset_debug()).substr(0, level.size());
    level = trim(written == level ? written : level);
    Origin origin{report, source, written};
    auto colors = is_plain_level(level) ? parse_level_string(level, origin) : read_encoded(level, origin);
    if (!colors) return std::nullopt;
    return Level{utf8::replace_invalid(std::string{value_of(dictionary, "k2").value()}), std::move(*colors)};
}

}  // namespace

bool looks_like_colors(std::string_view content) {
    content = trim(without_byte_order_mark(content));
    if (content.starts_with('<')) return content.substr(0, 512).find("<k>") != npos;
    return is_plain_level(content) || is_encoded_level(content) || is_color_string(content);
}

bool may_be_color_string(std::string_view text) {
    return is_color_string(text) || text.substr(0, text.find_first_of(" \n")).find('|') != npos ||
           text.find_first_not_of("0123456789_.-a") == npos;
}

std::optional<Level> load_colors(Loader& loader, const std::filesystem::path& path, Span named_at) {
    const Source* source = loader.text(path, named_at);
    if (source == nullptr) return std::nullopt;
    if (!trim(source->text).empty()) return read_colors(loader.report(), *source, source->text);
    loader.report().error("bad-level", source->start(), "this file is empty", "export the level again");
    return std::nullopt;
}

std::optional<Level> read_colors(Report& report, const Source& source, std::string_view text) {
    text = trim(text);
    if (text.starts_with('<')) return read_gmd(report, source, text);

    Origin origin{report, source, text};
    std::optional<Description> colors;
    if (is_plain_level(text))
        colors = parse_level_string(text, origin);
    else if (is_encoded_level(text))
        colors = read_encoded(text, origin);
    else if (may_be_color_string(text))
        colors = parse_color_string(text, origin);
    else
        report.error("bad-level", origin.whole(), "this is neither a level nor a colour string",
                     "give a .gmd file, a level string, or records such as 1_40_2_125_3_255_6_1000|");
    if (!colors) return std::nullopt;
    return Level{.colors = std::move(*colors)};
}

}  // namespace limn::color
