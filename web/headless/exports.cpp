// What the shell calls in the headless module. Values cross as api/crossing.h describes.

#include <emscripten.h>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "api/crossing.h"
#include "lab/autoplayer.h"
#include "lab/report.h"
#include "lab/server.h"

namespace nova::web {
namespace {

std::map<std::string, std::string> files;
std::optional<lab::Entrant> entrant;
std::optional<lab::Server> server;
std::deque<lab::Autoplayer> players;
std::vector<lab::Side> sides;

std::optional<std::string> readFile(const std::string& path) {
    const auto found = files.find(path);
    return found == files.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

extern "C" {

/// Arguments: path, text. For the next nova_compile.
EMSCRIPTEN_KEEPALIVE void nova_add_file() {
    std::string& text = files[takeArgument()];
    text = takeArgument();
}

/// Arguments: the main file's path, and with `hasBot` a bot's file name and text. Replies with the
/// `botFile`, and with the first `fault` or the lab's `refusal` if there is one.
EMSCRIPTEN_KEEPALIVE const char* nova_compile(bool hasBot) {
    const std::string main = takeArgument();
    std::optional<lab::Bot> bot;
    if (hasBot) bot = lab::Bot{.file = takeArgument(), .text = takeArgument()};
    entrant.emplace(main, files[main], readFile, bot);
    files.clear();

    lab::Reading findings = lab::objectOf({{"botFile", entrant->botFile()}});
    if (!entrant->compilation().program) {
        findings.set("fault",
                     lab::Reading::ofDiagnostic(entrant->compilation().diagnostics.front()));
    } else if (const std::optional<std::string> refusal = entrant->refusal()) {
        findings.set("refusal", lab::Reading::ofText(*refusal));
    }
    return reply(findings.toJson());
}

/// Serves the program that was compiled last.
EMSCRIPTEN_KEEPALIVE void nova_start_server() {
    server.emplace(entrant->compilation().program);
}

/// Argument: a request. Replies with its answer.
EMSCRIPTEN_KEEPALIVE const char* nova_ask() {
    return reply(server->answer(takeArgument()));
}

/// Adds a player of the program that was compiled last. They are numbered from 0.
EMSCRIPTEN_KEEPALIVE void nova_add_player(int level) {
    players.emplace_back(*entrant, lab::Terms{.level = level});
}

/// Replies with the game, packed.
EMSCRIPTEN_KEEPALIVE const char* nova_play(std::size_t player, std::uint32_t seed) {
    return reply(lab::pack(players[player].play(seed)).toJson());
}

EMSCRIPTEN_KEEPALIVE const char* nova_replay(std::size_t player, std::uint32_t seed,
                                             std::uint32_t frames) {
    return reply(players[player].replay(seed, frames));
}

/// Argument: its name. For the next nova_report.
EMSCRIPTEN_KEEPALIVE void nova_add_side() {
    sides.push_back({.name = takeArgument()});
}

/// Argument: a reply of nova_play, from any instance. It is added to the latest side.
EMSCRIPTEN_KEEPALIVE void nova_add_game() {
    const auto packed = lab::parseJson(takeArgument());
    sides.back().games.push_back(lab::unpack(std::get<lab::Reading>(packed)));
}

EMSCRIPTEN_KEEPALIVE const char* nova_report(int level) {
    return reply(lab::reportOn(std::exchange(sides, {}), level).toJson());
}

}  // extern "C"

}  // namespace nova::web
