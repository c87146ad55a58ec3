#include "audio/mml_reader.h"

#include <algorithm>
#include <array>

#include "audio/registers.h"

namespace nova::audio {
namespace {

constexpr int kAbsent = Command::kAbsent;
constexpr int kMaxDigits = 9;
constexpr int kMaxBlanksInTie = 8;

/// The characters of one command, in upper case.
class MmlCursor {
public:
    explicit MmlCursor(std::string_view text) : text_(text) {}

    [[nodiscard]] std::size_t used() const { return used_; }

    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        const char c = used_ + ahead < text_.size() ? text_[used_ + ahead] : '\0';
        return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }

    void skip(std::size_t count = 1) { used_ += count; }

    bool accept(char wanted) {
        if (peek() != wanted) return false;
        skip();
        return true;
    }

    int number(int bare = kAbsent) {
        int value = 0;
        int digits = 0;
        for (; digits < kMaxDigits && peek() >= '0' && peek() <= '9'; ++digits, skip()) {
            value = (value * 10) + (peek() - '0');
        }
        return digits > 0 ? value : bare;
    }

private:
    std::string_view text_;
    std::size_t used_ = 0;
};

bool isNoteLetter(char c) {
    return c >= 'A' && c <= 'G';
}

std::int16_t readPitch(MmlCursor& in) {
    constexpr std::array<std::int16_t, 7> kSemitonesFromA{9, 11, 0, 2, 4, 5, 7};
    std::int16_t semitone = kSemitonesFromA[in.peek() - 'A'];
    in.skip();
    if (in.accept('#') || in.accept('+')) {
        ++semitone;
    } else if (in.accept('-')) {
        --semitone;
    }
    return semitone;
}

Command readTimed(MmlCursor& in, Op op, std::int16_t pitch = kAbsent) {
    const int length = in.number();
    return {op, in.accept('.'), pitch, length};
}

Command setting(Op op, int number) {
    return {.op = op, .number = number};
}

Command skipped(char c) {
    return {.isJunk = std::string_view(" \t\r\n|").find(c) == std::string_view::npos};
}

Command readSetting(MmlCursor& in, Op op, int bare, int most) {
    return setting(op, std::min(in.number(bare), most));
}

Command readTie(MmlCursor& in) {
    std::size_t blanks = 0;
    while (blanks < kMaxBlanksInTie && (in.peek(blanks) == ' ' || in.peek(blanks) == '|')) ++blanks;
    if (!isNoteLetter(in.peek(blanks))) return readTimed(in, Op::Tie);
    in.skip(blanks);
    return readTimed(in, Op::Tie, readPitch(in));
}

Command readSweep(MmlCursor& in, Op op) {
    if (in.accept('+')) return setting(op, 1);
    if (in.accept('-')) return setting(op, -1);
    return setting(op, 0);
}

Command readFilter(MmlCursor& in) {
    if (in.accept('L')) return setting(Op::FilterMode, kLowPass);
    if (in.accept('B')) return setting(Op::FilterMode, kBandPass);
    if (in.accept('H')) return setting(Op::FilterMode, kHighPass);
    if (in.accept('O')) return setting(Op::FilterMode, 0);
    if (in.accept('S')) return readSweep(in, Op::FilterSweep);
    Command cutoff = readSetting(in, Op::Cutoff, 0, kMaxCutoff);
    cutoff.detail = static_cast<std::int16_t>(in.accept(',') ? std::min(in.number(0), 15) : 0);
    return cutoff;
}

Command readAfterAtSign(MmlCursor& in) {
    if (in.accept('F')) return readFilter(in);
    if (in.accept('P')) {
        if (in.accept('S')) return readSweep(in, Op::PulseSweep);
        return readSetting(in, Op::PulseWidth, kSquarePulseWidth, kMaxPulseWidth);
    }
    // @I and @D choose samples, which SID voices do not play.
    if (!in.accept('I') && !in.accept('D')) return skipped('@');
    in.number();
    return {};
}

Command readCommand(MmlCursor& in) {
    const char first = in.peek();
    if (isNoteLetter(first)) return readTimed(in, Op::Note, readPitch(in));
    in.skip();
    switch (first) {
        case 'R': return readTimed(in, Op::Rest);
        case '&': return readTie(in);
        case 'O': return setting(Op::Octave, in.number());
        case '>': return setting(Op::OctaveStep, 1);
        case '<': return setting(Op::OctaveStep, -1);
        case 'L': return setting(Op::Length, in.number());
        case '[': return setting(Op::RepeatOpen, 0);
        case ']': return setting(Op::RepeatClose, in.number(1));
        case 'T': return readSetting(in, Op::Tempo, 120, 0xFFFF);
        case 'I': return setting(Op::Instrument, in.number(0));
        case 'V': return readSetting(in, Op::Level, kMaxVolume, kMaxVolume);
        case '~': return readSetting(in, Op::Vibrato, 0, 0xFFFF);
        case '/': return setting(Op::Glide, 0);
        case '@': return readAfterAtSign(in);
        default: return skipped(first);
    }
}

Command readInArpeggio(MmlCursor& in) {
    if (isNoteLetter(in.peek())) return {.op = Op::ArpeggioPitch, .detail = readPitch(in)};
    if (in.accept('}')) return readTimed(in, Op::Arpeggio);
    const char other = in.peek();
    in.skip();
    return skipped(other);
}

}  // namespace

Command MmlReader::read(std::string_view text) {
    MmlCursor in(text.substr(position_));
    Command command;
    if (inArpeggio_) {
        command = readInArpeggio(in);
        inArpeggio_ = command.op != Op::Arpeggio;
    } else if (in.accept('{')) {
        inArpeggio_ = true;
    } else {
        command = readCommand(in);
    }
    position_ += in.used();
    return command;
}

}  // namespace nova::audio
