#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audio/synth.h"
#include "console/console.h"
#include "debug/probes.h"

namespace nova::web {

/// All that goes into switching on.
struct Setup {
    std::map<std::string, std::string> files;  // bytes by path
    std::string mainFile;                      // empty for the bare prompt
    ConsoleOptions options;
};

/// Why a program cannot start.
struct Refusal {
    Diagnostic fault;
    std::vector<std::string> missingFiles;
};

/// A console, and the things beside it that are never part of its state.
class Host {
public:
    /// Replaces the console, unless the program is refused.
    [[nodiscard]] std::optional<Refusal> boot(const Setup& setup);

    void step(const Input& input);
    void paste(std::string_view text);
    void setSpeed(Speed speed) { console_.setSpeed(speed); }

    /// The samples of the frame that has just run. Frames may go by unheard in between.
    [[nodiscard]] std::span<const float> renderSound(int sampleRate);

    /// Gives each error once, when it happens.
    [[nodiscard]] std::optional<Diagnostic> takeFault();

    [[nodiscard]] debug::Reading probes() { return probeReader_.read(console_); }
    [[nodiscard]] const Console& console() const { return console_; }

private:
    Console console_;
    debug::ProbeReader probeReader_;
    std::optional<Diagnostic> newFault_;
    std::optional<audio::Synth> synth_;
    std::optional<std::uint32_t> lastHeardFrame_;
    std::vector<float> samples_;
};

}  // namespace nova::web
