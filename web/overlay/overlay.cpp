#include "overlay/overlay.h"

#include <imgui_internal.h>

#include "overlay/gauge_panels.h"
#include "overlay/key_cursor.h"
#include "overlay/maze_layers.h"
#include "overlay/probe_warnings.h"
#include "overlay/time_panel.h"
#include "overlay/transcript.h"
#include "overlay/values_panel.h"

namespace nova::web {
namespace {

constexpr ImGuiWindowFlags kFixed =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;
constexpr ImGuiWindowFlags kUnscrolled =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
constexpr ImGuiWindowFlags kColumn = ImGuiWindowFlags_AlwaysVerticalScrollbar;
constexpr ImGuiWindowFlags kSheer =
    kUnscrolled | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs;

void inWindow(const char* name, const Box& box, ImGuiWindowFlags flags, const auto& draw) {
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize(box.size());
    if (ImGui::Begin(name, nullptr, kFixed | flags)) {
        transcript().note(Transcript::Kind::Region, name, box);
        draw();
        ImGui::Dummy({});
    }
    ImGui::End();
}

/// The line between the time controls and what is next to them.
void paintEdges(const Box& box) {
    pen().PushClipRectFullScreen();
    paintBox({box.min, {box.max.x, box.min.y + px(1)}}, colour::kControl);
    paintBox({{box.min.x, box.max.y - px(1)}, box.max}, colour::kControl);
    pen().PopClipRect();
}

}  // namespace

Overlay::Overlay() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* overlay, const char* words) {
        static_cast<Overlay*>(overlay)->copied_ = words;
    };
    theme_.apply({}, typefaces_);
}

Overlay::~Overlay() {
    ImGui::DestroyContext();
}

void Overlay::setTypefaces(Typefaces typefaces) {
    typefaces_ = std::move(typefaces);
    theme_.apply(theme_.medium, typefaces_);
}

bool Overlay::setMedium(Medium medium) {
    if (medium == theme_.medium) return false;
    theme_.apply(medium, typefaces_);
    return true;
}

void Overlay::pressShortcut(char key, debug::Session& session) {
    if (key == ',') session.stepBack();
    if (key == '.') session.stepForward();
    if ((key == 'n' || key == 'N') && subject() != nullptr) session.runToDecision(subject()->name);
}

Overlay::Outcome Overlay::update(host::Host& host, Size canvas, Size picture,
                                 const Requests& unanswered) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = Box::of({0, 0, canvas}).max;
    ImGui::NewFrame();
    transcript().clear();
    keyCursor().beginFrame();
    input_.scrollByFinger();
    followProgram(host);

    debug::Session& session = host.session();
    const Arrangement parts = arrange(io.DisplaySize, Box::of({0, 0, picture}).max, open_.program);
    Outcome outcome{.maze = parts.maze.toRect(), .requests = unanswered};

    inWindow("Maze", parts.maze, kSheer, [&] {
        const Box placed = Box::of(placePicture(picture, outcome.maze));
        transcript().note(Transcript::Kind::Region, "Picture", placed);
        pen().PushClipRect(parts.maze.min, parts.maze.max);
        drawMazeLayers(session, scene_, layers_, placed);
        pen().PopClipRect();
    });
    if (parts.actors) {
        inWindow("Left panels", *parts.actors, kColumn,
                 [&] { drawActors(host, outcome.requests); });
    }
    if (parts.panels) {
        inWindow("Panels", *parts.panels, kColumn, [&] {
            if (!parts.actors) drawActors(host, outcome.requests);
            drawOtherPanels(host);
            offerCopy();
        });
    }
    if (parts.time) {
        inWindow("Time", *parts.time, kUnscrolled, [&, box = *parts.time] {
            paintEdges(box);
            TimePanel::draw(session, scene_, subject());
        });
    }

    if (copied_) outcome.requests.copy = std::exchange(copied_, std::nullopt);
    outcome.pointsAtControl = ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand;
    ImGui::Render();
    outcome.wantsText = GImGui->WantTextInputNextFrame == 1;
    return outcome;
}

void Overlay::followProgram(host::Host& host) {
    if (std::exchange(isProgramNew_, false)) {
        scene_ = {};
        program_ = {};
        layers_.only.clear();
    }
    scene_.update(host.session());
    if (scene_.actor(layers_.only) == nullptr) layers_.only.clear();
    // A lesson is about one actor. Others that take part in it draw nothing on the maze.
    layers_.isLesson = host.lesson() != 0;
    for (const Actor& actor : scene_.actors()) {
        if (layers_.isLesson && actor.probes["lesson"].number == host.lesson()) {
            layers_.only = actor.name;
        }
    }
}

void Overlay::drawActors(host::Host& host, Requests& requests) {
    if (host.lesson() != 0) drawLessonPanel(scene_, host.lesson(), requests.lesson);
    drawProbeWarnings(host.session());
    if (host.latestDeath() && button("Why did I die?")) requests.asksWhy = true;
    if (!section(scene_.hasDots() ? "Ghosts" : "Actors", open_.actors)) return;
    if (scene_.probes()["actors"].items.empty()) {
        hint(
            "This program declares no actors. To follow something that moves, describe it in a "
            "comment such as ' @actor ball. The sheepdog example shows how.");
    } else {
        drawActorsPanel(host, scene_, layers_, requests);
    }
}

void Overlay::drawOtherPanels(host::Host& host) {
    const auto offers = [&](const char* probes, const char* title, bool& isOpen) {
        return !scene_.probes()[probes].items.empty() && section(title, isOpen);
    };
    if (offers("timers", "Timers", open_.timers)) drawTimersPanel(scene_);
    if (offers("counters", scene_.hasDots() ? "Dot counters" : "Counters", open_.counters)) {
        drawCountersPanel(scene_);
    }
    if (offers("values", "Values", open_.values)) drawValuesPanel(scene_);
    if (section("Program", open_.program)) program_.draw(host.session());
    if (section("Machine", open_.machine)) machine_.draw(host);
    host.setMetering(open_.machine);
}

void Overlay::offerCopy() {
    // A frame after the press, so that the button's own words are not among them.
    if (wantsCopy_) copied_ = transcript().plainText();
    gap(4);
    wantsCopy_ = button("Copy as text");
}

const Actor* Overlay::subject() const {
    const auto found = std::ranges::find_if(scene_.actors(), [&](const Actor& actor) {
        return actor.probes.has("decision") && layers_.include(actor);
    });
    return found == scene_.actors().end() ? nullptr : &*found;
}

}  // namespace nova::web
