#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audio/synth.h"
#include "debug/session.h"
#include "meters.h"

namespace nova::web {

/// All that goes into switching on.
struct Setup {
    std::map<std::string, std::string> files;  // bytes by path
    std::string mainFile;                      // empty for the bare prompt
    ConsoleOptions options;
    float lesson = 0;  // what RECALL("lesson") gives, unless it is 0
};

/// Why a program cannot start.
struct Refusal {
    Diagnostic fault;
    std::vector<std::string> missingFiles;
};

/// A console, and the things beside it that are never part of its state. It always runs in a debug
/// session, so that the timeline is already there when the debugger opens.
class Host {
public:
    /// Replaces the console, unless the program is refused.
    [[nodiscard]] std::optional<Refusal> boot(Setup setup);

    /// A sixtieth of a second goes by. A `sampleRate` of 0 means that nobody is listening.
    void tick(const Input& input, int sampleRate);
    void paste(std::string_view text);
    void setSpeed(Speed speed);

    /// With the debugger closed, nothing may pause or slow the game. Breakpoints wait for it to
    /// open again.
    void setDebugging(bool isDebugging);
    [[nodiscard]] bool isDebugging() const { return isDebugging_; }
    void setMetering(bool isMetering) { isMetering_ = isMetering; }

    /// The sound of the last tick. There is none while paused, slowed or hurried.
    [[nodiscard]] std::span<const float> samples() const { return samples_; }
    /// Gives each error once, when it happens.
    [[nodiscard]] std::optional<Diagnostic> takeFault();
    /// A lesson is no real game, so it keeps nothing.
    [[nodiscard]] std::vector<StoreRequest> takeStoreRequests();

    [[nodiscard]] debug::Session& session() { return *session_; }
    [[nodiscard]] const debug::Session& session() const { return *session_; }
    [[nodiscard]] const Console& console() const { return session_->console(); }
    [[nodiscard]] const Meters& meters() const { return meters_; }
    [[nodiscard]] float lesson() const { return lesson_; }

private:
    void replaceConsole(Console console);
    void renderSound(int sampleRate);

    std::unique_ptr<debug::Session> session_ = std::make_unique<debug::Session>(Console());
    float lesson_ = 0;
    bool isDebugging_ = false;
    debug::Breakpoints shelvedBreakpoints_;
    std::optional<Diagnostic> newFault_;

    std::optional<audio::Synth> synth_;
    /// The frame that the synthesiser last heard, and the session's count of jumps by then.
    std::optional<std::pair<std::uint32_t, std::uint32_t>> lastHeard_;
    std::vector<float> samples_;
    bool isMetering_ = false;
    Meters meters_;
};

}  // namespace nova::web
