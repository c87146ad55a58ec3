#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "console/commands/commands.h"
#include "console/commands/transfer_outcome.h"
#include "console/devices.h"
#include "console/stored_blocks.h"
#include "lang/source/charset.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

constexpr std::int32_t kAllocatorCost = 64;  // for work on the list of blocks, or on every page
constexpr std::int32_t kStoringCost = 100;
constexpr int kAllocatedAddress = 0xBA04;  // where XALLOC leaves its answer

Xram& xramOf(const Call& call) {
    return call.peripherals<Devices>().connectXram();
}

/// Of the offset in that argument.
int addressAt(const Call& call, std::size_t index) {
    return xramOf(call).addressOf(call.integer(index));
}

/// Stops the program unless `isGood`, which it returns.
bool require(Call& call, bool isGood, const char* hint) {
    if (!isGood) call.fail(Error::FunctionCall, hint);
    return isGood;
}

bool requireRange(Call& call, int address, int length) {
    return require(call, address + length <= Xram::kSize, "These bytes run past the end of XRAM.");
}

void copy(Call& call, Transfer::Place source, Transfer::Place target, int length) {
    TransferResult result;
    call.charge(perform({.source = source, .target = target, .width = length},
                        call.peripherals<Devices>(), result));
    failIfRefused(call, result);
}

/// It leaves XRAM unconnected, since a probe may use it.
void peek(Call& call) {
    const auto& devices = call.peripherals<Devices>();
    const int address = devices.xram.addressOf(call.integer(0));
    const bool isInRam = !devices.xram.isInUse() && address < Xram::kWindows * Xram::kPageSize;
    call.give(isInRam
                  ? devices.memoryAt(static_cast<std::uint16_t>(Xram::kWindowsAddress + address))
                  : devices.xram.memory().get(address));
}

void chooseBank(Call& call) {
    if (require(call, call.byte(0) < Xram::kBanks, "The banks are 0 to 7."))
        xramOf(call).setBank(call.byte(0));
}

void setWindow(Call& call) {
    if (!require(call, call.byte(0) < Xram::kWindows, "The windows are 0 to 3.")) return;
    if (call.count() == 1) {
        xramOf(call).unmap(call.byte(0));
    } else {
        xramOf(call).map(call.byte(0), addressAt(call, 1));
    }
}

constexpr const char* kNoSize = "A size cannot be 0.";
constexpr const char* kNoRoom =
    "XRAM has no room left, or has 32 named blocks already. XRESET empties it.";

void stashBlock(Call& call) {
    const std::string_view name = call.string(0);
    const int from = call.integer(1);
    const int length = call.integer(2);
    call.charge(kAllocatorCost);
    if (!require(call, !name.empty() && name.size() <= Xram::kLongestName,
                 "The name of a block has 1 to 24 characters.") ||
        !require(call, length > 0, kNoSize) ||
        !require(call, from + length <= 0x10000, "These bytes run past the end of memory.")) {
        return;
    }
    const std::optional<int> address = xramOf(call).allocate(name, length);
    if (require(call, address.has_value(), kNoRoom))
        copy(call, {Transfer::kRam, from}, {Transfer::kXram, *address}, length);
}

/// The block that the first argument names.
const Xram::Block* blockOf(Call& call) {
    call.charge(kAllocatorCost);
    const Xram::Block* block = xramOf(call).find(call.string(0));
    require(call, block != nullptr, "XRAM has no block of that name. XDIR lists them.");
    return block;
}

void fetchBlock(Call& call) {
    if (const Xram::Block* block = blockOf(call)) {
        copy(call, {Transfer::kXram, block->address}, {Transfer::kRam, call.integer(1)},
             block->length);
    }
}

void allocate(Call& call) {
    call.charge(kAllocatorCost);
    if (!require(call, call.integer(0) > 0, kNoSize)) return;
    const std::optional<int> address = xramOf(call).allocate(call.integer(0));
    if (require(call, address.has_value(), kNoRoom))
        call.peripherals<Devices>().putInRam(kAllocatedAddress, 3, *address);
}

void release(Call& call) {
    call.charge(kAllocatorCost);
    const int address = addressAt(call, 0);
    if (require(call, call.integer(1) > 0, kNoSize) && requireRange(call, address, call.integer(1)))
        xramOf(call).markUsed(address, call.integer(1), false);
}

/// Prints a number in five columns, and the words that follow it.
void printField(Call& call, int number, std::string_view words) {
    std::string text = std::to_string(number);
    text.insert(0, 5 - text.size(), ' ').append(words);
    call.charge(call.peripherals<Devices>().write(call.environment().printer.text(text)));
}

void listBlocks(Call& call) {
    for (const Xram::Block& block : xramOf(call).blocks())
        printField(call, block.length, " BYTES  " + block.name + "\r\n");
}

