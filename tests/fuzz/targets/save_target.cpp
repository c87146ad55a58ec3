// An input that starts as a save does is one, and has its checksum mended. Any other is the
// unpacked blocks of kTags between separators, and then changes to a blank screen's block.

#include <array>

#include "console/save/save.h"
#include "fuzz/targets/forgery.h"
#include "fuzz/targets/material.h"
#include "fuzz/targets/oracles.h"

namespace nova::fuzz {
namespace {

constexpr std::string_view kSignature = "NOVASAVE";
constexpr std::string_view kSeparator = "<|>";
constexpr std::array kTags = {"SRCE", "VARS", "CONS", "SOUN"};
constexpr const char* kKeys =
    "1\r\x03"
    "CONT\rNEXT\rRETURN\rLIST\r";

/// Each three bytes are an offset and a value. A negative offset counts from the end, since the
/// registers lie on either side of the pixels.
void patch(std::string& block, std::string_view changes) {
    for (; changes.size() >= 3; changes.remove_prefix(3)) {
        const int offset = (static_cast<std::int8_t>(changes[1]) * 256) + (changes[0] & 0xFF);
        block[(block.size() + offset) % block.size()] = changes[2];
    }
    block.resize(2 * block.size());  // enough for any other shape of screen
}

std::string saveFrom(std::string_view input) {
    if (input.starts_with(kSignature)) return resealed(std::string(input));
    static const Blocks kBlank = blocksOf(save::writeSave(Console()));
    Blocks blocks = kBlank;
    const Texts parts = split(input, kSeparator);
    for (std::size_t i = 0; i < parts.size() && i < kTags.size(); ++i) blocks[kTags[i]] = parts[i];
    if (parts.size() > kTags.size()) patch(blocks["VIDE"], parts.back());
    return fileOf(kSignature, blocks);
}

void loadAndRun(std::string_view input, Care care) {
    const save::Loaded<Console> loaded = save::readSave(saveFrom(input));
    expect(loaded.value.has_value() == loaded.problem.empty(), "a refusal gives its reason");
    if (loaded.value) exercise(*loaded.value, kKeys, care);
}

/// Programs caught in the act, at the slow speed so that most have calls and loops open.
Texts seeds() {
    constexpr std::size_t kLongestProgram = 1500;
    const std::string changes("\4\0\1\x08\0\2\xF0\xFF\1\x40\xFF\x81", 12);
    Texts all = {save::writeSave(Console())};
    for (const SourceForm form : {SourceForm::Numbered, SourceForm::Structured}) {
        const Texts programs = smallPrograms(form);
        for (std::size_t i = 0; i < programs.size(); ++i) {
            const auto program = compileProgram("a", programs[i]).program;
            if (!program || programs[i].size() > kLongestProgram) continue;
            Console console(program, {.speed = Speed::Original, .hasPrompt = i % 2 == 0});
            console.step();
            // Those that have ended are much alike.
            if (console.vm().state() > Vm::State::AwaitingLine && i % 7 != 0) continue;
            console.step({.keys = i % 4 == 0 ? "\x03?1\rAB" : "C"});
            Blocks blocks = blocksOf(save::writeSave(console));
            std::string& seed = all.emplace_back();
            for (const char* tag : kTags) seed.append(blocks[tag]).append(kSeparator);
            if (i % 3 == 0) seed += changes;
        }
    }
    return all;
}

Texts dictionary() {
    Texts all = {std::string(kSeparator)};
    for (const std::size_t value : {0U, 1U, 2U, 3U, 4U, 255U, 256U, 4096U, 0x8000U, 0x10000U,
                                    0x3F80'0000U, 0x7EFF'FFFFU, 0x7FFF'FFFFU, 0xFFFF'FFFFU}) {
        all.push_back(word(value));
    }
    return all;
}

}  // namespace

const Target kSave = {"save", loadAndRun, seeds, dictionary};

}  // namespace nova::fuzz
