#include "overlay/copper_view.h"

#include <algorithm>
#include <array>
#include <string>

#include "overlay/dots.h"
#include "overlay/scene.h"
#include "overlay/transcript.h"
#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {
namespace {

using video::Copper;

constexpr int kWritesPerPage = 8;

/// As COPPER ADD spells it.
std::string nameOf(int target) {
    constexpr std::array<const char*, video::Sprite::kFieldCount> kFields = {
        "X", "XH", "Y", "YH", "SHAPE", "FLAGS", "PRI", "?"};
    switch (target) {
        case Copper::kMode: return "MODE";
        case Copper::kBackground: return "BGCOL";
        case Copper::kScrollX: return "SCROLLX";
        case Copper::kScrollY: return "SCROLLY";
        default: break;
    }
    if (target < Copper::kSprites) return std::to_string(target);
    const int offset = target - Copper::kSprites;
    return std::string("SPR") + kFields[offset % video::Sprite::kFieldCount] + "(" +
           std::to_string(offset / video::Sprite::kFieldCount) + ")";
}

}  // namespace

void CopperView::draw(const video::Video& video) {
    const Copper& copper = video.copper();
    const std::span<const Copper::Write> writes = copper.list(copper.shown());
    const int count = static_cast<int>(writes.size());
    subheading("Copper list " + std::to_string(copper.shown()) + (copper.isOn() ? "" : ", off"));

    const video::Screen& screen = video.screen();
    const ImVec2 size(static_cast<float>(screen.width), static_cast<float>(screen.height));
    const Box box = reserve(std::min(roomLeft() * size.y / size.x, px(220)));
    if (ImGui::IsRectVisible(box.min, box.max)) video::compose(video, picture_);
    const int step = pixelsPerDot(screen.width, screen.height, box);
    const Box shown = paintDots(box, screen.width / step, screen.height / step, [&](int x, int y) {
        return colourOf(picture_.at(x * step * screen.scale, y * step * screen.scale));
    });
    transcript().note(Transcript::Kind::Region, "Copper's picture", shown);

    const int pages = std::max((count + kWritesPerPage - 1) / kWritesPerPage, 1);
    const int page = std::min(page_, pages - 1);
    std::string words;
    for (int index = 0; index < count; ++index) {
        const auto& [y, x, target, value] = writes[index];
        const bool isListed = index / kWritesPerPage == page;
        const ImVec2 place =
            shown.at(static_cast<float>(x) / size.x, static_cast<float>(y) / size.y);
        // A write in words has a line to the right edge, and any other has a short tick.
        paintBox({place, {isListed ? shown.max.x : place.x + px(8), place.y + px(1)}},
                 isListed ? colour::kAccent : colour::kText);
        if (!isListed) continue;
        appendItem(words, "\n",
                   std::to_string(x) + ", " + std::to_string(y) + ": " + nameOf(target) + " = " +
                       std::to_string(value));
    }
    hint(std::to_string(count) + " of 256 writes. The long lines mark these:");
    text(words, Font::Small, colour::kText, kWritesPerPage);
    page_ = pageButtons("writes", page, pages);
}

}  // namespace nova::web
