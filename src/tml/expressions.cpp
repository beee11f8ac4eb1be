#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/text.hpp"
#include "tml/limits.hpp"
#include "tml/steps.hpp"

namespace limn::tml {
namespace {

/// Whole numbers are held exactly: they are refused long before a double would round them.
struct Value {
    enum class Kind { integer, real, boolean, text };
    Kind kind = Kind::integer;
    double number = 0;
    std::string text;

    [[nodiscard]] std::string spelling() const {
        switch (kind) {
            case Kind::integer:
                return fmt::to_string(static_cast<std::int64_t>(number));
            case Kind::real:
                return fmt::format("{:#}", static_cast<float>(number));
            case Kind::boolean:
                return number != 0 ? "true" : "false";
            case Kind::text:
                break;
        }
        return text;
    }
};
using Kind = Value::Kind;

bool opens_expression(const Tree& tree, std::span<const Token> words, std::size_t at) {
    const auto text = tree.text(words[at]);
    return text.starts_with('_') && !words[at].quoted && at + 1 < words.size() && tree.is(words[at + 1], "(") &&
           (text == "_i" || text == "_ii" || text == "_fi" || text == "_ti");
}

/// Recursive descent. After the first mistake it reads no further.
class Evaluator {
public:
    Evaluator(Tree& tree, std::span<const Token> words, std::size_t& joined)
        : tree_{tree}, words_{words}, joined_{joined} {}

    bool append_to(Tokens& out) {
        while (at_ < words_.size()) {
            if (!opens_expression(tree_, words_, at_)) {
                out.push_back(words_[at_++]);
                continue;
            }
            const Span place = tree_.span(words_[at_]);
            const Value value = operand();
            if (!failed_) out.push_back(tree_.make(value.spelling(), place, value.kind == Kind::text));
        }
        return !failed_;
    }

private:
    Value sum() {
        Value left = product();
        while (next_is("+") || next_is("-")) {
            const Token sign = words_[at_++];
            left = combine(std::move(left), sign, product());
        }
        return left;
    }

    Value product() {
        Value left = operand();
        while (next_is("*") || next_is("/")) {
            const Token sign = words_[at_++];
            left = combine(std::move(left), sign, operand());
        }
        return left;
    }

    Value operand() {
        if (at_ == words_.size()) return fail(words_.back(), "this expression ends too soon", "add a value and a ')'");
        const Token word = words_[at_++];
        if (depth_ == limits::expression_nesting)
            return fail(word, fmt::format("this expression nests deeper than the limit of {}", depth_), "simplify it");
        ++depth_;
        Value value = word.quoted ? Value{Kind::text, 0, std::string{tree_.text(word)}} : bare_operand(word);
        --depth_;
        return value;
    }

    Value bare_operand(Token word) {
        const auto text = tree_.text(word);
        if (text == "(") return closed(word);
        if (text == "+" || text == "-") return combine({}, word, numeric(operand(), word));
        if (text == ")" || text == "*" || text == "/")
            return fail(word, fmt::format("a value is missing before '{}'", text), "add one");
        if (next_is("(")) return call(word, closed(words_[at_++]));
        if (text == "true" || text == "false") return {Kind::boolean, text == "true" ? 1.0 : 0.0};
        if (const auto number = parse_number<double>(text))
            return checked({text.find_first_of(".eE") == text.npos ? Kind::integer : Kind::real, *number}, word);
        return {Kind::text, 0, std::string{text}};
    }

    Value closed(Token open) {
        Value value = sum();
        if (next_is(")")) {
            ++at_;
            return value;
        }
        constexpr auto spacing = "part every number, operator and bracket with spaces: _i ( 2 * ( 3 + 4 ) )";
        if (at_ == words_.size()) return fail(open, "this '(' is never closed", spacing);
        return fail(words_[at_], fmt::format("expected + - * / or ')', not '{}'", tree_.text(words_[at_])), spacing);
    }

    Value call(Token function, Value argument) {
        const auto name = tree_.text(function);
        if (name == "_i") return argument;
        if (name == "bool") return {Kind::boolean, argument.number != 0 || argument.text == "true" ? 1.0 : 0.0};
        if (name != "int" && name != "abs")
            return fail(function, fmt::format("there is no function '{}'", name), "use one of: _i, abs, int, bool");
        const Value value = numeric(std::move(argument), function);
        if (name == "int") return checked({Kind::integer, std::trunc(value.number)}, function);
        return {value.kind, std::abs(value.number)};
    }

    Value combine(Value left, Token sign, const Value& right) {
        const char operation = tree_.text(sign)[0];
        if (operation == '+' && (left.kind == Kind::text || right.kind == Kind::text)) {
            if (left.kind != Kind::text) left = {Kind::text, 0, left.spelling()};
            left.text += right.spelling();
            joined_ += left.text.size();
            if (joined_ <= limits::added_text) return left;
            return fail(sign, fmt::format("expressions join more than {} bytes", limits::added_text), "join less text");
        }
        const double a = numeric(left, sign).number;
        const double b = numeric(right, sign).number;
        if (operation == '/' && b == 0) return fail(sign, "division by zero", "divide by another number");
        const double result = operation == '+' ? a + b : operation == '-' ? a - b : operation == '*' ? a * b : a / b;
        if (left.kind == Kind::real || right.kind == Kind::real) return checked({Kind::real, result}, sign);
        return checked({Kind::integer, std::trunc(result)}, sign);
    }

    Value numeric(Value value, Token user) {
        if (value.kind != Kind::text) return value;
        return fail(user, fmt::format("'{}' needs a number, not the text '{}'", tree_.text(user), value.text),
                    "a variable is written $(NAME)");
    }

    Value checked(Value value, Token place) {
        const double largest = value.kind == Kind::real ? std::numeric_limits<float>::max() : 1e15;
        return std::abs(value.number) <= largest
                   ? std::move(value)
                   : fail(place, "this number is too large", fmt::format("keep it within {:g}", largest));
    }

    [[nodiscard]] bool next_is(std::string_view text) const {
        return at_ < words_.size() && tree_.is(words_[at_], text);
    }

    Value fail(Token place, std::string message, std::string help) {
        if (!failed_) tree_.report->error("expression", tree_.span(place), std::move(message), std::move(help));
        failed_ = true;
        at_ = words_.size();
        return {};
    }

    Tree& tree_;
    std::span<const Token> words_;
    std::size_t& joined_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    bool failed_ = false;
};

}  // namespace

void evaluate_expressions(Tree& tree) {
    std::size_t joined = 0;
    Tokens name;
    Tokens value;
    for (Node& node : tree.nodes) {
        const auto words = tree.words(node);
        bool any = false;
        for (std::size_t i = 0; i < words.size() && !any; ++i) any = opens_expression(tree, words, i);
        if (!any || node.broken) continue;
        name.clear();
        value.clear();
        node.broken = !Evaluator{tree, tree.name(node), joined}.append_to(name) ||
                      !Evaluator{tree, tree.value(node), joined}.append_to(value);
        if (!node.broken) node = tree.reworded(node, name, value);
    }
}

}  // namespace limn::tml
