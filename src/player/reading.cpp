#include "player/reading.hpp"

#include "import/open.hpp"
#include "stage/logics.hpp"

namespace limn::player {

std::vector<LogicType> logics_for(const PlayerOptions& options) {
    std::vector<LogicType> logics{options.logics.begin(), options.logics.end()};
    for (auto& logic : stage::built_in_logics()) logics.push_back(std::move(logic));
    const Severity untrusted = options.scripts == Scripts::refuse ? Severity::error : Severity::warning;
    logics.push_back(options.scripts == Scripts::run ? stage::script_logic()
                                                     : stage::untrusted_script_logic(untrusted));
    return logics;
}

std::unique_ptr<Reading> read(const std::filesystem::path& path, const PlayerOptions& options,
                              std::span<const LogicType> logics, ImageCache images, bool thorough, Drafts drafts) {
    std::vector<LogicSignature> signatures;
    for (const LogicType& logic : logics) signatures.push_back(logic.signature);
    std::vector<tml::Setting> settings;
    settings.reserve(options.settings.size());
    for (const auto& [name, value] : options.settings) settings.push_back({name, value});

    auto reading = std::make_unique<Reading>();
    Loader loader{reading->report, std::move(images), std::move(drafts)};
    auto opened =
        import::open(path, loader, {signatures, settings, thorough, options.include_folders, options.defines});
    reading->project = std::move(opened.project);
    reading->places = std::move(opened.places);
    reading->files = loader.paths();
    reading->texts = loader.texts();
    reading->images = loader.images();
    if (const Source* replay = options.replay.empty() ? nullptr : loader.text(options.replay))
        reading->replay = read_replay(*replay, reading->report);
    return reading;
}

}  // namespace limn::player
