#include <string>
#include <utility>

#include "console/fixtures.h"
#include "console/stored_blocks.h"

namespace nova::test {
namespace {

/// Puts 1 to 8 at address 100, runs the statements, and prints those eight bytes.
std::string bytesAfter(const std::string& statements) {
    return printedBy("FOR I=0 TO 7:POKE 100+I,I+1:NEXT:" + statements +
                     ":FOR I=0 TO 7:?PEEK(100+I);:NEXT");
}

TEST_CASE("DMA copies upward a byte at a time, and the blitter a row at a time") {
    CHECK(bytesAfter("DMACOPY 0,100,0,102,6") == " 1 2 1 2 1 2 1 2");
    CHECK(bytesAfter("DMACOPY 0,102,0,100,6") == " 3 4 5 6 7 8 7 8");
    CHECK(bytesAfter("BLITCOPY 0,100,0,0,102,0,6,1") == " 1 2 1 2 3 4 5 6");
    CHECK(bytesAfter("BLITCOPY 0,100,2,0,102,2,2,3") == " 1 2 1 2 1 2 1 2");
    CHECK(bytesAfter("BLITFILL 0,101,4,2,2,9") == " 1 9 9 4 5 9 9 8");
    for (const char* space : {"1", "2", "3", "4", "5", "6", "7"}) {
        CHECK(bytesAfter(std::string("S=") + space +
                         ":DMACOPY 0,100,S,1990,4:DMACOPY S,1990,0,104,4") == " 1 2 3 4 1 2 3 4");
    }
    CHECK(printedBy("?DMASTATUS;:DMAFILL 3,0,64000,7:?DMASTATUS;DMAERR;DMACOUNT;POINT(319,199);"
                    "BLITSTATUS") == " 0 2 0 64000 7 0\n");
}

TEST_CASE("a bad transfer writes nothing, and its checks come in order") {
    for (const auto& [statement, problem] :
         {std::pair("DMAFILL 8,65535,0,1", 4), std::pair("DMAFILL 8,65535,9,1", 2),
          std::pair("DMAFILL 0,49151,16386,1", 3), std::pair("DMAFILL 0,49151,2,1", 5),
          std::pair("DMACOPY 1,1999,0,49151,2", 3), std::pair("XBANK 7:DMAFILL 5,65535,2,1", 3),
          std::pair("BLITFILL 0,49151,0,1,0,1", 4), std::pair("BLITFILL 3,0,320,1,201,1", 3),
          std::pair("BLITFILL 3,0,0,64000,9,1", 3)}) {
        const std::string typed = statement;
        INFO(typed);
        Machine machine = atPrompt();
        CHECK(enter(machine, statement).find("Function call Error") != std::string::npos);
        CHECK(enter(machine, "?DMAERR+BLITERR;DMASTATUS+BLITSTATUS;PEEK(49151)+VPEEK(3,0)")
                  .starts_with(" " + std::to_string(problem) + " 3 0\n"));
    }
    CHECK(errorOf("DMAFILL 0,65530,6,1:BLITFILL 3,0,0,32768,16,1") == "");
}

TEST_CASE("the blitter's registers leave out a colour, and report without stopping") {
    const std::string keyed =
        "B=47747:DOKE B+5,100:DOKE B+8,104:DOKE B+11,4:DOKE B+13,1:POKE B+19,2:POKE B+21,2:";
    CHECK(bytesAfter(keyed + "POKE B,1:?PEEK(B+1);PEEK(B+22);BLITCOUNT") ==
          " 2 3 3\n 1 2 3 4 1 6 3 4");
    CHECK(printedBy(keyed + "POKE B+4,9:POKE B,1:?PEEK(B+1);PEEK(B+2)") == " 3 2\n");
}

TEST_CASE("XRAM has banks, which a transfer runs across, and windows") {
    CHECK(bytesAfter("XBANK 2:STASH 100,65534,4:?XPEEK(65535):XBANK 3:FETCH 104,0,2") ==
          " 2\n 1 2 3 4 3 4 7 8");
    CHECK(printedBy("XBANK 1:XMAP 2,1000:POKE 48640+5,9:?XPEEK(773);:XPOKE 774,8:?PEEK(48646);:"
                    "XUNMAP 2:?PEEK(48646)") == " 9 8 0\n");
    CHECK(printedBy("POKE 48385,7:?XPEEK(257);:XBANK 0:?XPEEK(257);PEEK(48385)") == " 7 7 7\n");
    for (const char* bad : {"XBANK 8", "XMAP 4,0", "XUNMAP 4", "STASH 0,0,0", "FETCH 49152,0,1"})
        CHECK_MESSAGE(errorOf(bad) == "Function call", bad);
}

TEST_CASE("named blocks are replaced, listed, counted and forgotten") {
    CHECK(bytesAfter(R"(N$="a":STASH N$,100,2:STASH "A",102,2:STASH N$,101,1:FETCH "a",107)") ==
          " 1 2 3 4 5 6 7 2");
    CHECK(printedBy(R"(STASH "ONE",0,300:STASH "TWO",0,9:XDEL "TWO":XALLOC 1:XDIR:XMEM:)"
                    "?DEEK(47620):XRESET:XDIR:XPOKE 9999,0:XFREE 0,257:XMEM") ==
          "  300 BYTES  ONE\n"
          "    8 BANKS,   512 KB XRAM, BANK     0, USED     8, FREE  2040 PAGES, NAMED     1\n"
          " 2048\n"
          "    8 BANKS,   512 KB XRAM, BANK     0, USED     4, FREE  2044 PAGES, NAMED     0\n");
    CHECK(errorOf("FOR I=1 TO 32:STASH STR$(I),0,1:NEXT:FOR I=1 TO 20:STASH \" 1\",0,40000:NEXT") ==
          "");
    for (const char* bad : {"FOR I=1 TO 33:STASH STR$(I),0,1:NEXT", R"(FETCH "X",0)", R"(XDEL "X")",
                            R"(STASH "",0,1)", R"(STASH "1234567890123456789012345",0,1)",
                            "FOR I=1 TO 8:XALLOC 65535:NEXT"}) {
        CHECK_MESSAGE(errorOf(bad) == "Function call", bad);
    }
}

TEST_CASE("XSAVE hands the host a block, which a later visit loads") {
    for (int length = 1; length <= 4; ++length) {
        const Machine first = after("FOR I=0 TO 3:XPOKE 2000+I,252+I:NEXT:XSAVE \"MAP\",2000," +
                                    std::to_string(length));
        const StoreRequest& request = first.console().storeRequests().at(0);
        Machine later(
            R"(10 XBANK 1:XLOAD "MAP",0:L=XSIZE("MAP"):?L;XPEEK(L-1);XPEEK(L);RECALL$("MAP"))",
            {.storedStrings = {{request.name, *request.text}}});
        CHECK(later.finish() ==
              " " + std::to_string(length) + " " + std::to_string(251 + length) + " 0\n");
    }
    CHECK(printedBy(R"(DMAFILL 5,0,9,7:XSAVE "A",0,9:XLOAD "A",20,2:?XPEEK(21);XPEEK(22))") ==
          " 7 0\n");
    CHECK(errorOf(R"(XSAVE "A",0,9:XSAVE "A",0,0:XLOAD "A",0)") == "I/O");
}

TEST_CASE("a program's blocks have a limit, whoever supplies them") {
    const std::string full = R"(XSAVE "A",0,65535:XSAVE "B",0,65535:XSAVE "C",0,2:)";
    CHECK(errorOf(full + R"(XSAVE "C",0,2)") == "");
    CHECK(errorOf(full + R"(XSAVE "C",0,3)") == "Out of memory");

    const std::string mark(stored_block::kMark);
    const std::string longest(stored_block::kLongestText, '!');
    Machine machine(R"(10 XLOAD "B",0:?XSIZE("A");XSIZE("B");XSIZE("C");XSIZE("D"))",
                    {.storedStrings = {{mark + "A", longest + "!"},
                                       {mark + "B", longest},
                                       {mark + "C", longest},
                                       {mark + "D", longest}}});
    CHECK(machine.finish() == " 0 65535 65535 0\n");
}

}  // namespace
}  // namespace nova::test
