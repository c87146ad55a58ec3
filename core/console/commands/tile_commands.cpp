#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>

#include "console/commands/commands.h"
#include "console/commands/video_of.h"
#include "console/devices.h"
#include "lang/source/charset.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

using video::Tiles;

// What costs as much as a statement.
constexpr int kFilledCells = 32;
constexpr int kBytesFromMemory = 4;

Tiles& tilesOf(const Call& call) {
    return videoOf(call).tiles();
}

/// Rounded down, so that a place just left of the map is off it.
int coordinate(const Call& call, std::size_t index, int divisor = 1) {
    const float place = std::floor(call.number(index) / static_cast<float>(divisor));
    return static_cast<int>(std::clamp(place, -0x1p16F, 0x1p16F));
}

/// The cell that the first three arguments name.
Tiles::Cell cellOf(const Call& call) {
    return tilesOf(call).cellOfMap(call.byte(0), coordinate(call, 1), coordinate(call, 2));
}

template <Tiles::Part kPart>
void setCell(Call& call) {
    tilesOf(call).set(cellOf(call), kPart, call.byte(3));
}

template <Tiles::Part kPart>
void giveCell(Call& call) {
    call.give(tilesOf(call).get(cellOf(call), kPart));
}

void giveTileAtPixel(Call& call) {
    const Tiles& tiles = tilesOf(call);
    const Tiles::Cell cell =
        tiles.cellOfWorld(coordinate(call, 0, tiles.size()), coordinate(call, 1, tiles.size()));
    call.give(tiles.get(cell, Tiles::Part::Tile));
}

/// Fills `bytes` from the address in the last argument.
void readMemory(Call& call, int offset, std::span<std::uint8_t> bytes) {
    auto address = static_cast<std::uint16_t>(call.word(call.count() - 1) + offset);
    for (std::uint8_t& byte : bytes) byte = call.peripherals<Devices>().memoryAt(address++);
    call.charge(static_cast<std::int32_t>(bytes.size()) / kBytesFromMemory);
}

void defineFromMemory(Call& call) {
    Tiles& tiles = tilesOf(call);
    const int size = tiles.bytesOfPattern();
    const int count =
        call.count() == 2 ? 1 : std::min(call.integer(1), Tiles::kCount - call.byte(0));
    std::array<std::uint8_t, Tiles::kPatternBytes / Tiles::kCount> largest{};
    const std::span<std::uint8_t> pattern = std::span(largest).first(size);
    for (int i = 0; i < count; ++i) {
        readMemory(call, i * size, pattern);
        tiles.writePatterns((call.byte(0) + i) * size, pattern);
    }
}

void defineRow(Call& call) {
    call.charge(2);
    if (tilesOf(call).setPatternRow(call.byte(0), call.byte(1), call.string(2))) return;
    const std::string size = std::to_string(tilesOf(call).size());
    call.fail(Error::FunctionCall, "After TILESIZE " + size + ", a tile has " + size +
                                       " rows, counted from 0, of " + size +
                                       " hexadecimal digits or dots.");
}

void loadPalette(Call& call) {
    for (int color = 0; color < video::Palette::kSize; ++color) {
        std::array<std::uint8_t, 3> levels{};
        readMemory(call, 3 * color, levels);
        tilesOf(call).setColor(call.byte(0), color, {levels[0], levels[1], levels[2]});
    }
    call.charge(video::Palette::kSize);
}

/// For a command that may empty the maps.
void chargeForWorld(Call& call) {
    call.charge(tilesOf(call).columns() * tilesOf(call).rows() / kFilledCells);
}

void setMirroring(Call& call) {
    if (!tilesOf(call).hasFourMaps()) chargeForWorld(call);
    tilesOf(call).setMirroring(call.byte(0));
}

void resizeMap(Call& call) {
    chargeForWorld(call);
    if (!tilesOf(call).resize(call.integer(0), call.integer(1))) {
        call.fail(Error::FunctionCall,
                  "A map has 1 to 1024 columns and rows, and 65536 cells at most.");
    }
}

void setMapRow(Call& call) {
    Tiles& tiles = tilesOf(call);
    const std::string_view letters = call.string(2);
    int column = call.count() > 3 ? call.integer(3) : 0;
    call.charge(static_cast<std::int32_t>(call.string(1).size()));
    for (const char& letter : call.string(1)) {
        const std::size_t tile = letters.find(letter);
        if (tile == std::string_view::npos) {
            call.fail(Error::FunctionCall, "No tile has the letter \"" + toUtf8({&letter, 1}) +
                                               "\". The letters are \"" + toUtf8(letters) + "\".");
            return;
        }
        const Tiles::Cell cell = tiles.cellOfWorld(column++, call.integer(0));
        if (!cell) call.warn("This row does not fit on the map. MAPSIZE makes a larger one.");
        tiles.set(cell, Tiles::Part::Tile, static_cast<std::uint8_t>(tile));
    }
}

