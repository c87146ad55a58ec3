// The part of Host that answers "Why did I die?", and lets the player try the way out.

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "host/host.h"

namespace nova::host {
namespace {

/// For so long after the death that he tried to escape, the player can still take the try back.
constexpr std::uint32_t kFramesOfWayBack = 60 * 60;

bool namesPlayer(const std::vector<std::string>& path) {
    return path.back() == "player";
}

bool steers(const Input& input) {
    constexpr int kDirections = button::kUp | button::kLeft | button::kDown | button::kRight;
    const int held = input.keyButtons | input.padButtons | input.swipeButtons | input.second.held();
    return (held & kDirections) != 0;
}

}  // namespace

std::optional<search::Death> Host::latestDeath() const {
    const auto death = search::latestDeath(session_->marks(), console().frame());
    const debug::Timeline& timeline = session_->timeline();
    if (!death || death->frame <= timeline.firstFrame()) return std::nullopt;
    if (std::exchange(knownDeathFrame_, death->frame) != death->frame) {
        const debug::Reading probes =
            debug::ProbeReader(namesPlayer).read(timeline.copyBefore(death->frame));
        isKnownDeathOwn_ = search::playerOf(probes)["player"].toJson() != "0";
    }
    return isKnownDeathOwn_ ? death : std::nullopt;
}

void Host::openInquest() {
    const std::optional<search::Death> death = latestDeath();
    if (!death) return;
    session_->noteHelp(Help::BeforeFrame);
    inquest_ =
        std::make_unique<Inquest>(search::LastMoments(session_->timeline(), *death), console());
}

void Host::tryEscape() {
    if (!inquest_ || inquest_->stage() == Inquest::Stage::Searching) return;
    const search::EscapeSearch& search = inquest_->search();
    if (!search.escape()) return;
    // A second try has the same way back as the first.
    if (!trial_) trial_ = std::make_unique<Trial>(session_->settledConsole());
    trial_->firstFrame = search.escape()->partingFrame;
    trial_->deathFrame = search.past().deathFrame();
    trial_->isWaiting = true;
    inquest_.reset();
    session_->takeOver();
    session_->seek(trial_->firstFrame);
}

/// The last chance lasts one frame, so the game waits there for the player's move.
void Host::followTrial(const Input& input) {
    if (console().frame() > trial_->deathFrame + kFramesOfWayBack) {
        trial_.reset();
    } else if (trial_->isWaiting && !session_->isWorking()) {
        const bool isStillThere = session_->isPaused() && console().frame() == trial_->firstFrame;
        if (isStillThere && steers(input)) session_->play();
        trial_->isWaiting = isStillThere && !steers(input);
    }
}

Host::TrialStage Host::trialStage() const {
    if (!trial_) return TrialStage::None;
    if (trial_->isWaiting) return TrialStage::Waiting;
    const std::uint32_t frame = console().frame();
    const std::optional<search::Death> death = latestDeath();
    const bool isUnderWay = frame >= trial_->firstFrame &&
                            frame < trial_->deathFrame + search::Escape::kFramesLived &&
                            !(death && death->frame > trial_->firstFrame);
    return isUnderWay ? TrialStage::Running : TrialStage::Over;
}

void Host::undoTrial() {
    if (!trial_) return;
    auto session = std::make_unique<debug::Session>(std::move(trial_->wayBack));
    session->setStoredNumbers(session_->storedNumbers());
    session->setStoredStrings(session_->storedStrings());
    session->noteHelp(Help::BeforeFrame);
    replaceSession(std::move(session));
}

}  // namespace nova::host
