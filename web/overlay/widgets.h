#pragma once

#include <array>
#include <string>
#include <string_view>

#include "overlay/paint.h"

/// The overlay's controls, laid out by Dear ImGui. Each goes into the transcript under its name,
/// which is also its identity.
namespace nova::web {

struct Look {
    std::string_view caption;  // if it is not the name
    Icon icon = Icon::None;    // in place of a caption
    ImU32 colour = colour::kAccent;
    bool isOn = false;
    float width = 0;  // if it is not what the caption needs
};

[[nodiscard]] float roomLeft();
/// Takes room in the layout, for something to be painted in. A width of 0 is all there is.
Box reserve(float height, float width = 0);
/// Stays on the line of the last item, if that much more fits there.
void flow(float width);
void gap(float cssPixels);

/// A paragraph. It keeps the room of `leastLines`, so that changing words do not shake the panel.
void text(std::string_view words, Font font = Font::Body, ImU32 colour = colour::kText,
          int leastLines = 1);
void hint(std::string_view words);
void subheading(std::string_view words);
/// A word in a rounded box. Gives the box.
Box paintPill(ImVec2 left, std::string_view word, ImU32 colour);

/// An area that can be pressed, and that lights up under the mouse.
bool pressable(const std::string& name, const Box& box, bool isOn = false);
[[nodiscard]] float buttonWidth(std::string_view caption);
bool button(const std::string& name, const Look& look = {});
/// A button that follows the last on its line, while there is room.
bool nextButton(const std::string& name, const Look& look = {});
/// Buttons for the earlier and later pages of some `things`, which wrap round. Gives the new page.
[[nodiscard]] int pageButtons(const std::string& things, int page, int pages);
/// A title that opens and closes what follows it. Gives `isOpen`.
bool section(const std::string& title, bool& isOpen);

/// Text being typed.
struct Draft {
    std::array<char, 256> characters{};

    [[nodiscard]] std::string text() const { return characters.data(); }
    void set(std::string_view text);
};

/// True when Enter is pressed in it.
bool textField(const std::string& name, Draft& draft, float width = 0);

/// A rounded box behind whatever is drawn while it lives.
class Card {
public:
    explicit Card(ImU32 tint, bool isLit = false);
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
    ~Card();

private:
    ImU32 tint_;
    bool isLit_;
    Box box_;
    ImDrawListSplitter layers_;
};

}  // namespace nova::web
