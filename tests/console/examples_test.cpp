#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>

#include "console/fixtures.h"
#include "lang/text.h"

namespace nova::test {
namespace {

Machine example(const std::string& name, const ConsoleOptions& options = {}) {
    return Machine::fromFile("basic/examples/" + name + ".bas", options);
}

TEST_CASE("every example has a title, gives no warning and keeps running") {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator("basic/examples")) {
        const std::string path = entry.path().string();
        INFO(path);
        const std::string source = readProjectFile(path);
        CHECK((source.starts_with("10 REM ") || source.starts_with("' ")));
        CHECK(source.find(": ") < source.find('\n'));
        CHECK(reportOf(compileProgram(path, source).diagnostics) == "");
        Machine machine(source);
        machine.run(1500);
        CHECK(machine.faultReport() == "");
        CHECK(machine.console().status() <= Console::Status::AwaitingLine);
        ++count;
    }
    CHECK(count == 13);
}

TEST_CASE("the balloon follows the arrows as far as the edges") {
    Machine machine = example("01-first-sprite");
    machine.run(10, {.keyButtons = button::kRight | button::kUp});
    CHECK(machine.number("SPRITEX(0)") == 162);
    CHECK(machine.number("Y") == 70);
    machine.run(200, {.keyButtons = button::kLeft | button::kDown});
    CHECK(machine.number("SPRITEX(0)") == 0);
    CHECK(machine.number("Y") == 170);
}

TEST_CASE("the sunset glitters without drawing again") {
    Machine machine = example("02-sunset");
    machine.run(5);
    CHECK(machine.number("VPEEK(3,100*320+190)") == 9);   // the sun
    CHECK(machine.number("VPEEK(3,158*320+266)") == 11);  // the sail
    const Console before = machine.console();
    machine.run(20);
    CHECK(bool{machine.console().video().bitmap() == before.video().bitmap()});
    CHECK(bool{pictureOf(machine.console()) != pictureOf(before)});
}

TEST_CASE("the waltz's three voices keep in step, and start again together") {
    constexpr int kBar = 3 * 24;  // three beats at 150 a minute
    Machine machine = example("03-three-voices");
    const auto chord = [&] {
        const audio::Sound& sound = machine.console().sound();
        return std::vector{sound.musicNote(1), sound.musicNote(2), sound.musicNote(3)};
    };
    machine.run(6);
    CHECK(chord() == std::vector{76, 60, 48});
    machine.run(7 * kBar);
    CHECK(chord() == std::vector{72, 60, 48});
    machine.run(kBar);
    CHECK(chord() == std::vector{76, 60, 48});
}

/// The lock's answer to a guess.
std::string soundsOf(const std::string& code, const std::string& guess) {
    std::string clunks;
    std::string clicks;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (guess[i] == code[i]) {
            clunks += "CLUNK ";
        } else if (guess.find(code[i]) != std::string::npos) {
            clicks += "click ";
        }
    }
    return clunks + clicks + "\n";
}

TEST_CASE("the safe opens to someone who listens to the lock") {
    std::set<std::string> codes;
    for (std::string digits = "123456"; codes.size() < 360; std::ranges::next_permutation(digits)) {
        codes.insert(digits.substr(0, 4));
    }
    Machine machine = example("04-safe-cracker");
    machine.finish();
    CHECK(enter(machine, "1237").starts_with("  Four digits from 1 to 6"));
    while (machine.output().find("swings open") == std::string::npos) {
        REQUIRE_FALSE(codes.empty());
        const std::string guess = *codes.begin();
        const std::string heard = enter(machine, guess);
        std::erase_if(codes,
                      [&](const auto& code) { return !heard.starts_with(soundsOf(code, guess)); });
    }
    enter(machine, "n");
    CHECK(machine.console().status() == Console::Status::Ended);
}

