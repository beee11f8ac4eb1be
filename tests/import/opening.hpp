#pragma once

#include <algorithm>

#include "import/open.hpp"
#include "import/translation.hpp"
#include "support/support.hpp"

namespace limn::import {

inline std::string with(std::string_view text, std::string_view from, std::string_view to) {
    return std::string{text}.replace(text.find(from), from.size(), to);
}

struct Opening : testing::Test {
    test::Folder folder;
    std::vector<tml::Setting> settings;
    scene::Project project;
    Diagnostics problems;
    std::vector<std::filesystem::path> watched;

    /// Returns the places of its problems.
    std::string open(const std::filesystem::path& path) {
        Report report;
        Loader loader{report};
        auto given = settings;
        project = import::open(path, loader, {.settings = given}).project;
        watched = loader.paths();
        problems = report.diagnostics();
        return test::places_of(problems);
    }
    std::string open(const std::string& name, std::string_view text) { return open(folder.write(name, text)); }

    /// The scene.tml that a shader becomes.
    std::string scene_for(const std::string& name, std::string_view text) const {
        Report report;
        Loader loader{report};
        auto given = settings;
        const auto translation = translate(folder.write(name, text), loader, {.settings = given});
        EXPECT_TRUE(translation) << test::places_of(report.diagnostics());
        return translation ? translation->scene : "";
    }

    [[nodiscard]] bool watches(const std::string& name) const { return std::ranges::count(watched, folder / name) > 0; }
};

}  // namespace limn::import
