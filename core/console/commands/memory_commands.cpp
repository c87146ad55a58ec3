#include <array>

#include "console/commands/commands.h"
#include "console/commands/video_of.h"
#include "console/devices.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

/// The byte `offset` places after the address in the first argument.
std::uint8_t read(Call& call, int offset = 0) {
    const auto address = static_cast<std::uint16_t>(call.word(0) + offset);
    if (Devices::readHasEffect(address)) call.noteSideEffect();
    const std::uint8_t value = call.peripherals<Devices>().read(address);
    if (Devices::isClock(address) || (address == Devices::kKeyAddress && value == 0)) {
        call.then(Call::Then::Idle);
    }
    return value;
}

void write(Call& call, int value, int offset = 0) {
    call.charge(call.peripherals<Devices>().poke(static_cast<std::uint16_t>(call.word(0) + offset),
                                                 static_cast<std::uint8_t>(value)));
}

void readWord(Call& call) {
    const int low = read(call);
    call.give(static_cast<std::int16_t>(low + (read(call, 1) << 8)));
}

void writeWord(Call& call) {
    write(call, call.word(1));
    write(call, call.word(1) >> 8, 1);
}

void waitForBits(Call& call) {
    const bool isOver = ((read(call) ^ call.byteOr(2, 0)) & call.byte(1)) != 0;
    call.then(isOver ? Call::Then::GoOn : Call::Then::Retry);
}

constexpr auto kCommands = std::to_array<Command>({
    {ReadingFunction, "PEEK", "address:wrapping",
     "The byte at that address, in memory or in a register.",
     [](Call& call) { call.give(read(call)); }},
    {Statement, "POKE", "address:wrapping, value:byte", "Writes a byte.",
     [](Call& call) { write(call, call.byte(1)); }},
    {ReadingFunction, "DEEK", "address:wrapping",
     "The signed number in the two bytes at that address, low byte first.", readWord},
    {Statement, "DOKE", "address:wrapping, value:wrapping",
     "Writes a number as two bytes, low byte first.", writeWord},
    {Statement, "BITSET", "address:wrapping, mask:byte", "Sets the mask's bits in a byte.",
     [](Call& call) { write(call, read(call) | call.byte(1)); }},
    {Statement, "BITCLR", "address:wrapping, mask:byte", "Clears the mask's bits in a byte.",
     [](Call& call) { write(call, read(call) & ~call.byte(1)); }},
    {Statement, "BITTGL", "address:wrapping, mask:byte", "Flips the mask's bits in a byte.",
     [](Call& call) { write(call, read(call) ^ call.byte(1)); }},
    {ReadingFunction, "BITTST", "address:wrapping, mask:byte",
     "True (-1) if all the mask's bits are set in a byte, and otherwise 0.",
     [](Call& call) { call.give((read(call) & call.byte(1)) == call.byte(1) ? -1 : 0); }},
    {WaitingStatement, "WAIT", "address:wrapping, mask:byte[, flip:byte]",
     "Waits until (PEEK(address) EOR flip) AND mask is not 0.", waitForBits},
    {ReadingFunction, "VPEEK", "plane:byte, address:word",
     "A byte of video memory. The planes are 1 characters, 2 colours, 3 bitmap, 4 shapes, 6 tiles "
     "and 7 attributes.",
     [](Call& call) { call.give(videoOf(call).vpeek(call.byte(0), call.word(1))); }},
    {Statement, "VPOKE", "plane:byte, address:word, value:byte", "Writes a byte of video memory.",
     [](Call& call) { videoOf(call).vpoke(call.byte(0), call.word(1), call.byte(2)); }},
});

}  // namespace

CommandGroup memoryCommands() {
    return {.title = "Memory", .commands = kCommands};
}

}  // namespace nova
