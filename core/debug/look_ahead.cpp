#include "debug/look_ahead.h"

#include "debug/allowance.h"
#include "debug/game_probes.h"

namespace nova::debug {
namespace {

bool isNeeded(const ProbePath& path) {
    return path.size() == 3 ? path[2] == "pos" : path.size() == 2 && path[1] == "phase";
}

}  // namespace

LookAhead::LookAhead() : positions_(isNeeded) {}

void LookAhead::update(const Console& present, const Input& held) {
    if (held != held_) forget();
    if (!ahead_) {
        ahead_ = std::make_unique<Console>(present);
        held_ = held;
        phase_ = phaseOf(positions_.readInPlace(*ahead_));
    }
    for (Allowance allowance(Allowance::kLookAhead);
         frames_.size() < kFrames && !allowance.isSpent();) {
        if (!isMidFrame_) ahead_->beginFrame(held_);
        isMidFrame_ = !allowance.runFrame(*ahead_);
        if (isMidFrame_) return;
        ahead_->finishFrame();
        frames_.push_back(positions_.readInPlace(*ahead_));
        allowance.spend(positions_.effort());
    }
}

void LookAhead::noteFrame(Input input) {
    input.help = held_.help;  // slow motion brings it in every frame, and only the first matters
    if (input != held_ || frames_.empty()) {
        forget();
        return;
    }
    phase_ = phaseOf(frames_.front());
    frames_.pop_front();
}

void LookAhead::forget() {
    ahead_.reset();
    isMidFrame_ = false;
    frames_.clear();
}

std::vector<LookAhead::Point> LookAhead::pathOf(const std::string& actor) const {
    std::vector<Point> path;
    for (const Reading& frame : frames_) {
        const Reading& position = frame["actors"][actor]["pos"];
        if (phaseOf(frame) != phase_ || position.at(1).isNull()) break;
        path.push_back({.x = static_cast<float>(position.at(0).number),
                        .y = static_cast<float>(position.at(1).number)});
    }
    return path;
}

}  // namespace nova::debug
