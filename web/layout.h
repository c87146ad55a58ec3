#pragma once

namespace nova::web {

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    Size size;

    bool operator==(const Rect&) const = default;
};

/// Where a picture goes in `area`: centred, as large as fits, with a little border left round it.
[[nodiscard]] Rect placePicture(Size picture, Rect area);

}  // namespace nova::web
