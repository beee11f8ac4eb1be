#include "atlas/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "atlas/limits.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"

namespace limn::atlas {
namespace {

/// Receives the parser's events. The parser tells no positions, so they are taken from the stream that it reads.
class TreeBuilder {
public:
    TreeBuilder(const Source& source, Report& report) : source_{source}, report_{report}, stream_{source.text} {}

    std::optional<Json> build() {
        if (!nlohmann::json::sax_parse(stream_, this)) return std::nullopt;
        return std::move(open_.front().items.front());
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add({.kind = Json::Kind::boolean, .number = value ? 1.0 : 0.0}); }
    bool number_integer(std::int64_t value) { return number_float(static_cast<double>(value), {}); }
    bool number_unsigned(std::uint64_t value) { return number_float(static_cast<double>(value), {}); }
    bool number_float(double value, const std::string&) { return add({.kind = Json::Kind::number, .number = value}); }
    bool string(const std::string& value) { return add({.kind = Json::Kind::string, .text = value}); }
    static bool binary(const nlohmann::json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(Json::Kind::object); }
    bool start_array(std::size_t) { return open(Json::Kind::array); }
    bool end_object() { return end_array(); }

    bool key(const std::string& name) {
        key_ = name;
        take_token();
        return true;
    }

    bool end_array() {
        take_token();
        open_[open_.size() - 2].items.push_back(std::move(open_.back()));
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& error) {
        std::string_view reason = error.what();
        if (const auto dash = reason.find(" - "); dash != std::string_view::npos) reason.remove_prefix(dash + 3);
        const auto at = std::min(std::max<std::size_t>(position, 1) - 1, source_.text.size());
        if (reason.find("UTF-8") != reason.npos && !check_utf8(source_, Severity::error, report_)) return false;
        report_.error("bad-json", source_.span(std::string_view{source_.text}.substr(at, 1)),
                      fmt::format("this is not valid JSON: {}", reason.substr(0, reason.find("; last read"))),
                      "look for a missing or extra comma, quote or bracket here");
        return false;
    }

private:
    /// What the parser has read since its last event, without the separators before it.
    std::string_view take_token() {
        const auto end = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        const auto begin = std::min(source_.text.find_first_not_of(" \t\r\n,:", read_), end);
        read_ = end;
        return std::string_view{source_.text}.substr(begin, end - begin);
    }

    Json located(Json value) {
        auto token = take_token();
        // The parser reads one character past a number.
        if (value.kind == Json::Kind::number) token = take_word(token, " \t\r\n,]}");
        value.span = source_.span(token);
        value.key = std::exchange(key_, {});
        return value;
    }

    bool add(Json value) {
        open_.back().items.push_back(located(std::move(value)));
        return true;
    }

    bool open(Json::Kind kind) {
        open_.push_back(located({.kind = kind}));
        if (open_.size() <= limits::json_depth + 1) return true;
        report_.error("too-deep", open_.back().span, fmt::format("JSON may nest {} levels deep", limits::json_depth));
        return false;
    }

    const Source& source_;
    Report& report_;
    std::istringstream stream_;
    std::size_t read_ = 0;
    std::string key_;
    std::vector<Json> open_ = std::vector<Json>(1);  ///< The first only holds the whole document.
};

}  // namespace

const Json* Json::find(std::string_view name) const {
    const auto found = std::ranges::find(items.rbegin(), items.rend(), name, &Json::key);
    return found == items.rend() || found->kind == Kind::null ? nullptr : &*found;
}

std::optional<Json> parse_json(const Source& source, Report& report) { return TreeBuilder{source, report}.build(); }

}  // namespace limn::atlas
