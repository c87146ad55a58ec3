#pragma once

#include <array>
#include <cstdint>

// Code page 437's shades, box lines, blocks and dots, worked out for a glyph of any height.

namespace nova::video {

inline constexpr int kFirstGraphic = 176;
inline constexpr int kFirstBox = 179;
inline constexpr int kLastBox = 218;

/// How many lines (0, 1 or 2) leave the middle of a box character in each direction.
struct Arms {
    int up;
    int down;
    int left;
    int right;
};

inline constexpr std::array<Arms, kLastBox - kFirstBox + 1> kBoxArms{{
    {1, 1, 0, 0}, {1, 1, 1, 0}, {1, 1, 2, 0}, {2, 2, 1, 0}, {0, 2, 1, 0},  // │ ┤ ╡ ╢ ╖
    {0, 1, 2, 0}, {2, 2, 2, 0}, {2, 2, 0, 0}, {0, 2, 2, 0}, {2, 0, 2, 0},  // ╕ ╣ ║ ╗ ╝
    {2, 0, 1, 0}, {1, 0, 2, 0}, {0, 1, 1, 0}, {1, 0, 0, 1}, {1, 0, 1, 1},  // ╜ ╛ ┐ └ ┴
    {0, 1, 1, 1}, {1, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 1, 1}, {1, 1, 0, 2},  // ┬ ├ ─ ┼ ╞
    {2, 2, 0, 1}, {2, 0, 0, 2}, {0, 2, 0, 2}, {2, 0, 2, 2}, {0, 2, 2, 2},  // ╟ ╚ ╔ ╩ ╦
    {2, 2, 0, 2}, {0, 0, 2, 2}, {2, 2, 2, 2}, {1, 0, 2, 2}, {2, 0, 1, 1},  // ╠ ═ ╬ ╧ ╨
    {0, 1, 2, 2}, {0, 2, 1, 1}, {2, 0, 0, 1}, {1, 0, 0, 2}, {0, 1, 0, 2},  // ╤ ╥ ╙ ╘ ╒
    {0, 2, 0, 1}, {2, 2, 1, 1}, {1, 1, 2, 2}, {1, 0, 1, 0}, {0, 1, 0, 1},  // ╓ ╫ ╪ ┘ ┌
}};

/// Whether the up arm inks the pixel at (x, y) from the middle. A double arm is two rails, at
/// x = -1 and 1. Each line stops at the first crossing line that bars it, or turns the corner.
constexpr bool upArmInks(Arms arms, int x, int y) {
    const bool doubleAcross = arms.left == 2 || arms.right == 2;
    if (arms.up == 1 && x == 0) {
        if (!doubleAcross || arms.down != 0) return y <= 0;
        return y <= (arms.left == arms.right ? -1 : 1);
    }
    if (arms.up == 2 && (x == -1 || x == 1)) {
        if (!doubleAcross) return y <= 0;
        return y <= ((x < 0 ? arms.left : arms.right) == 2 ? -1 : 1);
    }
    return false;
}

/// The other three arms are the up arm of the character mirrored.
constexpr bool boxInks(Arms a, int x, int y) {
    return upArmInks(a, x, y) || upArmInks({a.down, a.up, a.left, a.right}, x, -y) ||
           upArmInks({a.left, a.right, a.up, a.down}, y, x) ||
           upArmInks({a.right, a.left, a.up, a.down}, y, -x);
}

/// Row `y` of the glyph for `code`.
constexpr std::uint8_t graphicRow(int code, int y, int height) {
    const int below = y - (height / 2) + 1;  // rows below the middle line
    if (code >= kFirstBox && code <= kLastBox) {
        std::uint8_t bits = 0;
        for (int x = 0; x < 8; ++x) {
            if (boxInks(kBoxArms[code - kFirstBox], x - 3, below)) bits |= 0x80 >> x;
        }
        return bits;
    }
    const bool odd = y % 2 != 0;
    const auto rows = [below](int first, int last, std::uint8_t bits) {
        return below >= first && below <= last ? bits : std::uint8_t{0};
    };
    switch (code) {
        case 176: return odd ? 0x22 : 0x88;                     // ░
        case 177: return odd ? 0x55 : 0xAA;                     // ▒
        case 178: return odd ? 0xDD : 0x77;                     // ▓
        case 219: return 0xFF;                                  // █
        case 220: return rows(1, height, 0xFF);                 // ▄
        case 221: return 0xF0;                                  // ▌
        case 222: return 0x0F;                                  // ▐
        case 223: return rows(-height, 0, 0xFF);                // ▀
        case 249: return rows(-1, 2, 0x18) | rows(0, 1, 0x3C);  // ∙
        case 250: return rows(0, 1, 0x18);                      // ·
        case 254: return rows(-2, 3, 0x7E);                     // ■
        default: return 0;
    }
}

}  // namespace nova::video
