#pragma once

#include <string_view>
#include <vector>

#include "glsl/tokens.hpp"

namespace limn::glsl {

/// One name of a global `uniform`, `in`, `out`, `attribute` or `varying` statement. Positions count tokens.
struct Declaration {
    std::string_view storage;
    std::string_view precision;
    std::string_view type;
    std::string_view name;
    std::size_t begin = 0;  ///< Of the whole statement.
    std::size_t name_at = 0;
    bool first = true;  ///< Otherwise a comma comes before the name.
    bool has_layout = false;
    bool plain = true;  ///< No array size and no initial value.
};

/// Those in every branch of every #if. Statements that need the preprocessor to be understood are left out.
[[nodiscard]] std::vector<Declaration> declarations_of(const Tokens& tokens);

/// The words inside each `layout(...) in;` that is outside any #if.
[[nodiscard]] std::vector<std::string_view> input_layout_of(const Tokens& tokens);

}  // namespace limn::glsl
