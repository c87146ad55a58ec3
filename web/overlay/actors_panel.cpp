#include "overlay/actors_panel.h"

#include <array>

#include "overlay/widgets.h"
#include "overlay/wording.h"

namespace nova::web {
namespace {

using debug::Reading;

/// Fields that have a place of their own on the card, on the maze or in "Why did I die?".
constexpr std::array<std::string_view, 17> kPlacedFields{
    "pos",    "dir",      "state", "colour", "rule", "hidden", "note",   "lines", "circles",
    "lesson", "decision", "label", "tile",   "code", "route",  "player", "reason"};

void drawLayerSwitches(const Scene& scene, Layers& layers) {
    const auto look = [](bool isOn) {
        return Look{.colour = isOn ? colour::kCool : colour::kAccent, .isOn = isOn};
    };
    if (button("Targets", look(layers.targets))) layers.targets = !layers.targets;
    const auto next = [&](const char* name, bool& isOn) {
        if (nextButton(name, look(isOn))) isOn = !isOn;
    };
    next("Aim", layers.aim);
    next("Exits", layers.exits);
    next("Paths", layers.paths);
    if (scene.probes()["board"].has("columns")) next("Grid", layers.grid);
    if (scene.probes()["board"].has("zones")) next("Zones", layers.zones);
}

void drawHeader(debug::Session& session, const Actor& actor, Layers& layers,
                LessonRequest& request) {
    const double lesson = actor.probes["lesson"].number;
    const bool decides = actor.probes.has("decision");
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float forkWidth = std::max(controlHeight(), px(32));
    const float buttons =
        (lesson != 0 ? buttonWidth("Learn") + spacing : 0) + (decides ? forkWidth + spacing : 0);

    const Box box = reserve(controlHeight(), std::max(roomLeft() - buttons, 1.F));
    const bool isOnly = layers.only == actor.name;
    if (actor.thinks() && pressable(actor.title, box.grown(px(4, 0)), isOnly)) {
        layers.only = isOnly ? "" : actor.name;
    }
    const Box name =
        paintText(box.at(0, 0.5F), anchor::kLeft, actor.title, Font::Strong, actor.colour);
    ImVec2 next = name.at(1, 0.5F) + px(8, 0);
    if (const Reading& state = actor.probes["state"]; !state.isNull()) {
        next = paintPill(next, readingText(state), actor.colour).at(1, 0.5F) + px(6, 0);
    }
    if (const auto step = stepOf(actor.probes["dir"].text)) {
        const ImVec2 centre = next + px(7, 0);
        paintArrow(centre - (*step * px(6)), centre + (*step * px(6)), colour::kQuiet, px(1.4F));
    }

    if (decides) {
        ImGui::SameLine();
        if (button(actor.title + "'s next decision", {.icon = Icon::Fork, .width = forkWidth})) {
            session.runToDecision(actor.name);
        }
    }
    if (lesson != 0) {
        ImGui::SameLine();
        if (button("Learn " + actor.title, {.caption = "Learn"})) request = lesson;
    }
}

/// Each fact keeps the room of its longest likely value, so that its neighbours stand still.
void drawFacts(const Actor& actor) {
    bool isFirst = true;
    const auto fact = [&](const Reading& field) {
        const std::string label = wordsOf(field.name) + " ";
        std::string value = readingText(field);
        if (field.name == "speed" && field.kind == Reading::Kind::Number) value += "%";
        const bool isTile = field.name == "tile" || field.name == "target";
        const float valueWidth =
            std::max(sizeOf(value, Font::Tag).x, isTile ? sizeOf("00, 00", Font::Tag).x : 0);
        const float width = sizeOf(label, Font::Small).x + valueWidth + px(4);
        if (!std::exchange(isFirst, false)) flow(width);
        const Box box = reserve(fontOf(Font::Small)->FontSize, width);
        const Box words =
            paintText(box.at(0, 0.5F), anchor::kLeft, label, Font::Small, colour::kFaint);
        paintText(words.at(1, 0.5F), anchor::kLeft, value, Font::Tag, colour::kQuiet);
    };
    if (actor.probes.has("tile")) {
        fact(actor.probes["tile"]);
    } else if (actor.probes.has("pos")) {
        fact(actor.probes["pos"]);
    }
    for (const Reading& field : actor.probes.items) {
        if (std::ranges::find(kPlacedFields, field.name) == kPlacedFields.end()) fact(field);
    }
}

void drawDecision(const Actor& actor, bool isInFull) {
    const Reading& decision = actor.decision;
    const std::string& note = actor.probes["note"].text;
    // An actor that has yet to decide anything is usually waiting, and its note says for what.
    if (decision.isNull()) {
        text(note.empty() ? "No decision yet" : note, Font::Body,
             note.empty() ? colour::kFaint : colour::kText, 2);
        return;
    }
    const std::string words = decisionText(decision);
    text(note.empty() ? words : words + "\n" + note, Font::Body, colour::kText, 2);
    if (!isInFull) return;

    std::string where = "Decided at tile " + readingText(decision["tile"]);
    if (!decision["target"].isNull()) where += ", aiming for " + readingText(decision["target"]);
    text(where + ".", Font::Small, colour::kQuiet);
    if (decision.has("barred")) {
        text("Ruled out – " + barredText(decision), Font::Small, colour::kQuiet, 2);
    }
}

/// It follows the facts, at the right end of their line.
bool codeLink(const Actor& actor) {
    constexpr std::string_view kCaption = "Edit rule";
    const float width = sizeOf(kCaption, Font::Tag).x;
    flow(width);
    const Box room = reserve(fontOf(Font::Small)->FontSize);
    const Box words =
        paintText(room.at(1, 0.5F), anchor::kRight, kCaption, Font::Tag, actor.colour);
    paintBox({words.at(0, 1), words.max + px(0, 1)}, colour::faded(actor.colour, 0.6F));
    const float margin = (controlHeight() - words.size().y) / 2;
    return pressable("Edit " + actor.title + "'s rule", words.grown(ImVec2{px(5), margin}));
}

void drawCard(host::Host& host, const Actor& actor, Layers& layers, Requests& requests) {
    const bool isOnly = layers.only == actor.name;
    ImGui::PushID(actor.name.c_str());
    const Card card(actor.colour, isOnly);
    drawHeader(host.session(), actor, layers, requests.lesson);
    if (actor.probes.has("decision")) {
        drawDecision(actor, isOnly);
    } else if (actor.probes.has("note")) {
        text(actor.probes["note"].text);
    }
    drawFacts(actor);
    if (host.hasEditor() && actor.probes.has("code") && codeLink(actor))
        requests.code = readingText(actor.probes["code"]);
    if (actor.probes.has("rule")) text(actor.probes["rule"].text, Font::Small, colour::kFaint);
    ImGui::PopID();
}

}  // namespace

void drawActorsPanel(host::Host& host, const Scene& scene, Layers& layers, Requests& requests) {
    drawLayerSwitches(scene, layers);
    gap(2);
    for (const bool thinks : {true, false}) {
        for (const Actor& actor : scene.actors()) {
            const bool isExtra = layers.isLesson && thinks && !layers.include(actor);
            if (actor.thinks() == thinks && !isExtra) drawCard(host, actor, layers, requests);
        }
    }
    hint(
        "On the maze, a crosshair marks each target, and a line shows the way ahead. The numbers "
        "at a junction score each exit, and the filled one was chosen. Press a name to see only "
        "its marks, and again to see them all. The forked arrow runs the game to that one's next "
        "decision.");
}

void drawLessonPanel(const Scene& scene, double lesson, LessonRequest& request) {
    const std::vector<Reading>& actors = scene.probes()["actors"].items;
    const auto lessonOf = [](const Reading& actor) { return actor["lesson"].number; };
    const auto pupil = std::ranges::find(actors, lesson, lessonOf);
    if (pupil == actors.end()) return;

    gap(6);
    const Card card(scene.colourOf(pupil->name, colour::kAccent), true);
    gap(3);
    text((*pupil)["rule"].text, Font::Strong);
    gap(2);
    if (button("End lesson")) request = 0;
    for (const Reading& actor : actors) {
        if (lessonOf(actor) == 0) continue;
        const std::string title = titleOfActor(actor);
        const Look look{.caption = title,
                        .colour = scene.colourOf(actor.name, colour::kAccent),
                        .isOn = &actor == &*pupil};
        if (nextButton("Lesson: " + title, look)) request = lessonOf(actor);
    }
}

}  // namespace nova::web
