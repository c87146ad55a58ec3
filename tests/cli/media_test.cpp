#include <lodepng.h>

#include <array>
#include <vector>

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

TEST_CASE_FIXTURE(Sandbox, "--screenshot writes the last frame as a PNG") {
    const std::string source =
        "10 MODE 1:VSYNC:PRINT \"Hello\":FOR I=1 TO 15:GCOLOR I:CIRCLE 160,100,I*6:NEXT";
    REQUIRE(run(source, "--screenshot s.png").status == 0);
    Machine machine(source);
    machine.finish();
    video::Picture picture;
    video::compose(machine.console().video(), picture);

    const std::string png = read("s.png");
    std::vector<std::uint8_t> pixels;
    unsigned width = 0;
    unsigned height = 0;
    lodepng::State format;
    REQUIRE(lodepng::decode(pixels, width, height, format, {png.begin(), png.end()}) == 0);
    CHECK(width == 640);
    CHECK(height == 400);
    CHECK(format.info_png.color.colortype == LCT_RGB);
    CHECK(format.info_png.color.bitdepth == 8);
    const bool hasThePixels = pixels == picture.pixels;
    CHECK(hasThePixels);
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
