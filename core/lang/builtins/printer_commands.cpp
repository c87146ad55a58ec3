#include <array>

#include "lang/builtins/builtins.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

/// A zone of 0 leaves the zones as they are.
void setZone(Call& call, std::uint8_t zone) {
    if (zone != 0) call.environment().printer.zone = zone;
}

void setWidth(Call& call) {
    if (call.byte(0) != 0 && call.byte(0) < 16) {
        call.fail(Error::FunctionCall, "A WIDTH is 16 to 255, or 0 for no limit.");
        return;
    }
    call.environment().printer.width = call.byte(0);
    setZone(call, call.byteOr(1, 0));
}

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "WIDTH", "columns:byte[, zone:byte]",
     "Makes PRINT start a new line after 16 to 255 columns, or never with 0. zone is the distance "
     "between the stops that a comma moves to.",
     setWidth},
    {Statement, "WIDTH", ", zone:byte",
     "Sets the distance between the stops that a comma in PRINT moves to.",
     [](Call& call) { setZone(call, call.byte(0)); }},
    {ReadingFunction, "POS", "unused:number", "How many characters PRINT has put on this line.",
     [](Call& call) { call.give(static_cast<double>(call.environment().printer.column)); }},
    {Statement, "NULL", "n:byte", "Does nothing. It padded line ends for teleprinters.",
     [](Call& /*call*/) {}},
});

}  // namespace

CommandGroup printerCommands() {
    return {.title = "Print layout", .commands = kCommands};
}

}  // namespace nova
