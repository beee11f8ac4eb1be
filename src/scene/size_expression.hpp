#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "limn/image.hpp"

namespace limn::scene {

/// Arithmetic on the size of the window.
struct SizeExpression {
    enum class Operation : std::uint8_t {
        number,
        width,
        height,
        negate,
        floor,
        ceil,
        round,
        abs,
        sqrt,
        add,  ///< From here on they take two values.
        subtract,
        multiply,
        divide,
        min,
        max,
        pow,
    };
    struct Term {
        Operation operation = Operation::number;
        double number = 0;

        bool operator==(const Term&) const = default;
    };

    std::vector<Term> terms;  ///< Each comes after its operands.

    [[nodiscard]] double value_in(Size window) const;
    bool operator==(const SizeExpression&) const = default;
};

/// `named` gives the value of a `$name` other than the window's sides.
[[nodiscard]] Result<SizeExpression> parse_size_expression(
    std::string_view text, const std::function<Result<double>(std::string_view)>& named);

}  // namespace limn::scene
