#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "tml/values.hpp"

namespace limn::tml {

/// How the line of a key is written.
enum class Form : std::uint8_t {
    value,         ///< key = words
    named_value,   ///< key words = words
    object,        ///< key, with entries under it
    named_object,  ///< key words, with entries under it
    line,          ///< key words
};

enum class Occurs : std::uint8_t { optional, required, repeated };

/// One key of an object. A table of them reads the object, in any order, and explains every mistake in it.
template <class T>
struct Field {
    std::string_view name;
    Form form = Form::value;
    void (*read)(T&, Entry) = nullptr;
    Occurs occurs = Occurs::optional;
};

/// False, with a report, when `entry` is not written in that form.
bool has_form(Entry entry, Form form);
void report_repeated(Entry entry);
void report_missing(Report& report, Span owner, std::string_view what, std::string_view key, Form form);

/// Reads the entries of one object, called `what` in messages, with at most 64 fields. A missing key is reported at
/// `owner`, unless a misspelt or broken line may have been meant for it; so the result tells whether every line was
/// understood.
template <class T, std::size_t N>
bool read_fields(Entries entries, const Field<T> (&fields)[N], T& target, Report& report, Span owner,
                 std::string_view what) {
    static_assert(N <= 64);
    std::uint64_t seen = 0;
    bool understood = true;
    for (const Entry entry : entries) {
        const auto* field = entry.broken() ? nullptr : find_named(fields, entry.key().text());
        if (!field && !entry.broken()) report_unknown(entry.key(), "unknown-key", "key", names_in(fields));
        if (!field || !has_form(entry, field->form)) {
            understood = false;
            continue;
        }
        const auto bit = std::uint64_t{1} << static_cast<unsigned>(field - fields);
        if ((seen & bit) != 0 && field->occurs != Occurs::repeated)
            report_repeated(entry);
        else
            field->read(target, entry);
        seen |= bit;
    }
    for (std::size_t i = 0; i < N && understood; ++i)
        if (fields[i].occurs == Occurs::required && ((seen >> i) & 1U) == 0)
            report_missing(report, owner, what, fields[i].name, fields[i].form);
    return understood;
}

template <class T, std::size_t N>
bool read_fields(Entry object, const Field<T> (&fields)[N], T& target) {
    return read_fields(object.children(), fields, target, object.report(), object.key().span(), object.key().text());
}

}  // namespace limn::tml
