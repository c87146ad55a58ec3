#include <algorithm>
#include <array>

#include "console/fixtures.h"

namespace nova::test {
namespace {

struct Range {
    const char* use;  // each # in turn takes the values under test, while the others are 1
    int lowest = 0;
    int highest = 255;
};

constexpr int kWord = 65535;
constexpr int kLeastSigned = -32768;

constexpr auto kRanges = std::to_array<Range>({
    {"SCREEN #", 0, 2},
    {"MODE #"},
    {"PALETTE #,#,#,#"},
    {"COLOR #,#,#"},
    {"LOCATE #,#"},
    {"REVERSE #,#"},
    {"FONT #"},
    {"GCOLOR #"},
    {"PLOT #,#", kLeastSigned, kWord},
    {"UNPLOT #,#", kLeastSigned, kWord},
    {"LINE #,#,#,#", kLeastSigned, kWord},
    {"RECT #,#,#,#", kLeastSigned, kWord},
    {"FILL #,#,#,#", kLeastSigned, kWord},
    {"CIRCLE #,#,1", kLeastSigned, kWord},
    {"CIRCLE 1,1,#,#", 0, kWord},
    {"X=POINT(#,#)", kLeastSigned, kWord},
    {"PAINT #,#", kLeastSigned, kWord},
    {"GTEXT #,#,0,1,\"A\"", kLeastSigned, kWord},
    {"GTEXT 0,0,#,#,\"A\""},
    {"SPRITE #,ON"},
    {"SPRITE #,1,1"},
    {"SPRITE 0,#,#", kLeastSigned, kWord},
    {"SPRITE #,FLIPX,ON"},
    {"SPRITE #,FLIPY,OFF"},
    {"SPRITE #,PRIORITY,#"},
    {"SPRITESHAPE #,#"},
    {"SPRITEDATA #,#,#,#,#,#,#,#,#,#"},
    {"SPRITEDATA #,#,\"0123456789abcdef\""},
    {"SPRITESET #,#,#"},
    {"SPRITESET 0,0,#", kLeastSigned, kWord},
    {"X=SPRITEX(#)+SPRITEY(#)+COLLISION(#)+BUMPED(#)"},
    {"INSTRUMENT #,#,#,#,#,#"},
    {"SOUND #,#,#"},
    {"VOLUME #,#"},
    {"MUSIC #,\"C\""},
    {"MUSIC TEMPO #", 0, kWord},
    {"MUSIC PRIORITY #,#"},
    {"X=MNOTE(#)"},
    {"X=PAD(#)", 0, 3},
    {"POKE 0,#"},
    {"BITSET 0,#:BITCLR 0,#:BITTGL 0,#:X=BITTST(0,#)"},
    {"WAIT 0,#,#"},
    {"VPOKE #,0,#:X=VPEEK(#,0)"},
    {"VPOKE 3,#,0:X=VPEEK(3,#)", 0, kWord},
});

TEST_CASE("each argument is taken over its whole range, and no further") {
    for (const auto& [use, lowest, highest] : kRanges) {
        const std::string pattern = use;
        for (std::size_t at = pattern.find('#'); at != std::string::npos;
             at = pattern.find('#', at + 1)) {
            const auto errorWith = [&](const std::string& value) {
                std::string line = std::string(pattern).replace(at, 1, value);
                std::ranges::replace(line, '#', '1');
                return errorOf(line);
            };
            INFO(pattern, " at ", at);
            CHECK(errorWith(std::to_string(lowest) + "-.5") == "Function call");
            CHECK(errorWith(std::to_string(lowest)) == "");
            CHECK(errorWith(std::to_string(highest) + ".5") == "");
            CHECK(errorWith(std::to_string(highest + 1)) == "Function call");
            CHECK(errorWith("\"A\"") != "");
        }
    }
}

TEST_CASE("too few or too many arguments are a syntax error") {
    for (const char* line :
         {"CLS 1", "COLOR", "COLOR 1,2,3,4", "REVERSE 1", "PLOT 1", "CIRCLE 1,2", "SPRITE 1",
          "SPRITE 1,FLIPX", "SPRITEDATA 0,0", "SPRITEDATA 0,0,1,2,3,4,5,6,7,8,9", "SOUND 60",
          "MUSIC", "MUSIC LOOP", "VSYNC 1", "WAVE 1,2", "ENVELOPE 1,2,3,4,5"}) {
        CHECK_MESSAGE(errorOf(line) == "Syntax", line);
    }
}

TEST_CASE("strings that a device cannot use are refused") {
    const auto drawing = [](std::size_t length) {
        return errorOf("GTEXT 0,0,0,1,\"" + std::string(length, 'A') + "\"");
    };
    CHECK(drawing(0) == "");
    CHECK(drawing(1) == "");
    CHECK(drawing(63) == "");
    CHECK(drawing(64) == "I/O");
    CHECK(errorOf("MUSIC 1,\"\"") == "I/O");
    CHECK(errorOf("MUSIC 1,\"C0\"") == "Function call");
    CHECK(errorOf("SPRITEDATA 0,0,\"123456789ABCDEF\"") == "Function call");
    CHECK(errorOf("SPRITEDATA 0,0,\"0123456789ABCDEFF\"") == "Function call");
    CHECK(errorOf("SPRITEDATA 0,0,\"0123456789ABCDEG\"") == "Function call");
}

TEST_CASE("a command of the original that is absent is named, and added words are free as names") {
    CHECK(errorOf("SYS 100") == "Unsupported SYS");
    CHECK(errorOf("X=USR(1)") == "Unsupported USR");
    CHECK(printedBy("SCREEN=1:PALETTE=2:DIM PAD(3):PAD(0)=SCREEN+PALETTE:PRINT PAD(0)") == " 3\n");
}

}  // namespace
}  // namespace nova::test
