#pragma once

#include <cstddef>
#include <string_view>

#include "tml/document.hpp"
#include "tml/tree.hpp"

/// The steps of `Document::read`, in order. Each that returns false has left the tree unusable, and said why.
namespace limn::tml {

constexpr std::size_t longest_name = 256;  ///< Of a variable inside quoted text.

bool parse_lines(Tree& tree);
bool expand_templates(Tree& tree);
/// Turns `name = []` with an element a line into the one-line list.
void flatten_lists(Tree& tree);
bool expand_variables(Tree& tree, std::span<Setting> settings);
void evaluate_expressions(Tree& tree);

/// The words of a value typed on the command line.
Tokens lex_setting(Tree& tree, const Setting& setting);

/// Stops templates and variables that multiply without end.
class Budget {
public:
    Budget(Tree& tree, std::string_view what) : tree_{tree}, what_{what} {}

    /// Counts one entry of `words` words, and reports at `cause` the first time a limit is passed.
    bool spend(std::size_t words, std::size_t depth, Span cause);
    [[nodiscard]] bool spent() const { return spent_; }

private:
    Tree& tree_;
    std::string_view what_;
    std::size_t entries_ = 0;
    std::size_t words_ = 0;
    bool spent_ = false;
};

}  // namespace limn::tml
