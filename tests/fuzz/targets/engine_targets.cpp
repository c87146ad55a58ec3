// What the BASIC engine reads from a game's DATA. For `maze`, an input is a maze's rows, or a
// question mark and anything, from which one is scribbled. For `ghosts`, it is the rows of the
// table of ghosts. Its checksum chooses the game, the bot and the way to play.

#include <array>
#include <map>
#include <random>
#include <set>

#include "cli/files.h"
#include "console/save/checksum.h"
#include "debug/probes.h"
#include "fuzz/targets/oracles.h"
#include "fuzz/targets/scribble.h"

namespace nova::fuzz {
namespace {

/// What to put after each landmark in a game's source.
using Insertions = std::map<std::string, std::string>;

Compilation compileWith(const std::string& game, const std::string& bot,
                        const Insertions& insertions) {
    std::set<std::string> found;
    const FileReader read = [&](const std::string& path) {
        std::string text =
            cli::readFile(path == "basic/bots/demo.bas" ? "basic/bots/" + bot + ".bas" : path)
                .value();
        for (const auto& [landmark, added] : insertions) {
            const std::size_t at = text.find(landmark);
            if (at == std::string::npos) continue;
            text.insert(at + landmark.size(), added);
            found.insert(landmark);
        }
        return text;
    };
    const std::string main = "basic/" + game + ".bas";
    Compilation compiled = compileProgram(main, read(main).value(), read);
    expect(!compiled.program || found.size() == insertions.size(), "the input is in the game");
    return compiled;
}

void expectNoFault(const Console& console) {
    if (console.fault())
        throw BrokenPromise("What was accepted fails: " + console.fault()->report());
}

/// `file` is the one that holds the input, in the game's folder.
void refuseOrPlay(std::string_view input, const std::string& file, const Insertions& insertions,
                  Care care) {
    constexpr int kPowerOnFrames = 4;
    std::mt19937 random(save::crc32(input));
    const std::string game = random() % 2 == 0 ? "arcade" : "dash";
    const std::string bot = std::array{"demo", "greedy", "expert"}.at(random() % 3);
    const Compilation compiled = compileWith(game, bot, insertions);
    expectReadable(compiled.diagnostics);
    if (!compiled.program) return;

    const bool isBotPlaying = random() % 3 != 0;
    const StoredNumbers stored = {{"autoplay", isBotPlaying ? 1 + (random() % 8) : 0}};
    Console console(compiled.program, {.stored = stored});
    for (int frame = 0; frame < kPowerOnFrames; ++frame) console.step();
    if (const std::optional<Diagnostic>& fault = console.fault()) {
        expectReadable({*fault});
        expect(fault->file == "basic/" + game + "/" + file && fault->column > 0,
               "a refusal points into the input, unlike " + fault->report());
        return;
    }

    // A player looks at the title until all the ghosts are on it, and may then find any menu.
    const int idleFrames = isBotPlaying ? 0 : 150;
    debug::ProbeReader probes;
    Input held;
    for (int frame = 0; frame < (care == Care::Thorough ? 2000 : 700); ++frame) {
        if (!isBotPlaying && frame >= idleFrames && frame % 10 == 0) {
            held.padButtons = random() % 8 == 0 ? button::kStart : 1U << (random() % 4);
            held.second.buttons = 1U << (random() % 4);
        }
        console.step(held);
        expectNoFault(console);
        if (frame % 50 != 0) continue;
        static_cast<void>(probes.read(console));
        for (const Diagnostic& warning : probes.takeWarnings())
            throw BrokenPromise("A probe fails: " + warning.report());
    }
}

void playMaze(std::string_view input, Care care) {
    std::string data;
    for (std::string row :
         input.starts_with('?') ? scribbleMaze(save::crc32(input)) : split(input, "\n")) {
        std::erase(row, '"');
        data += "DATA \"" + row + "\"\n";
    }
    try {
        refuseOrPlay(input, "board.bas", {{"\nMazes:\n", data + "DATA LAST_MAZE\n"}}, care);
    } catch (const BrokenPromise& broken) {
        throw BrokenPromise(broken.what() + ("\n" + data));
    }
}

Texts mazeSeeds() {
    Texts all;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        std::string& text = all.emplace_back();
        for (const std::string& row : scribbleMaze(seed)) text += (text.empty() ? "" : "\n") + row;
        all.push_back("?scribble " + std::to_string(seed));
    }
    all.push_back(all[0] + "\nNEXT_MAZE\n" + all[2]);
    return all;
}

Texts mazeWords() {
    Texts all = split("#|*|.|o|_|t|^|:|h|=|P|F|PP|==|hh| |\n|\nNEXT_MAZE\n|\nLAST_MAZE\n|é", "|");
    all.emplace_back(256, '#');
    return all;
}

void playGhosts(std::string_view input, Care care) {
    std::string data;
    for (const std::string& row : split(input, "\n")) data += "DATA " + row + "\n";
    // Only DATA is under test, and a colon would begin another statement.
    std::erase(data, ':');
    refuseOrPlay(input, "cast.bas",
                 {{"\nCast:\n", data + "DATA END_OF_TABLE\n"},
                  {"  ghost.prey = pacman.tile\n  SELECT CASE ghost.who\n",
                   "CASE FIFTH, SIXTH: ghost.target = pacman.tile\n"}},
                 care);
}

Texts ghostSeeds() {
    return {"0,A,2,0,a", "5,A,15,5,a", "1,A,3,1,a\n2,B,4,2,b",
            "3,A,1,1,a\n4,B,2,2,b\n5,C,3,3,c\n0,D,4,4,d\n1,E,5,5,e\n2,F,6,0,f",
            R"(CLYDE, "Clyde", RED, TOP_LEFT, "Shy")"};
}

Texts ghostWords() {
    Texts all = split("0|1|5|6|9|16|-|.5|E9|,|,,|\n|\"\"|END_OF_TABLE|SIXTH|é", "|");
    for (const std::size_t length : {20U, 80U, 250U}) all.emplace_back(length, 'x');
    return all;
}

}  // namespace

const Target kMaze = {"maze", playMaze, mazeSeeds, mazeWords, 8};
const Target kGhosts = {"ghosts", playGhosts, ghostSeeds, ghostWords, 6};

}  // namespace nova::fuzz
