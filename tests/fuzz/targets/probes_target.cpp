// An input is declarations of probes, then after a form feed, lines that are tried as watches and
// as a debugger's edits. They are put to a small program in each source form.

#include <algorithm>

#include "debug/inspection.h"
#include "debug/session.h"
#include "fuzz/targets/material.h"
#include "fuzz/targets/oracles.h"

namespace nova::fuzz {
namespace {

constexpr std::size_t kMostWatches = 4;

constexpr const char* kNumberedProgram = R"(1 DIM G(4),N$(2):DEF FN A(X)=X*G(1):DEF FN R(X)=RND(1)
2 X=X+1:G(X AND 3)=X:S$="a"+CHR$(34)+CHR$(200):GOSUB 3:VSYNC:GOTO 2
3 PRINT X;G(1);S$;Y;RND(1):RETURN
)";

constexpr const char* kStructuredProgram = R"(TYPE Point
  x
  s$
END TYPE
CONST LAST = 3
DIM x, y, s$, g(LAST), p(LAST) AS Point
FUNCTION A(n)
  IF n > 0 THEN A = A(n - 1) + g(1)
END FUNCTION
FUNCTION Bump(q AS Point)
  INC q.x
END FUNCTION
SUB Move(q AS Point, n)
  q.x = n: q.s$ = "a" + CHR$(34) + CHR$(200): g(n MOD 4) = n
  VSYNC
END SUB
DO
  INC x: PRINT x; y; s$; g(1); p(1).x; RND(1)
  Move p(x MOD 4), x
LOOP
)";

std::string withProbes(SourceForm form, const std::string& declarations) {
    const bool isNumbered = form == SourceForm::Numbered;
    std::string source = isNumbered ? kNumberedProgram : kStructuredProgram;
    int number = 10;
    for (const std::string& line : split(declarations, "\n")) {
        source += (isNumbered ? std::to_string(++number) + " REM @" : "' @") + line + "\n";
    }
    return source;
}

/// Look-ahead and breakpoints read a console in place, and then go on running it.
void expectReadingChangesNothing(Console console, const std::vector<debug::Watch>& watches) {
    Console probed = console;
    Console watched = console;
    debug::ProbeReader probes;
    debug::WatchReader watcher;
    for (int frame = 0; frame < 3; ++frame) {
        const debug::Reading reading = probes.readInPlace(probed);
        expect(std::ranges::none_of(reading.toJson(), [](char c) { return c >= 0 && c < ' '; }),
               "JSON has no control characters");
        if (frame == 2) expect(reading == probes.readInPlace(probed), "probes read the same twice");
        for (const Vm::Answer& answer : watcher.read(watches, watched)) {
            static_cast<void>(debug::describe(answer));
        }
        for (Console* each : {&console, &probed, &watched}) each->step();
        expect(probed.printed() == console.printed(), "probes change nothing");
        expect(watched.printed() == console.printed(), "watches change nothing");
    }
    expectReadable(probes.takeWarnings());
}

void useDebugger(const Console& start, const std::vector<debug::Watch>& watches) {
    debug::Session session(start);
    session.tick({});
    session.breakpoints().watches() = watches;
    for (const debug::Watch& watch : watches) {
        session.tick({});
        static_cast<void>(session.edit(watch.expression));
        static_cast<void>(session.probes());
        session.stepStatement(debug::Session::Step::Into);
    }
    exercise(session.settledConsole(), "", Care::Thorough);
}

void declareAndRead(std::string_view input, Care care) {
    Texts parts = split(input, "\f");
    parts.resize(2);
    const auto form = input.size() % 2 == 0 ? SourceForm::Numbered : SourceForm::Structured;
    const Compilation compiled = compileProgram("main.bas", withProbes(form, parts[0]));
    if (!compiled.program) return;

    std::vector<debug::Watch> watches;
    for (const std::string& line : split(parts[1], "\n")) {
        if (watches.size() < kMostWatches)
            watches.push_back({line, debug::Watch::Trigger::Changes});
    }
    const Console console(compiled.program, {.speed = Speed::Original});
    expectReadingChangesNothing(console, watches);
    if (care == Care::Thorough) useDebugger(console, watches);
}

/// Each declaration that the games make, and some that fit the two programs.
Texts seeds() {
    const std::string fitting =
        "names w: a, b, c\nvalue v: x AS w IF x > 1 ELSE NULL\nactor m, n\n pos: g(#), x\n"
        " d: IF x ELSE NULL\n d.e: s$\ntimer t\n value: A(2), FN A(2)\nboard\n tile: p(1).x\f";
    Texts all;
    for (const char* lines :
         {"x\ng(1)=5\nq.x\nMove p(2), 1", "Bump(p(0))\nFN R(1)\nN$(1)=s$\nCLS"}) {
        all.push_back(fitting + lines);
        all.push_back(fitting + lines + " ");  // for the other form
    }
    for (const std::string& program : filesIn("basic", ".bas")) {
        for (const std::string& line : split(program, "\n")) {
            const std::size_t at = std::min(line.find("' @"), line.find("M @"));
            if (at == std::string::npos) continue;
            const std::string declaration = line.substr(at + 3) + "\n";
            if (!declaration.starts_with(' ')) all.emplace_back();
            all.back() += declaration;
        }
    }
    return all;
}

Texts dictionary() {
    Texts all = basicWords();
    for (const std::string& word :
         split("\nvalue v: |\nactor a, b|\ntimer t|\ncounter c|\nboard|\nnames n: |\n f.g: | AS n|"
               " IF | ELSE NULL|#|\f|p(1).s$|A(9)|g(x)",
               "|")) {
        all.push_back(word);
    }
    return all;
}

}  // namespace

const Target kProbes = {"probes", declareAndRead, seeds, dictionary};

}  // namespace nova::fuzz
