#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "glsl/interface.hpp"
#include "import/limits.hpp"
#include "import/translators.hpp"
#include "import/unset.hpp"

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

constexpr Keyword<std::size_t> value_types[] = {{"bool", 1}, {"int", 1},   {"float", 1}, {"vec2", 2},  {"vec3", 3},
                                                {"vec4", 4}, {"ivec2", 2}, {"ivec3", 3}, {"ivec4", 4}, {"mat4", 16}};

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

using Code = glsl::Interface::File;

bool reads(const Code& code, std::string_view uniform) {
    const auto declared = std::ranges::find(code.declarations, uniform, &glsl::Declaration::name);
    return declared != code.declarations.end() && code.uses(*declared);
}

/// Whether a comment ends as the name of a file does.
bool names_file(std::string_view note) {
    const auto extension = extension_of(note);
    return (extension.size() == 4 || extension.size() == 5) && extension[1] >= 'a' && extension[1] <= 'z';
}

bool names_picture(std::string_view note) {
    return is_one_of(extension_of(note), {".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif", ".psd", ".hdr", ".ppm"});
}

class Bare {
public:
    /// `joined` is the file with its includes.
    Bare(Writer& writer, const glsl::Unit& joined)
        : writer_{writer},
          source_{{&joined, 1}},
          file_code_{*source_.only(joined.stage)},
          tokens_{file_code_.tokens},
          toy_{!tokens_.has_procedure("main")} {
        const auto version = version_of(tokens_);
        const bool from_browser = !version.stated || version.number == 100 || (version.es && version.number == 300);
        if (from_browser || toy_) dialect_ = glsl::Dialect::webgl;
        for (const auto& declared : file_code_.declarations) notes_.try_emplace(declared.name, note_after(declared));
    }

    void add() {
        const Span start = writer_.source().start();
        if (!source_.mentions("main") && !source_.mentions("mainImage"))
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
        std::string_view rest{tokens_.text(declared.name_at + 1).end(), tokens_.source().end()};
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
        return rest.starts_with("//") ? trim(take_line(rest).substr(2)) : "";
    }

    [[nodiscard]] std::string_view note_of(std::string_view name) const {
        return notes_.contains(name) ? notes_.at(name) : "";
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
            if (source_.mentions(name)) defines.push_back({name});
        if (!picture) defines.push_back({pass.macro()});
        if (!picture && toy_) defines.push_back({"LIMN_BUFFER"});
        const auto unit = writer_.load(writer_.source(), dialect_, defines);
        if (!unit) return;
        const glsl::Interface compiled{{&*unit, 1}};
        const Code& code = *compiled.only(unit->stage);

        const auto id = picture ? "PICTURE" : pass.macro();
        Block& shader = writer_.shader(id, dialect_).add("fragment = {}", file_);
        for (const auto& define : defines) shader.add("define {} = 1", define.name);
        const bool keeps = picture && has_backbuffer();
        const auto target = keeps ? "backbuffer" : picture ? "" : pass.sampler();
        const bool feedback = keeps || pass.doubled || (!picture && reads(code, target));
        if (!target.empty()) add_framebuffer(target, feedback);
        Block& drawing = writer_.pass(id, target);
        if (!pass.doubled && compiled.mentions("discard")) drawing.add("clear-color = 0 0 0 0");
        if (compiled.mentions("surfaceSize")) drawing.add("projection-matrix").add("\tortho = window-size");
        add_uniforms(code, shader, drawing, feedback ? "" : target);
        warn_of_unset(
            *unit, [&](const glsl::Declaration& declared) { return mend_for(declared); }, writer_.report());
        if (keeps) writer_.show(target);
    }

    [[nodiscard]] bool has_backbuffer() const { return reads(file_code_, "backbuffer"); }

    void add_framebuffer(const std::string& id, bool feedback) {
        Block& buffer = writer_.resource("framebuffer", id).add("initial = 0 0 0 0");
        if (feedback) buffer.add("feedback = true");
        if (id == "backbuffer") {
            buffer.add("wrap = clamp");
            return;
        }
        buffer.add("format = rgba32f").add("filter = linear");
        const auto note = note_of(id);
        auto rest = note;
        const auto word = take_word(rest);
        const auto sides = split_words(word, "x");
        if (sides.size() == 2 && parse_number<int>(sides[0]) && parse_number<int>(sides[1]))
            buffer.add_at(place_of(note), fmt::format("size = {} {}", sides[0], sides[1]));
        else if (const auto share = parse_number<double>(word); share && word.find('.') != word.npos)
            buffer.add_at(place_of(note), fmt::format("scale = {}", *share));
    }

    /// The sampler `unread` is declared, but is of the pass's own target.
    void add_uniforms(const Code& code, Block& shader, Block& drawing, std::string_view unread) {
        std::set<std::string_view> seen;
        auto uniforms = code.declarations;
        std::erase_if(uniforms, [&](const auto& declared) {
            return declared.storage != "uniform" || !seen.insert(declared.name).second;
        });
        for (const auto& sampler : uniforms) {
            if (sampler.type != "sampler2D" || !sampler.plain) continue;
            const auto size = fmt::format("{}Resolution", sampler.name);
            settled_.insert(size);
            const auto id = source_for(sampler.name);
            if (id.empty() || sampler.name == unread) continue;
            settled_.emplace(sampler.name);
            const bool channel = sampler.name.starts_with("iChannel") && sampler.name.size() == 9;
            drawing.add("texture {} = {}{}", sampler.name, id,
                        toy_ && channel ? fmt::format(" {}", shadertoy_sampling) : "");
            if (seen.erase(size) > 0) shader.add("uniform vec2 {} = texture-size {}", size, sampler.name);
            if (channel && source_.mentions("iChannelResolution"))
                shader.add("uniform vec3 iChannelResolution[{}] = texture-size {}", sampler.name.back(), sampler.name);
        }
        for (const auto& uniform : uniforms) {
            const auto* type = find_named(value_types, uniform.type);
            if (!type || !seen.contains(uniform.name) || !source_.mentions(uniform.name)) continue;
            if (code.tokens.text(uniform.name_at + 1) == "[")
                add_elements(uniform, type->value, code.tokens.text(uniform.name_at + 2), shader);
            else
                add_value(uniform, type->value, shader);
        }
    }

