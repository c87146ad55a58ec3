#include "search/death.h"

#include <algorithm>
#include <ranges>

#include "debug/game_probes.h"

namespace nova::search {
namespace {

namespace phase = debug::phase;

bool isOutsideGame(const std::string& name) {
    return name == phase::kOver || name == phase::kTitle || name == phase::kDemo;
}

}  // namespace

std::optional<Death> latestDeath(const std::deque<debug::Mark>& marks, std::uint32_t now) {
    std::optional<Death> death;
    for (const debug::Mark& mark : std::views::reverse(marks)) {
        if (mark.kind != debug::Mark::Kind::Phase || mark.frame > now) continue;
        if (death && mark.from == phase::kDying) {
            death->lifeBegan = mark.frame;
            break;
        }
        if (!death && mark.to == phase::kDying) death = {.frame = mark.frame};
        if (isOutsideGame(mark.from) && !isOutsideGame(mark.to)) break;
    }
    return death;
}

LastMoments::LastMoments(const debug::Timeline& timeline, Death death)
    : inputs_(timeline.inputs()), deathFrame_(death.frame) {
    // The first frame's input may bring stored numbers, so it is always kept.
    const std::uint32_t wanted = std::max({1U, death.lifeBegan, timeline.firstFrame(),
                                           death.frame - std::min(death.frame, kMostFrames)});
    copies_.push_back(timeline.copyBefore(death.frame - 1));
    while (copies_.back().frame() > wanted) {
        const Console& earlier = timeline.copyBefore(copies_.back().frame() - 1);
        if (earlier.vm().program() != copies_.back().vm().program()) break;
        copies_.push_back(earlier);
    }
    firstFrame_ = std::max(wanted, copies_.back().frame());
    inputs_.trim(0, deathFrame_);
}

const Console& LastMoments::copyBefore(std::uint32_t frame) const {
    const auto found =
        std::ranges::find_if(copies_, [&](const Console& copy) { return copy.frame() <= frame; });
    return found == copies_.end() ? copies_.back() : *found;
}

}  // namespace nova::search
