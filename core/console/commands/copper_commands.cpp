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
     "Starts or stops the copper, which changes video settings partway down the screen.",
     [](Call& call) { copperOf(call).switchOn(call.byte(0) != 0); }},
    {Statement, "COPPER", "CLEAR", "Empties the copper list that is being edited.",
     [](Call& call) { copperOf(call).clear(); }},
    {Statement, "COPPER", "ADD x:word, y:word, BGCOL, colour:byte",
     "Changes the background colour from pixel x, y on.",
     [](Call& call) { add(call, Copper::kBackground); }},
    {Statement, "COPPER", "ADD x:word, y:word, MODE, n:byte",
     "Changes the MODE from pixel x, y on.", [](Call& call) { add(call, Copper::kMode); }},
    {Statement, "COPPER", "ADD x:word, y:word, SCROLLX, pixels:byte",
     "Scrolls the text and the bitmap left, from pixel x, y on.",
     [](Call& call) { add(call, Copper::kScrollX); }},
    {Statement, "COPPER", "ADD x:word, y:word, SCROLLY, pixels:byte",
     "Scrolls the text and the bitmap up, from pixel x, y on.",
     [](Call& call) { add(call, Copper::kScrollY); }},
    {Statement, "COPPER", "ADD x:word, y:word, register:word, value:byte",
     "Changes a register from pixel x, y on: 0 is MODE, 1 BGCOL, 5 SCROLLX and 6 SCROLLY.",
     [](Call& call) { add(call, std::min(call.integer(2), Copper::kSprites - 1)); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRX(n:byte), value:byte",
     "Sets the low byte of sprite n's x, from line y on.",
     [](Call& call) { addField(call, Field::XLow); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRXH(n:byte), value:byte",
     "Sets the high byte of sprite n's x, from line y on.",
     [](Call& call) { addField(call, Field::XHigh); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRY(n:byte), value:byte",
     "Sets the low byte of sprite n's y, from line y on.",
     [](Call& call) { addField(call, Field::YLow); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRYH(n:byte), value:byte",
     "Sets the high byte of sprite n's y, from line y on.",
     [](Call& call) { addField(call, Field::YHigh); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRSHAPE(n:byte), value:byte",
     "Sets sprite n's shape, from line y on.", [](Call& call) { addField(call, Field::Shape); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRFLAGS(n:byte), value:byte",
     "Sets sprite n's flags, from line y on: 1 flip x, 2 flip y, 128 shown.",
     [](Call& call) { addField(call, Field::Flags); }},
    {Statement, "COPPER", "ADD x:word, y:word, SPRPRI(n:byte), value:byte",
     "Sets sprite n's priority, from line y on.",
     [](Call& call) { addField(call, Field::Priority); }},
    {Statement, "COPPER", "LIST n:byte",
     "Chooses which of the 128 copper lists ADD and CLEAR change.",
     [](Call& call) { copperOf(call).edit(call.byte(0)); }},
    {Statement, "COPPER", "LIST END", "Makes ADD and CLEAR change the list that is shown.",
     [](Call& call) { copperOf(call).edit(copperOf(call).shown()); }},
    {Statement, "COPPER", "USE n:byte", "Shows list n when this frame ends.",
     [](Call& call) { copperOf(call).show(call.byte(0)); }},
});

}  // namespace

CommandGroup copperCommands() {
    return {.title = "The copper", .commands = kCommands};
}

}  // namespace nova
