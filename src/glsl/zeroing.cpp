#include "glsl/zeroing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "glsl/limits.hpp"

namespace limn::glsl {
namespace {

/// A basic type, or a struct as the statements that zero one named '@'.
struct Type {
    std::string_view basic;
    std::string_view recipe;
};

struct Variable {
    std::size_t name = 0;
    std::size_t last = 0;  ///< The name, or the bracket that ends its size.
    bool array = false;
    bool initialised = false;
};

struct Variables {
    std::vector<Variable> list;
    std::size_t end = 0;
};

class Zeroer {
public:
    explicit Zeroer(std::string_view source) : tokens_{source}, editor_{tokens_} {}

    std::optional<Rewritten> run() {
        for (std::size_t at = 0; at < tokens_.size(); ++at) at = visit(at);
        for (const auto& [brace, statement] : results_) editor_.insert_before(brace, statement);
        if (tokens_.mentions("gl_FragColor")) globals_ += "gl_FragColor = vec4(0); ";
        if (main_body_ && !globals_.empty()) {
            editor_.insert_before(main_body_->first, "void limn_zero(); ");
            editor_.insert_after(main_body_->second, " limn_zero(); ");
            editor_.append(fmt::format("void limn_zero() {{ {}}}", globals_));
        }
        return bytes_ > limits::zeroing_bytes ? std::nullopt : std::optional{editor_.finish()};
    }

private:
    [[nodiscard]] std::string_view text(std::size_t at) const { return tokens_.text(at); }
    [[nodiscard]] bool is_name(std::size_t at) const {
        return at < tokens_.size() && tokens_[at].kind == Token::Kind::name;
    }
    [[nodiscard]] std::size_t past_size(std::size_t at) const {
        return text(at) == "[" ? tokens_.find(at + 1, ";") + 1 : at;
    }

    [[nodiscard]] std::optional<Type> type_at(std::size_t at) const {
        if (is_basic(text(at))) return Type{.basic = text(at)};
        const auto found = structs_.find(text(at));
        if (found == structs_.end()) return std::nullopt;
        // A local struct hides another of its name only as far as the end of its block.
        for (auto i = found->second.size(); i-- > 0;)
            if (at < found->second[i].scope_end) return Type{.recipe = found->second[i].recipe};
        return std::nullopt;
    }

    /// Returns the last token dealt with.
    std::size_t visit(std::size_t at) {
        if (text(at) == "struct") return visit_struct(at);
        if (text(at) == "uniform") return tokens_.find(at, ";");
        const auto type = type_at(at);
        if (!type && text(at) != "void") return at;
        const auto name = past_size(at + 1);
        if (!is_name(name)) return at;
        if (text(name + 1) == "(") return visit_function(at, name);
        const auto variables = variables_at(at + 1);
        if (type) zero_variables(at, *type, variables);
        return variables.end;
    }

    /// `at` follows the type's name.
    [[nodiscard]] Variables variables_at(std::size_t at, std::string_view stops = ";") const {
        Variables found{.end = tokens_.find(at, stops)};
        const bool arrays = text(at) == "[";
        for (at = past_size(at); at < found.end && is_name(at); at = tokens_.find(at, ",;") + 1) {
            const auto next = past_size(at + 1);
            found.list.push_back({at, next - 1, arrays || next > at + 1, text(next) == "="});
        }
        return found;
    }

    std::string zero(std::string_view name, const Type& type, bool array) {
        if (bytes_ > limits::zeroing_bytes) return {};
        std::string out;
        std::string target{name};
        if (array) {
            out = fmt::format("for (int limn_i{0} = 0; limn_i{0} < {1}.length(); ++limn_i{0}) {{ ", ++loops_, name);
            target += fmt::format("[limn_i{}]", loops_);
        }
        if (!type.basic.empty()) out += fmt::format("{} = {}(0); ", target, type.basic);
        for (const char c : type.recipe) {
            if (bytes_ + out.size() > limits::zeroing_bytes) break;
            out += c == '@' ? std::string_view{target} : std::string_view{&c, 1};
        }
        bytes_ += out.size();
        return array ? out + "} " : out;
    }

