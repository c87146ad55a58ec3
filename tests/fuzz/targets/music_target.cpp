// An input is MML, a line for each voice. Within a line, "|" starts another MUSIC command.

#include "console/save/archive.h"
#include "fuzz/targets/material.h"
#include "fuzz/targets/oracles.h"

namespace nova::fuzz {
namespace {

using audio::Sound;

constexpr int kFrames = 90;
constexpr int kSoundedFrames = 12;

/// Gives the pieces that were taken, as one text.
std::string giveInPieces(Sound& sound, int voice, const std::string& line) {
    std::string taken;
    for (const std::string& piece : split(line, "|")) {
        const audio::MusicResult result = sound.music(voice, piece);
        if (result.ok()) taken += piece;
        expect(result.ok() == result.hint().empty(), "each error of music has a hint");
    }
    return taken;
}

Sound savedAndLoaded(Sound sound) {
    save::Archive writer;
    sound.serialize(writer);
    save::Archive reader(writer.written());
    Sound loaded;
    loaded.serialize(reader);
    expect(reader.isGood(), "saved music can be loaded");
    return loaded;
}

bool soundAlike(const Sound& first, const Sound& second) {
    for (int offset = 0; offset < 2 * 32; ++offset) {
        for (const int base : {Sound::kSidAddress, Sound::kStatusAddress}) {
            if (first.peek(base + offset) != second.peek(base + offset)) return false;
        }
    }
    return true;
}

void play(std::string_view input, Care care) {
    Sound sound;
    Sound twin;  // which gets each voice's text whole, and goes through a save
    int voice = 0;
    for (const std::string& line : split(input, "\n")) {
        if (++voice > audio::kSidVoices + 1) break;
        const std::string taken = giveInPieces(sound, voice, line);
        expect(taken.empty() || twin.music(voice, taken).ok(), "good pieces make a good whole");
    }
    for (Sound* each : {&sound, &twin}) {
        each->musicLoop(input.size() % 2 == 0);
        expect(each->musicPlay().ok(), "MUSIC PLAY cannot fail");
    }
    static audio::Synth synth(audio::Synth::kMinSampleRate);
    synth.restart(sound);
    for (int frame = 0; frame < kFrames && sound.playing(); ++frame) {
        if (frame == static_cast<int>(input.size() % kFrames)) twin = savedAndLoaded(twin);
        for (Sound* each : {&sound, &twin}) {
            each->beginFrame();
            if (frame == kFrames / 3) each->sound(60, 5);
            each->endFrame();
        }
        if (care == Care::Thorough && frame < kSoundedFrames) expectSoundInRange(synth, sound);
    }
    expect(soundAlike(sound, twin), "neither its pieces nor a save change how music sounds");
}

/// Every string on a line that mentions MUSIC.
Texts seeds() {
    Texts tunes = {"T900 [C{CEG}8.&16 ~5/D]3|@P100@PS+ E\n@F900,9@FB@FS- V9 I2 [[<R64>B-]2]2"};
    for (const std::string& program : filesIn("basic", ".bas")) {
        for (const std::string& line : split(program, "\n")) {
            const Texts stretches = split(line, "\"");
            if (stretches.size() < 3 || line.find("MUSIC") == std::string::npos) continue;
            tunes.push_back(stretches[1]);
        }
    }
    return tunes;
}

Texts dictionary() {
    return split(
        "C# B- R & O7 O0 L1 L384 T0 T999 I15 V0 [ ]2 ]255 ]0 {CEG} {} ~99 / @P4095 @PS+ @PS- @PS0 "
        "@F2047,15 @FL @FB @FH @FO @FS+ @FS- @FS0 @I1 @D1 64. 385 999999999 | \n",
        " ");
}

}  // namespace

const Target kMusic = {"music", play, seeds, dictionary};

}  // namespace nova::fuzz
