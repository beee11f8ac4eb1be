#include "scene/size_expression.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/keyword.hpp"
#include "core/text.hpp"
#include "scene/limits.hpp"

namespace limn::scene {
namespace {

using Operation = SizeExpression::Operation;

constexpr Keyword<Operation> functions[] = {
    {"floor", Operation::floor}, {"ceil", Operation::ceil}, {"round", Operation::round}, {"abs", Operation::abs},
    {"sqrt", Operation::sqrt},   {"min", Operation::min},   {"max", Operation::max},     {"pow", Operation::pow}};

/// Recursive descent, as deep as the text is long. The first mistake ends the text.
class Parser {
public:
    Parser(std::string_view text, const std::function<Result<double>(std::string_view)>& named)
        : rest_{text}, named_{named} {}

    Result<SizeExpression> parse() {
        sum();
        if (!trim(rest_).empty()) expected("an operator");
        if (!problem_.empty()) return failure(problem_);
        return std::move(expression_);
    }

private:
    void fail(std::string problem) {
        if (problem_.empty()) problem_ = std::move(problem);
        rest_ = {};
    }

    void expected(std::string_view what) {
        fail(rest_.empty() ? fmt::format("expected {} at the end", what)
                           : fmt::format("expected {} before '{}'", what, rest_));
    }

    bool take(char sign) {
        rest_ = trim(rest_);
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    void require(char sign) {
        if (!take(sign)) expected(fmt::format("'{}'", sign));
    }

    std::string_view take_name() {
        const auto* end = std::ranges::find_if_not(
            rest_, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; });
        const std::string_view name{rest_.begin(), end};
        rest_.remove_prefix(name.size());
        return name;
    }

    void emit(Operation operation, double number = 0) { expression_.terms.push_back({operation, number}); }

    void sum() {
        product();
        for (bool adds = false; (adds = take('+')) || take('-'); emit(adds ? Operation::add : Operation::subtract))
            product();
    }

    void product() {
        operand();
        for (bool times = false; (times = take('*')) || take('/');
             emit(times ? Operation::multiply : Operation::divide))
            operand();
    }

    void operand() {
        if (take('-')) {
            operand();
            return emit(Operation::negate);
        }
        if (take('(')) {
            sum();
            return require(')');
        }
        if (take('$')) return variable(take_name());
        const auto name = take_name();
        if (name.empty()) return expected("a number");
        if (const auto number = parse_number<double>(name)) return emit(Operation::number, *number);
        call(name);
    }

    void variable(std::string_view name) {
        if (name == "WIDTH" || name == "HEIGHT") return emit(name == "WIDTH" ? Operation::width : Operation::height);
        const auto value = named_(name);
        value ? emit(Operation::number, *value) : fail(value.error());
    }

    void call(std::string_view name) {
        const auto* function = find_named(functions, name);
        if (!function)
            return fail(fmt::format("'{}' is not a $name or one of {}", name, fmt::join(names_in(functions), ", ")));
        require('(');
        sum();
        if (function->value >= Operation::add) {
            require(',');
            sum();
        }
        require(')');
        emit(function->value);
    }

    std::string_view rest_;
    const std::function<Result<double>(std::string_view)>& named_;
    SizeExpression expression_;
    std::string problem_;
};

/// One that takes a single value takes `b`.
double apply(Operation operation, double a, double b) {
    switch (operation) {
        case Operation::negate:
            return -b;
        case Operation::floor:
            return std::floor(b);
        case Operation::ceil:
            return std::ceil(b);
        case Operation::round:
            return std::round(b);
        case Operation::abs:
            return std::abs(b);
        case Operation::sqrt:
            return std::sqrt(b);
        case Operation::add:
            return a + b;
        case Operation::subtract:
            return a - b;
        case Operation::multiply:
            return a * b;
        case Operation::divide:
            return a / b;
        case Operation::min:
            return std::min(a, b);
        case Operation::max:
            return std::max(a, b);
        default:
            return std::pow(a, b);
    }
}

}  // namespace

double SizeExpression::value_in(Size window) const {
    std::vector<double> stack;
    const auto pop = [&] {
        const double top = stack.back();
        stack.pop_back();
        return top;
    };
    for (const auto& [operation, number] : terms) {
        if (operation == Operation::number) {
            stack.push_back(number);
        } else if (operation <= Operation::height) {
            stack.push_back(operation == Operation::width ? window.width : window.height);
        } else {
            const double b = pop();
            const double a = operation >= Operation::add ? pop() : 0;
            stack.push_back(apply(operation, a, b));
        }
    }
    return stack.back();
}

Result<SizeExpression> parse_size_expression(std::string_view text,
                                             const std::function<Result<double>(std::string_view)>& named) {
    if (text.size() > limits::expression_length)
        return failure(fmt::format("an expression has at most {} characters", limits::expression_length));
    return Parser{text, named}.parse();
}

}  // namespace limn::scene
