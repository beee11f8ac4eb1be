#include <memory>
#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "player/engine.hpp"
#include "world/rules/summary.hpp"

namespace limn::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Arguments {
    std::string path;
    bool json = false;
    PlayerOptions player;
    FrameChoice moment;
};

Json json_of(const world::Summary& state) {
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
    Json players;
    for (const auto& p : state.players)
        players.push_back({{"x", rounded(p.x)},
                           {"y", rounded(p.y)},
                           {"joined", p.joined},
                           {"facing", p.faces_left ? "left" : "right"},
                           {"skin", p.skin},
                           {"instrument", p.instrument},
                           {"outfit", p.outfit}});
    Json battle;
    if (const auto& b = state.battle)
        battle = {{"enemy", b->enemy},
                  {"enemy_health", rounded(b->enemy_health)},
                  {"health", rounded(b->health)},
                  {"offers", b->offers},
                  {"song", b->song},
                  {"accuracy", rounded(b->accuracy)},
                  {"bonus", b->bonus}};
    return {{"map", state.map},
            {"players", players},
            {"variables", state.variables},
            {"named_variables", state.named_variables},
            {"health", state.health},
            {"attack", state.attack},
            {"inventory", state.inventory},
            {"songs", state.songs},
            {"menus", state.menus},
            {"text", state.text},
            {"music", state.music},
            {"battle", battle}};
}

Exit inspect(const Arguments& arguments) {
    const auto range = arguments.moment.range(arguments.player);
    if (!range) return wrong_usage(range.error());
    player::Engine engine{arguments.path, arguments.player};
    if (report(engine.load()) != Exit::done) return Exit::failed;
    if (!engine.game()) return fail("this project has no game in it", "give a game's folder, or a scene with a world");

    // With no moment given, the state is that just after the replay's last line.
    const auto& events = engine.replay().events;
    const bool at_end = !arguments.moment.frame && !arguments.moment.time && !events.empty();
    const Exit exit = report(engine.seek(at_end ? events.back().frame + 1 : range->first));
    const Json state = json_of(summarize(*engine.game()));
    if (arguments.json)
        print_json(state);
    else
        for (const auto& item : state.items())
            fmt::print("{:<16} {}\n", item.key(), item.value().dump(-1, ' ', false, Json::error_handler_t::replace));
    return exit;
}

}  // namespace

Command inspect_state_command() {
    const auto arguments = std::make_shared<Arguments>();
    std::vector options{required(text("path", "GAME", "A game's folder, or a scene with a world", arguments->path)),
                        flag("--json", "Print the state as JSON", arguments->json)};
    add_moment_options(options, arguments->moment);
    add_player_options(options, arguments->player);
    return {"inspect state", "Show where a game stands after a replay", options,
            [arguments] { return inspect(*arguments); }};
}

}  // namespace limn::cli
