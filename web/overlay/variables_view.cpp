#include "overlay/variables_view.h"

#include "overlay/wording.h"

namespace nova::web {
namespace {

/// An array can have a million elements. The rest can be watched by name.
constexpr std::uint32_t kMostParts = 1024;

}  // namespace

void VariablesView::draw(debug::Session& session) {
    textField("Filter by name", filter_);
    const Vm& vm = session.console().vm();
    std::vector<Row> rows;
    for (const bool isLocal : {true, false}) {
        for (const debug::Variable& variable :
             isLocal ? debug::localVariables(vm) : debug::globalVariables(vm)) {
            if (matches(variable.label, filter_.text())) addRows(vm, {variable, 0, isLocal}, rows);
        }
    }

    const float rowHeight = theme().medium.isTouch ? controlHeight() : px(20);
    const float wanted = rowHeight * static_cast<float>(std::max<std::size_t>(rows.size(), 1));
    if (ImGui::BeginChild("variables", {0, std::min(wanted, px(200))})) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rows.size()), rowHeight);
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                drawRow(session, rows[static_cast<std::size_t>(index)], reserve(rowHeight));
            }
        }
        ImGui::PopStyleVar();
    }
    ImGui::EndChild();
    drawEditor(session);
}

void VariablesView::addRows(const Vm& vm, const Row& row, std::vector<Row>& rows) const {
    rows.push_back(row);
    if (!opened_.contains(row.variable.expression)) return;
    for (std::uint32_t part = 0; part < std::min(row.variable.partCount, kMostParts); ++part) {
        addRows(vm, {debug::partOf(vm, row.variable, part), row.depth + 1, row.isLocal}, rows);
    }
}

void VariablesView::drawRow(debug::Session& session, const Row& row, const Box& box) {
    const debug::Variable& variable = row.variable;
    const bool hasParts = variable.partCount > 0;
    const bool isOpen = opened_.contains(variable.expression);
    if (variable.expression == edited_) paintBox(box, colour::kControl);
    ImGui::PushID(row.isLocal ? "local" : "global");
    const bool isPressed = pressable("Variable " + variable.expression, box, isOpen);
    ImGui::PopID();

    const ImVec2 left = box.at(0, 0.5F) + px(10 + (14 * static_cast<float>(row.depth)), 0);
    if (hasParts) paintIcon(isOpen ? Icon::Open : Icon::Closed, left, colour::kFaint);
    const Box label = paintText(left + px(10, 0), anchor::kLeft, variable.label, Font::Code,
                                row.isLocal ? colour::kAccent : colour::kText);
    paintText({std::max(label.max.x + px(12), box.centre().x), left.y}, anchor::kLeft,
              variable.value, Font::Code, hasParts ? colour::kFaint : colour::kViolet);

    if (!isPressed) return;
    if (!hasParts) {
        session.pause();
        edited_ = variable.expression;
        newValue_.set(variable.value);
        isEditorNew_ = true;
        complaint_.reset();
    } else if (opened_.erase(variable.expression) == 0) {
        opened_.insert(variable.expression);
    }
}

void VariablesView::drawEditor(debug::Session& session) {
    if (!session.isPaused()) edited_.clear();
    if (edited_.empty()) {
        hint("Press a value to pause and change it. Locals are in yellow.");
        return;
    }
    text(edited_ + " =", Font::Code);
    if (std::exchange(isEditorNew_, false)) {
        // The press was in the list's own window, and ImGui 1.90.1 finds no field outside that.
        ImGui::SetWindowFocus();
        ImGui::SetKeyboardFocusHere();
    }
    if (textField("New value", newValue_)) {
        complaint_ = session.edit(edited_ + " = " + newValue_.text());
        if (!complaint_) edited_.clear();
    }
    if (complaint_) {
        text("Not changed. " + *complaint_, Font::Small, colour::kAlarm);
    } else if (session.console().keepsHighScore()) {
        hint("Press Enter to change it. This game will then set no high score.");
    } else {
        hint("Press Enter to change it.");
    }
}

}  // namespace nova::web
