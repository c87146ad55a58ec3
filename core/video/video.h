#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "video/bitmap.h"
#include "video/copper.h"
#include "video/palette.h"
#include "video/playfield.h"
#include "video/screen.h"
#include "video/shapes.h"
#include "video/sprite.h"
#include "video/text_layer.h"
#include "video/tiles.h"

namespace nova::video {

/// The layers that `MODE` shows, besides the sprites. Any other number shows as kBitmapOverText.
namespace mode {
inline constexpr std::uint8_t kText = 0;
inline constexpr std::uint8_t kBitmapOverText = 1;
inline constexpr std::uint8_t kTextOverBitmap = 2;
inline constexpr std::uint8_t kBitmap = 3;
inline constexpr std::uint8_t kTiles = 4;
}  // namespace mode

/// The video device: a plain value that holds what is on screen but makes no pixels. For those,
/// see compositor.h. The addresses of its registers are in registers.h.
class Video {
public:
    /// The memories that `VPOKE` and `VPEEK` reach.
    enum class Plane : std::uint8_t {
        Characters = 1,
        Colors = 2,
        Bitmap = 3,
        Shapes = 4,
        Patterns = 6,
        Attributes = 7
    };
    static constexpr std::size_t kMaxDrawnTextLength = 63;

    [[nodiscard]] TextLayer& text() { return text_; }
    [[nodiscard]] const TextLayer& text() const { return text_; }
    [[nodiscard]] Bitmap& bitmap() { return playfield_.bitmap(); }
    [[nodiscard]] const Bitmap& bitmap() const { return playfield_.bitmap(); }
    [[nodiscard]] Sprites& sprites() { return sprites_; }
    [[nodiscard]] const Sprites& sprites() const { return sprites_; }
    [[nodiscard]] Shapes& shapes() { return playfield_.shapes(); }
    [[nodiscard]] const Shapes& shapes() const { return playfield_.shapes(); }
    [[nodiscard]] Palette& palette() { return palette_; }
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] Tiles& tiles() { return tiles_; }
    [[nodiscard]] const Tiles& tiles() const { return tiles_; }
    [[nodiscard]] Copper& copper() { return copper_; }
    [[nodiscard]] const Copper& copper() const { return copper_; }

    /// `SCREEN`: changes the geometry and clears text and bitmap. False if there is no such screen.
    [[nodiscard]] bool setScreen(int number);
    [[nodiscard]] const Screen& screen() const { return kScreens[screen_]; }

    void setMode(std::uint8_t mode) { mode_ = mode; }
    [[nodiscard]] std::uint8_t mode() const { return mode_; }
    void setBorder(int color) { border_ = color & kColorMask; }
    [[nodiscard]] std::uint8_t border() const { return border_; }
    /// Only remembered: there is one font.
    void setFont(std::uint8_t font) { font_ = font % 8; }
    [[nodiscard]] Scroll scroll() const { return scroll_; }
    /// While it is steady, the cursor and `FLASH` text do not blink.
    void setSteady(bool isSteady) { isSteady_ = isSteady; }
    [[nodiscard]] bool isSteady() const { return isSteady_; }

    /// `GTEXT`, in the pen and the text's reverse state. Returns the pixels worked on, or nothing
    /// if the length is outside 1..kMaxDrawnTextLength.
    [[nodiscard]] std::optional<int> drawText(int x, int y, int scale, std::string_view characters);

    /// `SPRITESET`: field 0 takes the whole of x, and field 5 never hides the sprite. Other fields
    /// take the low byte of `value`. A sprite that does not exist is ignored.
    void setSpriteField(int sprite, int field, int value);