void printUsage(Call& call) {
    const Xram& xram = xramOf(call);
    const int used = xram.usedPages();
    call.charge(Xram::kPages / 4);
    printField(call, Xram::kBanks, " BANKS, ");
    printField(call, Xram::kSize / 1024, " KB XRAM, BANK ");
    printField(call, xram.bank(), ", USED ");
    printField(call, used, ", FREE ");
    printField(call, Xram::kPages - used, " PAGES, NAMED ");
    printField(call, static_cast<int>(xram.blocks().size()), "\r\n");
}

/// The name under which the host keeps the block that the first argument names.
std::string storedName(Call& call) {
    call.charge(kStoringCost);
    return std::string(stored_block::kMark) + toUtf8(call.string(0));
}

std::string_view storedText(Call& call) {
    return call.peripherals<Devices>().storage.recallString(storedName(call));
}

void save(Call& call) {
    const int address = addressAt(call, 1);
    if (!requireRange(call, address, call.integer(2))) return;
    std::vector<std::uint8_t> bytes(call.integer(2));
    xramOf(call).memory().read(address, bytes);
    call.charge(call.integer(2));
    const MaybeFault fault = call.peripherals<Devices>().storage.store(
        {.name = storedName(call), .text = stored_block::encode(bytes)});
    if (fault) call.fail(fault->error, fault->hint);
}

void load(Call& call) {
    std::vector<std::uint8_t> bytes = stored_block::decode(storedText(call));
    call.charge(static_cast<std::int32_t>(bytes.size()));
    if (bytes.empty()) {
        call.fail(Error::InputOutput, "No block of that name is kept. XSIZE tells whether one is.");
        return;
    }
    const std::size_t wanted = call.count() > 2 ? call.word(2) : 0;
    if (wanted != 0) bytes.resize(std::min(bytes.size(), wanted));
    const int address = addressAt(call, 1);
    if (requireRange(call, address, static_cast<int>(bytes.size())))
        xramOf(call).write(address, bytes);
}

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "XBANK", "n:byte",
     "Chooses one of XRAM's 8 banks of 64 KB. Offsets count from its start.", chooseBank},
    {Statement, "XPOKE", "offset:word, value:byte", "Writes a byte of XRAM.",
     [](Call& call) { xramOf(call).write(addressAt(call, 0), std::array{call.byte(1)}); }},
    {ReadingFunction, "XPEEK", "offset:word", "A byte of XRAM.", peek},
    {Statement, "STASH", "address:word, offset:word, length:word", "Copies memory to XRAM.",
     [](Call& call) {
         copy(call, {Transfer::kRam, call.integer(0)}, {Transfer::kXram, addressAt(call, 1)},
              call.integer(2));
     }},
    {Statement, "FETCH", "address:word, offset:word, length:word", "Copies XRAM to memory.",
     [](Call& call) {
         copy(call, {Transfer::kXram, addressAt(call, 1)}, {Transfer::kRam, call.integer(0)},
              call.integer(2));
     }},
    {Statement, "STASH", "name$:string, address:word, length:word",
     "Copies memory to a block of XRAM with that name.", stashBlock},
    {Statement, "FETCH", "name$:string, address:word", "Copies a named block of XRAM to memory.",
     fetchBlock},
    {Statement, "XDEL", "name$:string", "Removes a named block from XRAM.",
     [](Call& call) {
         if (const Xram::Block* block = blockOf(call)) xramOf(call).remove(*block);
     }},
    {Statement, "XDIR", "", "Prints the length and name of each block in XRAM.", listBlocks},
    {Statement, "XALLOC", "length:word",
     "Reserves an unnamed block of XRAM, and writes its address to the 3 bytes at 47620.",
     allocate},
    {Statement, "XFREE", "offset:word, length:word",
     "Marks the 256-byte pages in that range as unused, for the count that XMEM prints.", release},
    {Statement, "XRESET", "", "Frees every block of XRAM, without erasing the bytes.",
     [](Call& call) {
         call.charge(kAllocatorCost);
         xramOf(call).reset();
     }},
    {Statement, "XMEM", "", "Prints how much of XRAM is used.", printUsage},
    {Statement, "XMAP", "window:byte, offset:word",
     "Lets PEEK and POKE reach the 256-byte page of XRAM that contains the offset, at 48128 + 256 "
     "* window.",
     setWindow},
    {Statement, "XUNMAP", "window:byte", "Ends XMAP, so that the window is ordinary memory.",
     setWindow},
    {Statement, "XSAVE", "name$:string, offset:word, length:word",
     "Keeps bytes of XRAM between visits. A length of 0 removes what is kept under that name.",
     save},
    {Statement, "XLOAD", "name$:string, offset:word[, length:word]",
     "Copies what XSAVE kept back to XRAM. With a length, it copies at most that many bytes.",
     load},
    {ReadingFunction, "XSIZE", "name$:string",
     "How many bytes XSAVE has kept under that name, or 0.",
     [](Call& call) { call.give(static_cast<double>(stored_block::bytesIn(storedText(call)))); }},
});

}  // namespace

CommandGroup xramCommands() {
    return {.title = "Expansion memory", .commands = kCommands};
}

}  // namespace nova
