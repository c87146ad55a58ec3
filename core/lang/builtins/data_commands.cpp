#include <array>

#include "lang/builtins/builtins.h"
#include "lang/source/charset.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

void refuse(Call& call) {
    call.blame({.itemsBack = call.count() > 1 ? call.word(1) : 1U, .character = call.byteOr(2, 0)});
    call.fail(Error::BadData, toUtf8(call.string(0)));
}

constexpr auto kCommands = std::to_array<Command>({
    {Command::Kind::Statement, "REFUSE", "why$:string[, back:word[, character:byte]]",
     "Stops with an error that points at the last DATA item read, or at one further back, or at "
     "one of its characters.",
     refuse},
});

}  // namespace

CommandGroup dataCommands() {
    return {.title = "Checking DATA", .commands = kCommands};
}

}  // namespace nova
