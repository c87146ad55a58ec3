#include "overlay/program_panel.h"

namespace nova::web {
namespace {

using debug::Watch;

constexpr std::size_t kMostCallsShown = 12;

void drawSteps(debug::Session& session) {
    using enum debug::Session::Step;
    if (button("Step into")) session.stepStatement(Into);
    if (nextButton("Step over")) session.stepStatement(Over);
    if (nextButton("Step out")) session.stepStatement(Out);
    if (nextButton("Clear breakpoints")) session.breakpoints().clearLines();
}

/// Returns false if the watch is to go.
bool drawWatch(Watch& watch, const Vm::Answer& answer) {
    const bool isFault = std::holds_alternative<Fault>(answer);
    const Card card(isFault ? colour::kAlarm : colour::kViolet);
    // Without brackets, "ticks > 400 = 0" would read as one expression.
    const bool compares = watch.expression.find_first_of("<=>") != std::string::npos;
    const std::string subject = compares ? "(" + watch.expression + ")" : watch.expression;
    text(isFault ? watch.expression : subject + " = " + debug::describe(answer), Font::Code);
    if (isFault) text(debug::describe(answer), Font::Small, colour::kAlarm);

    const auto offer = [&](const char* name, Watch::Trigger trigger) {
        const bool isOn = watch.trigger == trigger;
        if (button(name, {.isOn = isOn})) watch.trigger = isOn ? Watch::Trigger::None : trigger;
        ImGui::SameLine();
    };
    offer("Break on change", Watch::Trigger::Changes);
    offer("Break when true", Watch::Trigger::TurnsTrue);
    return !button("Remove watch", {.icon = Icon::Cross});
}

}  // namespace

void ProgramPanel::draw(debug::Session& session) {
    drawSteps(session);
    source_.draw(session);
    hint("Press a line to make the program stop there, and again to let it pass.");
    subheading("Variables");
    variables_.draw(session);
    subheading("Watches");
    drawWatches(session);
    subheading("Call stack");
    drawCallStack(session);
}

void ProgramPanel::drawCallStack(const debug::Session& session) {
    if (!session.isPaused()) {
        hint("Pause to see it.");
        return;
    }
    const Vm& vm = session.console().vm();
    const std::vector<debug::StackFrame> calls = debug::callStack(vm);
    for (std::size_t depth = 0; depth < std::min(calls.size(), kMostCallsShown); ++depth) {
        const debug::StackFrame& call = calls[depth];
        const Box row = reserve(theme().medium.isTouch ? controlHeight() : px(18));
        ImGui::PushID(static_cast<int>(depth));
        if (pressable("Call " + call.name, row)) source_.show(call.at);
        ImGui::PopID();
        paintText(row.at(0, 0.5F), anchor::kLeft, call.name, Font::Code,
                  depth == 0 ? colour::kAccent : colour::kText);
        if (call.at.file >= vm.program()->files.size()) continue;
        const std::string& file = vm.program()->files[call.at.file].name();
        paintText(row.at(1, 0.5F), anchor::kRight, file + ":" + std::to_string(call.at.line),
                  Font::Small, colour::kFaint);
    }
    if (calls.size() > kMostCallsShown) {
        hint("and " + std::to_string(calls.size() - kMostCallsShown) + " more");
    }
}

void ProgramPanel::drawWatches(debug::Session& session) {
    std::vector<Watch>& watches = session.breakpoints().watches();
    if (textField("Watch an expression", newWatch_) && !newWatch_.text().empty()) {
        watches.push_back({newWatch_.text()});
        newWatch_ = {};
    }
    if (watches.empty()) return;

    const std::vector<Vm::Answer> answers = session.breakpoints().readWatches(session.console());
    std::vector<Watch> kept;
    for (std::size_t i = 0; i < watches.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (drawWatch(watches[i], answers[i])) kept.push_back(watches[i]);
        ImGui::PopID();
    }
    watches = std::move(kept);
}

}  // namespace nova::web
