#include <algorithm>
#include <unordered_map>

#include "core/files.hpp"
#include "core/text.hpp"
#include "glsl/declarations.hpp"
#include "import/limits.hpp"
#include "import/translators.hpp"

namespace limn::import {
namespace {

using glsl::is_one_of;

constexpr Keyword<std::string_view> feeds[] = {{"u_time", "time"},
                                               {"u_delta", "delta-time"},
                                               {"u_frame", "frame"},
                                               {"u_date", "date-month-from-0"},
                                               {"u_resolution", "resolution"},
                                               {"u_mouse", "mouse-pos-pixel"},
                                               {"time", "time"},
                                               {"resolution", "resolution"},
                                               {"mouse", "mouse-pos-factor"},
                                               {"surfaceSize", "view-ratio"}};

constexpr Keyword<std::size_t> value_types[] = {{"bool", 1}, {"int", 1},   {"float", 1}, {"vec2", 2}, {"vec3", 3},
                                                {"vec4", 4}, {"ivec2", 2}, {"ivec3", 3}, {"ivec4", 4}};

/// The file compiled with one macro, and drawn into the buffer that one sampler reads. The picture has neither.
struct Pass {
    bool doubled = false;
    int number = -1;

    [[nodiscard]] std::string macro() const { return fmt::format("{}BUFFER_{}", doubled ? "DOUBLE_" : "", number); }
    [[nodiscard]] std::string sampler() const { return fmt::format("u_{}uffer{}", doubled ? "doubleB" : "b", number); }
    auto operator<=>(const Pass&) const = default;  // NOLINT(modernize-use-nullptr): a false finding.
};

/// The buffers that conditions ask for, in the order in which they are drawn.
std::set<Pass> buffers_in(const glsl::Tokens& tokens) {
    std::set<Pass> passes;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!tokens[i].starts_directive || !is_one_of(tokens.text(i + 1), {"if", "ifdef", "elif"})) continue;
        for (const auto end = tokens.directive_end(i); i + 1 < end; ++i) {
            const auto word = tokens.text(i + 1);
            const Pass pass{word.starts_with("DOUBLE_"),
                            parse_number<int>(word.substr(word.rfind('_') + 1)).value_or(-1)};
            if (pass.number >= 0 && pass.macro() == word) passes.insert(pass);
        }
    }
    return passes;
}

/// How often each word occurs.
class Uses {
public:
    explicit Uses(const glsl::Tokens& tokens) {
        for (std::size_t i = 0; i < tokens.size(); ++i) ++counts_[tokens.text(i)];
    }

    [[nodiscard]] bool mentions(std::string_view name) const { return counts_.contains(name); }
    /// Besides declaring it.
    [[nodiscard]] bool reads(std::string_view name) const { return mentions(name) && counts_.at(name) > 1; }

private:
    std::unordered_map<std::string_view, std::size_t> counts_;
};

class Bare {
public:
    Bare(Writer& writer, std::string joined)
        : writer_{writer}, joined_{std::move(joined)}, tokens_{joined_}, uses_{tokens_} {
        const auto version = version_of(tokens_);
        const bool from_browser = !version.stated || version.number == 100 || (version.es && version.number == 300);
        if (from_browser || !tokens_.has_procedure("main")) dialect_ = glsl::Dialect::webgl;
        for (const auto& declared : declarations_of(tokens_)) notes_.try_emplace(declared.name, note_after(declared));
    }

    void add() {
        const Span start = writer_.source().start();
        if (!uses_.mentions("main") && !uses_.mentions("mainImage"))
            return writer_.report().error("shader", start, "this shader has neither main nor mainImage",
                                          "add void main() { gl_FragColor = vec4(1.0); }");
        buffers_ = buffers_in(tokens_);
        if (buffers_.size() > limits::passes)
            return writer_.report().error("limit", start,
                                          fmt::format("a shader has at most {} buffers", limits::passes));
        file_ = writer_.add_stages(std::array{&writer_.source()})[0];
        for (const Pass& buffer : buffers_) add_pass(buffer);
        add_pass({});
    }

private:
    /// The comment that follows a declaration on its line.
    [[nodiscard]] std::string_view note_after(const glsl::Declaration& declared) const {
        if (tokens_.text(declared.name_at + 1) != ";") return {};
        std::string_view rest{tokens_.text(declared.name_at + 1).end(), joined_.data() + joined_.size()};
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
        return rest.starts_with("//") ? trim(take_line(rest).substr(2)) : "";
    }

    /// The note's place in the file itself; it was found in the file with its includes.
    [[nodiscard]] Span place_of(std::string_view note) const {
        const std::string_view text = writer_.source().text;
        const auto at = text.find(note);
        return at == text.npos ? writer_.source().start() : writer_.source().span(text.substr(at, note.size()));
    }

