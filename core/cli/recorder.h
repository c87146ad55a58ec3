#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <vector>

#include "audio/synth.h"
#include "cli/options.h"
#include "cli/output.h"
#include "console/console.h"
#include "console/warning_reader.h"
#include "debug/probes.h"

namespace nova::cli {

/// Writes what a run produces: its text, and the trace, sound, picture and save that were asked
/// for.
class Recorder {
public:
    /// Opens the outputs, so that a bad path fails before a long run. False if one did, or if it
    /// leads to a file that the run reads or writes already.
    [[nodiscard]] bool open(const Options& options, const Console& start);
    /// Takes the frame that has just run.
    void record(const Console& console);
    /// Whether something could not be written, so that there is no use in going on.
    [[nodiscard]] bool hasFailed() const;
    /// False if something could not be written. Every earlier file then stays as it was.
    [[nodiscard]] bool finish(const Console& console);

private:
    static constexpr std::uint32_t kSampleRate = 44100;

    void print(std::string_view text);
    void reportWarnings(const Console& console);

    std::list<Output> outputs_;  // those below; a list, since an output cannot move
    Output* text_ = &outputs_.emplace_back();
    // Null if not asked for.
    Output* trace_ = nullptr;
    Output* screenshot_ = nullptr;
    Output* wav_ = nullptr;
    Output* save_ = nullptr;
    WarningReader warnings_;
    debug::ProbeReader probes_;
    std::optional<audio::Synth> synth_;
    std::vector<float> samples_;
    std::uint64_t sampleCount_ = 0;
    bool holdsReturn_ = false;  // until it is known whether a line feed follows
};

}  // namespace nova::cli
