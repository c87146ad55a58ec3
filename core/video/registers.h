#pragma once

/// Where the video device appears in the 64 KB that `PEEK` and `POKE` see.
namespace nova::video::reg {

inline constexpr int kMode = 0xA000;  // 40960
inline constexpr int kBackground = 0xA001;
inline constexpr int kForeground = 0xA002;
inline constexpr int kCursorColumn = 0xA003;
inline constexpr int kCursorRow = 0xA004;
inline constexpr int kScrollX = 0xA005;
inline constexpr int kScrollY = 0xA006;
inline constexpr int kFont = 0xA007;
inline constexpr int kFrame = 0xA008;           // read-only, modulo 256
inline constexpr int kEnabledSprites = 0xA009;  // read-only, a count
inline constexpr int kCursorShown = 0xA00A;
inline constexpr int kCollision = 0xA00B;  // sprites 0..7 that touch a sprite; a read clears it
inline constexpr int kBumped = 0xA00C;     // the same for the bitmap
inline constexpr int kBorder = 0xA00D;

inline constexpr int kSprites = 0xA040;  // eight each: see Sprite::Field

inline constexpr int kPortPlane = 0xA0E0;
inline constexpr int kPortAddressLow = 0xA0E1;
inline constexpr int kPortAddressHigh = 0xA0E2;
inline constexpr int kPortData = 0xA0E3;  // a read returns what the read before it fetched
inline constexpr int kPortControl = 0xA0E4;
inline constexpr int kBrightness = 0xA0E5;
inline constexpr int kTextFlags = 0xA0E6;
inline constexpr int kReversePair = 0xA0E7;

// Windows on the first cells of the text layer.
inline constexpr int kCharacterWindow = 43520;
inline constexpr int kForegroundWindow = 45520;
inline constexpr int kWindowSize = 2000;

}  // namespace nova::video::reg
