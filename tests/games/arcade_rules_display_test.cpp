#include <set>

#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

/// What is on stage, in words.
std::string cast(Bench& game) {
    std::string seen = game.sprite("PACMAN_SPRITE").enabled ? "Pac-Man" : "nobody";
    const auto isDrawn = [&](const std::string& who) {
        return game.sprite("BodySprite(" + who + ")").enabled;
    };
    if (std::ranges::any_of(kGhosts, isDrawn)) seen += " and ghosts";
    for (const std::string sign : {"READY", "OVER"}) {
        if (game.row(20).find(sign) != std::string::npos) seen += " with " + sign;
    }
    return seen;
}

std::vector<Point> places(Bench& game) {
    std::vector<Point> all{game.pacman()};
    for (const char* who : kGhosts) all.push_back(game.ghost(who));
    return all;
}

/// Stops in the frame in which the last dot is eaten.
Bench justCleared(int level) {
    Bench game = Bench::atLevel(level);
    game.act("dotsLeft = 1");
    game.eatDots(1);
    game.step();  // the level ends in the frame after the last dot
    return game;
}

/// The pixels of a 16 by 16 cell of the status rows.
std::vector<int> shelfCell(const Bench& game, int left) {
    std::vector<int> pixels;
    for (int y = 273; y < 288; ++y) {
        for (int x = left; x < left + 16; ++x) {
            pixels.push_back(game.console().video().bitmap().at(x, y));
        }
    }
    return pixels;
}

bool isBlank(const std::vector<int>& cell) {
    return std::ranges::max(cell) == 0;
}

TEST_CASE("arcade rules: a game opens with 138 frames of no actors, then 120 with them") {
    Bench game = Bench::started();
    CHECK(game.film([&] { return game.is("phase = IN_PLAY") ? "" : cast(game); }) ==
          "nobody with READY 138, Pac-Man and ghosts with READY 120");
    CHECK(cast(game) == "Pac-Man and ghosts");
    game.step();
    CHECK(game.pacman().x == 111);
    game.step();
    CHECK(game.pacman().x == 110);
}

TEST_CASE("arcade rules: a death takes 220 frames: ghosts vanish at 60, and he folds from 90") {
    Bench game = Bench::atLevel(1);
    game.run(20);
    game.meet("BLINKY");
    const std::vector<Point> frozen = places(game);
    const int firstFold = game.get("FOLD_SHAPE");
    const int pop = game.get("FOLD_SHAPE + FOLD_SHAPES - 1");
    CHECK(game.film([&]() -> std::string {
        if (!game.is("phase = DYING")) return "";
        if (places(game) != frozen) return "moving";
        const int shape = game.sprite("PACMAN_SPRITE").shape;
        if (shape == pop) return "gone";
        return shape >= firstFold ? "folding" : cast(game);
    }) == "Pac-Man and ghosts 60, Pac-Man 30, folding 82, gone 48");
    CHECK(game.film([&] { return game.is("phase = IN_PLAY") ? "" : cast(game); }) ==
          "Pac-Man and ghosts with READY 120");
}

TEST_CASE("arcade rules: the game over sign shows for 120 frames") {
    Bench game = Bench::atLevel(1);
    game.act("lives = 1");
    game.meet("BLINKY");
    game.framesUntil("phase <> DYING");
    CHECK(game.film([&] { return game.is("phase = AT_TITLE") ? "" : cast(game); }) ==
          "nobody with OVER 120");
}

TEST_CASE("arcade rules: a level ends with 120 frames frozen, four flashes and 18 blank") {
    Bench game = justCleared(1);
    const std::vector<Point> frozen = places(game);
    const int wall = game.get("WALL_INK");
    const video::Video& video = game.console().video();
    CHECK(game.film([&]() -> std::string {
        if (!game.is("phase = CLEARED")) return "";
        if (places(game) != frozen) return "moving";
        const auto middleRow = video.bitmap().row(100);
        if (std::ranges::find(middleRow, wall) == middleRow.end()) return "blank";
        if (cast(game) != "Pac-Man") return cast(game);
        return video.palette().shown(wall) == video::Rgb{255, 255, 255} ? "white" : "blue";
    }) == "Pac-Man and ghosts 120, white 12, blue 12, white 12, blue 12, white 12, blue 12, "
          "white 12, blue 12, blank 18");
    CHECK(game.film([&] { return game.is("phase = IN_PLAY") ? "" : cast(game); }) ==
          "Pac-Man and ghosts with READY 120");
    CHECK(game.get("level") == 2);
    CHECK(game.get("dotsLeft") == kDots);
}

