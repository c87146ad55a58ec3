#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// The fuzz targets. libFuzzer drives them for scripts/fuzz, and a seeded mutator for the tests.
namespace nova::fuzz {

/// The oracles that save and compare whole consoles take far longer than the run that they check.
enum class Care : std::uint8_t { Quick, Thorough };

using Texts = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Takes any bytes. It throws BrokenPromise if the console misbehaves short of crashing.
    void (*run)(std::string_view input, Care care);
    /// Inputs to start from, which are made from the project's own files.
    Texts (*seeds)();
    /// Pieces worth inserting.
    Texts (*dictionary)();
    /// How many inputs the tests give it. A target that is slow takes fewer.
    int inputsInTests = 100;
};

extern const Target kNumbered;
extern const Target kStructured;
extern const Target kSwap;
extern const Target kMusic;
extern const Target kProbes;
extern const Target kSave;
extern const Target kDevices;
extern const Target kReplay;
extern const Target kInputFile;
extern const Target kServe;
extern const Target kMaze;
extern const Target kGhosts;

inline const std::vector<const Target*> kTargets = {&kNumbered,  &kStructured, &kSwap,    &kMusic,
                                                    &kProbes,    &kSave,       &kDevices, &kReplay,
                                                    &kInputFile, &kServe,      &kMaze,    &kGhosts};

struct BrokenPromise : std::logic_error {
    using std::logic_error::logic_error;
};

inline void expect(bool isKept, std::string_view promise) {
    if (!isKept) throw BrokenPromise("It should be that " + std::string(promise) + ".");
}

/// Never empty.
inline Texts split(std::string_view text, std::string_view separator) {
    Texts parts;
    for (std::size_t end = 0; end != std::string_view::npos;) {
        end = text.find(separator);
        parts.emplace_back(text.substr(0, end));
        if (end != std::string_view::npos) text.remove_prefix(end + separator.size());
    }
    return parts;
}

}  // namespace nova::fuzz
