#pragma once

#include <array>
#include <cstdint>
#include <numbers>

#include "audio/registers.h"

// Plain arithmetic only: a platform's libm may round differently, and sound must match everywhere.
namespace nova::audio {

inline constexpr double kPi = std::numbers::pi;

/// Good to about 1e-9 for angles up to a million radians. BASIC's portable::sin cannot stand in:
/// audio may not import lang, and the two differ in their last digits, which could change samples.
[[nodiscard]] constexpr double sine(double radians) {
    const auto halfTurns = static_cast<std::int64_t>((radians / kPi) + (radians < 0 ? -0.5 : 0.5));
    const double x = radians - (static_cast<double>(halfTurns) * kPi);
    double series = 1;
    for (int n = 15; n > 1; n -= 2) series = 1 - (series * x * x / (n * (n - 1)));
    return halfTurns % 2 == 0 ? x * series : -x * series;
}

/// The frequency word of a MIDI note. It has 16 bits, so notes from 107 up wrap round.
[[nodiscard]] constexpr int noteFrequency(std::uint8_t note) {
    constexpr std::array<double, 12> kSemitonesAboveA{1.0,
                                                      1.0594630943592953,
                                                      1.122462048309373,
                                                      1.189207115002721,
                                                      1.2599210498948732,
                                                      1.3348398541700344,
                                                      std::numbers::sqrt2,
                                                      1.4983070768766815,
                                                      1.5874010519681994,
                                                      1.681792830507429,
                                                      1.7817974362806785,
                                                      1.887748625363387};
    constexpr double kLowestAHz = 440.0 / 64;  // MIDI note -3
    const int steps = note + 3;
    const double hertz = kLowestAHz * (1 << (steps / 12)) * kSemitonesAboveA[steps % 12];
    return static_cast<int>(static_cast<std::uint64_t>(hertz * (1 << 24) / kClockHz) & 0xFFFF);
}

}  // namespace nova::audio