    /// Counts the frame and fixes its collisions.
    void endFrame();
    [[nodiscard]] std::uint32_t frame() const { return frame_; }
    /// `COLLISION`: the mask of the sprites that overlapped this one when the last frame ended.
    [[nodiscard]] std::uint16_t collision(int sprite) const;
    /// `BUMPED`: this sprite's own bit if it covered a drawn pixel when the last frame ended.
    [[nodiscard]] std::uint16_t bumped(int sprite) const;
    /// Compares the pixels now, so that collision() and bumped() are quick for the rest of the
    /// frame.
    void settleCollisions() { playfield_.settle(); }

    /// A bad plane or address is ignored, and reads 0.
    void vpoke(int plane, std::size_t address, std::uint8_t value);
    [[nodiscard]] std::uint8_t vpeek(int plane, std::size_t address) const;
    /// 0 if there is no such plane.
    [[nodiscard]] std::size_t planeSize(int plane) const;
    /// Whether it is made of one byte from each cell of the text.
    [[nodiscard]] static bool isTextPlane(int plane);
    /// The range must lie within planeSize().
    void readPlane(int plane, std::size_t address, std::span<std::uint8_t> bytes) const;
    void writePlane(int plane, std::size_t address, std::span<const std::uint8_t> bytes);

    /// Free of side effects, so that an open debugger cannot change a run. Nothing if the address
    /// is not this device's.
    [[nodiscard]] std::optional<std::uint8_t> peek(int address) const;
    /// As the program reads: clears a collision register, or advances the plane port.
    std::optional<std::uint8_t> read(int address);
    /// False if the address is not this device's.
    bool poke(int address, std::uint8_t value);

    /// One list of fields serves both saving and loading (console/save/archive.h). The tiles and
    /// the copper have lists of their own.
    void serialize(auto& archive) {
        archive.bits(frame_);
        archive.whole(screen_, 0, kScreens.size() - 1);
        if (archive.isReading()) archive.require(setScreen(screen_));
        archive.byte(mode_);
        archive.whole(border_, 0, kColorMask);
        archive.whole(font_, 0, 7);
        archive.whole(scroll_.x, 0, 255);
        archive.whole(scroll_.y, 0, 255);
        palette_.serialize(archive);
        text_.serialize(archive);
        bitmap().serialize(archive);
        archive.bytes(shapes().bytes());
        for (Sprite& sprite : sprites_) sprite.serialize(archive);
        Overlaps& overlaps = playfield_.overlaps();
        Bumps& bumps = playfield_.bumps();
        for (std::uint16_t& mask : overlaps.partners) archive.whole(mask, 0, 0xFFFF);
        archive.whole(overlaps.sprites, 0, 0xFFFF);
        archive.whole(bumps.sprites, 0, 0xFFFF);
        archive.whole(port_.address, 0, 0xFFFF);
        for (std::uint8_t* byte :
             {&port_.plane, &port_.fetched, &port_.control, &overlaps.latch, &bumps.latch}) {
            archive.byte(*byte);
        }
    }

    bool operator==(const Video&) const = default;

private:
    /// Reaches the planes through registers, a byte at a time.
    struct PlanePort {
        static constexpr std::uint8_t kAutoIncrement = 1;

        std::uint8_t plane = 0;
        std::uint16_t address = 0;
        std::uint8_t fetched = 0;  // by the last read, for the next one to return
        std::uint8_t control = kAutoIncrement;

        void advance() { address += control & kAutoIncrement; }
        bool operator==(const PlanePort&) const = default;
    };

    [[nodiscard]] std::optional<std::uint8_t> peekControl(int address) const;
    bool pokeControl(int address, std::uint8_t value);

    TextLayer text_;
    Playfield playfield_;
    Sprites sprites_ = initialSprites();
    Palette palette_;
    PlanePort port_;
    Scroll scroll_;
    Tiles tiles_;
    Copper copper_;
    std::uint32_t frame_ = 0;
    std::uint8_t screen_ = 0;
    std::uint8_t mode_ = mode::kText;
    std::uint8_t border_ = 11;
    std::uint8_t font_ = 0;
    bool isSteady_ = false;  // set for each frame, and so not saved
};

}  // namespace nova::video
