#include "overlay/values_panel.h"

#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {

void drawValuesPanel(const Scene& scene) {
    for (const debug::Reading& value : scene.probes()["values"].items) {
        const Box box = reserve(px(18));
        const Box title = paintText(box.at(0, 0.5F), anchor::kLeft, titleOf(value.name), Font::Body,
                                    colour::kQuiet);
        const std::string words = readingText(value);
        if (title.max.x + px(8) + sizeOf(words, Font::Code).x <= box.max.x) {
            paintText(box.at(1, 0.5F), anchor::kRight, words, Font::Code, colour::kText);
        } else {
            text(words, Font::Code);
        }
    }
}

}  // namespace nova::web
