#include "host.h"

#include <utility>

namespace nova::web {

std::optional<Refusal> Host::boot(const Setup& setup) {
    const FileReader readFile = [&](const std::string& path) -> std::optional<std::string> {
        const auto file = setup.files.find(path);
        if (file == setup.files.end()) return std::nullopt;
        return file->second;
    };

    if (const auto source = readFile(setup.mainFile)) {
        Compilation compiled = compileProgram(setup.mainFile, *source, readFile);
        if (!compiled.program) {
            return Refusal{compiled.diagnostics.front(), std::move(compiled.missingFiles)};
        }
        console_ = Console(std::move(compiled.program), setup.options);
    } else {
        console_ = Console(setup.options);
    }
    newFault_.reset();
    lastHeardFrame_.reset();
    return std::nullopt;
}

void Host::step(const Input& input) {
    const bool hadFault = console_.fault().has_value();
    console_.step(input);
    // At the prompt one error can replace another within a frame, and then it is printed anew.
    const std::optional<Diagnostic>& fault = console_.fault();
    if (fault && (!hadFault || console_.printed().find(fault->message) != std::string::npos)) {
        newFault_ = fault;
    }
}

void Host::paste(std::string_view text) {
    newFault_ = console_.paste(text);
}

std::span<const float> Host::renderSound(int sampleRate) {
    if (!synth_ || synth_->sampleRate() != sampleRate) {
        synth_.emplace(sampleRate);
        lastHeardFrame_.reset();
    }
    // A synthesiser that has missed a frame has missed its register writes.
    if (lastHeardFrame_ != console_.frame() - 1) synth_->restart(console_.sound());
    lastHeardFrame_ = console_.frame();

    samples_.clear();
    synth_->renderFrame(console_.sound(), samples_);
    return samples_;
}

std::optional<Diagnostic> Host::takeFault() {
    return std::exchange(newFault_, std::nullopt);
}

}  // namespace nova::web
