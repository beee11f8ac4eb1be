#include "import/unset.hpp"

#include <fmt/core.h>

#include "glsl/interface.hpp"
#include "glsl/log.hpp"

namespace limn::import {

void warn_of_unset(const glsl::Unit& unit, const Mend& mend_for, Report& report) {
    const glsl::Interface source{{&unit, 1}};
    const auto& file = *source.only(unit.stage);
    std::vector<std::pair<glsl::Declaration, std::string>> unset;
    std::vector<std::string_view> words;
    for (glsl::Declaration declared : file.declarations) {
        // An array needs a value as much as any other.
        declared.plain = file.tokens.text(file.tokens.find(declared.name_at, "=,;")) != "=";
        if (declared.storage != "uniform" || !file.needs_value(declared)) continue;
        auto mend = mend_for(declared);
        if (mend.empty()) continue;
        unset.emplace_back(declared, std::move(mend));
        // limn declares Shadertoy's channels, so the user's file only reads them.
        words.push_back(declared.name.starts_with("iChannel") ? file.tokens.text(file.last_mentions.at(declared.name))
                                                              : declared.name);
    }
    const auto places = places_of(words, unit, report);
    for (std::size_t i = 0; i < unset.size(); ++i) {
        const auto& [declared, mend] = unset[i];
        if (declared.type.find("sampler") != declared.type.npos)
            report.warning("unset-sampler", places[i],
                           fmt::format("'{}' has no picture, so it reads black", declared.name), mend);
        else
            report.warning("unset-uniform", places[i], fmt::format("nothing sets '{}', so it is zero", declared.name),
                           mend);
    }
}

}  // namespace limn::import
