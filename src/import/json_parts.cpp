#include "import/json_parts.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace limn::import {

std::string text_of(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    if (!member) return {};
    if (member->kind == Json::Kind::boolean) return fmt::format("{}", member->number != 0);
    return member->kind == Json::Kind::number ? fmt::format("{}", member->number) : member->text;
}

bool is_set(const Json& object, std::string_view key) {
    const auto text = lower_case(text_of(object, key));
    return text == "true" || text == "yes" || parse_number<double>(text).value_or(0) != 0;
}

Span place_of(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    return member ? member->span : object.span;
}

std::span<const Json> list_of(const Json& object, std::string_view key, std::size_t most, Report& report) {
    const Json* list = object.find(key);
    if (!list) return {};
    if (list->kind != Json::Kind::array && list->kind != Json::Kind::object)
        report.error("wrong-form", list->span, fmt::format("'{}' is not a list", key), "put its entries inside [ ]");
    if (list->items.size() <= most) return list->items;
    report.error("limit", list->span, fmt::format("'{}' passes the limit of {} entries", key, most), "use fewer");
    return {};
}

}  // namespace limn::import
