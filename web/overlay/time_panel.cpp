#include "overlay/time_panel.h"

#include <array>

#include "overlay/timeline_strip.h"
#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {
namespace {

struct Rate {
    const char* caption;
    double framesPerTick;
};
constexpr std::array<Rate, 4> kRates{{{"0.1×", 0.1}, {"½×", 0.5}, {"1×", 1}, {"4×", 4}}};

/// From this width on, the status stands beside the buttons and not below the timeline.
constexpr float kWide = 760;

float stripHeight() {
    return px(theme().medium.isTouch ? 36 : 30);
}

void drawButtons(debug::Session& session, const Actor* subject, bool isWide) {
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float width = isWide ? px(40) : std::floor((roomLeft() - (7 * spacing)) / 8);
    if (session.isPaused()) {
        if (button("Play", {.icon = Icon::Play, .isOn = true, .width = width})) session.play();
    } else if (button("Pause", {.icon = Icon::Pause, .width = width})) {
        session.pause();
    }
    if (nextButton("Frame back", {.icon = Icon::Back, .width = width})) session.stepBack();
    if (nextButton("Frame forward", {.icon = Icon::Forward, .width = width})) session.stepForward();
    if (subject != nullptr) {
        const std::string caption = subject->title + "'s next decision";
        const Look look{.caption = caption,
                        .icon = isWide ? Icon::None : Icon::Fork,
                        .colour = subject->colour,
                        .width = isWide ? 0 : width};
        if (nextButton("Next decision", look)) session.runToDecision(subject->name);
    }
    if (isWide) {
        ImGui::SameLine();
        reserve(1, px(8));
    }
    for (const Rate& rate : kRates) {
        const bool isOn = session.rate() == rate.framesPerTick;
        const Look look{
            .colour = isOn ? colour::kCool : colour::kAccent, .isOn = isOn, .width = width};
        if (nextButton(rate.caption, look)) session.setRate(rate.framesPerTick);
    }
}

std::string statusOf(const debug::Session& session, bool isWide) {
    if (!session.pauseReason().empty()) return capitalised(session.pauseReason());
    const bool hasKeys = isWide && !theme().medium.isTouch;
    if (session.console().frame() < session.timeline().lastFrame()) {
        return "Press Play to go on from here";
    }
    if (session.isPaused()) {
        return hasKeys ? "Paused. Comma and full stop step a frame, and N runs to the next decision"
                       : "Paused";
    }
    return "Drag the timeline to go back";
}

}  // namespace

float TimePanel::height(float width) {
    return controlHeight() + stripHeight() + px(width >= px(kWide) ? 20 : 34);
}

void TimePanel::draw(debug::Session& session, const Scene& scene, const Actor* subject) {
    const bool isWide = ImGui::GetWindowWidth() >= px(kWide);
    gap(isWide ? 4 : 2);
    drawButtons(session, subject, isWide);
    Box status;
    if (isWide) {
        ImGui::SameLine(0, px(16));
        status = reserve(controlHeight());
    }
    const std::string pointedAt = drawTimelineStrip(session, scene, reserve(stripHeight()));
    if (!isWide) status = reserve(px(15));

    const std::uint32_t frame = session.console().frame();
    const std::string clock = "frame " + std::to_string(frame) + " · " + clockText(frame);
    const Box right = paintText(status.at(1, 0.5F), anchor::kRight, clock,
                                isWide ? Font::Code : Font::Small, colour::kQuiet);
    const bool isNews = !pointedAt.empty() || !session.pauseReason().empty();
    pen().PushClipRect(status.min, {right.min.x - px(8), status.max.y}, true);
    paintText(status.at(0, 0.5F), anchor::kLeft,
              pointedAt.empty() ? statusOf(session, isWide) : pointedAt, Font::Small,
              isNews ? colour::kAccent : colour::kFaint);
    pen().PopClipRect();
}

}  // namespace nova::web
