#include "video/video.h"

#include <iterator>

#include "video/beam.h"

namespace nova::video {
namespace {

bool isSprite(int number) {
    return number >= 0 && number < kSpriteCount;
}

}  // namespace

bool Video::setScreen(int number) {
    if (number < 0 || number >= std::ssize(kScreens)) return false;
    screen_ = static_cast<std::uint8_t>(number);
    text_.resize(screen());
    bitmap().resize(screen());
    return true;
}

std::optional<int> Video::drawText(int x, int y, int scale, std::string_view characters) {
    if (characters.empty() || characters.size() > kMaxDrawnTextLength) return std::nullopt;
    const ColorPair colors = text_.styled(bitmap().pen());
    std::optional<std::uint8_t> paper;
    if ((text_.flags() & TextLayer::kReverse) != 0) paper = colors.background;
    return bitmap().text(x, y, scale, characters, colors.foreground, paper);
}

void Video::setSpriteField(int sprite, int field, int value) {
    // As in the registers, a field past 7 runs on into the next sprite and the offset is a byte.
    const int offset = ((sprite * Sprite::kFieldCount) + field) & 0xFF;
    if (!isSprite(offset / Sprite::kFieldCount)) return;
    Sprite& target = sprites_[offset / Sprite::kFieldCount];
    const auto which = static_cast<Sprite::Field>(offset % Sprite::kFieldCount);
    if (which == Sprite::Field::XLow) target.x = static_cast<std::int16_t>(value);
    if (which == Sprite::Field::Flags && target.enabled) value |= Sprite::kEnabled;
    target.write(which, static_cast<std::uint8_t>(value));
}

void Video::endFrame() {
    ++frame_;
    copper_.endFrame();
    const bool hasCopper = !copper_.running().empty();
    if ((mode_ == mode::kTiles || hasCopper) && tiles_.isInUse())
        tiles_.noteTouched(findSpritesOnTiles(*this, tiles_.touched()));
    if (hasCopper) {
        const auto [overlaps, bumps] = findCollisionsByLine(*this);
        playfield_.endFrame(overlaps, bumps);
    } else {
        playfield_.endFrame(sprites_, scroll_);
    }
}

std::uint16_t Video::collision(int sprite) const {
    return isSprite(sprite) ? playfield_.overlaps().partners[sprite] : 0;
}

std::uint16_t Video::bumped(int sprite) const {
    return isSprite(sprite) ? playfield_.bumps().sprites & (1U << sprite) : 0;
}

}  // namespace nova::video
