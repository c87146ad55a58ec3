#pragma once

#include <cstdint>

namespace nova::audio {

/// A SID envelope generator, exact to the cycle.
class Envelope {
public:
    static constexpr int kMaxLevel = 255;

    void setRates(std::uint8_t attackDecay, std::uint8_t sustainRelease);
    void setGate(bool gate);
    /// Opens or closes the gate without the rate counter's delay. Opening starts from silence.
    void setGateHard(bool gate);

    void clock(int cycles);

    [[nodiscard]] int level() const { return level_; }
    /// True if the level is 0 and stays there until the gate rises.
    [[nodiscard]] bool silent() const { return level_ == 0 && phase_ != Phase::Attack; }

private:
    enum class Phase : std::uint8_t { Attack, DecaySustain, Release };

    [[nodiscard]] int period() const;
    [[nodiscard]] bool holding() const;
    void step();

    std::uint8_t attackDecay_ = 0;
    std::uint8_t sustainRelease_ = 0;
    Phase phase_ = Phase::Release;
    int level_ = 0;           // 8 bits
    int rateCounter_ = 0;     // 15 bits
    int stretchCounter_ = 0;  // periods since the level last fell
};

}  // namespace nova::audio
