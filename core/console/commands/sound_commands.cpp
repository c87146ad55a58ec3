#include <array>
#include <vector>

#include "console/commands/commands.h"
#include "console/devices.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

audio::Sound& soundOf(const Call& call) {
    return call.peripherals<Devices>().sound;
}

void chargeOrFail(Call& call, const audio::MusicResult& result) {
    call.charge(static_cast<std::int32_t>(result.work));
    if (result.ok()) return;
    Error error = Error::OutOfMemory;
    if (result.error == audio::MusicError::EmptyText) error = Error::InputOutput;
    if (result.error == audio::MusicError::ZeroLength) error = Error::FunctionCall;
    call.fail(error, std::string(result.hint()));
}

// The original lets these slips pass, so they only earn warnings.

void checkVoice(Call& call, int voice) {
    if (voice < 1 || voice > audio::kSidVoices) call.warn("The voices that sound are 1 to 6.");
}

void checkInstrument(Call& call, std::size_t id) {
    if (id >= std::tuple_size_v<audio::Instruments>) call.warn("The instruments are 0 to 15.");
}

void giveTune(Call& call) {
    const audio::MusicResult result = soundOf(call).music(call.byte(0), call.string(1));
    if (result.hasJunk) {
        call.warn(
            "Part of this string is not music, and is passed over. Notes are A to G, and "
            "R is a rest.");
    }
    checkVoice(call, call.byte(0));
    chargeOrFail(call, result);
}

void setVolume(Call& call) {
    const int voice = call.byteOr(1, 0);
    if (voice != 0) checkVoice(call, voice);
    soundOf(call).volume(call.byte(0), voice);
}

void defineInstrument(Call& call) {
    checkInstrument(call, call.byte(0));
    soundOf(call).instrument(call.byte(0), call.byte(1), call.byte(2), call.byte(3), call.byte(4),
                             call.byte(5));
}

void setPriority(Call& call) {
    std::vector<int> voices(call.count());
    for (std::size_t i = 0; i < voices.size(); ++i) voices[i] = call.byte(i);
    soundOf(call).musicPriority(voices);
}

void startEffect(Call& call) {
    constexpr std::int32_t kCost = 4;
    checkInstrument(call, call.byteOr(2, 0));
    soundOf(call).sound(call.byte(0), call.byte(1), call.byteOr(2, 0));
    call.charge(kCost);
}

void clearMusic(Call& call) {
    constexpr std::int32_t kCost = 20;
    soundOf(call).musicClear();
    call.charge(kCost);
}

/// Music moves on only between frames, so a program that keeps asking about it is waiting.
void giveMusicState(Call& call, int value) {
    call.give(value);
    if (soundOf(call).playing()) call.then(Call::Then::Idle);
}

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "INSTRUMENT",
     "id:byte, wave:byte, attack:byte, decay:byte, sustain:byte, release:byte",
     "Defines instrument 0 to 15. The wave is 16 triangle, 32 saw, 64 pulse or 128 noise; the rest "
     "are 0 to 15.",
     defineInstrument},
    {Statement, "SOUND", "note:byte, frames:byte[, instrument:byte]",
     "Plays a note for that many frames, while the program goes on. Middle C is 60.", startEffect},
    {Statement, "VOLUME", "level:byte[, voice:byte]",
     "Sets the master volume, or one voice's, from 0 to 15.", setVolume},
    {Statement, "MUSIC", "voice:byte, mml$:string",
     "Gives voice 1 to 6 a tune, such as \"L8 CDEFG\". Further strings before MUSIC PLAY add to "
     "it.",
     giveTune},
    {Statement, "MUSIC", "PLAY", "Starts all voices from the beginning.",
     [](Call& call) { chargeOrFail(call, soundOf(call).musicPlay()); }},
    {Statement, "MUSIC", "STOP", "Stops the music, and keeps the tunes.",
     [](Call& call) { soundOf(call).musicStop(); }},
    {Statement, "MUSIC", "CLEAR", "Stops the music, and erases the tunes.", clearMusic},
    {Statement, "MUSIC", "TEMPO bpm:word", "Sets the tempo, in quarter notes a minute.",
     [](Call& call) { soundOf(call).musicTempo(call.integer(0)); }},
    {Statement, "MUSIC", "LOOP ON|OFF", "Chooses whether the music starts again when it ends.",
     [](Call& call) { soundOf(call).musicLoop(call.byte(0) != 0); }},
    {Statement, "MUSIC", "PRIORITY voice:byte, ...",
     "Names the voice that SOUND borrows when all six have tunes.", setPriority},
    {ReadingFunction, "PLAYING", "", "1 while music plays, and otherwise 0.",
     [](Call& call) { giveMusicState(call, soundOf(call).playing() ? 1 : 0); }},
    {ReadingFunction, "MNOTE", "voice:byte", "The note that a voice is playing, or 0.",
     [](Call& call) { giveMusicState(call, soundOf(call).musicNote(call.byte(0))); }},
});

}  // namespace

CommandGroup soundCommands() {
    return {.title = "Sound", .commands = kCommands};
}

}  // namespace nova
