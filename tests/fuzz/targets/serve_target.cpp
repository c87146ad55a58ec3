// An input is the lines that `nova serve` is sent.

#include <algorithm>
#include <variant>

#include "fuzz/targets/oracles.h"
#include "lab/json.h"
#include "lab/request.h"
#include "lab/server.h"

namespace nova::fuzz {
namespace {

constexpr std::size_t kMostLines = 40;
constexpr std::uint32_t kMostFrames = 50;  // more would only be slow

constexpr std::string_view kProgram = R"(' @value pads: PAD(0), PAD(2)
' @value typed: typed$
' @actor one, two: IF turns > #
' @  tile: turns, luck
' @  name: RECALL$("name")
DIM turns, luck, typed$
DO
  INC turns
  luck = RND(1) + RECALL("luck")
  IF PAD(0) = 16 THEN INPUT typed$: PRINT typed$
  IF PAD(0) = 32 THEN turns = 1 / 0
  IF PAD(0) = 64 THEN END
  VSYNC
LOOP
)";

void converse(std::string_view input, Care) {
    static const auto kCompiled = compileProgram("served.bas", kProgram).program;
    constexpr std::string_view kLook = R"({"do": "read"})";
    lab::Server server(kCompiled);
    Texts lines = split(input, "\n");
    lines.resize(std::min(lines.size(), kMostLines));
    for (const std::string& line : lines) {
        const auto request = lab::parseRequest(line);
        const auto* known = std::get_if<lab::Request>(&request);
        if (known != nullptr && known->frames > kMostFrames) continue;

        const std::string before = server.answer(kLook);
        const std::string answer = server.answer(line);
        expect(answer.find('\n') == std::string::npos, "an answer is one line");
        const auto parsed = lab::parseJson(answer);
        const auto* object = std::get_if<lab::Reading>(&parsed);
        expect(object != nullptr && object->kind == lab::Reading::Kind::Object,
               "an answer is an object in JSON");
        if (object->has("error"))
            expect(server.answer(kLook) == before, "a refused request changes nothing");
    }
}

Texts seeds() {
    return {R"({"do": "reset", "seed": 7, "stored": {"luck": 0.5, "name": "Ann"}}
{"do": "step", "buttons": ["left", "up"], "buttons2": ["a"], "frames": 3}
{"do": "copy"}
{"do": "step", "buttons": ["b"], "probes": ["values.pads", "actors.*.tile"]}
{"do": "restore", "copy": 1}
{"do": "forget", "copy": 1})",
            R"({"do": "reset", "probes": ["values"]}
{"do": "step", "buttons": ["a"]}
{"do": "step", "keys": "caf\u00e9 \"\\\n", "frames": 2}
{"do": "step", "buttons": ["start"]}
{"do": "read", "probes": []})"};
}

Texts dictionary() {
    return split(
        R"("do"|"reset"|"step"|"read"|"copy"|"restore"|"forget"|"seed"|"stored"|"buttons"|)"
        R"("keys"|"frames"|"probes"|"*"|.|null|true|[[[[|{"a":|-1|1e308|1e999|4294967296|)"
        "\\u0000|\\ud800|\\ud83d\\ude00|\xFF|\xEF\xBB\xBF|\r",
        "|");
}

}  // namespace

const Target kServe = {"serve", converse, seeds, dictionary};

}  // namespace nova::fuzz
