#include "overlay/timeline_strip.h"

#include "overlay/key_cursor.h"
#include "overlay/transcript.h"
#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {
namespace {

using debug::Mark;
using debug::Reading;

constexpr std::int64_t kFramesPerKey = 60;
/// The strip's length grows by this much at a time, so that marks mostly stand still.
constexpr std::uint32_t kFramesPerStretch = 30 * 60;

struct Scale {
    Box box;
    std::uint32_t first = 0;
    float frames = 1;

    [[nodiscard]] float xOf(std::uint32_t frame) const {
        const auto since = static_cast<float>(std::max(frame, first) - first);
        return std::round(box.at(since / frames, 0).x);
    }
    [[nodiscard]] std::uint32_t frameAt(float x) const {
        const float share = std::clamp((x - box.min.x) / box.width(), 0.F, 1.F);
        return first + static_cast<std::uint32_t>(std::lround(share * frames));
    }
};

/// The first timer that has a state colours the strip.
const Reading* bandTimer(const Scene& scene) {
    const std::vector<Reading>& timers = scene.probes()["timers"].items;
    const auto found =
        std::ranges::find_if(timers, [](const Reading& timer) { return timer.has("state"); });
    return found == timers.end() ? nullptr : &*found;
}

void paintBand(const Box& box, const std::string& name, ImU32 tint) {
    paintBox(box, colour::mixed(colour::kPanel, tint, 0.42F));
    if (sizeOf(name, Font::Small).x + px(12) < box.width()) {
        paintText(box.at(1, 0.5F) - px(6, 0), anchor::kRight, name, Font::Small, colour::kText);
    }
}

/// Calls `paint` for each band between the marks that `divides` picks, with the state during it.
void forEachBand(const debug::Session& session, const Scale& scale, const Box& band,
                 std::string state, const auto& divides, const auto& paint) {
    float left = band.min.x;
    const auto paintTo = [&](std::uint32_t frame, const std::string& during) {
        const Box box{{left, band.min.y}, {scale.xOf(frame), band.max.y}};
        paint(box, during);
        left = box.max.x;
    };
    for (const Mark& mark : session.marks()) {
        if (!divides(mark)) continue;
        paintTo(mark.frame, mark.from);
        state = mark.to;
    }
    paintTo(session.timeline().lastFrame(), state);
}

void paintBands(const debug::Session& session, const Reading* timer, const Scale& scale,
                const Box& band) {
    const auto isOfTimer = [&](const Mark& mark) {
        return timer != nullptr && mark.kind == Mark::Kind::Timer && mark.subject == timer->name;
    };
    const auto paint = [&](const Box& box, const std::string& state) {
        paintBand(box, state, timer != nullptr ? phaseColour(*timer, state) : colour::kCool);
    };
    forEachBand(session, scale, band, timer != nullptr ? (*timer)["state"].text : "", isOfTimer,
                paint);
}

/// A schedule means nothing on a title screen.
void paintIntervals(const debug::Session& session, const Scene& scene, const Scale& scale,
                    const Box& band) {
    const auto isOfPhase = [](const Mark& mark) { return mark.kind == Mark::Kind::Phase; };
    const auto paint = [](const Box& box, const std::string& phase) {
        if (!isPlayedOnBoard(phase)) paintBand(box, phase, colour::kFaint);
    };
    forEachBand(session, scale, band, scene.probes()["values"]["phase"].text, isOfPhase, paint);
}

/// An actor that only follows the schedule says nothing that the bands do not.
bool isWorthShowing(const Mark& mark, const Reading* timer) {
    if (mark.kind != Mark::Kind::Actor || timer == nullptr) return true;
    const std::vector<Reading>& names = (*timer)["phaseNames"].items;
    return std::ranges::find(names, mark.to, &Reading::text) == names.end();
}

std::string wordsFor(const Mark& mark) {
    const std::string subject = mark.kind == Mark::Kind::Phase ? "Phase" : titleOf(mark.subject);
    return subject + ": " + (mark.from.empty() ? "" : mark.from + " to ") + mark.to;
}

void paintMark(const Mark& mark, const Scene& scene, float x, const Box& band) {
    const ImVec2 above(x, band.min.y - px(6));
    if (mark.kind == Mark::Kind::Actor) {
        paintBox(Box::around(above, px(3, 7)), scene.colourOf(mark.subject, colour::kQuiet));
    } else if (mark.kind == Mark::Kind::Phase && mark.to == "dying") {
        paintCross(above, px(3.5F), colour::kText, px(2));
    }
    if (mark.kind != Mark::Kind::Actor) {
        paintBox({{x, band.min.y}, {x + px(1), band.max.y}}, colour::kPanel);
    }
    transcript().note(Transcript::Kind::Region, wordsFor(mark), Box::around(above, {}));
}

}  // namespace

std::string drawTimelineStrip(debug::Session& session, const Scene& scene, const Box& box) {
    const debug::Timeline& timeline = session.timeline();
    const std::uint32_t length = timeline.lastFrame() - timeline.firstFrame();
    const std::uint32_t stretches = (length / kFramesPerStretch) + 1;
    const Scale scale{box, timeline.firstFrame(),
                      static_cast<float>(stretches * kFramesPerStretch)};
    pressable("Timeline", box);
    if (const int steps = keyCursor().slide(); steps != 0) {
        const std::int64_t frame = session.console().frame() + (steps * kFramesPerKey);
        session.seek(static_cast<std::uint32_t>(std::max<std::int64_t>(frame, 0)));
    }
    const bool isHeld = ImGui::IsItemActive();
    const bool isPointedAt = isHeld || ImGui::IsItemHovered();
    const float pointer = ImGui::GetMousePos().x;

    const Box band{box.min + px(0, 12), box.max - px(0, 2)};
    const Reading* timer = bandTimer(scene);
    paintBox(band, colour::kCard, px(3));
    paintBands(session, timer, scale, band);
    paintIntervals(session, scene, scale, band);

    const Mark* nearest = nullptr;
    float reach = px(theme().medium.isTouch ? 8 : 4);
    for (const Mark& mark : session.marks()) {
        if (!isWorthShowing(mark, timer)) continue;
        const float x = scale.xOf(mark.frame);
        paintMark(mark, scene, x, band);
        if (isPointedAt && std::abs(x - pointer) < reach) {
            reach = std::abs(x - pointer);
            nearest = &mark;
        }
    }

    const ImVec2 now(scale.xOf(session.console().frame()), band.centre().y);
    paintBox({{now.x, band.min.y}, {scale.xOf(timeline.lastFrame()), band.max.y}},
             colour::faded(colour::kPanel, 0.55F));
    paintBox(Box::around(now, {px(4), band.height() + px(4)}), colour::kAccent, px(2));

    std::string words = nearest != nullptr ? wordsFor(*nearest) : "";
    if (isHeld) {
        // A press lands on a mark that is close by. A drag goes exactly where it is taken.
        const bool snaps = nearest != nullptr && !ImGui::IsMouseDragging(ImGuiMouseButton_Left);
        session.seek(snaps ? nearest->frame : scale.frameAt(pointer));
    }
    return words;
}

}  // namespace nova::web
