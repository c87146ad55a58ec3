// Starts a game, then tries going left and going right from the same moment, each on a copy of the
// console, and prints what the game's probes say of the two futures.

#include <nova/console.h>

#include <cstdint>
#include <cstdio>

using namespace nova::v1;

namespace {

/// A copy of `console`, after `buttons` have been held for that long.
Console after(Console console, int seconds, std::uint32_t buttons = 0) {
    for (int frame = 0; frame < seconds * kFramesPerSecond; ++frame) {
        console.step({.buttons = buttons});
    }
    return console;
}

}  // namespace

int main() {
    const Loaded loaded = loadFile(GAMES "/arcade.bas");
    std::fputs(loaded.report.c_str(), stderr);
    if (!loaded.console) return 1;

    const Console title = after(*loaded.console, 1);
    const Console started = after(title, 1, button::kStart);
    for (const std::uint32_t direction : {button::kLeft, button::kRight}) {
        std::puts(after(started, 5, direction).probes().c_str());
    }
    return 0;
}
