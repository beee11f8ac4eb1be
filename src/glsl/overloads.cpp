#include "glsl/overloads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "glsl/legacy.hpp"

namespace limn::glsl {
namespace {

using Types = std::vector<std::string_view>;

/// A form is its result and then its parameters: T is float or any vector, F is float and V is vec3.
struct Family {
    std::string_view names;
    std::string_view forms;
};

constexpr Family families[] = {
    {"sin cos tan asin acos exp log exp2 log2 sqrt inversesqrt abs sign floor ceil fract normalize radians degrees",
     "TT"},
    {"atan", "TT TTT"},
    {"pow reflect", "TTT"},
    {"mod min max", "TTT TTF"},
    {"step", "TTT TFT"},
    {"clamp", "TTTT TTFF"},
    {"mix", "TTTT TTTF"},
    {"smoothstep", "TTTT TFFT"},
    {"refract", "TTTF"},
    {"length", "FT"},
    {"distance dot", "FTT"},
    {"cross", "VVV"}};

std::string_view forms_of(std::string_view name) {
    for (const auto& [names, forms] : families)
        if (std::ranges::count(split_words(names), name) > 0) return forms;
    return {};
}

bool calls(const Tokens& tokens, std::string_view name) {
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens.text(i) == name && tokens.text(i + 1) == "(") return true;
    return false;
}

Types parameters_at(const Tokens& tokens, std::size_t open) {
    Types types;
    for (auto at = open; is_one_of(tokens.text(at), {"(", ","}); at = tokens.find(at, ",;")) {
        do ++at;
        while (is_one_of(tokens.text(at), {"const", "in", "out", "inout", "lowp", "mediump", "highp"}));
        types.push_back(tokens.text(at));
    }
    return types;
}

/// Nothing if a function with these parameters is among `declared`, which it otherwise joins.
std::string forwarder(std::string_view name, std::string_view form, std::string_view any, std::set<Types>& declared) {
    Types types;
    for (const char letter : form) types.push_back(letter == 'T' ? any : letter == 'F' ? "float" : "vec3");
    if (!declared.emplace(types.begin() + 1, types.end()).second) return {};
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    for (std::size_t i = 1; i < types.size(); ++i) {
        parameters.push_back(fmt::format("{} p{}", types[i], i));
        arguments.push_back(fmt::format(fmt::runtime(name == "pow" && i == 1 ? "abs(p{})" : "p{}"), i));
    }
    return fmt::format("{0} {1}{2}({3}) {{ return {2}({4}); }} ", types[0], renamed_prefix, name,
                       fmt::join(parameters, ", "), fmt::join(arguments, ", "));
}

}  // namespace

bool declares_function(const Tokens& tokens, std::size_t at) {
    return at > 0 && tokens[at].braces == 0 && tokens[at - 1].kind == Token::Kind::name && tokens.text(at + 1) == "(";
}

Overloads overloads_in(const Tokens& tokens, std::span<const std::string_view> uniforms) {
    std::map<std::string_view, std::set<Types>> own;
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (declares_function(tokens, i) && !forms_of(tokens.text(i)).empty())
            own[tokens.text(i)].insert(parameters_at(tokens, i + 1));
    Overloads found;
    for (const auto name : uniforms)
        if (!forms_of(name).empty() && calls(tokens, name)) own.try_emplace(name);
    for (auto& [name, declared] : own) {
        (declared.empty() ? found.hidden : found.names).push_back(name);
        for (const auto form : split_words(forms_of(name)))
            for (const std::string_view any : {"float", "vec2", "vec3", "vec4"})
                found.forwarders += forwarder(name, form, any, declared);
    }
    return found;
}

}  // namespace limn::glsl
