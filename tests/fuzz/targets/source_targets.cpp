// An input is parts between form feeds: the program, the keys to type, and any files to include.

#include <numeric>

#include "fuzz/targets/material.h"
#include "fuzz/targets/oracles.h"

namespace nova::fuzz {
namespace {

constexpr std::size_t kFirstInclude = 2;

void compileAndRun(SourceForm form, std::string_view input, Care care) {
    Texts parts = split(input, "\f");
    parts.resize(std::max(parts.size(), kFirstInclude));
    // Any name finds some part, so that mutations can make chains and rings of includes.
    const FileReader readFile = [&parts](const std::string& path) -> std::optional<std::string> {
        if (parts.size() == kFirstInclude) return std::nullopt;
        const std::size_t sum = std::accumulate(path.begin(), path.end(), std::size_t{0});
        return parts[kFirstInclude + (sum % (parts.size() - kFirstInclude))];
    };
    const Compilation compiled = compileProgram("main.bas", parts[0], readFile);
    expectReadable(compiled.diagnostics);
    expect(compiled.program || compiled.hasErrors(), "a program that cannot start says why");
    if (!compiled.program || compiled.program->form != form) return;

    // The slow speed ends frames, and so makes saves, in the middle of everything.
    const Speed speed = input.size() % 4 == 0 ? Speed::Full : Speed::Original;
    exercise(Console(compiled.program, {.speed = speed, .hasPrompt = true}), parts[1], care);
}

Texts numberedSeeds() {
    const Texts typing = {"", "12\r3,4\rADA\r", "\x03PRINT I;A$\rCONT\rLIST\r",
                          "\00315 GOSUB 15\r20\rRUN\r\x03RETURN\rNEW\r",
                          "\003FOR I=1 TO 3:?I\rNEXT\r\x1e\x1e\x1d\x7f\x08\x01\x05\r"};
    Texts seeds = smallPrograms(SourceForm::Numbered);
    for (std::size_t i = 0; i < seeds.size(); ++i) seeds[i] += "\f" + typing[i % typing.size()];
    return seeds;
}

Texts structuredSeeds() {
    Texts seeds = smallPrograms(SourceForm::Structured);
    for (std::string& seed : seeds) {
        if (seed.find("INPUT") != std::string::npos) seed += "\f12\r3,4\rADA\r";
    }
    seeds.emplace_back("INCLUDE \"b\"\nGreet\f\fINCLUDE \"./x/../c\"\fSUB Greet\nPRINT 1\nEND SUB");
    return seeds;
}

}  // namespace

const Target kNumbered = {
    "numbered",
    [](std::string_view input, Care care) { compileAndRun(SourceForm::Numbered, input, care); },
    numberedSeeds, basicWords};

const Target kStructured = {
    "structured",
    [](std::string_view input, Care care) { compileAndRun(SourceForm::Structured, input, care); },
    structuredSeeds, basicWords};

}  // namespace nova::fuzz
