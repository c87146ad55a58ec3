#include "overlay/sprites_view.h"

#include "overlay/dots.h"
#include "overlay/scene.h"
#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {
namespace {

using video::kSpriteSize;

constexpr int kShapesPerPage = 32;

/// Paints a sprite as large as fits, in whole pixels: its colours, or else its collision mask.
void paintSprite(const video::Video& video, const video::Sprite& sprite, const Box& box,
                 bool asMask, float opacity = 1) {
    paintDots(box, kSpriteSize, kSpriteSize, [&](int x, int y) -> ImU32 {
        const int shift = kSpriteSize - 1 - x;
        if (((sprite.mask(video.shapes(), y) >> shift) & 1U) == 0) return 0;
        const auto entry =
            static_cast<int>((sprite.pixels(video.shapes(), y) >> (4 * shift)) & video::kColorMask);
        return colour::faded(asMask ? colour::kText : colourOf(video.palette().get(entry)),
                             opacity);
    });
}

std::string spritesIn(unsigned mask) {
    std::string list;
    for (int sprite = 0; sprite < video::kSpriteCount; ++sprite) {
        if (((mask >> sprite) & 1U) != 0) appendItem(list, ", ", std::to_string(sprite));
    }
    return list;
}

}  // namespace

void SpritesView::draw(const video::Video& video) {
    subheading("Sprites");
    drawSprites(video);
    drawChosen(video);
    drawShapes(video);
}

void SpritesView::drawSprites(const video::Video& video) {
    const float width = roomLeft();
    for (int number = 0; number < video::kSpriteCount; ++number) {
        const video::Sprite& sprite = video.sprites()[static_cast<std::size_t>(number)];
        const Box cell = nextCell(number, width);
        if (pressable("Sprite " + std::to_string(number), cell, number == chosen_))
            chosen_ = number;
        paintSprite(video, sprite, cell, false, sprite.enabled ? 1 : 0.2F);
        if (video.collision(number) != 0) paintFrame(cell, colour::kAlarm, px(4), px(2));
        if (number == chosen_) paintFrame(cell, colour::kAccent, px(4), px(1));
    }
}

void SpritesView::drawChosen(const video::Video& video) const {
    const video::Sprite& sprite = video.sprites()[static_cast<std::size_t>(chosen_)];
    for (const bool asMask : {false, true}) {
        const Box box = reserve(px(72), px(72));
        paintBox(box, colour::kWell, px(4));
        paintSprite(video, sprite, box, asMask);
        ImGui::SameLine();
    }
    ImGui::SameLine(0, px(10));
    const std::string touched = spritesIn(video.collision(chosen_));
    std::string words = "Sprite " + std::to_string(chosen_) + " and its collision mask\n";
    words += "Shape " + std::to_string(sprite.shape);
    words += sprite.enabled ? ", at " + std::to_string(sprite.x) + ", " + std::to_string(sprite.y)
                            : ", off";
    words += touched.empty() ? "\nTouches no sprite" : "\nTouches sprite " + touched;
    if (video.bumped(chosen_) != 0) words += "\nTouches the bitmap";
    text(words, Font::Small, colour::kQuiet);
}

void SpritesView::drawShapes(const video::Video& video) {
    constexpr int kPages = video::Shapes::kCount / kShapesPerPage;
    const int first = shapePage_ * kShapesPerPage;
    subheading("Shapes " + std::to_string(first) + " to " +
               std::to_string(first + kShapesPerPage - 1));
    const float width = roomLeft();
    for (int index = 0; index < kShapesPerPage; ++index) {
        const video::Sprite model{.shape = static_cast<std::uint8_t>(first + index)};
        paintSprite(video, model, nextCell(index, width), false);
    }
    shapePage_ = pageButtons("shapes", shapePage_, kPages);
}

}  // namespace nova::web
