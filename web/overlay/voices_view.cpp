#include "overlay/voices_view.h"

#include "overlay/transcript.h"
#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {
namespace {

std::string settingsOf(const audio::Registers& registers, int voice) {
    using namespace audio;
    constexpr double kHertzPerStep = kClockHz / double{1 << 24};
    const auto read = [&](int offset) { return registers[Registers::voiceBase(voice) + offset]; };
    std::string waves;
    for (const auto& [bit, name] : {std::pair{kTriangle, "triangle"}, std::pair{kSaw, "saw"},
                                    std::pair{kPulse, "pulse"}, std::pair{kNoise, "noise"}}) {
        if ((read(reg::kControl) & bit) != 0) appendItem(waves, "+", name);
    }
    if (waves.empty()) return "unused";
    const int frequency = read(reg::kFrequency) | (read(reg::kFrequency + 1) << 8);
    std::string words =
        waves + " " + numberText(std::round(frequency * kHertzPerStep)) + " Hz\nADSR";
    for (const int rates : {read(reg::kAttackDecay), read(reg::kSustainRelease)}) {
        words += " " + std::to_string(rates >> 4) + " " + std::to_string(rates & 15);
    }
    return words;
}

/// Shows half of the frame, from where the wave first rises through 0, so that a note stands still.
void paintScope(const Box& box, std::span<const float> samples, ImU32 ink) {
    paintBox(box, colour::kWell, px(4));
    const std::size_t length = samples.size() / 2;
    if (length < 2) {
        pen().AddLine(box.at(0, 0.5F), box.at(1, 0.5F), colour::kLine, px(1));
        return;
    }
    std::size_t start = 1;
    while (start < length && (samples[start - 1] > 0 || samples[start] <= 0)) ++start;
    constexpr int kPoints = 120;
    for (int point = 0; point < kPoints; ++point) {
        const float across = static_cast<float>(point) / (kPoints - 1);
        const auto offset = static_cast<std::size_t>(across * static_cast<float>(length - 1));
        const float level = std::clamp(samples[start + offset], -1.F, 1.F);
        pen().PathLineTo(box.at(across, 0.5F - (0.45F * level)));
    }
    pen().PathStroke(ink, 0, px(1));
    transcript().note(Transcript::Kind::Region, "Wave", box);
}

}  // namespace

void drawVoices(const audio::Registers& registers, const host::Meters& meters) {
    subheading("Sound: each voice's wave and envelope");
    for (int voice = 0; voice < audio::kSidVoices; ++voice) {
        const host::Meters::Voice& heard = meters.voices[static_cast<std::size_t>(voice)];
        const ImU32 ink = colour::series(static_cast<std::size_t>(voice));
        const Box row = reserve(px(36));
        const float split = row.min.x + px(132);
        const float middle = std::round(split + ((row.max.x - split) * 0.6F));
        paintText(row.at(0, 0.5F), anchor::kLeft, std::to_string(voice + 1), Font::Strong, ink);
        paintText(row.at(0, 0.5F) + px(18, 0), anchor::kLeft, settingsOf(registers, voice),
                  Font::Small, heard.samples.empty() ? colour::kFaint : colour::kText);
        paintScope({{split, row.min.y}, {middle - px(4), row.max.y}}, heard.samples, ink);
        paintGraph({{middle, row.min.y}, row.max}, heard.envelope, audio::Envelope::kMaxLevel, ink);
    }
}

}  // namespace nova::web
