#include "tml/fields.hpp"

#include <fmt/core.h>

namespace limn::tml {

bool has_form(Entry entry, Form form) {
    const auto key = entry.key().text();
    const auto refuse = [&](Span place, std::string message, std::string help) {
        entry.report().error("wrong-form", place, std::move(message), std::move(help));
        return false;
    };
    const bool wants_value = form == Form::value || form == Form::named_value;
    const bool is_object = form == Form::object || form == Form::named_object;
    if (wants_value && !entry.has_value())
        return refuse(entry.name().span(), fmt::format("'{}' needs '=' and a value", key),
                      form == Form::value && entry.name().size() > 1
                          ? fmt::format("write {} = {}", key, joined(entry.name().from(1)))
                          : fmt::format("write {} = ...", joined(entry.name())));
    if (!wants_value && entry.has_value())
        return refuse(entry.value().span(), fmt::format("'{}' takes no '='", key),
                      is_object ? "put its entries on the lines below, one level deeper"
                                : fmt::format("write {} {}", joined(entry.name()), joined(entry.value())));
    if ((form == Form::value || form == Form::object) && entry.name().size() > 1)
        return refuse(
            entry.name().from(1).span(), fmt::format("'{}' is followed by other words", key),
            entry.name()[1].text().starts_with('#') ? "move the comment to a line of its own" : "remove them");
    if (!is_object && !entry.children().empty())
        return refuse(entry.children().begin().key().span(), fmt::format("'{}' cannot have entries under it", key),
                      "indent this line one level less");
    return true;
}

void report_repeated(Entry entry) {
    entry.report().error("repeated-key", entry.key().span(), fmt::format("'{}' is given twice", entry.key().text()),
                         "remove one of them");
}

void report_missing(Report& report, Span owner, std::string_view what, std::string_view key, Form form) {
    report.error("missing-key", owner, fmt::format("this {} has no '{}'", what, key),
                 fmt::format("add {}{}", key, form == Form::value ? " = ..." : ""));
}

}  // namespace limn::tml
