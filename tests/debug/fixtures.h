#pragma once

#include <string>

#include "debug/inspection.h"
#include "debug/session.h"
#include "support/machine.h"
#include "video/compositor.h"

namespace nova::test {

/// A dot that the pad steers and a second that wanders, with a mode that changes every 50 frames.
inline const std::string kChase = R"(' @names modes: calm, wild
' @value phase: "play"
' @value ticks: ticks
' @timer mode
' @  state: (ticks \ 50) MOD 2 AS modes
' @actor player
' @  pos: x, 0
' @actor stray
' @  pos: strayX, 9
' @  decision.count: ticks \ 8
DIM ticks, x, strayX
DO
  INC ticks
  Steer PAD(0)
  strayX = strayX + Wander()
  PLOT ticks MOD 320, ABS(strayX) MOD 200
  STOREMAX "far", x
  VSYNC
LOOP
SUB Steer(buttons)
  DIM move = 0
  IF buttons AND 8 THEN move = 1
  x = x + move
END SUB
FUNCTION Wander()
  RETURN INT(RND(1) * 3) - 1
END FUNCTION
)";

/// Changes the first `from`, which must be there.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    const std::size_t at = text.find(from);
    REQUIRE_MESSAGE(at != std::string::npos, from);
    return text.replace(at, from.size(), to);
}

inline debug::Session sessionOf(const std::string& source) {
    return debug::Session(Console(compileOrFail(source)));
}

/// Ticks until a step or a seek has finished.
inline void settle(debug::Session& session) {
    for (int i = 0; i < 1000 && session.isWorking(); ++i) session.tick({});
    REQUIRE_FALSE(session.isWorking());
}

/// Some input that keeps changing.
inline Input inputAt(std::uint32_t frame) {
    return {.padButtons = static_cast<std::uint8_t>(1U << ((frame / 23) * 7 % 4))};
}

inline void playFor(debug::Session& session, int ticks) {
    for (int i = 0; i < ticks; ++i) session.tick(inputAt(session.console().frame() + 1));
}

/// Everything that a program can see or has made, and what it does over the next frames.
inline std::string fingerprintOf(const Console& console) {
    std::string print = std::to_string(console.frame());
    const auto add = [&print](const Vm& vm, const debug::Variable& variable,
                              const auto& self) -> void {
        print += " " + variable.value;
        for (std::uint32_t i = 0; i < variable.partCount; ++i)
            self(vm, debug::partOf(vm, variable, i), self);
    };
    Console copy = console;
    for (int round = 0; round < 2; ++round) {
        for (const auto& variable : debug::globalVariables(copy.vm()))
            add(copy.vm(), variable, add);
        video::Picture picture;
        video::compose(copy.video(), picture);
        const std::string_view pixels(reinterpret_cast<const char*>(picture.pixels.data()),
                                      picture.pixels.size());
        print += " " + std::to_string(std::hash<std::string_view>()(pixels));
        for (int i = 0; i < 30; ++i) copy.step();
    }
    return print;
}

}  // namespace nova::test
