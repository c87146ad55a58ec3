#include "games/pacman_game.h"

#include <doctest/doctest.h>

#include <cmath>
#include <fstream>
#include <numeric>
#include <sstream>

#include "audio/synth.h"
#include "audio/tuning.h"

namespace nova::test::pacman {
namespace {

constexpr Tile kBoard{20, 12};
constexpr int kTileSize = 16;

std::shared_ptr<const Program> compileListing(const std::vector<Edit>& edits) {
    std::ostringstream file;
    file << std::ifstream(NOVA_SOURCE_DIR "/basic/pacman.bas").rdbuf();
    std::string source = file.str();
    for (const auto& [from, to] : edits) {
        const std::size_t at = source.find(from);
        REQUIRE_MESSAGE((at != std::string::npos && at == source.rfind(from)), std::string(from));
        source.replace(at, from.size(), to);
    }
    const Compilation compiled = compileProgram("pacman.bas", source);
    REQUIRE(compiled.program != nullptr);
    if (edits.empty()) CHECK(compiled.diagnostics.empty());
    return compiled.program;
}

ConsoleOptions optionsWith(int highScore) {
    ConsoleOptions options;
    options.stored["high"] = static_cast<float>(highScore);
    return options;
}

const Symbol& symbol(const Console& console, const std::string& key) {
    return console.vm().program()->globals.at(key);
}

}  // namespace

Game::Game(const std::vector<Edit>& edits, int storedHighScore)
    : console_(compileListing(edits), optionsWith(storedHighScore)) {}

Game Game::inPlay(const std::vector<Edit>& edits) {
    Game game(edits);
    game.start();
    return game;
}

void Game::start() {
    run(5);
    step(button::kStart);
    REQUIRE(runUntil("play", 300));
}

void Game::step(int buttons) {
    console_.step(
        {.padButtons = static_cast<std::uint8_t>(buttons), .keys = std::exchange(keys_, {})});
    if (console_.status() != Console::Status::Running) FAIL("stopped: ", console_.printed());
    for (const StoreRequest& request : console_.storeRequests()) {
        lastStored_ = static_cast<int>(request.value);
    }
}

void Game::run(int frames) {
    for (; frames > 0; --frames) step();
}

bool Game::runUntil(const std::function<bool()>& done, int frames) {
    for (; frames > 0 && !done(); --frames) step();
    return done();
}

bool Game::runUntil(std::string_view wanted, int frames) {
    return runUntil([&] { return phase() == wanted; }, frames);
}

bool Game::botUntil(const std::function<bool()>& done) {
    for (int frame = 0; frame < kPatience && !done() && phase() != "over"; ++frame) {
        std::vector<Tile> pellets;
        for (int i = 0; i < kBoard.x * kBoard.y; ++i) {
            const Tile tile{i % kBoard.x, i / kBoard.x};
            if (squareAt(tile) == Square::Pellet || squareAt(tile) == Square::PowerPellet) {
                pellets.push_back(tile);
            }
        }
        step(buttonsFor(Square::Door, std::move(pellets), true));
    }
    return done();
}

bool Game::walkTo(Tile tile) {
    const auto arrived = [&] { return player() == tile && isOnTile(); };
    for (int frame = 0; frame < kPatience && !arrived(); ++frame) step(buttonsToward(tile));
    return arrived();
}

int Game::buttonsToward(Tile tile) const {
    return buttonsFor(Square::Door, {tile}, false);
}

int Game::huntingButtons() const {
    std::vector<Tile> prey;
    for (const int g : kGhosts) {
        if (ghost(g).state == State::Frightened) prey.push_back(ghost(g).tile);
    }
    return buttonsFor(Square::PowerPellet, std::move(prey), true);
}

int Game::number(std::string_view name) const {
    const Symbol& variable = symbol(console_, std::string(name));
    return static_cast<int>(console_.vm().numbers()[variable.address.numbers]);
}

int Game::number(std::string_view array, int index) const {
    const Symbol& variable = symbol(console_, std::string(array) + "(");
    return static_cast<int>(console_.vm().arrays()[variable.index].numbers.at(index));
}

std::string Game::phase() const {
    return console_.vm().strings()[symbol(console_, "PH$").address.strings];
}

Ghost Game::ghost(int index) const {
    const Tile pixel{number("GX", index), number("GY", index)};
    return {.pixel = pixel,
            .tile = {number("GT", index), number("GU", index)},
            .onTile = pixel.x % kTileSize == 0 && pixel.y % kTileSize == 0,
            .way = static_cast<Way>(number("GD", index)),
            .state = static_cast<State>(number("GS", index))};
}

Maze Game::maze() const {
    return mazeBarring(Square::Door);
}

bool Game::shows(std::string_view text) const {
    std::string screen;
    for (const video::Cell& cell : video().text().cells())
        screen += static_cast<char>(cell.character);
    return screen.find(text) != std::string::npos;
}

bool Game::effectStarted(int note, int wave) const {
    const audio::Registers& sid = sound().registers();
    return std::ranges::any_of(sid.writes(), [&](const audio::RegisterWrite& write) {
        const int base = write.index - audio::reg::kControl;
        return base > 0 && write.hard && write.value == (wave | audio::kGate) &&
               sid[base] + (256 * sid[base + 1]) == audio::noteFrequency(note);
    });
}

double Game::loudness(int frames) {
    audio::Synth synth(22050);
    synth.restart(sound());
    std::vector<float> samples;
    for (; frames > 0; --frames) {
        step();
        synth.renderFrame(sound(), samples);
    }
    const double energy = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    return std::sqrt(energy / static_cast<double>(samples.size()));
}

bool Game::isOnTile() const {
    return number("PX") % kTileSize == 0 && number("PY") % kTileSize == 0;
}

Game::Square Game::squareAt(Tile tile) const {
    return static_cast<Square>(number("M", (tile.x * kBoard.y) + tile.y));
}

Maze Game::mazeBarring(Square lowest) const {
    std::vector<std::string> rows(kBoard.y);
    for (int y = 0; y < kBoard.y; ++y) {
        for (int x = 0; x < kBoard.x; ++x) rows[y] += squareAt({x, y}) >= lowest ? '#' : ' ';
    }
    return Maze(std::move(rows));
}

int Game::buttonsFor(Square barred, std::vector<Tile> goals, bool wary) const {
    if (!isOnTile()) return 0;
    Situation situation{.player = player(),
                        .goals = std::move(goals),
                        .threats = {},
                        .threatSpeed = number("SP") / 4.0};
    for (const int g : kGhosts) {
        const Ghost other = ghost(g);
        const bool harmless = other.state == State::House || other.state == State::Eaten ||
                              (other.state == State::Frightened && number("FT") > 30);
        if (!wary || harmless) continue;
        // The maze is closed at the door, so one that is leaving counts as just outside it.
        const bool leaving = other.state == State::Leaving;
        situation.threats.push_back(leaving ? Tile{other.tile.x, 5} : other.tile);
    }
    const std::optional<Way> way = chooseWay(mazeBarring(barred), situation);
    return way ? buttonFor(*way) : 0;
}

}  // namespace nova::test::pacman
