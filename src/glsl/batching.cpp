#include "glsl/batching.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "glsl/declarations.hpp"
#include "glsl/editor.hpp"

namespace limn::glsl {
namespace {

/// Gives each uniform a statement of its own, so that one can change without the others.
std::string with_separate_uniforms(std::string_view source) {
    const Tokens tokens{source};
    Editor editor{tokens};
    for (const auto& declared : declarations_of(tokens))
        if (declared.storage == "uniform" && !declared.first && !declared.has_layout)
            editor.replace(tokens.text(declared.name_at - 1),
                           fmt::format("; uniform {} {} ", declared.precision, declared.type));
    return editor.finish().text;
}

bool stands_alone(const Tokens& tokens, const Declaration& declared) {
    return declared.storage == "uniform" && declared.first && tokens.text(declared.name_at + 1) == ";";
}

bool is_plain_read(const Tokens& tokens, std::size_t at) {
    const auto function = tokens.text(at - 2);
    return (function == "texture" || function == "texture2D") && tokens.text(at - 1) == "(" &&
           tokens.text(at + 1) == "," && !tokens[at].in_directive;
}

/// The only declaration of a uniform, provided that everything else named so passes `is_safe_use`.
template <class Test>
std::optional<Declaration> sole_declaration(const Tokens& tokens, std::string_view name, Test is_safe_use) {
    const auto all = declarations_of(tokens);
    const auto found = std::ranges::find(all, name, &Declaration::name);
    if (found == all.end() || !stands_alone(tokens, *found)) return std::nullopt;
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens.text(i) == name && i != found->name_at && !is_safe_use(i)) return std::nullopt;
    return *found;
}

std::optional<Declaration> poolable_declaration(const Tokens& tokens, std::string_view name) {
    auto declared = sole_declaration(tokens, name, [&](std::size_t at) { return is_plain_read(tokens, at); });
    const Version version = version_of(tokens);
    const bool has_arrays = !version.es || version.number >= 300;
    return declared && declared->type == "sampler2D" && has_arrays ? declared : std::nullopt;
}

/// Rewrites one file. What must happen before the user's `main` collects in `setup`.
class FileRewriter {
public:
    explicit FileRewriter(const Unit& unit)
        : stage_{unit.stage},
          source_{with_separate_uniforms(unit.text)},
          tokens_{source_},
          version_{version_of(tokens_)},
          editor_{tokens_} {}

    [[nodiscard]] const Tokens& tokens() const { return tokens_; }
    [[nodiscard]] const Version& version() const { return version_; }

    /// A global is filled too late for the initial value of another, which may hide in a macro.
    bool make_global(std::string_view name, const std::string& value) {
        const auto declared = sole_declaration(tokens_, name, [&](std::size_t at) {
            return tokens_[at].in_directive ? !has_global_initialiser() : tokens_[at].braces > 0 || in_signature(at);
        });
        if (!declared || !tokens_.mentions("main")) return false;
        editor_.replace(tokens_.between(declared->begin, declared->name_at),
                        fmt::format("{} {} ", declared->precision, declared->type));
        // A vec4 is cut to the declared type. GLSL 1.10 cannot make a matrix from a matrix.
        setup(fmt::format("{} = {}({});", name, declared->type.starts_with("mat") ? "" : declared->type, value));
        return true;
    }