    void zero_variables(std::size_t begin, const Type& type, const Variables& variables) {
        const auto before = text(begin - 1);
        if (is_one_of(before, {"const", "in", "attribute", "varying"})) return;
        const bool global = tokens_[begin].braces == 0;
        std::string statements;
        for (const Variable& variable : variables.list) {
            if (variable.initialised) continue;
            if (!type.basic.empty() && !variable.array && before != "out")
                editor_.insert_after(variable.last, fmt::format(" = {}(0)", type.basic));
            else
                statements += zero(text(variable.name), type, variable.array);
        }
        if (global)
            globals_ += statements;
        else if (is_one_of(before, {";", "{", "}", ":"}))
            editor_.insert_after(variables.end, statements);
    }

    std::size_t visit_struct(std::size_t begin) {
        const auto open = begin + (is_name(begin + 1) ? 2 : 1);
        if (text(open) != "{") return begin;
        const auto close = tokens_.find(open + 1);
        std::string recipe;
        for (auto at = open + 1; at < close; at = tokens_.find(at, ";") + 1)
            if (const auto type = type_at(at))
                for (const Variable& member : variables_at(at + 1).list)
                    recipe += zero(fmt::format("@.{}", text(member.name)), *type, member.array);
        zero_variables(begin, {.recipe = recipe}, variables_at(close + 1));
        const auto scope_end = tokens_[begin].braces == 0 ? tokens_.size() : tokens_.find(close + 1);
        if (open == begin + 2) structs_[text(begin + 1)].push_back({std::move(recipe), scope_end});
        return close;
    }

    std::size_t visit_function(std::size_t begin, std::size_t name) {
        const auto open = tokens_.find(name + 2) + 1;
        if (text(open) != "{") return open - 1;
        if (text(name) == "main") main_body_ = {begin, open};
        for (auto at = name + 2; at < open; ++at)
            if (const auto type = text(at - 1) == "out" ? type_at(at) : std::nullopt)
                for (const Variable& parameter : variables_at(at + 1, ",").list)
                    editor_.insert_after(open, zero(text(parameter.name), *type, parameter.array));

        const auto close = tokens_.find(open + 1);
        if (const auto type = type_at(begin); type && !ends_in_return(open, close))
            results_.push_back({close, fmt::format("{{ {} limn_result; {}return limn_result; }}", one_line(begin, name),
                                                   zero("limn_result", *type, name > begin + 1))});
        return open;
    }

    [[nodiscard]] std::string one_line(std::size_t begin, std::size_t end) const {
        std::string line{tokens_.between(begin, end)};
        std::ranges::replace(line, '\n', ' ');
        return line;
    }

    [[nodiscard]] bool ends_in_return(std::size_t open, std::size_t close) const {
        auto at = close - 2;
        while (at > open && !is_one_of(text(at), {";", "{", "}"})) --at;
        return text(at + 1) == "return" && text(close - 1) == ";";
    }

    struct Struct {
        std::string recipe;
        std::size_t scope_end = 0;
    };

    Tokens tokens_;
    Editor editor_;
    std::map<std::string_view, std::vector<Struct>> structs_;
    std::string globals_;
    std::optional<std::pair<std::size_t, std::size_t>> main_body_;  ///< Where it begins, and its brace.
    std::vector<std::pair<std::size_t, std::string>> results_;      ///< To go before closing braces, after all else.
    std::size_t bytes_ = 0;
    int loops_ = 0;
};

}  // namespace

bool is_basic(std::string_view type) {
    if (is_one_of(type, {"float", "int", "uint", "bool"})) return true;
    const auto digit = type.find_first_of("234");
    if (digit == type.npos) return false;
    const auto stem = type.substr(0, digit);
    const auto rest = type.substr(digit + 1);
    return stem == "mat" ? is_one_of(rest, {"", "x2", "x3", "x4"})
                         : rest.empty() && is_one_of(stem, {"vec", "ivec", "uvec", "bvec"});
}

std::optional<Rewritten> with_zeroes(std::string_view source) { return Zeroer{source}.run(); }

}  // namespace limn::glsl
