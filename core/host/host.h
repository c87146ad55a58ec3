#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/warning_reader.h"
#include "debug/session.h"
#include "host/held_source.h"
#include "host/inquest.h"
#include "host/meters.h"
#include "host/rewind.h"
#include "host/sound_renderer.h"

namespace nova::host {

/// The program and the options with which to switch a console on.
struct Setup {
    std::map<std::string, std::string> files;  // bytes by path
    std::string mainFile;                      // empty for the bare prompt
    ConsoleOptions options;
    float lesson = 0;  // what RECALL("lesson") gives, unless it is 0

    [[nodiscard]] Compilation compile() const;
};

/// Why a program cannot start.
struct BootRefusal {
    Diagnostic fault;
    std::vector<std::string> missingFiles;
};

/// A mouse or a finger as a page sees it: in shares of the picture without its border, from 0 at
/// the left or top to 1 at the right or bottom.
struct PagePointer {
    double across = 0;
    double down = 0;
    bool isPressed = false;
};

/// A console, and the things beside it that are never part of its state. It always runs in a debug
/// session, so that the timeline is already there when the debugger opens.
class Host {
public:
    /// Replaces the console, unless the program is refused.
    [[nodiscard]] std::optional<BootRefusal> boot(Setup setup);
    /// Goes on from a save, or plays a replay. Gives the reason if the file is refused, and then
    /// nothing has changed. The visitor's stored numbers stay as they were.
    [[nodiscard]] std::optional<std::string> open(std::string_view bytes, bool isHelped);
    /// The state after the last whole frame, as a file.
    [[nodiscard]] std::string save() const;
    /// The save for Continue. If the run has hit an error or an endless loop, it is of the last
    /// frame before that, so that the code can still be mended.
    [[nodiscard]] std::string saveToContinue() const;
    /// The run so far, as a file.
    [[nodiscard]] std::string replay() const;
    /// The visitor's numbers for this program, which RECALL gives from the next frame on.
    void setStoredNumbers(StoredNumbers numbers);
    /// The same for RECALL$.
    void setStoredStrings(StoredStrings strings) { session_->setStoredStrings(std::move(strings)); }

    // These two hold for every tick until they are set again, even in another program.

    /// Nothing while there is no finger or mouse. One that is outside the picture counts only while
    /// it is pressed, and is then at the nearest edge.
    void setPointer(std::optional<PagePointer> pointer) { pointer_ = pointer; }
    /// What each player's keys are called, in UTF-8.
    void setKeyNames(KeyNames::List first, KeyNames::List second = KeyNames().secondList());

    /// A sixtieth of a second goes by. A `speakerRate` of 0 means that nobody is listening.
    void tick(const Input& input, int speakerRate);
    /// Runs one frame in silence, whatever the speed and even if the debugger has paused. It runs
    /// the whole frame, however long that takes, and bars the game from setting a record. False if
    /// a breakpoint or the end of a replay has stopped the run.
    [[nodiscard]] bool stepFrame(const Input& input);
    /// Goes from any slower speed to the normal one, or else to half.
    void toggleSlowMotion();
    void paste(std::string_view text);
    /// Puts changed code under the run, unless it has a fault.
    [[nodiscard]] debug::SwapReport swapCode(const Compilation& compiled);
    void setSpeed(Speed speed);
    /// While it is set, ticks go back in time.
    void setRewinding(bool isRewinding);
    /// True while the console is only on its way to the frame that a rewind is to show.
    [[nodiscard]] bool isBetweenPictures() const {
        return session_->isWorking() && (rewind_ || !session_->isPaused());
    }

    // "Why did I die?" (host_inquest.cpp)

    enum class EscapeTryStage : std::uint8_t { None, Waiting, Running, Over };

