#include "overlay/gauge_panels.h"

#include <array>

#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {
namespace {

using debug::Reading;

constexpr std::array<std::string_view, 10> kPlacedFields{"colour", "value",     "limit", "label",
                                                         "note",   "active",    "state", "phases",
                                                         "phase",  "phaseNames"};

bool isRunning(const Reading& gauge) {
    return !gauge.has("active") || gauge["active"].number != 0;
}

float shareOf(const Reading& gauge) {
    const double limit = gauge["limit"].number;
    return limit > 0 ? static_cast<float>(std::clamp(gauge["value"].number / limit, 0.0, 1.0)) : 0;
}

/// The title and a tag on the left, and the figures on the right.
void drawHeading(const Reading& gauge, const std::string& tag, ImU32 tint,
                 const std::string& figures) {
    const Box box = reserve(px(18));
    const std::string& label = gauge["label"].text;
    const ImU32 ink = isRunning(gauge) ? colour::kText : colour::kFaint;
    const float figuresLeft = box.max.x - sizeOf(figures, Font::Code).x;
    pen().PushClipRect(box.min - px(0, 2), {figuresLeft - px(4), box.max.y + px(2)}, true);
    const Box title =
        paintText(box.at(0, 0.5F), anchor::kLeft, label.empty() ? titleOf(gauge.name) : label,
                  Font::Body, isRunning(gauge) ? colour::kText : colour::kQuiet);
    if (!tag.empty()) paintPill(title.at(1, 0.5F) + px(8, 0), tag, tint);
    pen().PopClipRect();
    // Last, since "Copy as text" and a screen reader take words in the order of their painting.
    paintText(box.at(1, 0.5F), anchor::kRight, figures, Font::Code, ink);
}

void drawBar(const Reading& gauge, ImU32 tint) {
    const Box box = reserve(px(4));
    paintBox(box, colour::kControl, px(2.5F));
    const ImU32 ink = isRunning(gauge) ? tint : colour::faded(tint, 0.45F);
    if (shareOf(gauge) > 0) paintBox({box.min, box.at(shareOf(gauge), 1)}, ink, px(2.5F));
}

/// The note, and the fields that the overlay does not know.
std::string remarksOf(const Reading& gauge) {
    std::string words = gauge["note"].text;
    for (const Reading& field : gauge.items) {
        if (std::ranges::find(kPlacedFields, field.name) != kPlacedFields.end()) continue;
        if (field.name == "left" && !words.empty()) continue;  // the note says it better
        appendItem(words, " · ", wordsOf(field.name) + " " + readingText(field));
    }
    return words;
}

/// Phases last from one frame to a quarter of an hour, so widths follow the lengths only loosely.
float weightOf(const Reading& phase) {
    constexpr double kShortest = 150;
    constexpr double kLongest = 1500;
    const double frames = phase.number > 0 ? phase.number : kLongest;
    return static_cast<float>(std::sqrt(std::clamp(frames, kShortest, kLongest)));
}

std::string lengthText(const Reading& phase) {
    if (phase.number <= 0) return "endless";
    if (phase.number < audio::kFramesPerSecond) return numberText(phase.number) + "f";
    return numberText(std::round(phase.number / audio::kFramesPerSecond)) + "s";
}

void drawSchedule(const Reading& timer) {
    const std::vector<Reading>& phases = timer["phases"].items;
    const Reading& names = timer["phaseNames"];
    const Box whole = reserve(px(26)).grown(px(0, 2) * -1);
    float total = 0;
    for (const Reading& phase : phases) total += weightOf(phase);

    float before = 0;
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const float left = std::round(whole.at(before / total, 0).x);
        before += weightOf(phases[i]);
        const float right = std::round(whole.at(before / total, 0).x) - px(2);
        const Box box{{left, whole.min.y}, {right, whole.max.y}};
        const ImU32 tint = colour::series(i % std::max<std::size_t>(names.items.size(), 1));
        const double lead = static_cast<double>(i) - timer["phase"].number;
        paintBox(box, colour::faded(tint, lead < 0 ? 0.14F : 0.3F), px(3));
        if (lead == 0) {
            const ImVec2 cursor = box.at(shareOf(timer), 0.5F);
            paintBox({box.min, {cursor.x, box.max.y}}, colour::faded(tint, 0.6F), px(3));
            paintFrame(box, tint, px(3), px(1));
            paintBox(Box::around(cursor, px(2, 28)), colour::kText, px(1));
        }
        if (const std::string length = lengthText(phases[i]);
            sizeOf(length, Font::Tag).x < box.width()) {
            paintText(box.centre(), anchor::kCentre, length, Font::Tag,
                      lead < 0 ? colour::kFaint : colour::kText);
        }
    }
}

void drawTimer(const Reading& timer) {
    const double value = timer["value"].number;
    const double limit = timer["limit"].number;
    const auto figures = [&](std::string (*format)(double)) {
        return format(value) + (limit > 0 ? "/" + format(limit) : "");
    };
    const std::string& state = timer["state"].text;
    const ImU32 tint = state.empty() ? colour::kGreen : phaseColour(timer, state);
    drawHeading(timer, state, tint, figures(secondsText) + " s");
    if (timer["phases"].items.empty()) {
        drawBar(timer, tint);
    } else {
        drawSchedule(timer);
    }

    const std::string remarks = remarksOf(timer);
    hint(figures(numberText) + " frames" + (remarks.empty() ? "" : " · " + remarks));
    gap(7);
}

void drawCounter(const Scene& scene, const Reading& counter) {
    const ImU32 tint = scene.colourOf(counter.name, colour::kAccent);
    std::string figures = readingText(counter["value"]);
    if (counter.has("limit")) figures += "/" + readingText(counter["limit"]);
    drawHeading(counter, counter["active"].number != 0 ? "counting" : "", tint, figures);
    drawBar(counter, tint);
    if (const std::string remarks = remarksOf(counter); !remarks.empty()) hint(remarks);
    gap(7);
}

}  // namespace

void drawTimersPanel(const Scene& scene) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(2, 2));
    for (const Reading& timer : scene.probes()["timers"].items) drawTimer(timer);
    ImGui::PopStyleVar();
}

void drawCountersPanel(const Scene& scene) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(2, 2));
    for (const Reading& counter : scene.probes()["counters"].items) drawCounter(scene, counter);
    ImGui::PopStyleVar();
}

}  // namespace nova::web
