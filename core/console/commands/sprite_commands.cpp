#include <array>
#include <span>

#include "console/commands/commands.h"
#include "console/commands/video_of.h"
#include "console/devices.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

using video::Sprite;

/// The original ignores a sprite that does not exist, so this only warns.
bool namesSprite(Call& call) {
    const bool exists = call.byte(0) < video::kSpriteCount;
    if (!exists) call.warn("The sprites are 0 to 15.");
    return exists;
}

/// The sprite that the first argument names.
Sprite* spriteOf(Call& call) {
    return namesSprite(call) ? &videoOf(call).sprites()[call.byte(0)] : nullptr;
}

void checkRow(Call& call) {
    if (call.byte(1) >= video::kSpriteSize) call.warn("The rows of a shape are 0 to 15.");
}

template <bool Sprite::* kFlag>
void setFlag(Call& call) {
    if (Sprite* sprite = spriteOf(call)) sprite->*kFlag = call.byte(1) != 0;
}

template <Sprite::Field kField>
void setField(Call& call) {
    if (Sprite* sprite = spriteOf(call)) sprite->write(kField, call.byte(1));
}

template <std::int16_t Sprite::* kCoordinate>
void givePosition(Call& call) {
    if (const Sprite* sprite = spriteOf(call)) call.give(sprite->*kCoordinate);
}

template <std::uint16_t (video::Video::*kTouches)(int) const>
void giveTouches(Call& call) {
    if (!namesSprite(call)) return;
    videoOf(call).settleCollisions();
    call.give((videoOf(call).*kTouches)(call.byte(0)));
}

void move(Call& call) {
    if (Sprite* sprite = spriteOf(call)) {
        sprite->x = static_cast<std::int16_t>(call.word(1));
        sprite->y = static_cast<std::int16_t>(call.word(2));
    }
}

void setAnyField(Call& call) {
    namesSprite(call);
    if (call.byte(1) != 0 && (call.number(2) < 0 || call.number(2) >= 256)) {
        call.fail(Error::FunctionCall, "Only field 0 takes more than a byte.");
    } else {
        videoOf(call).setSpriteField(call.byte(0), call.byte(1), call.word(2));
    }
}

void setRowFromBytes(Call& call) {
    checkRow(call);
    std::array<std::uint8_t, video::Shapes::kRowBytes> row{};
    if (call.count() > 2 + row.size()) {
        call.fail(Error::Syntax, "A row of a shape has 8 bytes.");
        return;
    }
    for (std::size_t i = 2; i < call.count(); ++i) row[i - 2] = call.byte(i);
    videoOf(call).shapes().setRow(call.byte(0), call.byte(1),
                                  std::span(row).first(call.count() - 2));
}

void setRowFromDigits(Call& call) {
    checkRow(call);
    if (!videoOf(call).shapes().setRow(call.byte(0), call.byte(1), call.string(2))) {
        call.fail(Error::FunctionCall, "A row of a shape is 16 hexadecimal digits, one a pixel.");
    }
}

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "SPRITE", "n:byte, ON|OFF", "Shows or hides sprite n, from 0 to 15.",
     setFlag<&Sprite::enabled>},
    {Statement, "SPRITE", "n:byte, x:signed, y:signed",
     "Moves the top left corner of sprite n to x, y.", move},
    {Statement, "SPRITE", "n:byte, FLIPX, ON|OFF", "Mirrors sprite n left to right.",
     setFlag<&Sprite::flipX>},
    {Statement, "SPRITE", "n:byte, FLIPY, ON|OFF", "Mirrors sprite n top to bottom.",
     setFlag<&Sprite::flipY>},
    {Statement, "SPRITE", "n:byte, PRIORITY, p:byte",
     "Puts sprite n behind the text and the bitmap (0), between them (1) or in front (2).",
     setField<Sprite::Field::Priority>},
    {Statement, "SPRITESHAPE", "n:byte, shape:byte", "Makes sprite n show one of the 256 shapes.",
     setField<Sprite::Field::Shape>},
    {Statement, "SPRITEDATA", "shape:byte, row:byte, pixels:byte, ...",
     "Sets one of a shape's 16 rows from up to 8 bytes. Each byte holds two pixels.",
     setRowFromBytes},
    {Statement, "SPRITEDATA", "shape:byte, row:byte, digits$:string",
     "Sets one of a shape's 16 rows from 16 hexadecimal digits, each the colour of a pixel.",
     setRowFromDigits},
    {Statement, "SPRITESET", "n:byte, field:byte, value:signed",
     "Writes one of the 8 registers of sprite n. Field 0 takes the whole of x.", setAnyField},
    {ReadingFunction, "SPRITEX", "n:byte", "The sprite's x.", givePosition<&Sprite::x>},
    {ReadingFunction, "SPRITEY", "n:byte", "The sprite's y.", givePosition<&Sprite::y>},
    {ReadingFunction, "COLLISION", "n:byte",
     "Which sprites overlapped sprite n in the last frame: bit k is set for sprite k.",
     giveTouches<&video::Video::collision>},
    {ReadingFunction, "BUMPED", "n:byte",
     "Not 0 if sprite n overlapped something drawn on the bitmap in the last frame.",
     giveTouches<&video::Video::bumped>},
});

}  // namespace

CommandGroup spriteCommands() {
    return {.title = "Sprites", .commands = kCommands};
}

}  // namespace nova