    /// The death that can be asked about. There is none if the actor's `player` is 0, since no
    /// person was steering it.
    [[nodiscard]] std::optional<search::Death> latestDeath() const;
    /// Starts to search for an escape from that death, which bars the game from setting a record.
    /// The inquest lasts until it is closed, or the game goes on.
    void openInquest();
    void closeInquest() { inquest_.reset(); }
    [[nodiscard]] Inquest* inquest() { return inquest_.get(); }
    [[nodiscard]] const Inquest* inquest() const { return inquest_.get(); }
    /// Takes the game itself back to the inquest's last chance, to wait there for a direction.
    void tryEscape();
    [[nodiscard]] EscapeTryStage escapeTryStage() const;
    /// Returns to the game as it was before tryEscape().
    void undoEscapeTry();

    /// With the debugger closed, nothing may pause or slow the game. Breakpoints wait for it to
    /// open again.
    void setDebugging(bool isDebugging);
    [[nodiscard]] bool isDebugging() const { return isDebugging_; }
    void setMetering(bool isMetering) { isMetering_ = isMetering; }
    void offerEditor() { hasEditor_ = true; }
    [[nodiscard]] bool hasEditor() const { return hasEditor_; }

    /// The sound of the last tick, or of the inquest's last frame. There is none while paused,
    /// hurried or very slow.
    [[nodiscard]] std::span<const float> samples() const {
        return inquest_ ? inquest_->samples() : sound_.samples();
    }
    /// Gives each error once, when it happens.
    [[nodiscard]] std::optional<Diagnostic> takeFault();
    /// Gives each warning once: the compiler's as the program starts, and a command's as it
    /// happens.
    [[nodiscard]] std::vector<Diagnostic> takeWarnings() { return warnings_.take(console().vm()); }
    /// A lesson is no real game, so it keeps nothing.
    [[nodiscard]] std::vector<StoreRequest> takeStoreRequests();

    /// Changes whenever the text of the running code does. It is cheap enough for every frame.
    [[nodiscard]] std::uint32_t codeStamp();

    [[nodiscard]] debug::Session& session() { return *session_; }
    [[nodiscard]] const debug::Session& session() const { return *session_; }
    [[nodiscard]] const Console& console() const { return session_->console(); }
    [[nodiscard]] const Meters& meters() const { return meters_; }
    [[nodiscard]] float lesson() const { return lesson_; }
    /// The frame at which this run was switched on or loaded.
    [[nodiscard]] std::uint32_t startFrame() const { return startFrame_; }

private:
    struct EscapeTry {
        explicit EscapeTry(Console before) : wayBack(std::move(before)) {}

        Console wayBack;
        std::uint32_t firstFrame = 0;
        std::uint32_t deathFrame = 0;  // that it is to avoid
        bool isWaiting = false;
    };

    void followEscapeTry(const Input& input);
    void replaceSession(std::unique_ptr<debug::Session> session);
    [[nodiscard]] Input withPointerAndKeyNames(Input input) const;

    std::unique_ptr<debug::Session> session_ = std::make_unique<debug::Session>(Console());
    std::uint32_t startFrame_ = 0;
    std::optional<Rewind> rewind_;
    std::unique_ptr<Inquest> inquest_;
    std::unique_ptr<EscapeTry> escapeTry_;
    // Every frame's status asks whether the latest death was a player's, so the answer is kept.
    mutable std::uint32_t knownDeathFrame_ = 0;
    mutable bool isKnownDeathOwn_ = false;
    std::optional<PagePointer> pointer_;
    KeyNames keyNames_;
    float lesson_ = 0;
    bool isDebugging_ = false;
    bool hasEditor_ = false;
    debug::Breakpoints shelvedBreakpoints_;
    std::optional<Diagnostic> newFault_;
    WarningReader warnings_;
    HeldSource stampedSource_;
    std::uint32_t codeStamp_ = 0;

    SoundRenderer sound_;
    bool isMetering_ = false;
    Meters meters_;
};

}  // namespace nova::host
