#include "host/rewind.h"

#include <algorithm>

namespace nova::host {
namespace {

constexpr std::uint32_t kFramesPerTick = 2;

}  // namespace

void Rewind::tick(debug::Session& session) {
    goal_ -= std::min(kFramesPerTick, goal_ - std::min(goal_, session.timeline().firstFrame()));
    if (!session.isWorking()) session.seek(goal_);
    session.tick({});
}

void Rewind::finish(debug::Session& session) const {
    if (resumes_) {
        session.playOnArrival();
    } else {
        session.tick({});
    }
}

}  // namespace nova::host
