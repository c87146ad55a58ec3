#pragma once

#include <string>
#include <vector>

#include "console/save/replay.h"
#include "console/save/save.h"
#include "support/machine.h"

namespace nova::test {

inline const std::vector<std::string> kGames = {"pacman", "arcade", "dash", "labyrinth"};

inline Console loaded(const std::string& bytes) {
    save::Loaded<Console> result = save::readSave(bytes);
    REQUIRE_MESSAGE(result.value.has_value(), result.problem);
    return std::move(*result.value);
}

/// Presses Start now and then, and otherwise wanders.
inline Input wanderingInput(std::uint32_t frame) {
    if (frame % 500 == 40) return {.padButtons = button::kStart};
    const std::uint32_t mixed = (frame / 19) * 2654435761U;
    return {.padButtons = static_cast<std::uint8_t>(1U << (mixed >> 30))};
}

/// Compares what the two have just done, without going through the save format.
inline void requireSameFrame(const Console& a, const Console& b) {
    REQUIRE(a.frame() == b.frame());
    REQUIRE(a.status() == b.status());
    REQUIRE(a.printed() == b.printed());
    REQUIRE(a.vm().spent() == b.vm().spent());
    REQUIRE(a.storeRequests() == b.storeRequests());
    REQUIRE(a.video() == b.video());
    std::string writesOfA;
    std::string writesOfB;
    for (const auto& [console, text] : {std::pair(&a, &writesOfA), std::pair(&b, &writesOfB)}) {
        for (const auto& write : console->sound().registers().writes()) {
            *text += std::to_string(write.index) + "=" + std::to_string(write.value) + " ";
        }
    }
    REQUIRE(writesOfA == writesOfB);
}

}  // namespace nova::test
