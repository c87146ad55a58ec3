#include "overlay/tiles_view.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "overlay/dots.h"
#include "overlay/scene.h"
#include "overlay/transcript.h"
#include "overlay/widgets.h"

namespace nova::web {
namespace {

using video::Tiles;

constexpr int kTilesPerPage = 16;

/// The world repeats, so a view that runs off one side comes back on the other.
void paintCamera(const video::Video& video, const Box& world, ImVec2 worldSize) {
    const video::Scroll camera = video.tiles().camera();
    const ImVec2 corner =
        ImVec2(static_cast<float>(camera.x), static_cast<float>(camera.y)) / worldSize;
    const ImVec2 size = ImVec2(static_cast<float>(video.screen().width),
                               static_cast<float>(video.screen().height)) /
                        worldSize;
    pen().PushClipRect(world.min, world.max, true);
    for (int copy = 0; copy < 4; ++copy) {
        const float left = corner.x - std::floor(corner.x) - ((copy & 1) != 0 ? 1.F : 0.F);
        const float top = corner.y - std::floor(corner.y) - ((copy & 2) != 0 ? 1.F : 0.F);
        const Box view{world.at(left, top), world.at(left + size.x, top + size.y)};
        if (left + size.x > 0 && top + size.y > 0) paintFrame(view, colour::kText, 0, px(2));
    }
    pen().PopClipRect();
}

void drawWorld(const video::Video& video) {
    const Tiles& tiles = video.tiles();
    const int width = tiles.columns() * tiles.size();
    const int height = tiles.rows() * tiles.size();
    const ImVec2 size(static_cast<float>(width), static_cast<float>(height));
    const Box box = reserve(std::clamp(roomLeft() * size.y / size.x, px(24), px(220)));
    const int step = pixelsPerDot(width, height, box);
    const Box world =
        paintDots(box, std::max(width / step, 1), std::max(height / step, 1), [&](int x, int y) {
            Tiles::Pixel pixel;
            tiles.readPixels((x * step) + (step / 2), (y * step) + (step / 2), {&pixel, 1});
            return colourOf(pixel.layer == Tiles::Pixel::Layer::None
                                ? video.palette().get(video.text().background())
                                : tiles.color(pixel.color, video.palette()));
        });
    if (tiles.hasFourMaps()) {
        if (tiles.columns() > Tiles::kMapColumns)
            paintDashes(world.at(0.5F, 0), world.at(0.5F, 1), colour::kQuiet, px(1));
        if (tiles.rows() > Tiles::kMapRows)
            paintDashes(world.at(0, 0.5F), world.at(1, 0.5F), colour::kQuiet, px(1));
    }
    paintCamera(video, world, size);
    transcript().note(Transcript::Kind::Region, "Map", world);
    hint(std::to_string(tiles.columns()) + " by " + std::to_string(tiles.rows()) +
         " cells. The camera is at " + std::to_string(tiles.camera().x) + ", " +
         std::to_string(tiles.camera().y) + ".");
}

}  // namespace

void TilesView::draw(const video::Video& video) {
    subheading("Map");
    drawWorld(video);

    constexpr int kPages = Tiles::kCount / kTilesPerPage;
    const Tiles& tiles = video.tiles();
    const int first = page_ * kTilesPerPage;
    subheading("Tiles " + std::to_string(first) + " to " +
               std::to_string(first + kTilesPerPage - 1));
    const float width = roomLeft();
    for (int index = 0; index < kTilesPerPage; ++index) {
        paintDots(nextCell(index, width), tiles.size(), tiles.size(), [&](int x, int y) -> ImU32 {
            const std::uint8_t value =
                tiles.valueAt(static_cast<std::uint8_t>(first + index), x, y);
            return value == tiles.transparent() ? 0 : colourOf(tiles.color(value, video.palette()));
        });
    }
    page_ = pageButtons("tiles", page_, kPages);
}

}  // namespace nova::web
