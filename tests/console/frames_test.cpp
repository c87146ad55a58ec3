#include <array>
#include <utility>

#include "audio/synth.h"
#include "console/fixtures.h"

namespace nova::test {
namespace {

/// How often a loop of three statements and `body` goes round in its second frame.
float turnsInAFrame(const std::string& body, Speed speed = Speed::Full) {
    Machine machine("10 MUSIC 1,\"[C1]9\":MUSIC PLAY\n20 INC N:INC M\n30 " + body + "\n40 GOTO 20",
                    {.speed = speed});
    machine.step();
    const float before = machine.number("N");
    machine.step();
    REQUIRE(machine.faultReport() == "");
    return machine.number("N") - before;
}

TEST_CASE("a frame is 200,000 statements, or 100 at the original speed") {
    CHECK(turnsInAFrame("X=1") == 50'000);
    CHECK(turnsInAFrame("X=1", Speed::Original) == 25);
    CHECK(turnsInAFrame("X=1:DATA 1:REM free") == 50'000);
    CHECK(turnsInAFrame("VSYNC") == 1);
    CHECK(turnsInAFrame("VSYNC", Speed::Original) == 1);
}

TEST_CASE("the speed can change while a program runs") {
    Machine machine("10 INC N:GOTO 10", {.speed = Speed::Original});
    machine.step();
    CHECK(machine.number("N") == 50);
    machine.console().setSpeed(Speed::Full);
    machine.step();
    CHECK(machine.number("N") == 100'050);
}

TEST_CASE("a loop that polls goes round about 200 times a frame") {
    for (const char* poll :
         {"GET K", "GET K$", "X=PAD(0)", "X=PLAYING", "X=MNOTE(1)", "X=PEEK(40968)",
          "X=PEEK(40975)", "X=BITTST(47696,2)", "X=PEEK(47714)"}) {
        CHECK_MESSAGE(turnsInAFrame(poll) == doctest::Approx(200).epsilon(0.02), poll);
    }
    CHECK(turnsInAFrame("X=PEEK(47715)") == 50'000);
    CHECK(turnsInAFrame("GET K", Speed::Original) == 25);
}

TEST_CASE("heavy statements are charged by their size") {
    constexpr auto kMostTurns = std::to_array<std::pair<const char*, float>>({
        {"CLS", 1000},
        {"PRINT CHR$(12);", 1000},
        {"POKE 40974,12", 1000},
        {"PRINT", 1100},
        {"LOCATE 0,0:PRINT SPC(255);", 3000},
        {"SCREEN 1", 100},
        {"GCLS", 100},
        {"FILL 0,0,65535,65535", 100},
        {"FILL 0,0,0,199", 4000},
        {"RECT 0,0,319,199", 1000},
        {"LINE 0,0,319,199", 2500},
        {"LINE 0,0,65535,65535", 2500},
        {"CIRCLE 0,0,65535", 20},
        {"CIRCLE 0,0,65535,65534", 20},
        {"GCOLOR N AND 1:PAINT 0,0", 20},
        {"GTEXT 0,0,0,255,CHR$(219)", 20},
        {"STORE \"a\",N", 2000},
        {"SOUND 60,1", 25'000},
        {"MUSIC CLEAR", 10'000},
        {"MUSIC 2,\"[[C]99]9\"", 500},
    });
    for (const auto& [statement, most] : kMostTurns) {
        const float turns = turnsInAFrame(statement);
        const bool isCharged = turns >= 1 && turns <= most;
        const std::string seen = statement + (": " + std::to_string(turns));
        CHECK_MESSAGE(isCharged, seen);
    }
    CHECK(turnsInAFrame("FILL 0,0,1,1") == 50'000);
}

TEST_CASE("without a prompt, a program stays as it stopped while frames go on") {
    using enum Console::Status;
    constexpr auto kEndings = std::to_array<std::pair<const char*, Console::Status>>(
        {{"10 END", Ended}, {"10 STOP", Stopped}, {"10 RETURN", Failed}});
    for (const auto& [line, status] : kEndings) {
        Machine machine(line);
        machine.run(3, {.keys = "RUN\r"});
        CHECK(machine.console().status() == status);
        CHECK(machine.console().frame() == 3);
        CHECK(machine.console().printed() == "");
    }
}

TEST_CASE("the seed decides the random numbers") {
    const auto first = [](std::uint32_t seed) {
        return Machine("10 PRINT RND(1)", {.seed = seed}).finish();
    };
    CHECK(first(5) == first(5));
    CHECK(first(5) != first(6));
}

struct Recording {
    video::Picture picture;
    std::vector<float> samples;
    std::string output;

    bool operator==(const Recording&) const = default;
};

Recording record(Machine& machine, const Input& input) {
    audio::Synth synth(audio::Synth::kMinSampleRate);
    synth.restart(machine.console().sound());
    Recording recording;
    for (int frame = 0; frame < 20; ++frame) {
        machine.step(input);
        synth.renderFrame(machine.console().sound(), recording.samples);
    }
    recording.picture = pictureOf(machine.console());
    recording.output = machine.output();
    return recording;
}

TEST_CASE("a copy is independent, and gives the same text, pixels and samples") {
    Machine original(R"(10 MODE 2:MUSIC 1,"L32 [CEG]9":MUSIC PLAY
                        20 GET K:A(1)=A(1)+K:POKE 9,(PEEK(9)+K)AND 255:STORE "a",RECALL("a")+K
                        30 PLOT RND(1)*320,K:SOUND K,1:PRINT A(1);PEEK(9);RECALL("a");
                        40 VSYNC:GOTO 20)");
    original.run(3, {.keys = "ab"});  // leaves keys in the queue
    Machine same = original;
    Machine different = original;

    const Recording other = record(different, {.keys = "z"});
    const Recording expected = record(original, {});
    CHECK(bool{record(same, {}) == expected});
    CHECK(bool{other.picture != expected.picture});
    CHECK(bool{other.samples != expected.samples});
    CHECK(other.output != expected.output);
}

TEST_CASE("a copy at the prompt has its own program and its own half-typed line") {
    Machine original = atPrompt();
    enter(original, "10 PRINT 1");
    original.step({.keys = "20 PRINT "});
    Machine copy = original;
    enter(copy, "2");
    enter(original, "3");
    CHECK(enter(copy, "RUN") == " 1\n 2\n\nReady\n");
    CHECK(enter(original, "RUN") == " 1\n 3\n\nReady\n");
}

}  // namespace
}  // namespace nova::test