TEST_CASE("the safe cracker flees after ten tries, and may try another") {
    Machine machine = example("04-safe-cracker");
    machine.finish();
    for (int i = 0; i < 9; ++i) CHECK(enter(machine, "1111").find("flee") == std::string::npos);
    CHECK(enter(machine, "1111").find("flee") != std::string::npos);
    CHECK(enter(machine, "yes").ends_with("Try 1  ? "));
}

TEST_CASE("the fish eat a crumb only when fed") {
    Machine machine = example("05-aquarium");
    machine.run(600);
    CHECK(machine.row(0).ends_with("eaten: 0"));
    machine.step({.padButtons = button::kA});
    machine.run(600);
    CHECK(machine.row(0).ends_with("eaten: 1"));
}

TEST_CASE("a key sets off a firework, which lights the sky") {
    Machine machine = example("06-fireworks");
    machine.run(5);
    CHECK(machine.number("bursts") == 1);
    machine.step({.keys = "x"});
    CHECK(machine.number("bursts") == 2);
    CHECK(machine.number("VPEEK(3, INT(sparks(0).y) * 320 + INT(sparks(0).x))") != 0);
}

TEST_CASE("a player who follows the ball clears the bricks, and one who does not loses") {
    Machine machine = example("07-bricks");
    machine.run(2);
    machine.step({.keys = " "});
    const auto& sprites = machine.console().video().sprites();
    for (int frame = 0; frame < 30'000 && machine.row(15).empty(); ++frame) {
        // Meeting the ball with different parts of the bat sends it all over the wall.
        const int gap = sprites[0].x + 2 - sprites[2].x + (frame / 200 % 5 * 4) - 8;
        const std::uint8_t way = gap < 0 ? button::kLeft : button::kRight;
        machine.step({.keyButtons = std::abs(gap) > 2 ? way : std::uint8_t{0}});
    }
    CHECK(trimmed(machine.row(15)) == "Level 2");
    CHECK(trimmed(machine.row(0)) == "SCORE 2730      BEST 2730      LEVEL 2      BALLS 3");

    const auto shows = [&](const char* text) {
        return [&machine, text] { return trimmed(machine.row(15)) == text; };
    };
    machine.runUntil(shows("G A M E   O V E R"), 5000, {.keyButtons = button::kLeft, .keys = " "});
    machine.runUntil(shows("B R I C K S"), 200);
    CHECK(machine.number("score") == 0);
    CHECK(machine.number("RECALL(\"best\")") >= 2730);
}

TEST_CASE("the sheepdog pens the flock by itself, by the decisions that its probes show") {
    for (const std::uint32_t seed : {1U, 2U, 3U}) {
        Machine machine = example("08-sheepdog", {.seed = seed});
        debug::Reading seen;
        do {
            machine.run(30);
            seen = machine.probes();
            const debug::Reading& decision = seen["actors"]["dog"]["decision"];
            const debug::Reading& exits = decision["exits"];
            CHECK(exits.items.size() + decision["barred"].items.size() == 4);
            for (const debug::Reading& exit : exits.items) {
                CHECK(exits[decision["chosen"].text].number <= exit.number);
            }
        } while (seen["timers"]["daylight"]["active"].number != 0 &&
                 machine.console().frame() < 3600);
        CHECK(seen["counters"]["penned"]["value"].number == 3);
        CHECK(seen["actors"]["polly"]["state"].text == "penned");
        CHECK(seen["board"]["zones"]["pen"].toJson() == "[17, 4, 3, 3]");
    }
}

TEST_CASE("the sheepdog obeys the arrows, and goes back to work when left alone") {
    Machine machine = example("08-sheepdog");
    machine.run(120, {.keyButtons = button::kUp});
    CHECK(machine.probes()["actors"]["dog"]["tile"].toJson() == "[1, 0]");
    machine.run(170);
    CHECK(machine.probes()["actors"]["dog"]["state"].text == "obeying");
    machine.run(20);
    CHECK(machine.probes()["actors"]["dog"]["state"].text == "herding");
}

}  // namespace
}  // namespace nova::test
