// The blocks that a save has only if its program uses their device. An input is the start of each
// block of kTags, between separators. The rest comes from a save of a program that uses them all.

#include <array>

#include "cli/files.h"
#include "console/save/save.h"
#include "fuzz/targets/forgery.h"
#include "fuzz/targets/oracles.h"

namespace nova::fuzz {
namespace {

constexpr std::string_view kSeparator = "<|>";
constexpr std::array kTags = {"KEPT", "PADS", "TILE", "COPP", "XRAM", "BLIT"};

const Blocks& busyConsole() {
    static const Blocks kBlocks = [] {
        const std::string path = "tests/support/every_device.bas";
        Console console(compileProgram(path, cli::readFile(path).value()).program);
        for (int frame = 0; frame < 3; ++frame) console.step({.second = {.buttons = button::kA}});
        Blocks blocks = blocksOf(save::writeSave(console));
        for (const char* tag : kTags) expect(blocks.contains(tag), "every device is in use");
        return blocks;
    }();
    return kBlocks;
}

void loadAndRun(std::string_view input, Care care) {
    Blocks blocks = busyConsole();
    const Texts parts = split(input, kSeparator);
    for (std::size_t i = 0; i < parts.size() && i < kTags.size(); ++i)
        blocks[kTags[i]].replace(0, parts[i].size(), parts[i]);
    const save::Loaded<Console> loaded = save::readSave(fileOf("NOVASAVE", blocks));
    expect(loaded.value.has_value() == loaded.problem.empty(), "a refusal gives its reason");
    if (loaded.value) exercise(*loaded.value, "", care);
}

/// One for each block, with its registers and lists. What follows those is plain memory.
Texts seeds() {
    constexpr std::size_t kRegisterBytes = 120;
    Texts all;
    std::string before;
    for (const char* tag : kTags) {
        all.push_back(before + busyConsole().at(tag).substr(0, kRegisterBytes));
        before += kSeparator;
    }
    return all;
}

}  // namespace

const Target kDevices = {"devices", loadAndRun, seeds, [] { return kSave.dictionary(); }, 30};

}  // namespace nova::fuzz
