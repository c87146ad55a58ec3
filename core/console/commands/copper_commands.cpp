#include <algorithm>
#include <array>

#include "console/commands/commands.h"
#include "console/commands/video_of.h"
#include "console/devices.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

using video::Copper;
using Field = video::Sprite::Field;

Copper& copperOf(const Call& call) {
    return videoOf(call).copper();
}

/// The place is in the first two arguments, and the value in the last.
void add(Call& call, int target) {
    constexpr std::size_t kWritesMoved = 64;  // that cost as much as a statement
    const video::Screen& screen = videoOf(call).screen();
    if (call.integer(0) >= screen.width || call.integer(1) >= screen.height) return;
    Copper& copper = copperOf(call);
    call.charge(static_cast<std::int32_t>(copper.list(copper.edited()).size() / kWritesMoved));
    copper.add({.y = call.word(1),
                .x = call.word(0),
                .target = static_cast<std::uint16_t>(target),
                .value = call.byte(call.count() - 1)});
}

void addField(Call& call, Field field) {
    if (call.byte(2) >= video::kSpriteCount) {
        call.fail(Error::Syntax, "The sprites are 0 to 15.");
        return;
    }
    add(call,
        Copper::kSprites + (call.byte(2) * video::Sprite::kFieldCount) + static_cast<int>(field));
}

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "COPPER", "ON|OFF",
     "Starts or stops the copper, which changes registers on the way down the picture.",
     [](Call& call) { copperOf(call).switchOn(call.byte(0) != 0); }},
    {Statement, "COPPER", "CLEAR", "Empties the list that is being edited.",
     [](Call& call) { copperOf(call).clear(); }},
    {Statement, "COPPER", "ADD x:word, y:word, BGCOL, colour:byte",
     "Adds to that list: from this pixel on, the background has this colour.",
     [](Call& call) { add(call, Copper::kBackground); }},
    {Statement, "COPPER", "ADD x:word, y:word, MODE, n:byte", "Likewise for the mode.",
     [](Call& call) { add(call, Copper::kMode); }},
    {Statement, "COPPER", "ADD x:word, y:word, SCROLLX, pixels:byte",
     "Likewise for how far the text and the bitmap have moved left.",
     [](Call& call) { add(call, Copper::kScrollX); }},
    {Statement, "COPPER", "ADD x:word, y:word, SCROLLY, pixels:byte",
     "Likewise for how far they have moved up.", [](Call& call) { add(call, Copper::kScrollY); }},
    {Statement, "COPPER", "ADD x:word, y:word, register:word, value:byte",
     "The same by number: 0 mode, 1 background, 5 and 6 scroll.",
     [](Call& call) { add(call, std::min(call.integer(2), Copper::kSprites - 1)); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRX(n:byte), value:byte",
     "From line y on, sprite n has this low byte of x.",
     [](Call& call) { addField(call, Field::XLow); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRXH(n:byte), value:byte",
     "Likewise for the high byte.", [](Call& call) { addField(call, Field::XHigh); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRY(n:byte), value:byte",
     "Likewise for the low byte of its y.", [](Call& call) { addField(call, Field::YLow); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRYH(n:byte), value:byte",
     "Likewise for the high byte.", [](Call& call) { addField(call, Field::YHigh); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRSHAPE(n:byte), value:byte",
     "Likewise for its shape.", [](Call& call) { addField(call, Field::Shape); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRFLAGS(n:byte), value:byte",
     "Likewise for its flags: 1 flip x, 2 flip y, 128 shown.",
     [](Call& call) { addField(call, Field::Flags); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRPRI(n:byte), value:byte",
     "Likewise for its priority.", [](Call& call) { addField(call, Field::Priority); }},
    {Statement, "COPPER", "LIST n:byte", "Chooses which of the 128 lists to edit.",
     [](Call& call) { copperOf(call).edit(call.byte(0)); }},
    {Statement, "COPPER", "LIST END", "Goes back to editing the list that is shown.",
     [](Call& call) { copperOf(call).edit(copperOf(call).shown()); }},
    {Statement, "COPPER", "USE n:byte", "Shows list n when this frame ends.",
     [](Call& call) { copperOf(call).show(call.byte(0)); }},
});

}  // namespace

CommandGroup copperCommands() {
    return {.title = "The copper", .commands = kCommands};
}

}  // namespace nova
