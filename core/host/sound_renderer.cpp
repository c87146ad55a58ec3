#include "host/sound_renderer.h"

namespace nova::host {

const audio::Synth& SoundRenderer::render(const Console& console, int sampleRate,
                                          std::uint32_t jumpCount) {
    if (!synth_ || synth_->sampleRate() != sampleRate) {
        synth_.emplace(sampleRate);
        lastHeard_.reset();
    }
    // A synthesiser that has missed a frame has missed its register writes.
    if (lastHeard_ != Moment{console.frame() - 1, jumpCount}) synth_->restart(console.sound());
    lastHeard_ = Moment{console.frame(), jumpCount};
    synth_->renderFrame(console.sound(), samples_);
    return *synth_;
}

}  // namespace nova::host
