#include <array>

#include "console/commands/commands.h"
#include "console/commands/video_of.h"
#include "console/devices.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

video::TextLayer& textOf(const Call& call) {
    return videoOf(call).text();
}

void setScreen(Call& call) {
    constexpr std::int32_t kCost = 2000;
    if (!videoOf(call).setScreen(call.byte(0)))
        call.fail(Error::FunctionCall, "SCREEN is 0, 1 or 2.");
    call.charge(kCost);
}

void setColors(Call& call) {
    textOf(call).setForeground(call.byte(0));
    if (call.count() > 1) textOf(call).setBackground(call.byte(1));
    if (call.count() > 2) videoOf(call).setBorder(call.byte(2));
}

void reverse(Call& call) {
    if (call.count() == 0) {
        textOf(call).reverse();
    } else {
        textOf(call).reverse(call.byte(0), call.byte(1));
    }
}

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "SCREEN", "n:byte",
     "Clears the screen and sets its shape. 0: 320x200 with 80x25 text. 1: the same with 80x50 "
     "text. 2: 224x288 with 28x36 text.",
     setScreen},
    {Statement, "MODE", "n:byte",
     "Chooses what is shown besides sprites. 0: text. 1: the bitmap over text. 2: text over the "
     "bitmap. 3: the bitmap. 4: tiles.",
     [](Call& call) { videoOf(call).setMode(call.byte(0)); }},
    {Statement, "PALETTE", "colour:byte, red:byte, green:byte, blue:byte",
     "Changes one of the 16 colours, wherever it is on the screen.",
     [](Call& call) {
         videoOf(call).palette().set(call.byte(0), {call.byte(1), call.byte(2), call.byte(3)});
     }},
    {Statement, "CLS", "", "Clears the text in the current colours.",
     [](Call& call) { call.charge(call.peripherals<Devices>().show("\f")); }},
    {Statement, "COLOR", "text:byte[, background:byte[, border:byte]]",
     "Sets the colour of the text printed next, the background and the border.", setColors},
    {Statement, "LOCATE", "column:byte, row:byte", "Moves the text cursor. The top left is 0, 0.",
     [](Call& call) { textOf(call).locate(call.byte(0), call.byte(1)); }},
    {Statement, "REVERSE", "[text:byte, background:byte]",
     "Prints with the text and background colours swapped, or in the two given, until REVERSEOFF.",
     reverse},
    {Statement, "REVERSEOFF", "", "Ends REVERSE.", [](Call& call) { textOf(call).reverseOff(); }},
    {Statement, "FLASH", "", "Prints flashing text, until FLASHOFF.",
     [](Call& call) { textOf(call).setFlash(true); }},
    {Statement, "FLASHOFF", "", "Ends FLASH.", [](Call& call) { textOf(call).setFlash(false); }},
    {Statement, "FONT", "n:byte", "Accepted for old programs. There is one font.",
     [](Call& call) { videoOf(call).setFont(call.byte(0)); }},
});

}  // namespace

CommandGroup textCommands() {
    return {.title = "Screen and text", .commands = kCommands};
}

}  // namespace nova
