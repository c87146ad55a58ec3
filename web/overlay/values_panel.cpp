#include "overlay/values_panel.h"

#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {

void drawValuesPanel(const Scene& scene) {
    for (const debug::Reading& value : scene.probes()["values"].items) {
        const Box box = reserve(px(18));
        paintText(box.at(0, 0.5F), anchor::kLeft, titleOf(value.name), Font::Body, colour::kQuiet);
        paintText(box.at(1, 0.5F), anchor::kRight, readingText(value), Font::Code, colour::kText);
    }
}

}  // namespace nova::web
