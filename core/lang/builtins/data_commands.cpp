#include <array>

#include "lang/builtins/builtins.h"
#include "lang/source/charset.h"
#include "lang/vm/blame.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

void refuse(Call& call) {
    call.blame({.itemsBack = call.count() > 1 ? call.word(1) : 1U, .character = call.byteOr(2, 0)});
    call.fail(Error::BadData, toUtf8(call.string(0)));
}

void blame(Call& call) {
    call.fail(Error::FunctionCall, toUtf8(call.string(1)));
}

constexpr auto kCommands = std::to_array<Command>({
    {Command::Kind::Statement, "REFUSE", "why$:string[, back:word[, character:byte]]",
     "Stops with the message why$, and points at the last DATA item read. back picks an earlier "
     "item (2 is the one before), and character a place in it.",
     refuse},
    {Command::Kind::Statement, kBlameCommand, "routine$:string, why$:string",
     "Stops with the message why$, and points at the current call in the file that defines that "
     "routine, or else at the routine's first line.",
     blame},
});

}  // namespace

CommandGroup dataCommands() {
    return {.title = "Reporting faults", .commands = kCommands};
}

}  // namespace nova
