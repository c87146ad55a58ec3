#include "games/arcade_rules_game.h"

namespace nova::test::arcade_rules {
namespace {

constexpr Point kCorner{1, 4};

/// The game, with every expression and statement that a test has used so far. Each addition
/// copies the program, so all games share the one that is growing.
struct Bench {
    std::shared_ptr<const Program> program = compileOrFail(
        readProjectFile("basic/arcade.bas") + "DIM spot AS Point\n", "basic/arcade.bas");
    std::map<std::string, Query> queries;
    std::map<std::string, Query> edits;
};

Bench& bench() {
    static Bench shared;
    return shared;
}

/// Passes a pixel in a variable, in sixteens and ones, so that a new pixel is seldom a new text.
std::string arguments(Game& game, Point pixel, Way way) {
    for (const auto& [name, value] : {std::pair{"spot.x", pixel.x}, {"spot.y", pixel.y}}) {
        game.act(name + (" = 16 * " + std::to_string(value / 16)));
        game.act(std::string(name) + " = " + name + " + " + std::to_string(value % 16));
    }
    return "spot.x, spot.y, " + std::to_string(static_cast<int>(way));
}

}  // namespace

Game Game::started() {
    static const Game kStarted = [] {
        Game game{Console(bench().program)};
        game.run(30);
        game.act("options(EARLY_TURNS).isOn = FALSE");
        game.step({.padButtons = button::kStart});
        return game;
    }();
    return kStarted;
}

Game Game::atLevel(int level) {
    Game game = started();
    game.act("StartLevel " + std::to_string(level));
    game.framesUntil("phase = IN_PLAY");
    return game;
}

Game Game::quiet(int level) {
    static std::map<int, Game> prepared;
    if (!prepared.contains(level)) {
        Game game = atLevel(level);
        for (const char* who : kGhosts) game.show(who, false);
        game.restPacman();
        prepared.emplace(level, game);
    }
    return prepared.at(level);
}

Vm::Answer Game::evaluate(const std::string& text, decltype(appendQuery)& append) {
    std::map<std::string, Query>& known = &append == &appendEdit ? bench().edits : bench().queries;
    auto found = known.find(text);
    if (found == known.end()) {
        auto extended = std::make_shared<Program>(*bench().program);
        found = known.emplace(text, append(*extended, text, std::nullopt)).first;
        bench().program = std::move(extended);
    }
    if (console().vm().program() != bench().program) console().adopt(bench().program);
    Vm::Answer answer = console().evaluate(found->second);
    if (const Fault* fault = std::get_if<Fault>(&answer)) FAIL(text, ": ", fault->hint);
    return answer;
}

int Game::get(const std::string& expression) {
    return static_cast<int>(std::get<float>(evaluate(expression, appendQuery)));
}

void Game::act(const std::string& statement) {
    evaluate(statement, appendEdit);
}

Point Game::point(const std::string& record) {
    return {get(record + ".x"), get(record + ".y")};
}

int Game::framesUntil(const std::string& condition, int mostFrames, const Input& input) {
    INFO("waiting for ", condition);
    return runUntil([&] { return is(condition); }, mostFrames, input);
}

Way Game::heading(const std::string& who) {
    return static_cast<Way>(get(record(who) + ".heading"));
}

State Game::state(const std::string& who) {
    return static_cast<State>(get("StateOf(" + record(who) + ")"));
}

video::Sprite Game::sprite(const std::string& number) {
    const int index = get(number);
    return console().video().sprites().at(index);
}

void Game::placePacman(Point pixel, Way facing) {
    act("ResetPacman");
    act("PlacePacman " + arguments(*this, pixel, facing));
}

void Game::placeGhost(const std::string& who, Point pixel, Way heading) {
    act("PlaceGhost " + record(who) + ", " + arguments(*this, pixel, heading));
    act(record(who) + ".effort = 0");
    act(record(who) + ".mustReverse = FALSE");
}

void Game::placeGhostLeaving(const std::string& who, Point tile, Way exit) {
    placeGhost(who, centreOf(tile) - unit(exit), exit);
}

void Game::prime(const std::string& who) {
    act(record(who) + ".effort = PIXEL_EFFORT - 1");
}

void Game::show(const std::string& who, bool isShown) {
    act(record(who) + ".isHidden = " + (isShown ? "FALSE" : "TRUE"));
}

void Game::restPacman() {
    placePacman(centreOf(kCorner), Way::Left);
}

void Game::eat(const std::string& food) {
    const int before = get("dotsLeft");
    act("food(1, 4) = " + food);
    placePacman(centreOf(kCorner) + Point{5, 0}, Way::Left);
    act("pacman.stall = 1");
    prime("pacman");
    step();
    REQUIRE(get("dotsLeft") == before - 1);
}

void Game::eatDots(int count) {
    for (int i = 0; i < count; ++i) eat("DOT");
}

void Game::meet(const std::string& who) {
    const bool wasShown = !is(record(who) + ".isHidden");
    restPacman();
    placeGhostLeaving(who, kCorner, Way::Right);
    show(who);
    step();
    show(who, wasShown);
}

void Game::eatGhost(const std::string& who) {
    meet(who);
    REQUIRE(state(who) == State::Eaten);
    framesUntil("eatenPauseFrames = 0");
}

void Game::loseLife() {
    act("ghosts(BLINKY).isBlue = FALSE");
    meet("BLINKY");
    framesUntil("phase = GET_READY");
    framesUntil("phase = IN_PLAY");
    restPacman();
}

void Game::clearLevel() {
    act("dotsLeft = 1");
    eatDots(1);
    framesUntil("phase = IN_PLAY");
    restPacman();
}

std::string Game::film(const std::function<std::string()>& look) {
    constexpr int kLongestShot = 5000;
    std::string story;
    for (std::string shot = look(); !shot.empty(); shot = look()) {
        const int frames = runUntil([&] { return look() != shot; }, kLongestShot);
        story += (story.empty() ? "" : ", ") + shot + " " + std::to_string(frames);
        REQUIRE_MESSAGE(story.size() < kLongestShot, "no end to ", story);
    }
    return story;
}

}  // namespace nova::test::arcade_rules
