#include <array>

#include "console/blitter.h"
#include "console/commands/commands.h"
#include "console/commands/transfer_outcome.h"
#include "console/devices.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

Devices& devicesOf(const Call& call) {
    return call.peripherals<Devices>();
}

/// A space and an address, from that argument on. In XRAM it counts from the current bank.
Transfer::Place placeAt(const Call& call, std::size_t index) {
    const int space = call.byte(index);
    const int address = call.integer(index + 1);
    return {space, space == Transfer::kXram ? devicesOf(call).xram.addressOf(address) : address};
}

/// The same with a stride.
Transfer::Place rowsAt(const Call& call, std::size_t index) {
    Transfer::Place place = placeAt(call, index);
    place.stride = call.integer(index + 2);
    return place;
}

void runDma(Call& call, const Transfer& transfer) {
    Devices& devices = devicesOf(call);
    call.charge(perform(transfer, devices, devices.lastDma));
    failIfRefused(call, devices.lastDma);
}

void runBlitter(Call& call, const Transfer& transfer) {
    Devices& devices = devicesOf(call);
    blitter::describe(transfer, devices);
    call.charge(blitter::start(devices));
    failIfRefused(call, devices.lastBlit);
}

template <TransferResult Devices::* kResult, auto kPart>
void give(Call& call) {
    call.give(static_cast<int>(devicesOf(call).*kResult.*kPart));
}

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "DMACOPY", "fromSpace:byte, from:word, toSpace:byte, to:word, length:word",
     "Copies bytes, lowest address first. The spaces are 0 memory, 1 characters, 2 colours, 3 "
     "bitmap, 4 shapes, 5 XRAM, 6 tiles and 7 attributes.",
     [](Call& call) {
         runDma(call,
                {Transfer::Kind::Stream, placeAt(call, 0), placeAt(call, 2), call.integer(4)});
     }},
    {Statement, "DMAFILL", "space:byte, address:word, length:word, value:byte",
     "Sets a run of bytes to one value.",
     [](Call& call) {
         runDma(call,
                {Transfer::Kind::Fill, {}, placeAt(call, 0), call.integer(2), 1, call.byte(3)});
     }},
    {ReadingFunction, "DMASTATUS", "",
     "How the last DMACOPY or DMAFILL ended: 0 none yet, 2 done, 3 failed.",
     give<&Devices::lastDma, &TransferResult::status>},
    {ReadingFunction, "DMAERR", "",
     "The last DMA error: 0 none, 2 no such space, 3 out of range, 4 a size of 0, 5 protected "
     "memory.",
     give<&Devices::lastDma, &TransferResult::problem>},
    {ReadingFunction, "DMACOUNT", "", "How many bytes the last DMACOPY or DMAFILL wrote.",
     give<&Devices::lastDma, &TransferResult::count>},
    {Statement, "BLITCOPY",
     "fromSpace:byte, from:word, fromStride:word, toSpace:byte, to:word, toStride:word, "
     "width:word, height:word",
     "Copies a rectangle of bytes. A stride is the distance from one row to the next.",
     [](Call& call) {
         runBlitter(call, {Transfer::Kind::Copy, rowsAt(call, 0), rowsAt(call, 3), call.integer(6),
                           call.integer(7)});
     }},
    {Statement, "BLITFILL",
     "space:byte, address:word, stride:word, width:word, height:word, value:byte",
     "Fills a rectangle of bytes.",
     [](Call& call) {
         runBlitter(call, {Transfer::Kind::Fill,
                           {},
                           rowsAt(call, 0),
                           call.integer(3),
                           call.integer(4),
                           call.byte(5)});
     }},
    {ReadingFunction, "BLITSTATUS", "", "How the last blit ended: 0 none yet, 2 done, 3 failed.",
     give<&Devices::lastBlit, &TransferResult::status>},
    {ReadingFunction, "BLITERR", "", "The last blit's error, with the codes of DMAERR.",
     give<&Devices::lastBlit, &TransferResult::problem>},
    {ReadingFunction, "BLITCOUNT", "", "How many bytes the last blit wrote.",
     give<&Devices::lastBlit, &TransferResult::count>},
});

}  // namespace

void failIfRefused(Call& call, const TransferResult& result) {
    const char* hint = nullptr;
    switch (result.problem) {
        case TransferResult::Problem::None: return;
        case TransferResult::Problem::Space: hint = "The spaces are 0 to 7."; break;
        case TransferResult::Problem::Range:
            hint = "These bytes run past the end of their space, or are more than 524288.";
            break;
        case TransferResult::Problem::Size: hint = "A size cannot be 0."; break;
        case TransferResult::Problem::Protected:
            hint = "Only POKE can write to memory from 49152 to 65529.";
            break;
    }
    call.fail(Error::FunctionCall, hint);
}

CommandGroup transferCommands() {
    return {.title = "DMA and the blitter", .commands = kCommands};
}

}  // namespace nova
