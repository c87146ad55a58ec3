#include "overlay/source_view.h"

#include <cctype>
#include <map>

#include "overlay/wording.h"

namespace nova::web {
namespace {

float lineHeight() {
    return px(theme().medium.isTouch ? 30 : 17);
}

/// The length of the comment, string or word that `rest` starts with, and its colour.
std::pair<std::size_t, ImU32> firstPiece(std::string_view rest, SourceForm form) {
    if (rest.starts_with("REM") || rest.front() == '\'') return {rest.size(), colour::kFaint};
    if (rest.front() == '"') {
        return {std::min(rest.find('"', 1), rest.size() - 1) + 1, colour::kGreen};
    }
    const auto isInWord = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter > 127;
    };
    const auto end = std::ranges::find_if_not(rest, isInWord);
    const std::string_view word(rest.begin(), end);
    if (word.empty()) return {1, colour::kQuiet};
    if (std::isdigit(static_cast<unsigned char>(word[0])) != 0)
        return {word.size(), colour::kViolet};
    // By custom, a structured program writes its keywords and constants in capitals.
    const bool isInCapitals =
        std::ranges::none_of(word, [](unsigned char letter) { return std::islower(letter) != 0; });
    const bool standsOut = form == SourceForm::Structured && isInCapitals;
    return {word.size(), standsOut ? colour::kCool : colour::kText};
}

void paintCode(ImVec2 corner, std::string_view code, SourceForm form) {
    const ImFont* font = fontOf(Font::Code);
    while (!code.empty()) {
        const auto [length, ink] = firstPiece(code, form);
        const char* first = &code.front();
        pen().AddText(font, font->FontSize, corner, ink, first, first + length);
        corner.x += font->CalcTextSizeA(font->FontSize, FLT_MAX, 0, first, first + length).x;
        code.remove_prefix(length);
    }
}

}  // namespace

void SourceView::show(Location place) {
    shown_ = place;
    mustScroll_ = true;
}

void SourceView::draw(debug::Session& session) {
    const Program& program = *session.console().vm().program();
    if (program.files.empty()) return;
    const Location next = session.console().vm().statement().at;
    const bool hasMoved =
        followed_ && (next.file != followed_->file || next.line != followed_->line);
    if (!followed_ || (session.isPaused() && hasMoved)) {
        followed_ = next;
        show(next);
    }
    if (shown_.file >= program.files.size()) shown_ = {};

    drawFileList(program);
    const float height = std::clamp(ImGui::GetWindowHeight() * 0.42F, px(150), px(420));
    if (ImGui::BeginChild("source", {0, height}, 0, ImGuiWindowFlags_HorizontalScrollbar)) {
        if (std::exchange(mustScroll_, false)) {
            const float top = (static_cast<float>(shown_.line) - 1) * lineHeight();
            ImGui::SetScrollFromPosY(top - ImGui::GetScrollY(), 0.4F);
        }
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ImGuiListClipper lines;
        lines.Begin(static_cast<int>(program.files[shown_.file].lineCount()), lineHeight());
        while (lines.Step()) {
            for (int index = lines.DisplayStart; index < lines.DisplayEnd; ++index) {
                drawLine(session, program, static_cast<std::uint32_t>(index) + 1);
            }
        }
        ImGui::PopStyleVar();
    }
    ImGui::EndChild();
}

void SourceView::drawFileList(const Program& program) {
    if (program.files.size() > 1) {
        const Look look{.caption = program.files[shown_.file].name(), .isOn = isListingFiles_};
        if (button("Files", look)) isListingFiles_ = !isListingFiles_;
        flow(px(100));
    }
    if (textField("Find", search_)) {
        findNext(program);
        ImGui::SetKeyboardFocusHere(-1);
    }
    if (isSearchInVain_) text("That is not in the program.", Font::Small, colour::kAlarm);

    if (!isListingFiles_) return;
    std::map<std::string, std::uint32_t> byName;
    for (std::uint32_t file = 0; file < program.files.size(); ++file) {
        byName[program.files[file].name()] = file;
    }
    for (const auto& [name, file] : byName) {
        if (name != byName.begin()->first) flow(buttonWidth(name));
        if (button(name, {.isOn = file == shown_.file})) {
            show({.file = file, .line = 1});
            isListingFiles_ = false;
        }
    }
}

void SourceView::drawLine(debug::Session& session, const Program& program,
                          std::uint32_t line) const {
    const std::string_view code = program.files[shown_.file].line(line);
    // A numbered program has line numbers of its own.
    const bool isNumbered = program.form == SourceForm::Numbered;
    const float gutter = px(isNumbered ? 20 : 52);
    const float width = gutter + sizeOf(code, Font::Code).x + px(8);
    const Box row = reserve(lineHeight(), std::max(width, ImGui::GetContentRegionMax().x));

    const Location next = session.console().vm().statement().at;
    const bool isNext = session.isPaused() && next.file == shown_.file && next.line == line;
    if (isNext || line == shown_.line) {
        paintBox(row, isNext ? colour::faded(colour::kAccent, 0.2F) : colour::kCard);
    }
    const bool stops = session.breakpoints().isOnLine(shown_.file, line);
    const Box inView{row.min + ImVec2(ImGui::GetScrollX(), 0),
                     {ImGui::GetWindowPos().x + ImGui::GetWindowWidth(), row.max.y}};
    if (pressable("Line " + std::to_string(line), inView, stops)) {
        session.breakpoints().toggleLine(program, shown_.file, line);
    }

    const ImVec2 left = row.at(0, 0.5F);
    if (stops) pen().AddCircleFilled(left + px(9, 0), px(5), colour::kAlarm);
    if (isNext) paintArrowhead(left + px(15, 0), {1, 0}, px(8), colour::kAccent);
    if (!isNumbered) {
        paintText(left + px(44, 0), anchor::kRight, std::to_string(line), Font::Code,
                  colour::kFaint);
    }
    paintCode(left + ImVec2(gutter, -fontOf(Font::Code)->FontSize / 2), code, program.form);
}

void SourceView::findNext(const Program& program) {
    const std::string wanted = search_.text();
    const std::size_t files = program.files.size();
    isSearchInVain_ = false;
    if (wanted.empty()) return;
    // The file shown comes up twice: from the marked line on, and at last from its top.
    for (std::size_t turn = 0; turn <= files; ++turn) {
        const auto file = static_cast<std::uint32_t>((shown_.file + turn) % files);
        const SourceFile& source = program.files[file];
        for (std::uint32_t line = turn == 0 ? shown_.line + 1 : 1; line <= source.lineCount();
             ++line) {
            if (!matches(source.line(line), wanted)) continue;
            show({.file = file, .line = line});
            return;
        }
    }
    isSearchInVain_ = true;
}

}  // namespace nova::web
