#include "audio/envelope.h"

#include <array>

namespace nova::audio {
namespace {

constexpr std::array<int, 16> kCyclesPerStep{9,   32,  63,   95,   149,  220,   267,   313,
                                             392, 977, 1954, 3126, 3907, 11720, 19532, 31251};
constexpr int kRateCounterMask = 0x7FFF;

/// The chip imitates an exponential fall by taking more periods over each lower step.
int periodsPerFall(int level) {
    if (level > 93) return 1;
    if (level > 54) return 2;
    if (level > 26) return 4;
    if (level > 14) return 8;
    return level > 6 ? 16 : 30;
}

}  // namespace

void Envelope::setRates(std::uint8_t attackDecay, std::uint8_t sustainRelease) {
    attackDecay_ = attackDecay;
    sustainRelease_ = sustainRelease;
}

void Envelope::setGate(bool gate) {
    if (!gate) {
        phase_ = Phase::Release;
    } else if (phase_ == Phase::Release) {
        phase_ = Phase::Attack;
    }
}

void Envelope::setGateHard(bool gate) {
    rateCounter_ = 0;
    phase_ = gate ? Phase::Attack : Phase::Release;
    if (gate) level_ = 0;
}

void Envelope::clock(int cycles) {
    for (;;) {
        // The counter is compared for equality: once past a shortened period, it must wrap round.
        const int untilStep = ((period() - rateCounter_ - 1) & kRateCounterMask) + 1;
        if (cycles < untilStep) {
            rateCounter_ = (rateCounter_ + cycles) & kRateCounterMask;
            return;
        }
        cycles -= untilStep;
        rateCounter_ = 0;
        if (holding()) {
            rateCounter_ = cycles % period();
            return;
        }
        step();
    }
}

int Envelope::period() const {
    if (phase_ == Phase::Attack) return kCyclesPerStep[attackDecay_ >> 4];
    return kCyclesPerStep[(phase_ == Phase::Release ? sustainRelease_ : attackDecay_) & 15];
}

bool Envelope::holding() const {
    return silent() || (phase_ == Phase::DecaySustain && level_ == 17 * (sustainRelease_ >> 4));
}

void Envelope::step() {
    if (phase_ == Phase::Attack) {
        stretchCounter_ = 0;
        if (level_ < kMaxLevel) ++level_;
        if (level_ == kMaxLevel) phase_ = Phase::DecaySustain;
    } else if (++stretchCounter_ >= periodsPerFall(level_)) {
        stretchCounter_ = 0;
        --level_;
    }
}

}  // namespace nova::audio
