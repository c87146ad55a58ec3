// The part of Video that answers PEEK and POKE.

#include "video/registers.h"

#include <algorithm>
#include <utility>

#include "video/video.h"

namespace nova::video {
namespace {

constexpr int kSpriteBytes = kSpriteCount * Sprite::kFieldCount;
constexpr int kCharacterPlane = static_cast<int>(Video::Plane::Characters);
constexpr int kColorPlane = static_cast<int>(Video::Plane::Colors);

std::optional<std::size_t> offsetIn(int start, int size, int address) {
    if (address < start || address >= start + size) return std::nullopt;
    return address - start;
}

Sprite::Field fieldAt(std::size_t offset) {
    return static_cast<Sprite::Field>(offset % Sprite::kFieldCount);
}

}  // namespace

std::optional<std::uint8_t> Video::peek(int address) const {
    if (const auto offset = offsetIn(reg::kSprites, kSpriteBytes, address)) {
        return sprites_[*offset / Sprite::kFieldCount].read(fieldAt(*offset));
    }
    if (const auto cell = offsetIn(reg::kCharacterWindow, reg::kWindowSize, address)) {
        return vpeek(kCharacterPlane, *cell);
    }
    if (const auto cell = offsetIn(reg::kForegroundWindow, reg::kWindowSize, address)) {
        return vpeek(kColorPlane, *cell) & kColorMask;
    }
    return peekControl(address);
}

std::optional<std::uint8_t> Video::read(int address) {
    if (address == reg::kCollision) return std::exchange(playfield_.overlaps().latch, 0);
    if (address == reg::kBumped) return std::exchange(playfield_.bumps().latch, 0);
    const std::optional<std::uint8_t> value = peek(address);
    if (address == reg::kPortData) {
        port_.fetched = vpeek(port_.plane, port_.address);
        port_.advance();
    }
    return value;
}

bool Video::poke(int address, std::uint8_t value) {
    if (const auto offset = offsetIn(reg::kSprites, kSpriteBytes, address)) {
        sprites_[*offset / Sprite::kFieldCount].write(fieldAt(*offset), value);
        return true;
    }
    if (const auto cell = offsetIn(reg::kCharacterWindow, reg::kWindowSize, address)) {
        vpoke(kCharacterPlane, *cell, value);
        return true;
    }
    if (const auto cell = offsetIn(reg::kForegroundWindow, reg::kWindowSize, address)) {
        if (*cell < text_.cells().size()) {
            std::uint8_t& colors = text_.cells()[*cell].colors;
            colors = (colors & ~kColorMask) | (value & kColorMask);
        }
        return true;
    }
    return pokeControl(address, value);
}

std::optional<std::uint8_t> Video::peekControl(int address) const {
    switch (address) {
        case reg::kMode: return mode_;
        case reg::kBackground: return text_.background();
        case reg::kForeground: return text_.foreground();
        case reg::kCursorColumn: return text_.cursor().column;
        case reg::kCursorRow: return text_.cursor().row;
        case reg::kScrollX: return scroll_.x;
        case reg::kScrollY: return scroll_.y;
        case reg::kFont: return font_;
        case reg::kFrame: return frame_ & 0xFF;
        case reg::kEnabledSprites: return std::ranges::count(sprites_, true, &Sprite::enabled);
        case reg::kCursorShown: return text_.cursorShown() ? 1 : 0;
        case reg::kCollision: return playfield_.overlaps().latch;
        case reg::kBumped: return playfield_.bumps().latch;
        case reg::kBorder: return border_;
        case reg::kPortPlane: return port_.plane;
        case reg::kPortAddressLow: return port_.address & 0xFF;
        case reg::kPortAddressHigh: return port_.address >> 8;
        case reg::kPortData: return port_.fetched;
        case reg::kPortControl: return port_.control;
        case reg::kBrightness: return palette_.brightness();
        case reg::kTextFlags: return text_.flags();
        case reg::kReversePair: return text_.reversePair().packed();
        default: return std::nullopt;
    }
}

bool Video::pokeControl(int address, std::uint8_t value) {
    switch (address) {
        case reg::kMode: setMode(value); break;
        case reg::kBackground: text_.setBackground(value); break;
        case reg::kForeground: text_.setForeground(value); break;
        case reg::kCursorColumn: text_.locate(value, text_.cursor().row); break;
        case reg::kCursorRow: text_.locate(text_.cursor().column, value); break;
        case reg::kScrollX: scroll_.x = value; break;
        case reg::kScrollY: scroll_.y = value; break;
        case reg::kFont: setFont(value); break;
        case reg::kCursorShown: text_.showCursor(value != 0); break;
        case reg::kBorder: setBorder(value); break;
        case reg::kPortPlane: port_.plane = value; break;
        case reg::kPortAddressLow: port_.address = (port_.address & 0xFF00) | value; break;
        case reg::kPortAddressHigh: port_.address = (port_.address & 0xFF) | (value << 8); break;
        case reg::kPortData:
            vpoke(port_.plane, port_.address, value);
            port_.advance();
            break;
        case reg::kPortControl: port_.control = value; break;
        case reg::kBrightness: palette_.setBrightness(value); break;
        case reg::kTextFlags: text_.setFlags(value); break;
        case reg::kReversePair: text_.setReversePair(ColorPair::unpack(value)); break;
        case reg::kCollision:
        case reg::kBumped: break;                          // read-only, and slow to peek
        default: return peekControl(address).has_value();  // read-only, or not ours
    }
    return true;
}

}  // namespace nova::video
