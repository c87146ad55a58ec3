#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

constexpr Point kCorner{1, 4};

/// Passes a pixel in a variable, in sixteens and ones, so that a new pixel is seldom a new text.
std::string arguments(Bench& game, Point pixel, Way way) {
    for (const auto& [name, value] : {std::pair{"spot.x", pixel.x}, {"spot.y", pixel.y}}) {
        game.act(name + (" = 16 * " + std::to_string(value / 16)));
        game.act(std::string(name) + " = " + name + " + " + std::to_string(value % 16));
    }
    return "spot.x, spot.y, " + std::to_string(static_cast<int>(way));
}

/// BASIC for the bench's own use, which goes in before the game is switched on.
constexpr const char* kTools = R"(
DIM spot AS Point, freshWheels AS Wheels

SUB Prime(own AS Wheels, inUse, speed)
  DIM trial AS Wheels
  DO
    own.turns(inUse) = trial.turns(inUse)
  LOOP UNTIL TurnWheel(trial, inUse, speed)
END SUB

SUB PrimePacman
  Prime pacmanWheels, USUAL_GAIT, rules.pacmanSpeed
  Prime pacmanWheels, FRIGHT_GAIT, rules.pacmanFrightSpeed
END SUB

SUB PrimeGhost(who)
  FOR inUse = USUAL_GAIT TO EYES_GAIT
    Prime ghostWheels(who), inUse, SpeedOf(inUse)
  NEXT
END SUB

PowerOn
)";

}  // namespace

Bench::Bench() : Cabinet(Game::Arcade, {}, {{"\nPowerOn\n", kTools}}) {}

Bench Bench::started() {
    static const Bench kStarted = [] {
        Bench game;
        game.run(29);
        game.act("options(EARLY_TURNS).isOn = FALSE");
        game.step({.padButtons = button::kStart});
        return game;
    }();
    return kStarted;
}

Bench Bench::atLevel(int level) {
    Bench game = started();
    game.act("StartLevel " + std::to_string(level));
    game.framesUntil("phase = IN_PLAY");
    return game;
}

Bench Bench::quiet(int level) {
    static std::map<int, Bench> prepared;
    if (!prepared.contains(level)) {
        Bench game = atLevel(level);
        for (const char* who : kGhosts) game.show(who, false);
        game.restPacman();
        prepared.emplace(level, game);
    }
    return prepared.at(level);
}

Point Bench::point(const std::string& record) {
    return {get(record + ".x"), get(record + ".y")};
}

Way Bench::heading(const std::string& who) {
    return static_cast<Way>(get(record(who) + ".heading"));
}

State Bench::state(const std::string& who) {
    return static_cast<State>(get("StateOf(" + record(who) + ")"));
}

video::Sprite Bench::sprite(const std::string& number) {
    const int index = get(number);
    return video().sprites().at(index);
}

void Bench::halfFrame() {
    act("PlayStep");
    act("MakeChoices");
}

void Bench::placePacman(Point pixel, Way facing) {
    act("ResetPacman");
    act("pacmanWheels = freshWheels");
    act("PlacePacman " + arguments(*this, pixel, facing));
}

void Bench::placeGhost(const std::string& who, Point pixel, Way heading) {
    act("PlaceGhost " + record(who) + ", " + arguments(*this, pixel, heading));
    act("ghostWheels(" + who + ") = freshWheels");
    act(record(who) + ".mustReverse = FALSE");
}

void Bench::placeGhostLeaving(const std::string& who, Point tile, Way exit) {
    placeGhost(who, centreOf(tile), exit);
}

void Bench::prime(const std::string& who) {
    act(who == "pacman" ? "PrimePacman" : "PrimeGhost " + who);
}

void Bench::show(const std::string& who, bool isShown) {
    act(record(who) + ".isHidden = " + (isShown ? "FALSE" : "TRUE"));
}

void Bench::restPacman() {
    placePacman(centreOf(kCorner), Way::Left);
}

void Bench::eat(const std::string& food) {
    const int before = get("dotsLeft");
    act("food(1, 4) = " + food);
    placePacman(centreOf(kCorner) + Point{5, 0}, Way::Left);
    act("pacman.stall = 1");
    prime("pacman");
    step();
    REQUIRE(get("dotsLeft") == before - 1);
}

void Bench::eatDots(int count) {
    for (int i = 0; i < count; ++i) eat("DOT");
}

void Bench::meet(const std::string& who) {
    const bool wasShown = !is(record(who) + ".isHidden");
    restPacman();
    placeGhostLeaving(who, kCorner, Way::Right);
    show(who);
    step();
    show(who, wasShown);
}

void Bench::eatGhost(const std::string& who) {
    meet(who);
    REQUIRE(state(who) == State::Eaten);
    framesUntil("eatenPauseFrames = 0");
}

void Bench::loseLife() {
    act("ghosts(BLINKY).isBlue = FALSE");
    meet("BLINKY");
    framesUntil("phase = GET_READY");
    framesUntil("phase = IN_PLAY");
    restPacman();
}

void Bench::clearLevel() {
    act("dotsLeft = 1");
    eatDots(1);
    framesUntil("phase = CLEARED");
    framesUntil("phase = IN_PLAY");
    restPacman();
}

}  // namespace nova::test::arcade_rules
