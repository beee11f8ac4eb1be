#include "glsl/condition.hpp"

#include <cstdint>
#include <cstdlib>
#include <string>

#include "core/keyword.hpp"
#include "glsl/limits.hpp"
#include "glsl/tokens.hpp"

namespace limn::glsl {
namespace {

/// Operands are cut to 32 bits, so that no operation overflows.
using Wide = std::int64_t;

struct Operator {
    std::string_view name;
    int rank;
    Wide (*apply)(Wide, Wide);
};

constexpr Operator operators[] = {{"||", 1, [](Wide a, Wide b) -> Wide { return a != 0 || b != 0; }},
                                  {"&&", 2, [](Wide a, Wide b) -> Wide { return a != 0 && b != 0; }},
                                  {"|", 3, [](Wide a, Wide b) { return a | b; }},
                                  {"^", 4, [](Wide a, Wide b) { return a ^ b; }},
                                  {"&", 5, [](Wide a, Wide b) { return a & b; }},
                                  {"==", 6, [](Wide a, Wide b) -> Wide { return a == b; }},
                                  {"!=", 6, [](Wide a, Wide b) -> Wide { return a != b; }},
                                  {"<", 7, [](Wide a, Wide b) -> Wide { return a < b; }},
                                  {">", 7, [](Wide a, Wide b) -> Wide { return a > b; }},
                                  {"<=", 7, [](Wide a, Wide b) -> Wide { return a <= b; }},
                                  {">=", 7, [](Wide a, Wide b) -> Wide { return a >= b; }},
                                  {"<<", 8, [](Wide a, Wide b) { return a << (b & 31); }},
                                  {">>", 8, [](Wide a, Wide b) { return a >> (b & 31); }},
                                  {"+", 9, [](Wide a, Wide b) { return a + b; }},
                                  {"-", 9, [](Wide a, Wide b) { return a - b; }},
                                  {"*", 10, [](Wide a, Wide b) { return a * b; }},
                                  {"/", 10, [](Wide a, Wide b) { return b == 0 ? 0 : a / b; }},
                                  {"%", 10, [](Wide a, Wide b) { return b == 0 ? 0 : a % b; }}};

class Evaluator {
public:
    explicit Evaluator(std::string_view expression) : tokens_{expression} {}

    std::optional<bool> evaluate() {
        const bool holds = binary(0, 0) != 0;
        return malformed_ || at_ != tokens_.size() ? std::nullopt : std::optional{holds};
    }

private:
    Wide binary(int above, int depth) {
        Wide left = unary(depth);
        while (!malformed_ && at_ + 1 < tokens_.size()) {
            const Operator* found = find_named(operators, tokens_.between(at_, at_ + 2));
            if (!found) found = find_named(operators, tokens_.text(at_));
            if (!found || found->rank <= above) break;
            at_ += found->name.size();
            const Wide right = binary(found->rank, depth);
            left = found->apply(static_cast<std::int32_t>(left), static_cast<std::int32_t>(right));
        }
        return left;
    }

    Wide unary(int depth) {
        malformed_ |= depth > limits::nesting || at_ >= tokens_.size();
        if (malformed_) return 0;
        const Token& token = tokens_[at_++];
        if (token.kind == Token::Kind::name) return 0;
        if (token.text == "+") return unary(depth + 1);
        if (token.text == "-") return -unary(depth + 1);
        if (token.text == "~") return ~unary(depth + 1);
        if (token.text == "!") return static_cast<Wide>(unary(depth + 1) == 0);
        if (token.text == "(") {
            const Wide value = binary(0, depth + 1);
            malformed_ |= tokens_.text(at_++) != ")";
            return value;
        }
        const std::string number{token.text};
        char* rest = nullptr;
        const auto value = std::strtoull(number.c_str(), &rest, 0);
        malformed_ |= !is_one_of(rest, {"", "u", "U"});
        return static_cast<std::int32_t>(value);
    }

    Tokens tokens_;
    std::size_t at_ = 0;
    bool malformed_ = false;
};

}  // namespace

std::optional<bool> evaluate_condition(std::string_view expression) { return Evaluator{expression}.evaluate(); }

}  // namespace limn::glsl
