#pragma once

#include <string>
#include <vector>

#include "audio/sound.h"

namespace nova::test {

/// Takes the place of a save's archive, and keeps only the texts.
struct TextCollector {
    static bool isReading() { return false; }
    static bool isGood() { return true; }
    void text(const std::string& value, std::size_t /*longest*/) { texts.push_back(value); }
    static void whole(const auto&... /*field*/) {}
    static void real(const auto&... /*field*/) {}
    static void flag(bool /*field*/) {}
    static void byte(int /*field*/) {}
    static void bytes(const auto& /*field*/) {}
    static void require(bool /*condition*/) {}

    std::vector<std::string> texts;
};

/// All the MML that a voice holds, as a save would have it. Voices count from 1.
inline std::string musicText(audio::Sound sound, int voice) {
    TextCollector collector;
    sound.serialize(collector);
    return collector.texts.at(voice - 1);
}

}  // namespace nova::test
