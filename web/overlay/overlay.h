#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "host/host.h"
#include "overlay/actors_panel.h"
#include "overlay/arrangement.h"
#include "overlay/machine_panel.h"
#include "overlay/overlay_input.h"
#include "overlay/program_panel.h"

namespace nova::web {

/// The debugger's windows. It shows what a program's probes say, and knows no game's rules.
class Overlay {
public:
    /// What the shell must know after a frame.
    struct Outcome {
        Rect maze;  // the part of the canvas that is still the game's
        bool wantsText = false;
        bool pointsAtControl = false;
        Requests requests;
    };

    Overlay();
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    ~Overlay();

    /// Rasterises the fonts anew.
    void setTypefaces(Typefaces typefaces);
    /// Returns whether the fonts were rasterised anew.
    bool setMedium(Medium medium);
    /// Call when a program has been switched on.
    void beginProgram() { isProgramNew_ = true; }
    /// Takes a key pressed while the game is paused, and so has no use for it.
    void pressShortcut(char key, debug::Session& session);

    /// Runs one ImGui frame, and leaves its draw data for the display. Requests that are still
    /// `unanswered` go into the outcome again.
    Outcome update(host::Host& host, Size canvas, Size picture, const Requests& unanswered);

private:
    struct OpenSections {
        bool actors = true;
        bool timers = true;
        bool counters = true;
        bool values = false;
        bool program = false;
        bool machine = false;
    };

    void followProgram(host::Host& host);
    void drawActors(host::Host& host, Requests& requests);
    void drawOtherPanels(host::Host& host);
    void offerCopy();
    /// The actor picked out, or else the first that makes decisions.
    [[nodiscard]] const Actor* subject() const;

    Typefaces typefaces_;
    Theme theme_;
    OverlayInput input_;
    Scene scene_;
    Layers layers_;
    OpenSections open_;
    ProgramPanel program_;
    MachinePanel machine_;
    std::optional<std::string> copied_;  // in this frame
    bool wantsCopy_ = false;
    bool isProgramNew_ = true;
};

}  // namespace nova::web
