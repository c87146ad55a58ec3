#include "host/inquest.h"

#include <algorithm>
#include <utility>

#include "debug/game_probes.h"

namespace nova::host {
namespace {

constexpr std::int64_t kEffortOfSlice = 50'000;

bool isPosition(const debug::ProbePath& path) {
    return path.size() == 3 && path[2] == "pos";
}

void extend(Inquest::Trail& trail, const debug::Reading& probes, const std::string& actor) {
    const debug::Reading& position = probes["actors"][actor]["pos"];
    if (!position.at(1).isNull()) trail.push_back(search::pointOf(position));
}

}  // namespace

Inquest::Inquest(search::LastMoments past, const Console& present)
    : search_(std::move(past)),
      positions_(isPosition),
      still_(std::make_unique<Console>(present)) {}

std::uint32_t Inquest::momentFrame() const {
    return search_.escape() ? search_.escape()->partingFrame : search_.past().deathFrame();
}

std::uint32_t Inquest::safeFrame() const {
    return search_.past().deathFrame() + search::Escape::kFramesLived;
}

void Inquest::advance(int sampleRate) {
    sound_.clearSamples();
    if (stage_ == Stage::Watching) {
        film_->step(search_.escape()->inputs.at(film_->frame() + 1));
        if (sampleRate != 0) sound_.render(*film_, sampleRate);
        if (film_->frame() < safeFrame()) return;
        film_.reset();
        stage_ = Stage::Answered;
    }
    const std::int64_t limit = search_.effort() + kEffortOfSlice;
    while (!search_.isDone() && search_.effort() < limit) search_.advance();
    for (std::int64_t effort = search_.effort(); stage_ == Stage::Searching && effort < limit;)
        effort += trace();
}

std::int64_t Inquest::trace() {
    return hasTracedWayTaken_ ? traceWayOut() : traceWayTaken();
}

std::int64_t Inquest::traceWayTaken() {
    const search::LastMoments& past = search_.past();
    const std::uint32_t first =
        momentFrame() - std::min(kRunUpFrames, momentFrame() - past.firstFrame());
    if (!tracer_) tracer_ = std::make_unique<Console>(past.copyBefore(first));
    const std::uint32_t frame = tracer_->frame();
    if (frame >= first) {
        const debug::Reading probes = positions_.readInPlace(*tracer_);
        extend(wayTaken_, probes, debug::playerOf(search_.probesAtDeath()).name);
        extend(catchersWay_, probes, debug::Catch::of(search_.probesAtDeath()).actor);
    }
    if (frame == first) runUp_ = std::make_unique<Console>(*tracer_);
    if (frame == momentFrame()) moment_ = std::make_unique<Console>(*tracer_);
    if (frame < past.deathFrame()) return search::playFrame(*tracer_, past.inputs().at(frame + 1));
    hasTracedWayTaken_ = true;
    *tracer_ = *moment_;
    return 0;
}

std::int64_t Inquest::traceWayOut() {
    if (!search_.escape() || tracer_->frame() == safeFrame()) {
        tracer_.reset();
        still_ = std::move(moment_);
        stage_ = Stage::Answered;
        return 0;
    }
    extend(wayOut_, positions_.readInPlace(*tracer_),
           debug::playerOf(search_.probesAtDeath()).name);
    return search::playFrame(*tracer_, search_.escape()->inputs.at(tracer_->frame() + 1));
}

void Inquest::watch() {
    if (stage_ == Stage::Searching || !search_.escape()) return;
    film_ = std::make_unique<Console>(*runUp_);
    sound_.forgetConsole();
    stage_ = Stage::Watching;
}

}  // namespace nova::host
