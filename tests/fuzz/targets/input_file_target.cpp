// An input is an input file of `nova run`. It is played to the Ready prompt.

#include <algorithm>

#include "cli/input_script.h"
#include "fuzz/targets/material.h"
#include "fuzz/targets/oracles.h"

namespace nova::fuzz {
namespace {

constexpr std::uint32_t kFrames = 12;

/// The first frames, and then all the rest as one.
std::optional<std::vector<Input>> inputsOf(std::string_view file) {
    cli::InputScript script;
    if (const std::optional<Diagnostic> problem = script.read("input.txt", file)) {
        expectReadable({*problem});
        return std::nullopt;
    }
    std::vector<Input> inputs;
    for (std::uint32_t frame = 1; frame < kFrames; ++frame)
        inputs.push_back(script.inputFor(frame));
    inputs.push_back(script.inputFor(0xFFFF'FFFF));
    expect(script.isFinished() && !script.hasMoreTyping(), "an input file comes to an end");
    return inputs;
}

void readAndPlay(std::string_view input, Care care) {
    const std::optional<std::vector<Input>> inputs = inputsOf(input);
    if (!inputs) return;
    if (std::ranges::all_of(input, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); })) {
        std::string fromWindows = "\xEF\xBB\xBF";
        for (const std::string& line : split(input, "\n")) fromWindows += line + "\r\n";
        expect(inputsOf(fromWindows) == inputs, "a byte order mark and CR LF change nothing");
    }
    if (care == Care::Quick) return;
    Console console({.speed = Speed::Original});
    for (const Input& each : *inputs) console.step(each);
}

Texts seeds() {
    Texts all = {
        "1 type 10 GET A:?A;PAD(0):GOTO 10\\nRUN\\n\n3 up a\n4 swipe left\n5 -\n"
        "6 type \\x03\\x1e\\\\\xC3\xA9\\n # and back"};
    for (const std::string& example : examplesInDocs("text")) {
        if (inputsOf(example)) all.push_back(example);
    }
    return all;
}

Texts dictionary() {
    return split(
        "\n1 |\n2 type |\n3 swipe |up|left|down|right|start| a b| -|#|\\n|\\\\|\\x03|\\x1e|\\xFF|"
        "4294967295|4294967296|\r\n|\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF|\xE2\x80\x9C|\xF0\x9F\x98\x80",
        "|");
}

}  // namespace

const Target kInputFile = {"input", readAndPlay, seeds, dictionary};

}  // namespace nova::fuzz
