#include "cli/recorder.h"

#include <limits>
#include <utility>

#include "cli/png.h"
#include "cli/wav.h"
#include "console/save/save.h"

namespace nova::cli {

bool Recorder::open(const Options& options, const Console& start) {
    savePath_ = options.saveState;
    const auto create = [](std::optional<OutputFile>& file, const std::string& path) {
        if (!path.empty()) file = OutputFile::create(path);
        return path.empty() || file.has_value();
    };
    if (!create(trace_, options.trace) || !create(screenshot_, options.screenshot) ||
        !create(wav_, options.wav)) {
        return false;
    }
    if (wav_) {
        synth_.emplace(kSampleRate);
        if (start.frame() > 0) synth_->restart(start.sound());
        // "As long as possible" stands if the file turns out to be a pipe.
        wav_->write(wavHeader(kSampleRate, std::numeric_limits<std::uint32_t>::max()));
    }
    return true;
}

void Recorder::record(const Console& console) {
    print(console.printed());
    if (trace_) {
        trace_->write(probes_.read(console).toJson() + "\n");
        for (const Diagnostic& warning : probes_.takeWarnings()) writeTo(stderr, warning.report());
    }
    if (wav_) {
        samples_.clear();
        synth_->renderFrame(console.sound(), samples_);
        sampleCount_ += samples_.size();
        wav_->write(wavSamples(samples_));
    }
}

/// Each CR LF goes out as one LF.
void Recorder::print(std::string_view text) {
    std::string out;
    for (const char c : text) {
        if (std::exchange(holdsReturn_, c == '\r') && c != '\n') out += '\r';
        if (c != '\r') out += c;
    }
    writeTo(stdout, out);
}

bool Recorder::finish(const Console& console) {
    if (holdsReturn_) writeTo(stdout, "\r");
    if (screenshot_) {
        video::Picture picture;
        video::compose(console.video(), picture);
        screenshot_->write(encodePng(picture));
    }
    if (wav_ && wav_->rewind()) wav_->write(wavHeader(kSampleRate, sampleCount_));

    bool isWritten = std::fflush(stdout) == 0;
    if (!isWritten) complain("cannot write to standard output");
    for (std::optional<OutputFile>* file : {&trace_, &screenshot_, &wav_}) {
        if (*file && !(*file)->close()) isWritten = false;
    }
    return (savePath_.empty() || replaceFile(savePath_, save::writeSave(console))) && isWritten;
}

}  // namespace nova::cli
