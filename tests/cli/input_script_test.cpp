#include "cli/input_script.h"

#include <doctest/doctest.h>

namespace nova::cli {
namespace {

InputScript scriptOf(std::string_view text) {
    InputScript script;
    REQUIRE_FALSE(script.read("keys", text));
    return script;
}

TEST_CASE("buttons are held from their frame until another line names others") {
    InputScript script = scriptOf("# a comment\n\n4 -\n 2\tUp  START # both\r\n3 type x\n");
    CHECK(script.inputFor(1) == Input{});
    CHECK(script.inputFor(2) == Input{.padButtons = button::kUp | button::kStart});
    CHECK(script.inputFor(3) == Input{.padButtons = button::kUp | button::kStart, .keys = "x"});
    CHECK(script.inputFor(4) == Input{});
}

TEST_CASE("each button has its own bit") {
    InputScript script = scriptOf("1 up\n2 left\n3 down\n4 right\n5 a\n6 b\n7 start");
    for (std::uint32_t frame = 1; frame <= 7; ++frame) {
        CHECK(script.inputFor(frame).padButtons == 1U << (frame - 1));
    }
}

TEST_CASE("a swipe lasts one frame, and leaves held buttons alone") {
    InputScript script = scriptOf("1 a\n1 swipe left");
    CHECK(script.inputFor(1) == Input{.padButtons = button::kA, .swipeButtons = button::kLeft});
    CHECK(script.inputFor(2) == Input{.padButtons = button::kA});
}

TEST_CASE("each player's buttons are held until that player's next line") {
    InputScript script = scriptOf("1 a\n1 Player2 up\n2 player2 swipe left\n2 -\n3 player2 -");
    CHECK(script.inputFor(1) == Input{.padButtons = button::kA, .second = {button::kUp}});
    CHECK(script.inputFor(2) == Input{.second = {button::kUp, button::kLeft}});
    CHECK(script.inputFor(3) == Input{});
    CHECK(InputScript().read("keys", "1 player2 type x").value().column == 11);
}

TEST_CASE("preferences last until the next line that names them, whatever is pressed") {
    InputScript script = scriptOf("1 prefer Steady\n2 a\n3 prefer marks steady\n4 prefer -");
    CHECK(script.inputFor(1) == Input{.preferences = preference::kSteady});
    CHECK(script.inputFor(2).preferences == preference::kSteady);
    CHECK(script.inputFor(3).preferences == (preference::kSteady | preference::kMarks));
    CHECK(script.inputFor(4) == Input{.padButtons = button::kA});
}

TEST_CASE("the pointer stays as it is until the next line that names it") {
    InputScript script = scriptOf("2 pointer 5 7\n3 Pointer 65535 0 Down\n4 a\n5 pointer -");
    CHECK(script.inputFor(1) == Input{});
    CHECK(script.inputFor(2) == Input{.pointer = Pointer{.x = 5, .y = 7}});
    CHECK(script.inputFor(4).pointer == Pointer{.x = 65535, .y = 0, .isDown = true});
    CHECK(script.inputFor(5) == Input{.padButtons = button::kA});
}

TEST_CASE("typed text keeps its case and inner spaces, and has three escapes") {
    InputScript script = scriptOf(R"(1 type Hi  é\n  # no more
                                     1 type \x23\x1c\\n\q\x2)");
    CHECK(script.inputFor(1).keys == "Hi  \x82\r#\x1C\\n\\q\\x2");
}

TEST_CASE("a bad line is pointed out") {
    const auto problemWith = [](const std::string& line) {
        const std::optional<Diagnostic> problem = InputScript().read("keys", "1 up\n" + line);
        REQUIRE(problem);
        CHECK(problem->line == 2);
        return std::to_string(problem->column) + " " + problem->hint.substr(0, 15);
    };
    CHECK(problemWith("up") == "1 A line starts w");
    CHECK(problemWith("1.5 up") == "1 A line starts w");
    CHECK(problemWith("5 up fire") == "6 The buttons are");
    CHECK(problemWith("5") == "2 The buttons are");
    CHECK(problemWith("5 type") == "7 Say what to typ");
    CHECK(problemWith("5 prefer steady tea") == "17 The preferences");
    CHECK(problemWith("5 prefer") == "9 The preferences");
    CHECK(problemWith("5 pointer 1") == "12 Give x and y fr");
    CHECK(problemWith("5 pointer 1 65536") == "13 Give x and y fr");
    CHECK(problemWith("5 pointer 1 2 up") == "15 Give x and y fr");
    CHECK(problemWith("5 swipe start") == "9 A swipe goes up");
}

}  // namespace
}  // namespace nova::cli