    bool pool(const PooledSampler& sampler, std::size_t number) {
        const auto declared = poolable_declaration(tokens_, sampler.name);
        if (!declared) return false;
        if (!version_.has_in_out()) editor_.add_directive("#extension GL_EXT_texture_array : require");
        const std::string_view read = version_.has_in_out() ? "texture" : "texture2DArray";
        const auto precision = version_.es ? sampler_precision(*declared) : "";
        std::string pools;
        std::string body;
        for (int k = 0; k < sampler.pools; ++k) {
            pools += fmt::format("uniform {} sampler2DArray limn_pool{}_{}; ", precision, number, k);
            if (k + 1 < sampler.pools) body += fmt::format("if (limn_picked{}.y < {}.5) ", number, k);
            body += fmt::format("return {0}(limn_pool{1}_{2}, vec3(at, limn_picked{1}.x)); ", read, number, k);
        }
        editor_.replace(
            tokens_.between(declared->begin, declared->name_at + 2),
            fmt::format("{} {} {} vec4 limn_read{}({} vec2 at) {{ {} }}", pools,
                        varying("vec2", fmt::format("limn_picked{}", number)), precision, number, highp(), body));
        for (std::size_t i = 0; i < tokens_.size(); ++i)
            if (tokens_.text(i) == sampler.name && i != declared->name_at)
                editor_.replace(tokens_.between(i - 2, i + 2), fmt::format("limn_read{}(", number));
        return true;
    }

    [[nodiscard]] std::string varying(std::string_view type, std::string_view name) const {
        const std::string_view modern = stage_ == Stage::vertex ? "flat out" : "flat in";
        return fmt::format("{} {} {} {};", flat_ ? modern : "varying", highp(), type, name);
    }
    [[nodiscard]] std::string input(std::string_view type, std::string_view name) const {
        return fmt::format("{} {} {} {};", version_.has_in_out() ? "in" : "attribute", highp(), type, name);
    }
    [[nodiscard]] std::string_view highp() const { return version_.es ? "highp" : ""; }

    void set_flat(bool flat) { flat_ = flat; }
    void declare(const std::string& declaration) { declarations_ += declaration; }
    void setup(const std::string& statement) { setup_ += statement; }

    Unit finish() {
        if (!setup_.empty()) {
            editor_.rename("main", "limn_main");
            editor_.append(fmt::format("{}\nvoid main() {{ {} limn_main(); }}", declarations_, setup_));
        }
        return {stage_, {}, editor_.finish().text};
    }

private:
    /// A parameter that merely has the uniform's name.
    [[nodiscard]] bool in_signature(std::size_t at) const {
        while (at < tokens_.size() && tokens_.text(at) != ";" && tokens_.text(at) != "{") ++at;
        return tokens_.text(at) == "{";
    }

    [[nodiscard]] bool has_global_initialiser() const {
        bool constant = false;
        int brackets = 0;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const auto text = tokens_.text(i);
            if (tokens_[i].in_directive || tokens_[i].braces != 0) continue;
            constant = text == "const" || (constant && text != ";" && text != "}");
            brackets += static_cast<int>(text == "(") - static_cast<int>(text == ")");
            if (text == "=" && !constant && brackets == 0) return true;
        }
        return false;
    }

    [[nodiscard]] std::string_view sampler_precision(const Declaration& declared) const {
        if (!declared.precision.empty()) return declared.precision;
        for (auto i = declared.begin; i-- > 0;)
            if (tokens_.text(i) == "precision" && tokens_.text(i + 2) == "sampler2D") return tokens_.text(i + 1);
        return "lowp";
    }

    Stage stage_;
    std::string source_;
    Tokens tokens_;
    Version version_;
    Editor editor_;
    bool flat_ = false;
    std::string declarations_;
    std::string setup_;
};

std::string_view type_of(const EntityUniform& uniform) {
    return uniform.columns == 4 ? "mat4" : uniform.columns == 3 ? "mat3" : "vec4";
}

std::string fetch_of(const EntityUniform& uniform, int offset) {
    std::vector<std::string> columns;
    columns.reserve(4);
    for (int i = 0; i < uniform.columns; ++i)
        columns.push_back(fmt::format("limn_data[limn_at + {}]{}", offset + i, uniform.columns == 3 ? ".xyz" : ""));
    return fmt::format("{}({})", type_of(uniform), fmt::join(columns, ", "));
}

