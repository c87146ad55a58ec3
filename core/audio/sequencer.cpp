#include "audio/sequencer.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "audio/tuning.h"

namespace nova::audio {
namespace {

// A frame is worth bpm x 96 / 3600 ticks, which is bpm x 2 / 75.
constexpr std::int64_t kCreditPerTick = 75;
constexpr std::int64_t kCreditPerBpm = 2;

constexpr int kMaxWord = 0xFFFF;
constexpr int kPulseSweepStep = 32;
constexpr int kFilterSweepStep = 8;
constexpr double kVibratoStep = 0.15;

bool takesTime(Op op) {
    return op == Op::Note || op == Op::Rest || op == Op::Arpeggio;
}

int glideStep(int from, int to) {
    const int step = std::max(1, std::abs(to - from) / 8);
    return to > from ? from + step : std::max(to, from - step);
}

double framesFor(std::int64_t ticks, int bpm) {
    if (ticks == 0) return 0;
    if (bpm == 0) return kMaxWord;
    return static_cast<double>(ticks * kCreditPerTick) / static_cast<double>(bpm * kCreditPerBpm);
}

}  // namespace

bool Sequencer::Track::reload(std::string_view mml) {
    score = {};
    sequence.reset();
    if (!mml.empty() && !score.append(mml).ok()) return false;
    if (mml.empty() || appending) return true;

    sequence = std::make_shared<const Sequence>(makeSequence(score));
    if (place.nextEvent > sequence->events.size()) return false;
    if (place.arpeggioPitch < 0) return true;
    return place.nextEvent > 0 && sequence->events[place.nextEvent - 1].op == Op::Arpeggio &&
           std::cmp_less(place.arpeggioPitch + 1, sequence->pitches.size()) &&
           sequence->pitches[place.arpeggioPitch] != 0;
}

MusicResult Sequencer::give(int voice, std::string_view mml) {
    Track& track = tracks_[voice];
    if (track.appending) return track.score.append(mml);

    Score score;
    const MusicResult result = score.append(mml);
    if (!result.ok()) return result;
    track.score = std::move(score);
    track.sequence.reset();
    track.appending = !playing_;
    if (playing_) {
        track.sequence = std::make_shared<const Sequence>(makeSequence(track.score));
        track.place = {.note = track.place.note};
    }
    return result;
}

MusicResult Sequencer::play(Registers& registers) {
    stop(registers);
    for (Track& track : tracks_) {
        if (std::exchange(track.appending, false)) {
            track.sequence = std::make_shared<const Sequence>(makeSequence(track.score));
        }
        track.instrument = 0;
    }
    rewind(registers);
    playing_ = true;
    return {.work = measureLength()};
}

void Sequencer::stop(Registers& registers) {
    playing_ = false;
    for (int voice = 0; voice < kSidVoices; ++voice) endNote(voice, registers);
}

void Sequencer::clear(Registers& registers) {
    stop(registers);
    rewind(registers);
    tracks_.fill({});
    framesTotal_ = 0;
}

void Sequencer::lend(int voice, Registers& registers) {
    lent_[voice] = true;
    tracks_[voice].gateOpen = false;
    if (tracks_[voice].modulation.filtered) registers.setRouted(voice, false);
}

void Sequencer::rewind(Registers& registers) {
    bypassFilter(registers);
    for (Track& track : tracks_) {
        track.place = {};
        track.modulation = {};
    }
    framesElapsed_ = 0;
}

/// Sets the total frames from the longest voice and every voice's tempo changes. Returns the work.
std::size_t Sequencer::measureLength() {
    std::vector<TempoChange> changes;
    std::int64_t ticks = 0;
    for (const Track& track : tracks_) {
        if (!track.sequence) continue;
        const auto& more = track.sequence->tempoChanges;
        const auto added = changes.insert(changes.end(), more.begin(), more.end());
        std::ranges::inplace_merge(changes, added, {}, &TempoChange::tick);
        ticks = std::max(ticks, track.sequence->ticks);
    }
    changes.push_back({ticks, 0});

    double frames = 0;
    TempoChange current{0, bpm_};
    for (const TempoChange& next : changes) {
        frames += framesFor(next.tick - current.tick, current.bpm);
        current = next;
    }
    framesTotal_ = static_cast<int>(std::min<double>(frames + 0.999, kMaxWord));
    return kMusicVoices * changes.size();
}

void Sequencer::step(Registers& registers, const Instruments& instruments) {
    if (!playing_) return;
    bool allFinished = true;
    for (int voice = 0; voice < kMusicVoices; ++voice) {
        if (tracks_[voice].finished()) {
            tracks_[voice].place.note = 0;
            endNote(voice, registers);
        } else {
            allFinished = false;
            if (!lent_[voice]) advance(voice, registers, instruments);
        }
    }
    if (!allFinished) {
        framesElapsed_ = std::min(framesElapsed_ + 1, kMaxWord);
    } else if (loop_) {
        rewind(registers);
    } else {
        playing_ = false;
    }
}

void Sequencer::advance(int voice, Registers& registers, const Instruments& instruments) {
    Place& place = tracks_[voice].place;
    const std::vector<Event>& events = tracks_[voice].sequence->events;

    place.credit += bpm_ * kCreditPerBpm;
    if (voice < kSidVoices) modulate(voice, registers);

    const std::size_t end = std::min(events.size(), place.nextEvent + kMaxEventsPerFrame);
    while (place.ticksOwed == 0 && place.nextEvent < end) {
        const Event& event = events[place.nextEvent++];
        if (takesTime(event.op)) {
            place.ticksOwed = event.number;
            place.note = event.detail;
            if (voice < kSidVoices) beginNote(voice, event, registers, instruments);
            break;
        }
        if (event.op == Op::Tempo) {
            bpm_ = event.number;
        } else if (voice < kSidVoices) {
            applySetting(voice, event, registers);
        }
    }

    const auto paid = std::min<std::int64_t>(place.credit / kCreditPerTick, place.ticksOwed);
    place.ticksOwed -= static_cast<int>(paid);
    place.credit -= paid * kCreditPerTick;
}

void Sequencer::modulate(int voice, Registers& registers) {
    Track& track = tracks_[voice];
    Modulation& now = track.modulation;
    int& pitch = track.place.arpeggioPitch;
    const bool pitchMoves = pitch >= 0 || now.glideTarget != 0 || now.vibratoPercent != 0;

    if (pitch >= 0) {
        const Sequence& sequence = *track.sequence;
        if (sequence.pitches[++pitch] == 0) {
            pitch = sequence.events[track.place.nextEvent - 1].firstPitch;
        }
        now.frequency = noteFrequency(sequence.pitches[pitch]);
    }
    if (now.glideTarget != 0) {
        now.frequency = glideStep(now.frequency, now.glideTarget);
        if (now.frequency == now.glideTarget) now.glideTarget = 0;
    }
    if (pitchMoves) {
        now.vibratoPhase += kVibratoStep;
        if (now.vibratoPhase > 2 * kPi) now.vibratoPhase -= 2 * kPi;
        const double factor = 1 + (now.vibratoPercent / 100.0 * sine(now.vibratoPhase));
        const int frequency = static_cast<int>(now.frequency * factor);
        registers.setFrequency(voice, std::clamp(frequency, 0, kMaxWord));
    }
    if (now.pulseSweep != 0) {
        const int width = now.pulseWidth + (now.pulseSweep * kPulseSweepStep);
        now.pulseWidth = std::clamp(width, 0, kMaxPulseWidth);
        registers.setPulseWidth(voice, now.pulseWidth);
    }
    if (now.filterSweep != 0) {
        const int cutoff = registers.cutoff(0) + (now.filterSweep * kFilterSweepStep);
        registers.setCutoff(std::clamp(cutoff, 0, kMaxCutoff));
    }
    // The arpeggio's last frame: the next event may not be a note, so nothing else would end it.
    if (track.place.ticksOwed == 0) pitch = -1;
}

void Sequencer::beginNote(int voice, const Event& event, Registers& registers,
                          const Instruments& instruments) {
    Track& track = tracks_[voice];
    Modulation& now = track.modulation;
    if (event.op == Op::Rest) {
        endNote(voice, registers);
        return;
    }
    if (event.op == Op::Arpeggio) {
        track.place.arpeggioPitch = event.firstPitch;
    } else if (std::exchange(now.glideToNextNote, false)) {
        now.glideTarget = noteFrequency(event.detail);
        return;
    }
    now.frequency = noteFrequency(event.detail);
    if (now.filtered) registers.setRouted(voice, true);  // an effect may have had the voice
    registers.startNote(voice, now.frequency, instruments[track.instrument]);
    track.gateOpen = true;
}

void Sequencer::endNote(int voice, Registers& registers) {
    if (std::exchange(tracks_[voice].gateOpen, false)) registers.endNote(voice);
}

void Sequencer::applySetting(int voice, const Event& event, Registers& registers) {
    Track& track = tracks_[voice];
    Modulation& now = track.modulation;
    switch (event.op) {
        case Op::Instrument:
            track.instrument = std::cmp_less(event.number, Instruments().size()) ? event.number : 0;
            break;
        case Op::Level: registers.setLevel(voice, event.number); break;
        case Op::Glide: now.glideToNextNote = true; break;
        case Op::Vibrato:
            if (now.vibratoPercent != 0) registers.setFrequency(voice, now.frequency);
            now.vibratoPercent = event.number;
            now.vibratoPhase = 0;
            break;
        case Op::PulseWidth:
            now.pulseWidth = event.number;
            now.pulseSweep = 0;
            registers.setPulseWidth(voice, event.number);
            break;
        case Op::PulseSweep: now.pulseSweep = event.number; break;
        case Op::Cutoff:
            registers.setCutoff(event.number);
            registers.setResonance(event.detail);
            routeThroughFilter(voice, registers);
            break;
        case Op::FilterMode:
            registers.setFilterMode(event.number);
            if (event.number != 0) {
                routeThroughFilter(voice, registers);
            } else {
                bypassFilter(registers);
            }
            break;
        case Op::FilterSweep:
            now.filterSweep = event.number;
            if (event.number != 0) routeThroughFilter(voice, registers);
            break;
        default: break;
    }
}

// A filter with no mode passes nothing, so routing picks one and switching off undoes the routing.
void Sequencer::routeThroughFilter(int voice, Registers& registers) {
    const int mode = registers[Registers::chipBase(voice / kVoicesPerChip) + reg::kModeVolume];
    if ((mode & kFilterModes) == 0) registers.setFilterMode(kLowPass);
    registers.setRouted(voice, true);
    tracks_[voice].modulation.filtered = true;
}

void Sequencer::bypassFilter(Registers& registers) {
    for (int voice = 0; voice < kSidVoices; ++voice) {
        if (std::exchange(tracks_[voice].modulation.filtered, false)) {
            registers.setRouted(voice, false);
        }
    }
}

}  // namespace nova::audio
