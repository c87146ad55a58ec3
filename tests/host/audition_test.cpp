#include "host/audition.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "debug/code_swap.h"
#include "support/machine.h"

namespace nova::test {
namespace {

using host::Audition;
using Role = Audition::Role;

constexpr int kRate = 12'000;
constexpr int kFrame = kRate / audio::kFramesPerSecond;

struct Heard {
    std::vector<float> samples;
    std::string problem;

    [[nodiscard]] int frames() const { return static_cast<int>(samples.size()) / kFrame; }

    [[nodiscard]] std::span<const float> between(int first, int end) const {
        REQUIRE(end <= frames());
        return std::span(samples).subspan(first * kFrame, (end - first) * kFrame);
    }

    /// The MIDI note, from how often a triangle wave rises through zero.
    [[nodiscard]] long noteIn(int first, int end) const {
        const std::span<const float> part = between(first, end);
        int rises = 0;
        for (std::size_t i = 1; i < part.size(); ++i) rises += part[i - 1] < 0 && part[i] >= 0;
        return std::lround(69 + (12 * std::log2(rises * 60.0 / (end - first) / 440)));
    }

    [[nodiscard]] float peakIn(int first, int end) const {
        return std::ranges::max(between(first, end));
    }
};

Heard hear(const std::string& source, const std::vector<Audition::Step>& steps) {
    Audition audition(*compileOrFail(source), steps, kRate);
    Heard heard;
    for (auto more = audition.render(7); !more.empty(); more = audition.render(7))
        heard.samples.insert(heard.samples.end(), more.begin(), more.end());
    heard.problem = audition.problem().value_or("");
    return heard;
}

const std::string kFlute = "10 INSTRUMENT 0,16,0,0,15,0\n";

TEST_CASE("an effect has the instrument and volume of the start-up, and none of its noise") {
    const Heard loud = hear(kFlute + "20 VOLUME 12", {{Role::Effect, "SOUND 69,30"}});
    CHECK(loud.noteIn(0, 30) == 69);
    CHECK(loud.peakIn(32, 45) < 0.01);
    CHECK(loud.frames() < 60);

    const Heard soft =
        hear(kFlute +
                 "20 VSYNC:VOLUME 6:MUSIC 1,\"C1\":MUSIC LOOP ON:MUSIC PLAY:SOUND 50,200,1\n"
                 "30 POKE 54305,9:POKE 54310,240:POKE 54308,33",
             {{Role::Effect, "SOUND 69,30"}});
    CHECK(soft.peakIn(5, 25) / loud.peakIn(5, 25) == doctest::Approx(0.5).epsilon(0.05));
    CHECK(soft.frames() == loud.frames());
}

TEST_CASE("a fallback gives way to the start-up, and that to a setting") {
    const auto peakWith = [](const std::string& source, Role role) {
        return hear(source, {{role, "VOLUME 0"}, {Role::Effect, "SOUND 69,9"}}).peakIn(0, 9);
    };
    CHECK(peakWith("10 END", Role::Fallback) < 0.001);
    CHECK(peakWith("10 VOLUME 9", Role::Fallback) > 0.05);
    CHECK(peakWith("10 VOLUME 9", Role::Setting) < 0.001);
}

TEST_CASE("a line of a tune has the octave of the lines before it, and the others' tempo") {
    const Heard heard = hear(kFlute, {{Role::Ensemble, R"(MUSIC 2,"T60 C")"},
                                      {Role::LeadIn, R"(MUSIC 1,"O5 L8 C D")"},
                                      {Role::Tune, R"(MUSIC 1,"A B")"}});
    CHECK(heard.peakIn(0, 1) > 0.05);
    CHECK(heard.noteIn(0, 28) == 81);
    CHECK(heard.noteIn(31, 58) == 83);
    CHECK(heard.peakIn(63, 75) < 0.01);
}

TEST_CASE("a statement can use its routine's names, but not what is passed by reference") {
    const std::string source =
        "INSTRUMENT 0,16,0,0,15,0\nSUB Beep(BYREF n)\nCONST HIGH = 81\nSOUND HIGH, n\nEND SUB";
    CHECK(hear(source, {{Role::Effect, "SOUND HIGH, 30", "test.bas", 4}}).noteIn(0, 30) == 81);
    const Heard refused = hear(source, {{Role::Effect, "SOUND HIGH, n", "test.bas", 4}});
    CHECK(refused.problem == "It needs n, which has a value only while Beep is running.");
    CHECK(refused.samples.empty());
    const std::vector<Audition::Step> question = {{Role::Value, "HIGH + 1", "test.bas", 4}};
    CHECK(Audition(*compileOrFail(source), question, kRate).values() == std::vector{82.0});
}

TEST_CASE("a command can be a subroutine that waits, or be kept going frame by frame") {
    const Heard called = hear(kFlute + "20 END\n30 FOR F=1 TO 40:VSYNC:NEXT:SOUND 57,30:RETURN",
                              {{Role::Command, "GOSUB 30"}});
    CHECK(called.peakIn(0, 40) < 0.001);
    CHECK(called.noteIn(41, 69) == 57);

    const Heard swept = hear(
        "DIM age\nINSTRUMENT 0,16,0,0,15,0\nSUB Rise\nINC age\n"
        "IF age = 1 OR age = 31 THEN SOUND 68 + age \\ 2, 30\nEND SUB",
        {{Role::Command, "age = 0"}, {Role::EachFrame, "Rise"}});
    CHECK(swept.noteIn(0, 30) == 68);
    CHECK(swept.noteIn(30, 60) == 83);
}

TEST_CASE("each game's sweeps can be played as the comments above them say") {
    for (const std::string game : {"arcade", "dash", "labyrinth"}) {
        CAPTURE(game);
        CHECK(readProjectFile("basic/" + game + "/tunes.bas")
                  .find("' play: StartSound #\n' each frame: RunSweeps\n") != std::string::npos);
        const std::string path = "basic/" + game + ".bas";
        const auto program = compileOrFail(readProjectFile(path), path);
        for (const std::string row : {"1", "16"}) {
            const std::vector<Audition::Step> steps = {{Role::Command, "StartSound " + row},
                                                       {Role::EachFrame, "RunSweeps"}};
            Audition audition(*program, steps, kRate);
            const std::vector<float> samples = audition.render(60);
            REQUIRE(audition.problem().value_or("") == "");
            CHECK(std::ranges::max(samples) > 0.005);
        }
    }
}

TEST_CASE("an audition always comes to an end") {
    const std::string endless = "DO\nLOOP\nSUB Spin\nDO\nLOOP\nEND SUB";
    CHECK(hear(endless, {{Role::Command, "Spin"}}).problem != "");
    CHECK(hear("10 END", {{Role::Command, "PRINT 1/0"}}).problem != "");
    CHECK(
        hear("10 END", {{Role::Tune, "MUSIC LOOP ON"}, {Role::Tune, R"(MUSIC 1,"R1")"}}).frames() ==
        Audition::kLongestFrames);
    std::vector<Audition::Step> steps(Audition::kMostSteps, {Role::Effect, "VOLUME 1"});
    CHECK(hear("10 END", steps).problem == "");
    steps.push_back(steps.back());
    CHECK(hear("10 END", steps).problem == "It has more than 1000 statements.");
}

TEST_CASE("Apply gives a running program its changed instruments, if their values are fixed") {
    const auto sourceWith = [](const std::string& wave, const std::string& attack) {
        return "CONST WAVE = " + wave + "\nDIM slow = 9\nINSTRUMENT 0, WAVE, " + attack +
               ", 2, 3, 4\nDO\nSOUND 60, 5\nVSYNC\nLOOP";
    };
    Machine machine(sourceWith("16", "1"));
    machine.step();
    const auto notesOnSwapTo = [&](const std::string& source) {
        const debug::SwapReport report = debug::swapCode(machine.console(), compileOrFail(source));
        machine.run(2);
        return report.notes.size();
    };
    // The effect is on the second voice.
    const std::string waveAndAttack = "(PEEK(54283) AND 240) * 100 + PEEK(54284) \\ 16";
    CHECK(notesOnSwapTo(sourceWith("16", "7")) == 0);
    CHECK(machine.number(waveAndAttack) == 1607);
    CHECK(notesOnSwapTo(sourceWith("32", "7")) == 0);
    CHECK(machine.number(waveAndAttack) == 3207);
    CHECK(notesOnSwapTo(sourceWith("32", "slow")) == 1);
    CHECK(machine.number(waveAndAttack) == 3207);
}

}  // namespace
}  // namespace nova::test