    /// The id of what a sampler reads; empty if nothing.
    std::string source_for(std::string_view sampler) {
        const auto draws = [&](const Pass& pass) { return pass.sampler() == sampler; };
        if (std::ranges::any_of(buffers_, draws) || (sampler == "backbuffer" && has_backbuffer()))
            return std::string{sampler};
        auto id = fmt::format("PICTURE-{}", sampler);
        if (writer_.has(id)) return id;
        auto picture = writer_.picture_setting(sampler);
        // A comment of several words may be a sentence, and one with a colon an address.
        if (const auto note = note_of(sampler);
            !picture && names_picture(note) && (note.find_first_of(" :") == note.npos || has_file(note)))
            picture = Picture{resolve_path(writer_.folder(), note), place_of(note)};
        if (!picture) return {};
        writer_.texture(id, *picture);
        return id;
    }

    [[nodiscard]] bool has_file(std::string_view note) const {
        return writer_.loader().exists(resolve_path(writer_.folder(), note));
    }

    void add_value(const glsl::Declaration& uniform, std::size_t count, Block& shader) {
        const auto* own = find_named(feeds, uniform.name);
        const auto* toy = find_named(shadertoy_uniforms, uniform.name);
        std::string value{own ? own->value : toy ? toy->feed : ""};
        const bool given = writer_.setting(uniform.name).has_value();
        if (given || !value.empty()) settled_.emplace(uniform.name);
        // A line gives it a slider, which suits no matrix. Without a line, one with an initial value keeps it.
        if (given || (value.empty() && uniform.plain && uniform.type != "mat4"))
            value = words_of(writer_.numbers_setting(uniform.name, std::vector<double>(count)));
        if (!value.empty()) shader.add("uniform {} {} = {}", uniform.type, uniform.name, value);
    }

    void add_elements(const glsl::Declaration& array, std::size_t count, std::string_view size, Block& shader) {
        arrays_.emplace(array.name);
        static_cast<void>(writer_.setting(fmt::format("{}[0]", array.name)));  // To be offered for a wrong name.
        for (const std::size_t index : writer_.indices_set(array.name)) {
            if (index >= parse_number<std::size_t>(size).value_or(index + 1)) break;
            const auto element = fmt::format("{}[{}]", array.name, index);
            shader.add("uniform {} {} = {}", array.type, element,
                       words_of(writer_.numbers_setting(element, std::vector<double>(count))));
            settled_.emplace(array.name);
        }
    }

    /// Empty if a uniform has a value, or has been told of in an earlier pass.
    std::string mend_for(const glsl::Declaration& uniform) {
        if (!settled_.emplace(uniform.name).second) return {};
        if (uniform.type == "sampler2D") return mend_for_picture(uniform.name);
        const auto* type = find_named(value_types, uniform.type);
        if (!type)
            return fmt::format("limn cannot set a {} of a bare shader: remove it, or make it a const", uniform.type);
        const auto setting =
            fmt::format("give it a value with --set \"{}{}={}\"", uniform.name,
                        arrays_.contains(uniform.name) ? "[0]" : "", words_of(std::vector<double>(type->value, 1)));
        auto fed = names_in(feeds);
        for (const HostValue& value : shadertoy_uniforms) fed.push_back(value.name);
        const auto meant = nearest(uniform.name, fed);
        return meant && !notes_.contains(*meant) ? fmt::format("did you mean '{}'? If not, {}", *meant, setting)
                                                 : setting;
    }

    [[nodiscard]] std::string mend_for_picture(std::string_view sampler) const {
        const auto note = note_of(sampler);
        const auto setting = fmt::format("--set {}=PICTURE", sampler);
        if (!names_file(note)) return fmt::format("give it one with {}", setting);
        return has_file(note) ? fmt::format("limn cannot read '{}': save it as a PNG, or use {}", note, setting)
                              : fmt::format("there is no file '{}' beside the shader: use {}", note, setting);
    }

    Writer& writer_;
    glsl::Interface source_;
    const Code& file_code_;
    const glsl::Tokens& tokens_;
    bool toy_;
    glsl::Dialect dialect_ = glsl::Dialect::native;
    std::map<std::string_view, std::string_view> notes_;  ///< By the name that is declared.
    std::set<std::string, std::less<>> settled_;          ///< Uniforms that need no warning.
    std::set<std::string, std::less<>> arrays_;
    std::set<Pass> buffers_;
    std::string file_;
};

}  // namespace

void translate_bare(Writer& writer) {
    if (const auto joined = writer.load(writer.source(), glsl::Dialect::native)) Bare{writer, *joined}.add();
}

}  // namespace limn::import
