// An input is two versions of a program in one text. Whatever is between braces differs: in
// "{old|new}", either side may be empty. The new version is swapped in while the old one runs.

#include <optional>

#include "debug/code_swap.h"
#include "fuzz/targets/material.h"
#include "fuzz/targets/oracles.h"

namespace nova::fuzz {
namespace {

enum class Version : std::uint8_t { Old, New };

std::shared_ptr<const Program> compileVersion(Version wanted, std::string_view input) {
    std::string source;
    std::optional<Version> side;
    for (const char c : input) {
        if (c == '{') {
            side = Version::Old;
        } else if (c == '|') {
            side = Version::New;
        } else if (c == '}') {
            side.reset();
        } else if (side.value_or(wanted) == wanted) {
            source += c;
        }
    }
    return compileProgram("main.bas", source).program;
}

void swapAndRun(std::string_view input, Care care) {
    const auto before = compileVersion(Version::Old, input);
    const auto after = before ? compileVersion(Version::New, input) : nullptr;
    if (!after) return;

    // The slow speed ends frames in the middle of everything.
    Console console(before, {.speed = Speed::Original});
    for (std::size_t frame = 0; frame < input.size() % 4; ++frame) console.step();
    const Console unswapped = console;
    const debug::SwapReport report = debug::swapCode(console, after);
    if (report.refusal) {
        expect(!report.refusal->empty(), "a refusal gives its reason");
        if (care == Care::Thorough)
            expectSameState(console, unswapped, "a refused swap changes nothing");
        return;
    }
    for (const Diagnostic& note : report.notes) static_cast<void>(note.report());
    exercise(console, "1,2\r", care);
    if (!debug::swapCode(console, before).refusal) console.step();
}

/// Two programs with much to carry over, and the small ones that are still running after a frame,
/// each with a line that comes or goes.
Texts seeds() {
    Texts all;
    for (const char* pair : {R"(10 DIM A({3|5}),B$(2{|,2}):{|K=4:}DEF FN F(X)=X*{2|3}
20 FOR {I|J}=1 TO 9:DO:READ D:GOSUB 50:LOOP UNTIL D>1:RESTORE
30 {|PRINT K:}NEXT:INPUT A(1),A$
{|40 REM
}50 A(1)=FN F(D):ON D GOSUB 60{|,60}:RETURN
60 VSYNC:B$(1{|,1})="x":RETURN:DATA 1,{|1,}2)",
                             R"(CONST LAST = {2|3}
ENUM Mood: CALM, CROSS{|, GLAD}: END ENUM
TYPE T
  {|y
  }x, s$, v({1|0 TO 2})
END TYPE
DIM g({|-1 TO }LAST) AS T, n = {1|2}{|, extra = 5}
DO
  FOR i = 0 TO LAST: Walk g(i), {2|3}: NEXT
  {|INPUT n}
LOOP
SUB Walk (r AS T, depth)
  DIM own AS T{|, k = 1}
  {|FOR j = 1 TO 2}
  IF depth THEN Walk own, depth - 1 ELSE VSYNC
  {|NEXT}
  r.x = r.x + n: r.s$ = "a"
END SUB)"}) {
        for (std::size_t frames = 0; frames < 4; ++frames)
            all.push_back(pair + std::string(frames, '\n'));
    }
    for (const SourceForm form : {SourceForm::Numbered, SourceForm::Structured}) {
        for (const std::string& source : smallPrograms(form)) {
            const auto program = compileProgram("a", source).program;
            if (!program) continue;
            Console console(program, {.speed = Speed::Original});
            console.step();
            if (!debug::isUnderWay(console)) continue;
            Texts lines = split(source, "\n");
            std::string& changed = lines[source.size() % lines.size()];
            const bool isAdded = source.size() % 2 == 0;
            changed.insert(0, isAdded ? "{|" : "{").append(isAdded ? "}" : "|}");
            std::string& seed = all.emplace_back();
            for (const std::string& line : lines) seed += line + "\n";
        }
    }
    return all;
}

Texts dictionary() {
    Texts all = basicWords();
    for (const std::string& word :
         split("{|};{|1};{1|};{|$};{$|};{|(1)};{|x};{|,1};{|REM };{REM |};{|:VSYNC};{:VSYNC|};"
               "{|:GOSUB 10};{|\nDIM z = 1\n};{SUB|FUNCTION};{| AS T};{|-}",
               ";")) {
        all.push_back(word);
    }
    return all;
}

}  // namespace

const Target kSwap = {"swap", swapAndRun, seeds, dictionary};

}  // namespace nova::fuzz
