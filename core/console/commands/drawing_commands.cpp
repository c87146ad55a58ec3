#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "console/commands/commands.h"
#include "console/commands/video_of.h"
#include "console/devices.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

// Pixels that cost as much as a statement: whole rows are much quicker than single ones.
constexpr int kFilledPixels = 32;
constexpr int kTracedPixels = 4;

video::Bitmap& bitmapOf(const Call& call) {
    return videoOf(call).bitmap();
}

/// Rounded down, so that something that slides off the edge moves evenly.
int coordinate(const Call& call, std::size_t index) {
    return static_cast<int>(std::floor(call.number(index)));
}

template <int (video::Bitmap::*kDraw)(int, int)>
void drawAtPoint(Call& call) {
    call.charge((bitmapOf(call).*kDraw)(coordinate(call, 0), coordinate(call, 1)) / kTracedPixels);
}

template <int (video::Bitmap::*kDraw)(int, int, int, int)>
void drawOutline(Call& call) {
    const int last = call.count() > 3 ? coordinate(call, 3) : 0;
    call.charge((bitmapOf(call).*kDraw)(coordinate(call, 0), coordinate(call, 1),
                                        coordinate(call, 2), last) /
                kTracedPixels);
}

/// A narrow rectangle is as slow as a line of its height.
void fill(Call& call) {
    const int pixels = bitmapOf(call).fill(coordinate(call, 0), coordinate(call, 1),
                                           coordinate(call, 2), coordinate(call, 3));
    const int rows = std::min(std::abs(coordinate(call, 3) - coordinate(call, 1)) + 1, pixels);
    call.charge(std::max(pixels / kFilledPixels, rows / kTracedPixels));
}

void drawText(Call& call) {
    if (call.string(4).empty()) return;
    const std::optional<int> pixels = videoOf(call).drawText(
        coordinate(call, 0), coordinate(call, 1), call.integer(3), call.string(4));
    if (!pixels) call.fail(Error::InputOutput, "GTEXT draws 63 characters at most.");
    call.charge(pixels.value_or(0) / kTracedPixels);
}

using video::Bitmap;

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "GCLS", "", "Clears the bitmap.",
     [](Call& call) { call.charge(bitmapOf(call).clear() / kFilledPixels); }},
    {Statement, "GCOLOR", "colour:byte",
     "Sets the pen. Drawing commands use this colour, and 0 erases.",
     [](Call& call) { bitmapOf(call).setPen(call.byte(0)); }},
    {Statement, "PLOT", "x:signed, y:signed", "Draws a pixel.", drawAtPoint<&Bitmap::plot>},
    {Statement, "UNPLOT", "x:signed, y:signed", "Erases a pixel.", drawAtPoint<&Bitmap::unplot>},
    {ReadingFunction, "POINT", "x:signed, y:signed", "The colour of a pixel, or 0 off the bitmap.",
     [](Call& call) { call.give(bitmapOf(call).at(coordinate(call, 0), coordinate(call, 1))); }},
    {Statement, "LINE", "x0:signed, y0:signed, x1:signed, y1:signed",
     "Draws a line from x0, y0 to x1, y1, including both ends.", drawOutline<&Bitmap::line>},
    {Statement, "RECT", "x0:signed, y0:signed, x1:signed, y1:signed",
     "Draws the outline of a rectangle, given two opposite corners.", drawOutline<&Bitmap::rect>},
    {Statement, "FILL", "x0:signed, y0:signed, x1:signed, y1:signed",
     "Draws a solid rectangle, given two opposite corners.", fill},
    {Statement, "CIRCLE", "x:signed, y:signed, radius:word[, yRadius:word]",
     "Draws the outline of a circle or an ellipse.", drawOutline<&Bitmap::circle>},
    {Statement, "PAINT", "x:signed, y:signed",
     "Flood-fills the area of one colour that contains that pixel.", drawAtPoint<&Bitmap::paint>},
    {Statement, "GTEXT", "x:signed, y:signed, font:byte, scale:byte, s$:string",
     "Draws up to 63 characters on the bitmap, each 8 pixels square times the scale. Use font 0.",
     drawText},
});

}  // namespace

CommandGroup drawingCommands() {
    return {.title = "Drawing", .commands = kCommands};
}

}  // namespace nova
