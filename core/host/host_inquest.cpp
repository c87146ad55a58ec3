// The part of Host that answers "Why did I die?", and lets the player try the way out.

#include <memory>
#include <optional>
#include <utility>

#include "debug/game_probes.h"
#include "host/host.h"

namespace nova::host {
namespace {

/// For so long after the death that he tried to escape, the player can still take the try back.
constexpr std::uint32_t kFramesOfWayBack = 60 * 60;

bool namesPlayer(const debug::ProbePath& path) {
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
        isKnownDeathOwn_ = debug::playerOf(probes)["player"].toJson() != "0";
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
    if (!escapeTry_) escapeTry_ = std::make_unique<EscapeTry>(session_->settledConsole());
    escapeTry_->firstFrame = search.escape()->partingFrame;
    escapeTry_->deathFrame = search.past().deathFrame();
    escapeTry_->isWaiting = true;
    inquest_.reset();
    session_->takeOver();
    session_->seek(escapeTry_->firstFrame);
}

/// The last chance lasts one frame, so the game waits there for the player's move.
void Host::followEscapeTry(const Input& input) {
    if (console().frame() > escapeTry_->deathFrame + kFramesOfWayBack) {
        escapeTry_.reset();
    } else if (escapeTry_->isWaiting && !session_->isWorking()) {
        const bool isStillThere =
            session_->isPaused() && console().frame() == escapeTry_->firstFrame;
        if (isStillThere && steers(input)) session_->play();
        escapeTry_->isWaiting = isStillThere && !steers(input);
    }
}

Host::EscapeTryStage Host::escapeTryStage() const {
    if (!escapeTry_) return EscapeTryStage::None;
    if (escapeTry_->isWaiting) return EscapeTryStage::Waiting;
    const std::uint32_t frame = console().frame();
    const std::optional<search::Death> death = latestDeath();
    const bool isUnderWay = frame >= escapeTry_->firstFrame &&
                            frame < escapeTry_->deathFrame + search::Escape::kFramesLived &&
                            !(death && death->frame > escapeTry_->firstFrame);
    return isUnderWay ? EscapeTryStage::Running : EscapeTryStage::Over;
}

void Host::undoEscapeTry() {
    if (!escapeTry_) return;
    auto session = std::make_unique<debug::Session>(std::move(escapeTry_->wayBack));
    session->setStoredNumbers(session_->storedNumbers());
    session->setStoredStrings(session_->storedStrings());
    session->noteHelp(Help::BeforeFrame);
    replaceSession(std::move(session));
}

}  // namespace nova::host
