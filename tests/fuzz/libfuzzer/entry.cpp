// Joins the targets to libFuzzer, which passes over options that start with two dashes:
//
//     fuzzer --list                          names the targets
//     fuzzer --target=NAME --prepare=FOLDER  writes FOLDER/seeds/ and FOLDER/dictionary
//     fuzzer --target=NAME [OPTION | FILE | FOLDER]...

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <optional>

#include "console/save/checksum.h"
#include "fuzz/targets/target.h"

namespace nova::fuzz {
namespace {

const Target* chosen = nullptr;

std::optional<std::string_view> option(std::span<char*> arguments, std::string_view prefix) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(prefix)) return argument.substr(prefix.size());
    }
    return std::nullopt;
}

void prepare(const Target& target, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder / "seeds");
    int count = 0;
    for (const std::string& seed : target.seeds()) {
        std::ofstream(folder / "seeds" / std::to_string(++count), std::ios::binary) << seed;
    }
    std::ofstream dictionary(folder / "dictionary");
    dictionary << std::hex << std::setfill('0');
    for (const std::string& word : target.dictionary()) {
        dictionary << '"';
        for (const char c : word) dictionary << "\\x" << std::setw(2) << (c & 0xFF);
        dictionary << "\"\n";
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's
extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
    const std::span arguments(*values, static_cast<std::size_t>(*count));
    for (const Target* target : kTargets) {
        if (option(arguments, "--list")) std::cout << target->name << '\n';
        if (option(arguments, "--target=") == target->name) chosen = target;
    }
    if (option(arguments, "--list")) std::exit(0);
    if (chosen == nullptr) {
        std::cerr << "There is no such target. --list names them.\n";
        std::exit(2);
    }
    if (const auto folder = option(arguments, "--prepare=")) {
        prepare(*chosen, *folder);
        std::exit(0);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    // The input decides, so that a finding can be repeated.
    constexpr std::uint32_t kRunsForEachThorough = 8;
    const std::string_view input(bytes, size);
    chosen->run(input,
                save::crc32(input) % kRunsForEachThorough == 0 ? Care::Thorough : Care::Quick);
    return 0;
}

}  // namespace nova::fuzz
