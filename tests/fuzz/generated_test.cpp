// Programs from a grammar. Unlike most mutations they run, and so reach the VM's shortcuts, which
// must leave a console just as single steps do.

#include <doctest/doctest.h>

#include <map>
#include <random>
#include <set>

#include "fuzz/targets/oracles.h"
#include "lang/inlining/inlined_code.h"
#include "lang/vm/shortcuts.h"

namespace nova::fuzz {
namespace {

/// A small letter stands for one of its alternatives. Past some depth, it is always the first.
using Grammar = std::map<char, std::string>;

const Grammar kShared = {
    {'v', "X|Y|Z"},
    {'i', "I|J|1|I|J|I*1|INT(J/2)|ABS(I-J)"},
    {'t', "v|v|v|v|i|0|1|2|-3|.5|255|a|a|(e)|INT(e)|ABS(v)|(vrt)|SGN(v)|f"},
    {'e',
     "t|tot|tot|totot|v-v*v|v-v*v*v|v*v+v*v|v-INT(v/7)*7|(v-t)*(v-t)|v^2|t/3|(v+1)/4|"
     "v/(ABS(t)+1)|(irt AND irt)|(irt OR irt)|(i AND i)|(i OR 8)|(i EOR 5)|(S$r\"B\")|"
     "v-v-t|(v-t)*t|ABS(a-v)|INT(a/4)|a+a|v*2+v*v+v*v"},
    {'o', "+|-|+|-|*"},
    {'r', "=|<>|=|<>|<|<=|>|>="},
    {'c', "vrt|ert|tre|ari|ara|e|q AND q|q OR q|q AND q AND q|q OR q OR q|i AND 2|NOT(vri)"},
    {'q', "vri|v<i|v<>i|v<=i|v=i|a=i|ari|ara"},
    {'s', "v=t|v=e|v=e|a=e|a=v|a=v|a=a+a|v=i|v=i|INC v|SWAP v,a|S$=LEFT$(STR$(e)+S$,9)|S$=\"A\""},
};

const Grammar kNumberedGrammar = {
    {'a', "A(i)|B(i,i)"},
    {'f', "1|FN F(t)"},
    {'l',
     "s|s:s|IF c THEN s|IF c THEN s ELSE s|IF c THEN 60|GOSUB 80|ON i GOSUB 80,90|"
     "FOR J=0 TO 3:s:NEXT|FOR J=3 TO I STEP -1:s:a=v:NEXT J:J=2|DO:s:LOOP UNTIL RND(1)>.3"},
    {'p',
     "10 DIM A(4),B(4,4):DEF FN F(X)=X/2+Y\n20 X=1:Y=2:Z=3:FOR I=0 TO 3\n30 l\n40 l\n50 l\n"
     "60 l\n70 NEXT I:GOTO 20\n80 s\n90 s:RETURN"},
};

const Grammar kStructuredGrammar = {
    {'a', "A(i)|B(i,i)|G(i).U|G(i).W(i)|R.U|R.W(i)|R.V"},
    {'h',
     "RETURN R.U*2+X|RETURN X<Y AND R.U=R.V|INC X|IF X=Y THEN EXIT FUNCTION|"
     "IF X=Y THEN RETURN 1\nIF R.U THEN RETURN 0\nRETURN Z|RETURN F(R.V)|RETURN R.W(1)^.5"},
    {'f',
     "1|F(t)|F(vot)|H(R)|H(G(i))|(t MOD 5)|(v MOD 3)|((v*3+t) MOD 7)|((v+1) MOD 3)|(t \\ 2)|"
     "(v \\ 2 MOD 3)|(NOT H(R))|((v-t)*2+v)|(R.U*2+v*3+v)"},
    {'l',
     "s|s:s|IF c THEN s|IF c THEN s ELSE s|IF c THEN EXIT SUB|IF RND(1)<.3 THEN P G(i),i|"
     "FOR J=0 TO 3:s:NEXT|FOR J=3 TO I STEP -1:s:a=v:NEXT:J=2|DO:s:LOOP UNTIL RND(1)>.3|"
     "SELECT CASE e\nCASE 1,t:s\nCASE 2 TO t:s\nCASE ELSE:s\nEND SELECT|R=G(i)|"
     "SELECT CASE v\nCASE 1,2,3,4,5:s\nEND SELECT|IF 1 THEN DIM D AS "
     "T:D=R|R.U=R.U+A(i)|X=X+A(i):Y=Y+A(J)|"
     "IF B(A(0)*0+I,J)rv THEN s|X=B(I*1,J)|X=M(R.P)+F(R.V)|IF H(R) THEN s|Q G(i),t|"
     "FOR J=0 TO 3\nIF A(J)rv THEN CONTINUE FOR\ns:NEXT|R.U=X:R.V=Y:X=R.U|R.P=G(1).P|"
     "X=Y+1:Y=Z-1:Z=Z-1|IF H(R) THEN IF NOT H(R) THEN s|X=H(R):IF R.U THEN s|"
     "FOR J=0 TO 3\nIF A(J)rv THEN s\nNEXT|X=Y:Y=Z:IF Y=1 THEN s|k|k|k|k|k|k"},
    {'k',  // what programs with records often say
     "IF R.Urv THEN s|IF R.U<v THEN s|IF R.U>=v THEN s|X=R.U<v|X=R.U*A(I)|X=M(G(I).P)+H(G(J))|"
     "X=R.U=1 AND R.V=2|IF X=1 AND Y<Z THEN s|IF X AND NOT Y THEN s|IF X THEN IF B(I,J)=v THEN s|"
     "IF X THEN s\nIF R.U THEN s|X=Y+Z-1|X=(X*3+Y) MOD 7|X=Y\\2+Z|R.U=1:Q G(R.U),1|"
     "IF 1 THEN DIM L(1) AS LONG:L(I AND 1)=L(0)+1"},
    {'p',
     "TYPE O\nU\nEND TYPE\nTYPE T\nU,V,W(4),P AS O\nEND TYPE\nDIM X,Y,Z,J,S$,A(4),B(4,4),G(4) AS "
     "T\n"
     "DO:X=1:Y=2:Z=3:FOR K=0 TO 3:P G(K),K:NEXT:LOOP\nSUB P(R AS T,I)\nl\nl\nl\nl\nEND SUB\n"
     "FUNCTION F(N)\nY=Y/2:F=N\nEND FUNCTION\nFUNCTION M(R AS O)\nR.U=Y\nEND FUNCTION\n"
     "SUB Q(R AS T,N)\nIF N=X THEN EXIT SUB\nR.U=N:INC X:R.V=N\nEND SUB\n"
     "FUNCTION H(R AS T)\nh\nEND FUNCTION"},
};

std::string expand(const Grammar& grammar, char symbol, std::mt19937& random, int depth = 0) {
    constexpr int kDeepest = 7;
    const auto rule = grammar.find(symbol);
    if (rule == grammar.end()) return {symbol};
    const Texts choices = split(rule->second, "|");
    std::string text;
    for (const char part : choices[depth < kDeepest ? random() % choices.size() : 0])
        text += expand(grammar, part, random, depth + 1);
    return text;
}

TEST_CASE("generated programs run alike by shortcuts, by single steps and through a save") {
    constexpr int kPrograms = 150;
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): every run is to be the same
    std::set<std::size_t> rows;
    for (Grammar grammar : {kNumberedGrammar, kStructuredGrammar}) {
        grammar.insert(kShared.begin(), kShared.end());
        for (int i = 0; i < kPrograms; ++i) {
            const std::string source = expand(grammar, 'p', random);
            INFO(source);
            const Compilation compiled = compileProgram("a", source);
            REQUIRE_MESSAGE(!compiled.hasErrors(), compiled.diagnostics.front().report());
            for (const Instruction& each : compiled.program->code) rows.insert(each.shortcut);
            if (const auto& inlined = compiled.program->inlined) {
                for (const Instruction& each : inlined->code) rows.insert(each.shortcut);
            }
            const Console console(compiled.program, {.speed = Speed::Original});
            CHECK_NOTHROW(exercise(console, "", Care::Thorough));
        }
    }
    CHECK(rows.size() > shortcuts::kRows.size() * 9 / 10);
}

}  // namespace
}  // namespace nova::fuzz
