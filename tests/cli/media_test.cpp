#include <array>

#include "cli/sandbox.h"
#include "support/machine.h"
#include "video/compositor.h"

namespace nova::test {
namespace {

std::uint32_t littleEndian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) {
        value = (value << 8) | static_cast<std::uint8_t>(bytes[i]);
    }
    return value;
}

std::uint32_t bigEndian(std::string_view bytes) {
    return littleEndian(std::string(bytes.rbegin(), bytes.rend()));
}

/// Reads one Deflate block with fixed codes, by the tables of RFC 1951.
class Inflater {
public:
    explicit Inflater(std::string_view bytes) : bytes_(bytes) {}

    std::string inflate() {
        REQUIRE(bits(3) == 0b011);
        std::string out;
        for (unsigned next = symbol(); next != 256; next = symbol()) {
            if (next < 256) {
                out += static_cast<char>(next);
                continue;
            }
            const unsigned length = valueOf(next - 257, 3, 4);
            const unsigned distance = valueOf(code(0, 5), 1, 2);
            for (unsigned i = 0; i < length; ++i) out += out.at(out.size() - distance);
        }
        return out;
    }

private:
    unsigned bits(unsigned count) {
        unsigned value = 0;
        for (unsigned i = 0; i < count; ++i, ++position_) {
            value |= ((bytes_.at(position_ / 8) >> (position_ % 8)) & 1U) << i;
        }
        return value;
    }

    unsigned code(unsigned start, unsigned count) {
        while (count-- > 0) start = (start << 1) | bits(1);
        return start;
    }

    unsigned symbol() {
        unsigned value = code(0, 7);
        if (value < 24) return 256 + value;
        value = code(value, 1);
        if (value < 192) return value - 48;
        return value < 200 ? value + 88 : code(value, 1) - 256;
    }

    /// After the first two groups, each group of codes takes one more extra bit.
    unsigned valueOf(unsigned index, unsigned smallest, unsigned groupSize) {
        const auto extraBits = [=](unsigned i) { return std::max(i / groupSize, 1U) - 1; };
        for (unsigned i = 0; i < index; ++i) smallest += 1U << extraBits(i);
        return smallest + bits(extraBits(index));
    }

    std::string_view bytes_;
    std::size_t position_ = 0;
};

TEST_CASE_FIXTURE(Sandbox, "--screenshot writes the last frame as a PNG") {
    const std::string source =
        "10 MODE 1:VSYNC:PRINT \"Hello\":FOR I=1 TO 15:GCOLOR I:CIRCLE 160,100,I*6:NEXT";
    REQUIRE(run(source, "--screenshot s.png").status == 0);
    Machine machine(source);
    machine.finish();
    video::Picture picture;
    video::compose(machine.console().video(), picture);
    std::string rows;
    for (int y = 0; y < picture.height; ++y) {
        rows += '\0';
        for (int x = 0; x < picture.width; ++x) {
            const auto [red, green, blue] = picture.at(x, y);
            rows += {static_cast<char>(red), static_cast<char>(green), static_cast<char>(blue)};
        }
    }

    const std::string png = read("s.png");
    CHECK(png.starts_with("\x89PNG\r\n\x1A\n"));
    CHECK(bigEndian(png.substr(16, 4)) == 640);
    CHECK(bigEndian(png.substr(20, 4)) == 400);
    CHECK(png.substr(37, 4) == "IDAT");
    const bool hasThePixels = Inflater(std::string_view(png).substr(43)).inflate() == rows;
    CHECK(hasThePixels);
    CHECK(png.ends_with("IEND\xAE\x42\x60\x82"));
}

TEST_CASE_FIXTURE(Sandbox, "--wav writes every frame's sound as 16-bit PCM") {
    REQUIRE(run("10 FOR I=1 TO 30:VSYNC:NEXT:SOUND 69,60", "--frames 60 --wav s.wav").status == 0);
    const std::string wav = read("s.wav");
    constexpr std::size_t kHeader = 44;
    constexpr std::size_t kRate = 44100;
    REQUIRE(wav.size() == kHeader + (2 * kRate));
    CHECK(wav.substr(0, 4) + wav.substr(8, 8) + wav.substr(36, 4) == "RIFFWAVEfmt data");
    CHECK(littleEndian(wav.substr(4, 4)) == wav.size() - 8);
    CHECK(littleEndian(wav.substr(20, 4)) == 0x10001);  // PCM, one channel
    CHECK(littleEndian(wav.substr(24, 4)) == kRate);
    CHECK(littleEndian(wav.substr(34, 2)) == 16);
    CHECK(littleEndian(wav.substr(40, 4)) == 2 * kRate);

    std::array<int, 2> peaks{};  // of each half second
    for (std::size_t i = 0; i < kRate; ++i) {
        const auto sample =
            static_cast<std::int16_t>(littleEndian(wav.substr(kHeader + (2 * i), 2)));
        peaks[2 * i / kRate] = std::max(peaks[2 * i / kRate], std::abs(sample));
    }
    CHECK(peaks[0] == 0);
    CHECK(peaks[1] > 1000);
}

}  // namespace
}  // namespace nova::test
