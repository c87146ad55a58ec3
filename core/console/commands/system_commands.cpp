#include <algorithm>
#include <array>
#include <utility>

#include "console/commands/commands.h"
#include "console/devices.h"
#include "lang/source/charset.h"
#include "lang/text.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

void readPad(Call& call) {
    const Controls& controls = call.peripherals<Devices>().controls;
    const std::array readings = {controls.held(), controls.swiped(), controls.second().held(),
                                 controls.second().swipe};
    const std::size_t index = call.byte(0);
    if (index >= readings.size()) {
        call.fail(Error::FunctionCall,
                  "PAD(0) gives the buttons, and PAD(1) a swipe. PAD(2) and PAD(3) give the "
                  "second player's.");
        return;
    }
    call.give(readings[index]);
    call.then(Call::Then::Idle);  // it cannot change before the next frame
}

void setControllers(Call& call) {
    const int count = call.byte(0);
    if (count < 1 || count > Controls::kMostControllers) {
        call.fail(Error::FunctionCall, "A program can ask for 1 or 2 controllers.");
        return;
    }
    call.peripherals<Devices>().controls.setControllers(count);
}

void readTimer(Call& call) {
    constexpr double kFramesPerSecond = 60;
    call.give(call.peripherals<Devices>().video.frame() / kFramesPerSecond);
    call.then(Call::Then::Idle);
}

void readKey(Call& call) {
    const std::uint8_t key = call.peripherals<Devices>().takeKey();
    call.give(std::string(key == 0 ? 0 : 1, static_cast<char>(key)));
    if (key == 0) call.then(Call::Then::Idle);
}

/// Where the first argument is among names in capitals, whatever its case. Else it is their count.
std::ptrdiff_t indexAmong(const auto& names, const Call& call) {
    const auto isNamed = [text = call.string(0)](std::string_view name) {
        return std::ranges::equal(text, name, {}, toUpper);
    };
    return std::ranges::find_if(names, isNamed) - names.begin();
}

void readPreference(Call& call) {
    using preference::kNames;
    const auto index = indexAmong(kNames, call);
    if (index == std::ssize(kNames)) {
        call.fail(Error::FunctionCall, R"(The preferences are "steady" and "marks".)");
        return;
    }
    const bool isOn =
        call.peripherals<Devices>().controls.prefers(static_cast<std::uint8_t>(1 << index));
    call.give(isOn ? -1 : 0);
}

void readKeyName(Call& call) {
    using button::kNames;
    const auto index = indexAmong(kNames, call);
    if (index == std::ssize(kNames)) {
        call.fail(Error::FunctionCall,
                  R"(The buttons are "up", "left", "down", "right", "a", "b" and "start".)");
        return;
    }
    const int player = call.count() > 1 ? call.byte(1) : 1;
    if (player < 1 || player > Controls::kMostControllers) {
        call.fail(Error::FunctionCall, "The player is 1 or 2.");
        return;
    }
    const KeyNames& names = call.peripherals<Devices>().controls.keyNames();
    call.give((player == 1 ? names.list() : names.secondList())[static_cast<std::size_t>(index)]);
}

void store(Call& call, StoreRequest request) {
    constexpr std::int32_t kCost = 100;
    request.name = toUtf8(call.string(0));
    const MaybeFault fault = call.peripherals<Devices>().storage.store(std::move(request));
    if (fault) call.fail(fault->error, fault->hint);
    call.charge(kCost);
}

template <bool kOnlyIfHigher>
void storeNumber(Call& call) {
    store(call, {.value = call.real(1) + 0.0, .onlyIfHigher = kOnlyIfHigher});
}

void recallString(Call& call) {
    const std::string_view text =
        call.peripherals<Devices>().storage.recallString(toUtf8(call.string(0)));
    call.charge(static_cast<std::int32_t>(call.string(0).size() + text.size()));
    call.give(toConsoleText(text));
}

void recall(Call& call) {
    call.give(call.peripherals<Devices>().storage.recall(toUtf8(call.string(0))));
    call.charge(static_cast<std::int32_t>(call.string(0).size()));
}

constexpr auto kCommands = std::to_array<Command>({
    {WaitingStatement, "VSYNC", "", "Waits for the next frame. There are 60 a second.",
     [](Call& call) { call.then(Call::Then::EndFrame); }},
    {ReadingFunction, "TIMER", "",
     "The seconds since the console was switched on. Each frame adds 1/60.", readTimer},
    {ChangingFunction, "INKEY$", "", "The next typed key, or an empty string. It never waits.",
     readKey},
    {ReadingFunction, "PAD", "n:byte",
     "PAD(0) adds up the buttons held: 1 up, 2 left, 4 down, 8 right, 16 A, 32 B, 64 start. "
     "PAD(1) is the direction of a swipe in this frame, or 0. PAD(2) and PAD(3) are the same for "
     "the second controller.",
     readPad},
    {Statement, "CONTROLLERS", "n:byte",
     "2 divides the keyboard, gamepads and touch screen between two players. 1, the default, gives "
     "them all to the first player.",
     setControllers},
    {ReadingFunction, "KEYNAME$", "button$:string[, player:byte]",
     R"(The name of the player's key for "up", "left", "down", "right", "a", "b" or "start": up to )"
     "12 characters, or none if it has no key. The player is 1 unless you give 2.",
     readKeyName},
    {ReadingFunction, "PREFERS", "name$:string",
     R"(True if the player asks for "steady" (no flashing) or "marks" (shapes as well as colours).)",
     readPreference},
    {Statement, "STORE", "name$:string, x:real", "Keeps a number between visits.",
     storeNumber<false>},
    {Statement, "STORE", "name$:string, s$:string", "Keeps a string between visits.",
     [](Call& call) { store(call, {.text = toUtf8(call.string(1))}); }},
    {Statement, "STOREMAX", "name$:string, x:real",
     "Keeps a high score: stores x if it beats the stored number and GAMECOUNTS() is true.",
     storeNumber<true>},
    {ReadingFunction, "RECALL", "name$:string", "The number kept under that name, or 0.", recall},
    {ReadingFunction, "RECALL$", "name$:string",
     "The string kept under that name, or an empty one.", recallString},
    {Statement, "NEWGAME", "",
     "Marks the start of a game, so that high scores count again after a rewind or other help.",
     [](Call& call) { call.peripherals<Devices>().storage.beginGame(); }},
    {ReadingFunction, "GAMECOUNTS", "",
     "True unless the player has used rewind, slow motion or other help since NEWGAME.",
     [](Call& call) { call.give(call.peripherals<Devices>().storage.isHelped() ? 0 : -1); }},
});

}  // namespace

CommandGroup systemCommands() {
    return {.title = "Frames, buttons and stored numbers", .commands = kCommands};
}

}  // namespace nova
