#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/source.hpp"
#include "limn/diagnostic.hpp"

namespace limn {

/// Collects the problems of one reading, and keeps the text that their spans point into.
class Report {
public:
    /// Drops a UTF-8 byte-order mark. The source lives as long as the report.
    const Source& add_source(std::string path, std::string text);
    /// Text that limn wrote. A problem on one of its lines is reported at the place that the line stands for.
    const Source& add_generated(std::string path, std::string text, std::vector<Span> origins);
    [[nodiscard]] const Source& source(FileId id) const;

    void error(std::string_view code, Span span, std::string message, std::string help = {});
    void warning(std::string_view code, Span span, std::string message, std::string help = {});
    /// Keeps one copy of a problem that is found twice, and stops at `limits::diagnostics`.
    void add(Diagnostic diagnostic);
    void add_at(Span span, Diagnostic diagnostic);

    [[nodiscard]] bool failed() const { return error_count_ > 0; }
    /// Counts repeats too, so comparing it before and after a step tells whether that step failed.
    [[nodiscard]] std::size_t error_count() const { return error_count_; }
    /// True once further problems would be dropped: a reader may then skip costly help, or stop.
    [[nodiscard]] bool full() const;
    /// In order of file, line and column.
    [[nodiscard]] Diagnostics diagnostics() const;

private:
    std::vector<std::unique_ptr<Source>> sources_;
    Diagnostics diagnostics_;
    std::unordered_set<std::string> seen_;
    std::unordered_set<std::string> warned_codes_;  ///< Outside generated text.
    std::size_t error_count_ = 0;
    std::size_t kept_errors_ = 0;
    std::size_t kept_warnings_ = 0;
};

}  // namespace limn
