#include "overlay/machine_panel.h"

#include "overlay/voices_view.h"
#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {
namespace {

void drawFrameCost(const host::Host& host) {
    const host::Meters::History& costs = host.meters().statements;
    const float peak = std::ranges::max(costs);
    subheading("Frame cost");
    paintGraph(reserve(px(36)), costs, std::max(peak, 1.F), colour::kAccent);
    text(std::to_string(host.console().vm().spent()) + " statements in this frame, and at most " +
             numberText(peak) + " in the last two seconds.",
         Font::Small, colour::kQuiet, 2);
    const auto kilobytes = host.session().timeline().bytes() / 1000;
    hint("The timeline holds " + numberText(static_cast<double>(kilobytes) / 1000) + " MB.");
}

}  // namespace

void MachinePanel::draw(const host::Host& host) {
    const video::Video& video = host.console().video();
    if (video.tiles().isInUse()) tiles_.draw(video);
    if (video.copper().isInUse()) copper_.draw(video);
    sprites_.draw(video);
    drawVoices(host.console().sound().registers(), host.meters());
    drawFrameCost(host);
}

}  // namespace nova::web
