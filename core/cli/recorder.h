#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "audio/synth.h"
#include "cli/files.h"
#include "cli/options.h"
#include "console/console.h"
#include "debug/probes.h"

namespace nova::cli {

/// Writes what a run produces: its text, and the trace, sound, picture and save that were asked
/// for.
class Recorder {
public:
    /// Creates the files, so that a bad path fails before a long run. False if one did.
    [[nodiscard]] bool open(const Options& options, const Console& start);
    /// Takes the frame that has just run.
    void record(const Console& console);
    /// False if a file could not be written.
    [[nodiscard]] bool finish(const Console& console);

private:
    static constexpr std::uint32_t kSampleRate = 44100;

    void print(std::string_view text);

    std::string savePath_;
    std::optional<OutputFile> trace_;
    std::optional<OutputFile> screenshot_;
    std::optional<OutputFile> wav_;
    debug::ProbeReader probes_;
    std::optional<audio::Synth> synth_;
    std::vector<float> samples_;
    std::uint64_t sampleCount_ = 0;
    bool holdsReturn_ = false;  // until it is known whether a line feed follows
};

}  // namespace nova::cli