TEST_CASE("arcade rules: for ten ticks points replace both, and only earlier eyes move") {
    Bench game = Bench::quiet();
    game.eatEnergizer();
    game.eatGhost("PINKY");
    game.show("BLINKY");
    game.framesUntil("clockSteps = 0");  // so that the pause is a whole second
    game.meet("BLINKY");
    const auto waiting = [&] {
        return std::tuple{game.pacman(), game.ghost("BLINKY"), game.ghost("INKY"),
                          game.get("frightSteps"), game.get("waveFrames")};
    };
    const auto before = waiting();
    const int idleFrames = game.get("idleFrames");
    for (int frame = 0; frame < 60; ++frame) {
        CAPTURE(frame);
        CHECK_FALSE(game.sprite("PACMAN_SPRITE").enabled);
        CHECK(game.sprite("BodySprite(BLINKY)").shape == game.get("GHOST_POINTS_SHAPE"));
        CHECK(waiting() == before);
        const Point eyes = game.ghost("PINKY");
        game.step(holding(Way::Right));
        CHECK(game.ghost("PINKY") != eyes);
    }
    CHECK(game.get("idleFrames") == idleFrames + 60);
    CHECK(game.sprite("PACMAN_SPRITE").enabled);
    CHECK_FALSE(game.sprite("BodySprite(BLINKY)").enabled);
    game.step(holding(Way::Right));
    CHECK(game.pacman() != std::get<0>(before));
    CHECK(game.ghost("BLINKY") != std::get<1>(before));
}

TEST_CASE("arcade rules: energizers blink every 10 frames, and ghosts ripple every 8") {
    Bench game = Bench::atLevel(1);
    const auto checkPeriod = [&](int period, const auto& look) {
        for (int change = 0; change < 5; ++change) {
            const int before = look();
            const int frames = game.runUntil([&] { return look() != before; }, period);
            if (change > 0) CHECK(frames == period);
        }
    };
    const Point energizer = centreOf({26, 6});
    checkPeriod(10, [&] { return game.console().video().bitmap().at(energizer.x, energizer.y); });
    checkPeriod(8, [&] { return game.sprite("BodySprite(BLINKY)").shape; });
}

TEST_CASE("arcade rules: the siren rises at 116, 180, 212 and 228 dots") {
    Bench game = Bench::quiet();
    const auto topPitch = [&] {
        int top = 0;
        for (int frame = 0; frame < 32; ++frame) {
            top = std::max(top, game.get("DEEK(Register(DRONE_CHANNEL, 0))"));
            game.step();
        }
        return top;
    };
    game.step();
    std::vector<int> rises;
    int pitch = topPitch();
    for (int eaten = 1; eaten < kDots; ++eaten) {
        game.eatDots(1);
        const int before = std::exchange(pitch, topPitch());
        CHECK(pitch >= before);
        if (pitch > before) rises.push_back(eaten);
    }
    CHECK(rises == std::vector{116, 180, 212, 228});
}

TEST_CASE("arcade rules: intermissions 1, 2, 3, 3 and 3 follow levels 2, 5, 9, 13 and 17") {
    std::map<int, int> scenes;
    for (const int level : kLevels) {
        Bench game = justCleared(level);
        game.framesUntil("phase <> CLEARED");
        if (game.is("phase = INTERMISSION")) scenes[level] = game.get("SceneAfter(level)");
        game.framesUntil("phase = GET_READY");
        CHECK(game.get("level") == level + 1);
    }
    CHECK(scenes == std::map<int, int>{{2, 1}, {5, 2}, {9, 3}, {13, 3}, {17, 3}});
}

TEST_CASE("arcade rules: the status row shows the spare lives") {
    Bench game = Bench::quiet();
    for (const int spares : {2, 1, 0}) {
        for (int i = 0; i < 4; ++i) CHECK(isBlank(shelfCell(game, 8 + (16 * i))) == (i >= spares));
        if (spares > 0) game.loseLife();
    }
}

TEST_CASE("arcade rules: the status row shows the fruit of the latest seven levels") {
    std::map<std::string, std::vector<int>> pictures;  // of each fruit, as first seen
    for (const int level : kLevels) {
        const Bench game = Bench::quiet(level);
        const int oldest = std::max(1, level - 6);
        for (int slot = 0; slot < 8; ++slot) {
            INFO("level ", level, ", slot ", slot, " from the right");
            const std::vector<int> cell = shelfCell(game, 200 - (16 * slot));
            CHECK(isBlank(cell) == (oldest + slot > level));
            if (oldest + slot > level) continue;
            CHECK(pictures.emplace(rowAt(oldest + slot).fruit, cell).first->second == cell);
        }
    }
    std::set<std::vector<int>> distinct;
    for (const auto& [fruit, picture] : pictures) distinct.insert(picture);
    CHECK(distinct.size() == 8);
}

}  // namespace
}  // namespace nova::test::arcade_rules
