#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "glsl/interface.hpp"
#include "scene/pass_draft.hpp"

namespace limn::scene {
namespace {

using File = glsl::Interface::File;

/// Whether a name that the statement declares from token `at` on is met again after it.
bool is_used(const File& file, std::size_t at) {
    const glsl::Tokens& tokens = file.tokens;
    const auto end = tokens.find(at, ";");
    for (; at < end; ++at)
        if (tokens[at].kind == glsl::Token::Kind::name && glsl::is_one_of(tokens.text(at + 1), {";", ",", "["}) &&
            file.last_mentions.at(tokens.text(at)) > end)
            return true;
    return false;
}

/// The images and buffers that a stage uses, where their `binding = NUMBER` is plain to read.
void find_needs(const File& file, std::vector<BindingNeed>& needs) {
    const glsl::Tokens& tokens = file.tokens;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens.text(i) != "binding" || tokens.text(i + 1) != "=" || tokens[i].in_directive ||
            tokens[i].conditions > 0 || tokens[i].braces > 0 || !glsl::is_one_of(tokens.text(i + 3), {",", ")"}))
            continue;
        const auto binding = parse_number<int>(tokens.text(i + 2));
        for (i = tokens.find(i, ";") + 1; binding && i < tokens.size() && tokens[i].kind == glsl::Token::Kind::name;
             ++i) {
            const auto word = tokens.text(i);
            const bool is_buffer = word == "buffer";
            if (!is_buffer && word != "image2D" && word != "imageCube") continue;
            if (is_used(file, i + 1)) needs.push_back({is_buffer, *binding, std::string{tokens.text(i + 1)}});
            break;
        }
    }
}

std::vector<BindingNeed> needs_of(const ShaderDesc& shader) {
    std::vector<BindingNeed> needs;
    for (const glsl::Unit& unit : shader.units)
        if (unit.text.find("binding") != std::string::npos)
            find_needs(*glsl::Interface{{&unit, 1}}.only(unit.stage), needs);
    return needs;
}

void check_needs(const PassDraft& draft, Index shader, Span place) {
    const ShaderDesc& desc = draft.reading.project.shaders[shader];
    const auto [known, is_new] = draft.reading.binding_needs.try_emplace(shader);
    if (is_new) known->second = needs_of(desc);
    for (const auto& [is_buffer, binding, name] : known->second) {
        if (std::ranges::count(is_buffer ? draft.pass.buffers : draft.pass.images, binding, &Slot::binding) > 0)
            continue;
        const std::string_view key = is_buffer ? "buffer" : "image";
        draft.reading.report.warning(
            "unset-binding", place,
            fmt::format("shader '{}' uses the {} '{}' at binding {}, which this pass does not give", desc.id, key, name,
                        binding),
            fmt::format("add {} {} = ID to this pass", key, binding));
    }
}

}  // namespace

void check_bindings(const PassDraft& draft, Span place) {
    for (const Index shader : shaders_of(draft.reading.project, draft.pass)) check_needs(draft, shader, place);
}

}  // namespace limn::scene
