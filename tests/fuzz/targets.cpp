#include "targets.hpp"

#include <cstdlib>
#include <random>

#include "atlas/layout.hpp"
#include "atlas/read.hpp"
#include "core/files.hpp"
#include "core/replay.hpp"
#include "glsl/batching.hpp"
#include "glsl/fixed_function.hpp"
#include "glsl/full_screen.hpp"
#include "glsl/legacy.hpp"
#include "glsl/load.hpp"
#include "glsl/log.hpp"
#include "import/open.hpp"
#include "stage/logics.hpp"
#include "stage/stage.hpp"
#include "support/composite.hpp"
#include "world/data/read_game.hpp"
#include "world/view/draw.hpp"

namespace limn::fuzz {
namespace {

using Path = const std::filesystem::path&;

struct Reading {
    Report report;
    Loader loader{report};
};

void require(bool promise) {
    if (!promise) std::abort();
}

/// All that a player does before it calls GL. Scripts are never compiled.
void open_and_step(Path file) {
    auto logics = stage::built_in_logics();
    logics.push_back(stage::untrusted_script_logic(Severity::warning));
    std::vector<LogicSignature> signatures;
    signatures.reserve(logics.size());
    for (const LogicType& logic : logics) signatures.push_back(logic.signature);

    Reading reading;
    auto opened = import::open(file, reading.loader, {.logics = signatures, .thorough = true});
    stage::Stage stage{Shared{std::move(opened.project)}, {opened.places.logics, logics, reading.report}};
    if (reading.report.failed()) return;
    Effects effects;
    for (const int frame : {0, 1, 30}) {
        stage.step({.frame = frame, .time = frame / 60.0, .delta = 1 / 60.0, .size = {64, 48}}, effects);
        stage.compose();
    }
}

void open_scene_beside(Path file) { open_and_step(file.parent_path()); }

void lay_out_every_way(const atlas::Atlas& letters, std::string_view text) {
    using enum atlas::TextKind;
    for (const auto kind : {caption, lines, markup})
        for (const float width : {0.0F, 30.0F}) {
            const auto layout = lay_out(
                letters, text, {.kind = kind, .box_width = width, .align = atlas::Align::centre, .wrap = width});
            require(revealed(layout, layout.characters).size() == layout.quads.size());
            for (const auto& problem : layout.problems)
                static_cast<void>(
                    explain(problem.kind, text.substr(problem.begin, problem.end - problem.begin), letters));
        }
}

void read_atlas(Path file) {
    Reading reading;
    const auto read = atlas::read_atlas(file, reading.loader);
    if (!read) return;
    lay_out_every_way(*read, "Ta A%:heart%\n%@14%\xC3\xA9 Ta");
    for (const auto& animation : read->animations)
        require(static_cast<std::size_t>(sprite_at(animation, 7.3)) < read->sprites.size());
    open_and_step(file);
}

void read_markup(Path file) {
    static const auto letters = [&] {
        Reading reading;
        return atlas::read_atlas(file.parent_path() / "hud.gorilla", reading.loader).value();
    }();
    lay_out_every_way(letters, read_file(file).value());
}

void rewrite_shader(Path file) {
    Reading reading;
    const Source* source = reading.loader.text(file);
    if (source == nullptr) return;
    const auto stage = extension_of(file) == ".vert" ? glsl::Stage::vertex : glsl::Stage::fragment;
    for (const auto& dialect : glsl::dialects) {
        const auto unit =
            load_unit(stage, {&source, 1}, reading.loader,
                      {.defines = {{"N", "3"}}, .dialect = dialect.value, .uniforms = {{"float", "amount"}}});
        if (!unit) continue;
        const auto api = static_cast<glsl::Api>(source->text.size() % 3);
        std::vector units{*unit};
        if (stage == glsl::Stage::fragment) units.push_back(full_screen_vertex(*unit, api));
        units = with_fixed_function(units, api, 1);
        report_compile_log(source->text, *unit, adapt(*unit, api), reading.report);
        for (auto& each : units) each.text = adapt(each, api).text;
        glsl::BatchLayout layout{.uniforms = {{"limn_ModelViewProjectionMatrix"}, {"tint", 1}}, .vectors = 64};
        if (can_pool(units, "image")) layout.samplers.push_back({"image", 2});
        if (!sees_vertex_order(units)) static_cast<void>(rewrite_for_batching(units, layout));
    }
}

/// The keys are the same on every run, so that a finding can be repeated.
void play(const Shared<world::GameData>& data, const world::Start& start) {
    constexpr std::array keys{"Space", "Down", "Space", "Right", "X", "Up", "Left", "E", "Space"};
    std::minstd_rand random{1};
    world::Game game{data, start};
    Controls controls;
    Effects effects;
    for (int tick = 0; tick < 240; ++tick) {
        controls.keys.flip(static_cast<std::size_t>(key_named(keys[random() % keys.size()]).value()));
        game.tick(controls, effects);
        if (tick == 150) game.reload(data);
        if (tick % 60 != 20) continue;
        canvas::DrawList list;
        draw(game, Canvas{list}, {.overlay = tick > 180});
        if (tick < 60) static_cast<void>(composite(list, {160, 144}));
    }
    game.quit(effects);
}

Shared<world::GameData> read_game(Reading& reading) {
    return world::read_game("samples/game", reading.loader, {}, world::Findings::all);
}

void play_game(Path /*file*/) {
    Reading reading;
    const auto data = read_game(reading);
    if (!reading.report.failed()) play(data, {});
}

void play_from_save(Path file) {
    Reading reading;
    static const auto data = read_game(reading);
    const auto& source = reading.report.add_source(file, read_file(file).value());
    const auto save = world::read_save(source, reading.report);
    if (save || world::read_bindings(source, reading.report))
        play(data, {.save = source.text, .bindings = source.text});
}

void read_and_write_replay(Path file) {
    Reading reading;
    const auto replay = read_replay(reading.report.add_source(file, read_file(file).value()), reading.report);
    if (reading.report.failed()) return;
    ReplayCursor cursor{replay, {}, 60};
    for (const std::int64_t frame : {0, 50, 1'000'000'000}) static_cast<void>(cursor.at(frame));
    require(read_replay(reading.report.add_source({}, to_text(replay)), reading.report).events == replay.events);
}

constexpr Target all[] = {
    {"scenes", "scene.tml", open_and_step},
    {"figures", "figures.tml letters.tml", open_and_step},
    {"models", "quad.obj quad.mtl triangle.gltf", open_scene_beside},
    {"atlases", ".gorilla .fnt .sheet", read_atlas},
    {"markup", ".markup", read_markup},
    {"colors", ".gmd .colors", open_and_step},
    {"glsl", ".vert .frag", rewrite_shader},
    {"imports", ".fs .json .glsl", open_and_step},
    {"maps", ".bmap .btlm .bplt .bclr .bhbx .bprl paths.txt world.tml", play_game},
    {"scripts", ".bspt .bvnt .bmns .bitm .bmsc .benm notes.txt skin_tones.txt titles.txt keyboard.txt", play_game},
    {"saves", ".save", play_from_save},
    {"replays", ".replay", read_and_write_replay},
};

}  // namespace

std::span<const Target> targets() { return all; }

}  // namespace limn::fuzz
