#include "cli/png.h"

#include <lodepng.h>

#include <vector>

namespace nova::cli {

std::optional<std::string> encodePng(const video::Picture& picture) {
    // Left to choose, LodePNG would write a palette for one picture and grey levels for the next.
    lodepng::State format;
    format.encoder.auto_convert = 0;
    format.info_png.color.colortype = LCT_RGB;
    std::vector<unsigned char> png;
    if (lodepng::encode(png, picture.pixels, picture.width, picture.height, format) != 0) {
        return std::nullopt;
    }
    return std::string(png.begin(), png.end());
}

}  // namespace nova::cli