bool move_uniform(const EntityUniform& uniform, int offset, bool flat, FileRewriter& vertex,
                  std::span<const std::unique_ptr<FileRewriter>> others) {
    const auto fetch = fetch_of(uniform, offset);
    if (vertex.tokens().mentions(uniform.name) && !vertex.make_global(uniform.name, fetch)) return false;
    for (const auto& file : others) {
        if (!file->tokens().mentions(uniform.name)) continue;
        // Interpolating a constant can change its last bits, which only a tint is sure not to show.
        const auto passed = fmt::format("limn_passed{}", offset);
        if ((!flat && uniform.name != "limn_tint") || !file->make_global(uniform.name, passed)) return false;
        file->declare(file->varying(type_of(uniform), passed));
        vertex.declare(vertex.varying(type_of(uniform), passed));
        vertex.setup(fmt::format("{} = {};", passed, fetch));
    }
    return true;
}

bool pastes_tokens(const Tokens& tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens.text(i) == "#" && !tokens[i].starts_directive) return true;
    return false;
}

}  // namespace

int BatchLayout::stride() const {
    int sum = 0;
    for (const EntityUniform& uniform : uniforms) sum += uniform.columns;
    return sum;
}

bool sees_vertex_order(std::span<const Unit> adapted) {
    return std::ranges::any_of(adapted, [](const Unit& unit) {
        const Tokens tokens{unit.text};
        return (unit.stage != Stage::vertex && unit.stage != Stage::fragment) || tokens.mentions("gl_VertexID") ||
               tokens.mentions("gl_PrimitiveID");
    });
}

bool can_pool(std::span<const Unit> adapted, std::string_view sampler) {
    int readers = 0;
    for (const Unit& unit : adapted) {
        const auto source = with_separate_uniforms(unit.text);
        const Tokens tokens{source};
        if (!tokens.mentions(sampler)) continue;
        if (unit.stage != Stage::fragment || !poolable_declaration(tokens, sampler)) return false;
        ++readers;
    }
    return readers == 1;
}

std::optional<std::vector<Unit>> rewrite_for_batching(std::span<const Unit> adapted, const BatchLayout& layout) {
    if (sees_vertex_order(adapted) || std::ranges::count(adapted, Stage::vertex, &Unit::stage) != 1)
        return std::nullopt;
    std::vector<std::unique_ptr<FileRewriter>> files;
    for (const Unit& unit : adapted)
        files.insert(unit.stage == Stage::vertex ? files.begin() : files.end(), std::make_unique<FileRewriter>(unit));
    if (std::ranges::any_of(files, [](const auto& file) { return pastes_tokens(file->tokens()); })) return std::nullopt;
    const bool flat = std::ranges::all_of(files, [](const auto& file) { return file->version().has_in_out(); });
    for (const auto& file : files) file->set_flat(flat);
    FileRewriter& vertex = *files.front();
    const auto fragments = std::span{files}.subspan(1);

    if (!layout.uniforms.empty()) {
        vertex.declare(vertex.input("float", "limn_slot"));
        vertex.declare(fmt::format("uniform {} vec4 limn_data[{}];", vertex.highp(), layout.vectors));
        vertex.setup("int limn_at = int(limn_slot);");
    }
    int offset = 0;
    for (const auto& uniform : layout.uniforms) {
        if (!move_uniform(uniform, offset, flat, vertex, fragments)) return std::nullopt;
        offset += uniform.columns;
    }
    for (std::size_t number = 0; number < layout.samplers.size(); ++number) {
        const auto& sampler = layout.samplers[number];
        for (const auto& file : fragments)
            if (file->tokens().mentions(sampler.name) && !file->pool(sampler, number)) return std::nullopt;
        vertex.declare(vertex.input("vec2", fmt::format("limn_pick{}", number)));
        vertex.declare(vertex.varying("vec2", fmt::format("limn_picked{}", number)));
        vertex.setup(fmt::format("limn_picked{0} = limn_pick{0};", number));
    }

    std::vector<Unit> units;
    units.reserve(files.size());
    for (const auto& file : files) units.push_back(file->finish());
    return units;
}

}  // namespace limn::glsl
