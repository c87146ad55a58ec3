#include "cli/recorder.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "cli/files.h"
#include "cli/png.h"
#include "cli/wav.h"
#include "console/save/save.h"

namespace nova::cli {
namespace {

/// An output must not destroy an input or another output, under whatever name.
bool hasClash(const Options& options, const Program& program) {
    std::vector<std::string> used = {options.program, options.input, options.replay};
    for (const SourceFile& file : program.files) used.push_back(file.name());
    used.emplace_back("/dev/stdin");
    for (const std::string& output :
         {options.saveState, options.trace, options.screenshot, options.wav}) {
        for (const std::string& other : used) {
            if (!isSameFile(output, other)) continue;
            complain(std::string(output).append(" would write over ").append(other) +
                     ". Choose another name.");
            return true;
        }
        // A save may replace the one that was loaded, but nothing else may.
        used.insert(used.end(), {output, options.loadState});
    }
    return false;
}

}  // namespace

bool Recorder::open(const Options& options, const Console& start) {
    if (hasClash(options, *start.vm().program())) return false;
    const auto add = [this](Output*& output, const std::string& path) {
        if (path.empty()) return true;
        output = &outputs_.emplace_back(path);
        return output->open();
    };
    if (!add(trace_, options.trace) || !add(screenshot_, options.screenshot) ||
        !add(wav_, options.wav) || !add(save_, options.saveState)) {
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

void Recorder::reportWarnings(const Console& console) {
    for (const Diagnostic& warning : warnings_.take(console.vm()))
        writeTo(stderr, warning.report());
}

void Recorder::record(const Console& console) {
    reportWarnings(console);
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
    text_->write(out);
}

bool Recorder::hasFailed() const {
    return std::ranges::any_of(outputs_, &Output::hasFailed);
}

bool Recorder::finish(const Console& console) {
    if (holdsReturn_) text_->write("\r");
    if (screenshot_) {
        video::Picture picture;
        video::compose(console.video(), picture);
        const std::optional<std::string> png = encodePng(picture);
        if (!png) {
            complain("there is no memory for the screenshot");
            return false;
        }
        screenshot_->write(*png);
    }
    if (wav_) wav_->rewriteStart(wavHeader(kSampleRate, sampleCount_));
    if (save_) save_->write(save::writeSave(console));
    return std::ranges::all_of(outputs_, &Output::close) &&
           std::ranges::all_of(outputs_, &Output::publish);
}

}  // namespace nova::cli
