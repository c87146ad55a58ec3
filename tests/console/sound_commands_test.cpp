// That BASIC's commands reach the sound device. tests/audio has the device's own behaviour.

#include "console/fixtures.h"

namespace nova::test {
namespace {

/// The SID register at this offset from 54272.
int sid(const Machine& machine, int offset) {
    return machine.console().sound().registers()[offset];
}

TEST_CASE("SOUND plays an instrument on voice 2 for its frames, without waiting") {
    Machine machine = after("INSTRUMENT 3,32,1,2,3,4:SOUND 69,5,3");
    CHECK(machine.console().frame() == 1);
    CHECK(sid(machine, 7) + (256 * sid(machine, 8)) == 7492);
    CHECK(sid(machine, 12) == 0x12);
    CHECK(sid(machine, 13) == 0x34);
    machine.run(3);
    CHECK(sid(machine, 11) == 33);
    machine.run(2);
    CHECK(sid(machine, 11) == 32);
}

TEST_CASE("VOLUME sets the master or one voice, up to 15") {
    CHECK(sid(after("REM"), 24) == 12);
    CHECK(sid(after("VOLUME 16"), 24) == 15);
    const Machine machine = after("VOLUME 3,2");
    CHECK(sid(machine, 24) == 12);
    CHECK(sid(machine, 30) == 3);
}

TEST_CASE("music plays at its tempo, and goes on after the program ends") {
    const auto framesOf = [](const std::string& setUp) {
        Machine machine = after(setUp + ":MUSIC 1,\"CD\":MUSIC PLAY");
        return machine.runUntil([&] { return !machine.console().sound().playing(); }, 200);
    };
    CHECK(framesOf("MUSIC LOOP OFF") == doctest::Approx(60).epsilon(0.04));
    CHECK(framesOf("MUSIC TEMPO 60") == doctest::Approx(120).epsilon(0.02));
}

TEST_CASE("PLAYING, MNOTE and the status bytes follow the music") {
    const std::string look = ":VSYNC:PRINT PLAYING;MNOTE(2);PEEK(47696);PEEK(47698)";
    const std::string play = R"(MUSIC 2,"O5":MUSIC 2,"C":MUSIC PLAY)";
    const std::string wait = ":FOR I=1 TO 40:VSYNC:NEXT";
    CHECK(printedBy("SOUND 60,9" + look) == " 0 0 1 0\n");
    CHECK(printedBy(play + look) == " 1 72 2 72\n");
    CHECK(printedBy(play + wait + look) == " 0 0 0 0\n");
    CHECK(printedBy("MUSIC LOOP ON:" + play + wait + look) == " 1 72 2 72\n");
    CHECK(printedBy(play + ":MUSIC STOP:PRINT PLAYING:MUSIC PLAY" + look) == " 0\n 1 72 2 72\n");
    CHECK(printedBy(play + ":MUSIC CLEAR:MUSIC PLAY:VSYNC" + look) == " 0 0 0 0\n");
}

TEST_CASE("MUSIC PRIORITY names the voice that an effect borrows") {
    const Machine machine =
        after("FOR V=1 TO 6:MUSIC V,\"R\":NEXT:MUSIC PLAY:MUSIC PRIORITY 0,3,1:SOUND 69,5");
    CHECK(sid(machine, 14) + (256 * sid(machine, 15)) == 7492);
}

TEST_CASE("POKE reaches both chips, and registers 27 and 28 read 0") {
    const Machine machine = after("POKE 54272,1:POKE 54304,2:POKE $D501,3:POKE 54299,9");
    CHECK(sid(machine, 0) == 1);
    CHECK(sid(machine, 32) == 2);
    CHECK(sid(machine, 33) == 3);
    CHECK(machine.number("PEEK(54299)+PEEK(54300)") == 0);
}

}  // namespace
}  // namespace nova::test
