#include "audio/sequence.h"

#include <algorithm>
#include <utility>

namespace nova::audio {
namespace {

constexpr int kHighestOctave = 7;
/// They only serve to tell the music's length, which every MUSIC PLAY works out afresh.
constexpr std::size_t kMostTempoChanges = 1024;

/// Makes the commands from `start` on occur `times` times.
void repeatTail(std::vector<Command>& commands, std::size_t start, std::size_t times) {
    const std::size_t length = commands.size() - start;
    commands.resize(start + (length * times));
    for (std::size_t i = start + length; i < commands.size(); ++i) {
        commands[i] = commands[i - length];
    }
}

/// A bracket without a partner is ignored.
std::vector<Command> writeOutRepeats(std::string_view text) {
    std::vector<Command> commands;
    std::vector<std::size_t> repeatStarts;
    for (MmlReader reader; reader.position() < text.size();) {
        const Command command = reader.read(text);
        if (command.op == Op::RepeatOpen) {
            repeatStarts.push_back(commands.size());
        } else if (command.op == Op::RepeatClose) {
            if (repeatStarts.empty()) continue;
            repeatTail(commands, repeatStarts.back(), command.number);
            repeatStarts.pop_back();
        } else if (command.op != Op::Skip) {
            commands.push_back(command);
        }
    }
    return commands;
}

class SequenceBuilder {
public:
    void add(const Command& command) {
        const bool followsNote = std::exchange(canTie_, false);
        const bool hasNumber = command.number != Command::kAbsent;
        switch (command.op) {
            case Op::Note: addNote(command); break;
            case Op::Tie: addTie(command, followsNote); break;
            case Op::Rest: addTimed({Op::Rest, 0, ticksOf(command)}); break;
            case Op::ArpeggioPitch: sequence_.pitches.push_back(noteOf(command)); break;
            case Op::Arpeggio: closeArpeggio(command); break;
            case Op::Octave:
                if (hasNumber) setOctave(command.number);
                break;
            case Op::OctaveStep: setOctave(octave_ + command.number); break;
            case Op::Length:
                if (hasNumber) length_ = command.number;
                break;
            default: addSetting(command);
        }
    }

    Sequence finish() {
        closeArpeggio({});
        return std::move(sequence_);
    }

private:
    [[nodiscard]] std::uint8_t noteOf(const Command& command) const {
        return static_cast<std::uint8_t>((12 * (octave_ + 1)) + command.detail);
    }

    [[nodiscard]] int ticksOf(const Command& command) const {
        const int length = command.number == Command::kAbsent ? length_ : command.number;
        const int ticks = kTicksPerWholeNote / length;
        return command.dotted ? ticks * 3 / 2 : ticks;
    }

    void setOctave(int octave) { octave_ = std::clamp(octave, 0, kHighestOctave); }

    void addTimed(const Event& event) {
        sequence_.events.push_back(event);
        sequence_.ticks += event.number;
    }

    void addNote(const Command& command) {
        addTimed({Op::Note, noteOf(command), ticksOf(command)});
        canTie_ = true;
    }

    void addTie(const Command& command, bool followsNote) {
        if (followsNote) {
            sequence_.events.back().number += ticksOf(command);
            sequence_.ticks += ticksOf(command);
            canTie_ = true;
        } else if (command.detail != Command::kAbsent) {
            addNote(command);  // a stray & is skipped like any unknown character
        }
    }

    void closeArpeggio(const Command& command) {
        auto& pitches = sequence_.pitches;
        if (pitches.size() == arpeggioStart_) return;
        addTimed({Op::Arpeggio, pitches[arpeggioStart_], ticksOf(command),
                  static_cast<int>(arpeggioStart_)});
        pitches.push_back(0);
        arpeggioStart_ = pitches.size();
    }

    void addSetting(const Command& command) {
        const int resonance = command.op == Op::Cutoff ? command.detail : 0;
        sequence_.events.push_back(
            {command.op, static_cast<std::uint8_t>(resonance), command.number});
        if (command.op == Op::Tempo && sequence_.tempoChanges.size() < kMostTempoChanges) {
            sequence_.tempoChanges.push_back({sequence_.ticks, command.number});
        }
    }

    Sequence sequence_;
    int octave_ = 4;
    int length_ = 4;
    bool canTie_ = false;
    std::size_t arpeggioStart_ = 0;
};

}  // namespace

Sequence makeSequence(const Score& score) {
    SequenceBuilder builder;
    for (const Command& command : writeOutRepeats(score.text())) builder.add(command);
    return builder.finish();
}

}  // namespace nova::audio