constexpr auto kCommands = std::to_array<Command>({
    {Statement, "TILESIZE", "n:byte", "Makes tiles 16x16 if n is 16, and otherwise 8x8.",
     [](Call& call) { tilesOf(call).setSize(call.byte(0)); }},
    {Statement, "TILEDATA", "tile:byte, row:byte, pixels$:string",
     "Sets a row of a tile, from a hexadecimal digit for each pixel. A dot is 0.", defineRow},
    {Statement, "MAPSIZE", "columns:word, rows:word",
     "Makes one empty map of that size, which MODE 4 shows.", resizeMap},
    {Statement, "MAPROW", "row:word, cells$:string, letters$:string[, column:word]",
     "Fills a row of the map, from a letter for each cell. The first of the letters stands for "
     "tile 0, the next for tile 1, and so on.",
     setMapRow},
    {Statement, "TSCROLL", "x:signed, y:signed",
     "Moves the camera: the screen's top left corner shows that pixel of the map.",
     [](Call& call) { tilesOf(call).setCamera({coordinate(call, 0), coordinate(call, 1)}); }},
    {ReadingFunction, "TSCROLLX", "", "The camera's x.",
     [](Call& call) { call.give(static_cast<std::int16_t>(tilesOf(call).camera().x)); }},
    {ReadingFunction, "TSCROLLY", "", "The camera's y.",
     [](Call& call) { call.give(static_cast<std::int16_t>(tilesOf(call).camera().y)); }},
    {ReadingFunction, "TILEAT", "x:number, y:number",
     "The tile at that pixel of the map, or 0 off the map.", giveTileAtPixel},
    {ChangingFunction, "TILECOL", "",
     "Which sprites have overlapped a tile since TILECOL was last read: bit n is set for sprite n.",
     [](Call& call) { call.give(tilesOf(call).takeTouched()); }},
    {Statement, "OVERLAY", "ON|OFF",
     "Shows the bitmap and the text in front of the tiles. They do not move with the camera.",
     [](Call& call) { tilesOf(call).setOverlaid(call.byte(0) != 0); }},
    {Statement, "TPUT", "map:byte, column:signed, row:signed, tile:byte",
     "Sets a cell's tile. After MAPSIZE there is one map, so use map 0.",
     setCell<Tiles::Part::Tile>},
    {ReadingFunction, "TPEEK", "map:byte, column:signed, row:signed",
     "A cell's tile, or 0 off the map.", giveCell<Tiles::Part::Tile>},
    {Statement, "TATTR", "map:byte, column:signed, row:signed, attribute:byte",
     "Sets a cell's palette (0 to 15). Add 32 to draw it over sprites of priority 1, 64 to mirror "
     "it left to right, or 128 top to bottom.",
     setCell<Tiles::Part::Attribute>},
    {ReadingFunction, "TPATTR", "map:byte, column:signed, row:signed",
     "A cell's attribute, or 0 off the map.", giveCell<Tiles::Part::Attribute>},
    {Statement, "TFILL", "map:byte, tile:byte",
     "Fills a map with one tile, and clears its attributes.",
     [](Call& call) {
         call.charge(tilesOf(call).fill(call.byte(0), call.byte(1)) / kFilledCells);
     }},
    {Statement, "TCLS", "", "Empties every map.",
     [](Call& call) { call.charge(tilesOf(call).clear() / kFilledCells); }},
    {Statement, "TMIRROR", "n:byte",
     "Arranges maps of 40x25 cells. 0: two, stacked. 1: two, side by side. 2: four in a square. 3: "
     "one.",
     setMirroring},
    {Statement, "TDEF", "tile:byte, address:word", "Copies a tile's pixels from memory.",
     defineFromMemory},
    {Statement, "TDEF", "tile:byte, count:byte, address:word",
     "Copies the pixels of count tiles from memory.", defineFromMemory},
    {Statement, "TTRANS", "colour:byte", "Chooses the colour that is transparent in tiles.",
     [](Call& call) { tilesOf(call).setTransparent(call.byte(0)); }},
    {Statement, "TPAL", "palette:byte, address:word",
     "Sets one of the tiles' 16 palettes from 48 bytes of red, green and blue.", loadPalette},
    {Statement, "TPALC", "palette:byte, colour:byte, red:byte, green:byte, blue:byte",
     "Sets one colour in one of the tiles' 16 palettes.",
     [](Call& call) {
         tilesOf(call).setColor(call.byte(0), call.byte(1),
                                {call.byte(2), call.byte(3), call.byte(4)});
     }},
});

}  // namespace

CommandGroup tileCommands() {
    return {.title = "Tiles", .commands = kCommands};
}

}  // namespace nova
