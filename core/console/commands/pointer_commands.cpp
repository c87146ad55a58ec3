#include <algorithm>
#include <array>

#include "console/commands/commands.h"
#include "console/commands/video_of.h"
#include "console/devices.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

constexpr int kNowhere = -1;

const std::optional<Pointer>& pollPointer(Call& call) {
    call.then(Call::Then::Idle);  // it cannot change before the next frame
    return call.peripherals<Devices>().controls.pointer();
}

/// Always on the screen, even if that has just become smaller.
template <std::uint16_t Pointer::* kPlace, int video::Screen::* kExtent>
void readPlace(Call& call) {
    const std::optional<Pointer>& pointer = pollPointer(call);
    const int last = (videoOf(call).screen().*kExtent) - 1;
    call.give(pointer ? std::min<int>((*pointer).*kPlace, last) : kNowhere);
}

void readPress(Call& call) {
    call.give(pollPointer(call).value_or(Pointer{}).isDown ? -1 : 0);
}

constexpr auto kCommands = std::to_array<Command>({
    {ReadingFunction, "POINTERX", "",
     "The x of the mouse or finger, as PLOT counts it, or -1 if neither is on the picture.",
     readPlace<&Pointer::x, &video::Screen::width>},
    {ReadingFunction, "POINTERY", "",
     "The y of the mouse or finger, or -1 if neither is on the picture.",
     readPlace<&Pointer::y, &video::Screen::height>},
    {ReadingFunction, "POINTERDOWN", "",
     "True while the mouse's button is held or a finger is down.", readPress},
});

}  // namespace

CommandGroup pointerCommands() {
    return {.title = "The pointer", .commands = kCommands};
}

}  // namespace nova
