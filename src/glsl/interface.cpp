#include "glsl/interface.hpp"

#include <algorithm>
#include <set>

namespace limn::glsl {

bool Interface::File::uses(const Declaration& declared) const {
    return last_mentions.at(declared.name) > declared.name_at;
}

bool Interface::File::needs_value(const Declaration& declared) const {
    return declared.plain && !declared.has_layout && tokens[declared.name_at].conditions == 0 && uses(declared);
}

Interface::Interface(std::span<const Unit> units) {
    for (const Unit& unit : units) {
        File& file = files_.emplace_back(File{unit.stage, Tokens{unit.text}});
        for (std::size_t i = 0; i < file.tokens.size(); ++i)
            if (file.tokens[i].kind == Token::Kind::name) file.last_mentions[file.tokens[i].text] = i;
        file.declarations = declarations_of(file.tokens);
        for (const Declaration& declared : file.declarations) {
            if (unit.stage == Stage::vertex && is_one_of(declared.storage, {"in", "attribute"}))
                inputs_.push_back(declared.name);
            if (declared.storage != "uniform") continue;
            types_[declared.name].push_back(declared.type);
            uniforms_.push_back(declared.name);
            if (declared.type.starts_with("sampler")) samplers_.push_back(declared.name);
        }
    }
}

const Interface::File* Interface::only(Stage stage) const {
    if (std::ranges::count(files_, stage, &File::stage) != 1) return nullptr;
    return &*std::ranges::find(files_, stage, &File::stage);
}

bool Interface::mentions(std::string_view name) const {
    return std::ranges::any_of(files_, [&](const File& file) { return file.last_mentions.contains(name); });
}

std::span<const std::string_view> Interface::types_of(std::string_view uniform) const {
    const auto found = types_.find(uniform);
    if (found == types_.end()) return {};
    return found->second;
}

std::vector<Declaration> Interface::uniforms_in_need() const {
    std::vector<Declaration> found;
    std::set<std::string_view> seen;
    for (const File& file : files_)
        for (const Declaration& declared : file.declarations)
            if (declared.storage == "uniform" && file.needs_value(declared) && seen.insert(declared.name).second)
                found.push_back(declared);
    return found;
}

}  // namespace limn::glsl