    void add_pass(const Pass& pass) {
        const bool picture = pass.number < 0;
        std::vector<glsl::Define> defines;
        for (const auto* name : {"GLSLVIEWER", "PLATFORM_LINUX"})
            if (uses_.mentions(name)) defines.push_back({name});
        if (!picture) defines.push_back({pass.macro()});
        if (!picture && !tokens_.has_procedure("main")) defines.push_back({"LIMN_BUFFER"});
        const auto unit = writer_.load(writer_.source(), dialect_, defines);
        if (!unit) return;
        const glsl::Tokens code{unit->text};

        const auto id = picture ? "PICTURE" : pass.macro();
        Block& shader = writer_.shader(id, dialect_).add("fragment = {}", file_);
        for (const auto& define : defines) shader.add("define {} = 1", define.name);
        const bool keeps = picture && has_backbuffer();
        const auto target = keeps ? "backbuffer" : picture ? "" : pass.sampler();
        const bool feedback = keeps || pass.doubled || (!picture && Uses{code}.reads(target));
        if (!target.empty()) add_framebuffer(target, feedback);
        Block& drawing = writer_.pass(id, target);
        if (!pass.doubled && code.mentions("discard")) drawing.add("clear-color = 0 0 0 0");
        if (code.mentions("surfaceSize")) drawing.add("projection-matrix").add("\tortho = window-size");
        add_uniforms(code, shader, drawing, feedback ? "" : target);
        if (keeps) writer_.show(target);
    }

    [[nodiscard]] bool has_backbuffer() const { return notes_.contains("backbuffer") && uses_.reads("backbuffer"); }

    void add_framebuffer(const std::string& id, bool feedback) {
        Block& buffer = writer_.resource("framebuffer", id).add("initial = 0 0 0 0");
        if (feedback) buffer.add("feedback = true");
        if (id == "backbuffer") {
            buffer.add("wrap = clamp");
            return;
        }
        buffer.add("format = rgba32f").add("filter = linear");
        const auto note = notes_.contains(id) ? notes_.at(id) : "";
        auto rest = note;
        const auto word = take_word(rest);
        const auto sides = split_words(word, "x");
        if (sides.size() == 2 && parse_number<int>(sides[0]) && parse_number<int>(sides[1]))
            buffer.add_at(place_of(note), fmt::format("size = {} {}", sides[0], sides[1]));
        else if (const auto share = parse_number<double>(word); share && word.find('.') != word.npos)
            buffer.add_at(place_of(note), fmt::format("scale = {}", *share));
    }

    /// The sampler `unread` is declared, but is of the pass's own target.
    void add_uniforms(const glsl::Tokens& code, Block& shader, Block& drawing, std::string_view unread) {
        std::set<std::string_view> seen;
        auto uniforms = declarations_of(code);
        std::erase_if(uniforms, [&](const auto& declared) {
            return declared.storage != "uniform" || !seen.insert(declared.name).second;
        });
        for (const auto& sampler : uniforms) {
            const auto id = sampler.type == "sampler2D" && sampler.plain ? source_for(sampler.name) : "";
            if (id.empty() || sampler.name == unread) continue;
            drawing.add("texture {} = {}", sampler.name, id);
            if (const auto size = fmt::format("{}Resolution", sampler.name); seen.erase(size) > 0)
                shader.add("uniform vec2 {} = texture-size {}", size, sampler.name);
            if (sampler.name.starts_with("iChannel") && uses_.mentions("iChannelResolution") &&
                sampler.name.size() == 9)
                shader.add("uniform vec3 iChannelResolution[{}] = texture-size {}", sampler.name.back(), sampler.name);
        }
        for (const auto& uniform : uniforms)
            if (seen.contains(uniform.name)) add_value(uniform, code, shader);
    }

    /// The id of what a sampler reads; empty if nothing.
    std::string source_for(std::string_view sampler) {
        const auto draws = [&](const Pass& pass) { return pass.sampler() == sampler; };
        if (std::ranges::any_of(buffers_, draws) || (sampler == "backbuffer" && has_backbuffer()))
            return std::string{sampler};
        auto id = fmt::format("PICTURE-{}", sampler);
        if (writer_.has(id)) return id;
        auto picture = writer_.picture_setting(sampler);
        const auto note = notes_.contains(sampler) ? notes_.at(sampler) : "";
        if (!picture && note.find_first_of(" :") == note.npos &&
            is_one_of(extension_of(note), {".png", ".jpg", ".jpeg"}))
            picture = Picture{resolve_path(writer_.folder(), note), place_of(note)};
        if (!picture) return {};
        writer_.texture(id, *picture);
        return id;
    }

    void add_value(const glsl::Declaration& uniform, const glsl::Tokens& code, Block& shader) {
        const auto* type = find_named(value_types, uniform.type);
        if (!type || code.text(uniform.name_at + 1) == "[" || !uses_.mentions(uniform.name)) return;
        const auto* own = find_named(feeds, uniform.name);
        const auto* toy = find_named(shadertoy_uniforms, uniform.name);
        std::string value{own ? own->value : toy ? toy->feed : ""};
        // Without a line here, one with an initial value keeps it.
        if (const bool given = writer_.setting(uniform.name).has_value(); given || (value.empty() && uniform.plain))
            value = words_of(writer_.numbers_setting(uniform.name, std::vector<double>(type->value)));
        if (!value.empty()) shader.add("uniform {} {} = {}", uniform.type, uniform.name, value);
    }

    Writer& writer_;
    std::string joined_;
    glsl::Tokens tokens_;
    Uses uses_;
    glsl::Dialect dialect_ = glsl::Dialect::native;
    std::map<std::string_view, std::string_view> notes_;  ///< By the name that is declared.
    std::set<Pass> buffers_;
    std::string file_;
};

}  // namespace

void translate_bare(Writer& writer) {
    if (auto joined = writer.load(writer.source(), glsl::Dialect::native)) Bare{writer, std::move(joined->text)}.add();
}

}  // namespace limn::import
