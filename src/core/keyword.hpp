#pragma once

#include <iterator>
#include <string_view>
#include <vector>

namespace limn {

/// A row of a table that feeds both a parser and its error message.
template <class T>
struct Keyword {
    std::string_view name;
    T value;
};

/// The row of `table` whose `name` is `name`, or null.
template <class Table>
[[nodiscard]] constexpr auto find_named(const Table& table, std::string_view name) -> decltype(&*std::begin(table)) {
    for (const auto& row : table)
        if (row.name == name) return &row;
    return nullptr;
}

template <class Table>
[[nodiscard]] std::vector<std::string_view> names_in(const Table& table) {
    std::vector<std::string_view> names;
    names.reserve(std::size(table));
    for (const auto& row : table) names.emplace_back(row.name);
    return names;
}

/// The first name that a table of keywords gives to `value`.
template <class Table, class T>
[[nodiscard]] constexpr std::string_view name_of(const Table& table, const T& value) {
    for (const auto& row : table)
        if (row.value == value) return row.name;
    return {};
}

}  // namespace limn
