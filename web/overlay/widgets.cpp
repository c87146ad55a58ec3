#include "overlay/widgets.h"

#include <imgui_internal.h>

#include "overlay/key_cursor.h"
#include "overlay/transcript.h"

namespace nova::web {
namespace {

Box lastItem() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

/// ImGui can indent only from the left.
void moveRightEdge(float distance) {
    ImGuiWindow& window = *ImGui::GetCurrentWindow();
    window.ContentRegionRect.Max.x += distance;
    window.WorkRect.Max.x += distance;
}

float widthOf(const std::string& name, const Look& look) {
    if (look.width > 0) return look.width;
    if (look.icon != Icon::None) return std::max(controlHeight(), px(32));
    return buttonWidth(look.caption.empty() ? name : look.caption);
}

}  // namespace

float roomLeft() {
    return std::max(ImGui::GetContentRegionAvail().x, 1.F);
}

Box reserve(float height, float width) {
    ImGui::Dummy({width > 0 ? width : roomLeft(), height});
    return lastItem();
}

void flow(float width) {
    ImGui::SameLine();
    if (roomLeft() < width) ImGui::NewLine();
}

void gap(float cssPixels) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(cssPixels));
}

void text(std::string_view words, Font font, ImU32 colour, int leastLines) {
    const std::string copy(words);
    const ImFont* face = fontOf(font);
    const float width = roomLeft();
    const float height = face->CalcTextSizeA(face->FontSize, FLT_MAX, width, copy.c_str()).y;
    const Box box = reserve(std::max(height, face->FontSize * static_cast<float>(leastLines)));
    pen().AddText(face, face->FontSize, box.min, colour, copy.c_str(), nullptr, width);
    transcript().note(Transcript::Kind::Text, words, box);
}

void hint(std::string_view words) {
    text(words, Font::Small, colour::kFaint);
}

void subheading(std::string_view words) {
    gap(6);
    text(words, Font::Tag, colour::kQuiet);
}

Box paintPill(ImVec2 left, std::string_view word, ImU32 colour) {
    const ImVec2 size = sizeOf(word, Font::Tag) + px(14, 4);
    const Box box = Box::around(left + ImVec2(size.x / 2, 0), size);
    paintBox(box, colour::faded(colour, 0.18F), size.y / 2);
    paintText(box.centre(), anchor::kCentre, word, Font::Tag, colour);
    return box;
}

bool pressable(const std::string& name, const Box& box, bool isOn) {
    transcript().note(Transcript::Kind::Control, name, box, isOn);
    const ImGuiID id = ImGui::GetID(name.c_str());
    const ImRect area(box.min, box.max);
    const bool isPressedByKey = keyCursor().visit(id, name, box);
    if (!ImGui::ItemAdd(area, id)) return isPressedByKey;
    bool isHovered = false;
    bool isHeld = false;
    const bool isPressed = ImGui::ButtonBehavior(area, id, &isHovered, &isHeld);
    if (isHovered) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        paintBox(box, colour::faded(colour::kText, isHeld ? 0.16F : 0.07F), px(6));
    }
    return isPressed || isPressedByKey;
}

float buttonWidth(std::string_view caption) {
    return std::max(sizeOf(caption, Font::Tag).x + px(13), controlHeight());
}

bool button(const std::string& name, const Look& look) {
    const Box box = reserve(controlHeight(), widthOf(name, look));
    const ImU32 lit = colour::mixed(colour::kPanel, look.colour, 0.2F);
    paintBox(box, look.isOn ? lit : colour::faded(colour::kQuiet, 0.15F), px(6));
    if (look.isOn) paintFrame(box, colour::faded(look.colour, 0.55F), px(6), px(1));
    const bool isPressed = pressable(name, box, look.isOn);

    const bool isPlain = !look.isOn && look.colour == colour::kAccent;
    const ImU32 ink = isPlain ? colour::mixed(colour::kQuiet, colour::kText, 0.4F) : look.colour;
    if (look.icon == Icon::None) {
        const std::string_view caption = look.caption.empty() ? name : look.caption;
        paintText(box.centre(), anchor::kCentre, caption, Font::Tag, ink);
    }
    paintIcon(look.icon, box.centre(), ink);
    return isPressed;
}

bool nextButton(const std::string& name, const Look& look) {
    flow(widthOf(name, look));
    return button(name, look);
}

int pageButtons(const std::string& things, int page, int pages) {
    if (button("Earlier " + things)) page += pages - 1;
    if (nextButton("Later " + things)) ++page;
    return page % pages;
}

bool section(const std::string& title, bool& isOpen) {
    const Box box = reserve(std::max(controlHeight(), px(30)));
    if (pressable(title, box, isOpen)) {
        isOpen = !isOpen;
        // What opens low in its column would be out of sight.
        const float depth = box.min.y - ImGui::GetWindowPos().y;
        if (isOpen && depth > ImGui::GetWindowHeight() / 3) ImGui::SetScrollFromPosY(depth, 0);
    }
    keyCursor().markHeading();
    const ImVec2 left = box.at(0, 0.5F);
    paintIcon(isOpen ? Icon::Open : Icon::Closed, left + px(8, 0), colour::kFaint);
    const Box words =
        paintText(left + px(20, 0), anchor::kLeft, title, Font::Strong, colour::kText);
    const ImVec2 rule(words.max.x + px(10), std::round(left.y));
    paintBox({rule, {box.max.x, rule.y + px(1)}}, colour::kControl);
    return isOpen;
}

void Draft::set(std::string_view text) {
    characters = {};
    text.copy(characters.data(), characters.size() - 1);
}

bool textField(const std::string& name, Draft& draft, float width) {
    ImGui::PushFont(fontOf(Font::Code));
    ImGui::SetNextItemWidth(width > 0 ? width : roomLeft());
    const bool isEntered = ImGui::InputTextWithHint(
        ("##" + name).c_str(), name.c_str(), draft.characters.data(), draft.characters.size(),
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopFont();
    if (ImGui::IsItemActive()) paintFrame(lastItem(), colour::kAccent, px(6), px(1));
    transcript().note(Transcript::Kind::Control, name, lastItem(), ImGui::IsItemActive());
    if (keyCursor().visit(ImGui::GetItemID(), name, lastItem())) ImGui::SetKeyboardFocusHere(-1);
    return isEntered;
}

// The height is known only at the end, so the box is painted last, on a layer below.
Card::Card(ImU32 tint, bool isLit)
    : tint_(tint), isLit_(isLit), box_(Box::sized(ImGui::GetCursorScreenPos(), {roomLeft(), 0})) {
    layers_.Split(&pen(), 2);
    layers_.SetCurrentChannel(&pen(), 1);
    gap(5);
    ImGui::Indent(px(12));
    moveRightEdge(-px(6));
}

Card::~Card() {
    moveRightEdge(px(6));
    ImGui::Unindent(px(12));
    box_.max.y = reserve(px(2)).max.y;
    layers_.SetCurrentChannel(&pen(), 0);
    paintBox(box_, colour::mixed(colour::kCard, tint_, isLit_ ? 0.12F : 0.03F), px(8));
    paintBox({box_.min + px(0, 8), {box_.min.x + px(3), box_.max.y - px(8)}}, tint_, px(1.5F));
    if (isLit_) paintFrame(box_, colour::faded(tint_, 0.6F), px(8), px(1));
    layers_.Merge(&pen());
    gap(2);
}

}  // namespace nova::web
