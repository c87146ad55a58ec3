#include <algorithm>
#include <array>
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

template <int (video::Bitmap::*kDraw)(int, int)>
void drawAtPoint(Call& call) {
    call.charge((bitmapOf(call).*kDraw)(call.integer(0), call.integer(1)) / kTracedPixels);
}

template <int (video::Bitmap::*kDraw)(int, int, int, int)>
void drawOutline(Call& call) {
    const int last = call.count() > 3 ? call.integer(3) : 0;
    call.charge((bitmapOf(call).*kDraw)(call.integer(0), call.integer(1), call.integer(2), last) /
                kTracedPixels);
}

/// A narrow rectangle is as slow as a line of its height.
void fill(Call& call) {
    const int pixels =
        bitmapOf(call).fill(call.integer(0), call.integer(1), call.integer(2), call.integer(3));
    const int rows = std::min(std::abs(call.integer(3) - call.integer(1)) + 1, pixels);
    call.charge(std::max(pixels / kFilledPixels, rows / kTracedPixels));
}

void drawText(Call& call) {
    const std::optional<int> pixels =
        videoOf(call).drawText(call.integer(0), call.integer(1), call.integer(3), call.string(4));
    if (!pixels) call.fail(Error::InputOutput, "GTEXT draws 1 to 63 characters.");
    call.charge(pixels.value_or(0) / kTracedPixels);
}

using video::Bitmap;

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "GCLS", "", "Clears the bitmap.",
     [](Call& call) { call.charge(bitmapOf(call).clear() / kFilledPixels); }},
    {Statement, "GCOLOR", "colour:byte", "Sets the pen. Colour 0 erases.",
     [](Call& call) { bitmapOf(call).setPen(call.byte(0)); }},
    {Statement, "PLOT", "x:word, y:word", "Draws a pixel.", drawAtPoint<&Bitmap::plot>},
    {Statement, "UNPLOT", "x:word, y:word", "Erases a pixel.", drawAtPoint<&Bitmap::unplot>},
    {Statement, "LINE", "x0:word, y0:word, x1:word, y1:word", "Draws a line, with both its ends.",
     drawOutline<&Bitmap::line>},
    {Statement, "RECT", "x0:word, y0:word, x1:word, y1:word", "Draws the outline of a rectangle.",
     drawOutline<&Bitmap::rect>},
    {Statement, "FILL", "x0:word, y0:word, x1:word, y1:word", "Draws a solid rectangle.", fill},
    {Statement, "CIRCLE", "x:word, y:word, radius:word[, yRadius:word]",
     "Draws the outline of a circle or an ellipse.", drawOutline<&Bitmap::circle>},
    {Statement, "PAINT", "x:word, y:word", "Recolours the area of one colour round that pixel.",
     drawAtPoint<&Bitmap::paint>},
    {Statement, "GTEXT", "x:word, y:word, font:byte, scale:byte, s$:string",
     "Draws text on the bitmap, in letters of 8 pixels times the scale.", drawText},
});

}  // namespace

CommandGroup drawingCommands() {
    return {.title = "Drawing", .commands = kCommands};
}

}  // namespace nova
