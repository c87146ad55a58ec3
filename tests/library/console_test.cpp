// Through the installed header alone. A change that these tests must follow breaks somebody's code.

#include <doctest/doctest.h>
#include <nova/console.h>

#include <algorithm>
#include <utility>

namespace nova::v1 {
namespace {

Console started(Loaded loaded) {
    REQUIRE_MESSAGE(loaded.console.has_value(), loaded.report);
    return std::move(*loaded.console);
}

/// Gives what was printed meanwhile.
std::string run(Console& console, int frames, const Input& input = {}) {
    std::string printed;
    for (int frame = 0; frame < frames; ++frame) {
        console.step(input);
        printed += console.printed();
    }
    return printed;
}

std::string outputOf(const std::string& source, const Options& options = {}) {
    Console console = started(loadText(source, options));
    return run(console, 10);
}

float loudest(const std::vector<float>& samples) {
    return *std::ranges::max_element(samples);
}

TEST_CASE("a program and its includes may be in Latin-1, as files may") {
    const auto readInclude = [](const std::string&) { return std::optional("PRINT \"\xFC\""); };
    Loaded loaded = loadText("PRINT \"\xE9\"\nINCLUDE \"a\"", {}, readInclude);
    REQUIRE(loaded.console);
    loaded.console->step();
    CHECK(loaded.console->printed() == "é\nü\n");
}

TEST_CASE("a program runs to its end, and prints UTF-8") {
    Console console = started(loadText("10 PRINT \"café\"\n20 VSYNC\n30 PRINT \"B\""));
    CHECK(console.frame() == 0);
    CHECK(run(console, 1) == "café\n");
    CHECK(console.status() == Status::Running);
    CHECK(run(console, 1) == "B\n");
    CHECK(console.status() == Status::Ended);
    CHECK(console.frame() == 2);
    CHECK(console.error().empty());
}

TEST_CASE("a program sees the pointer in its own pixels, and a copy keeps the names of keys") {
    Console original = started(
        loadText(R"(10 PRINT POINTERX();POINTERY();POINTERDOWN();KEYNAME$("a"):VSYNC:GOTO 10)"));
    CHECK(run(original, 1) == "-1-1 0SPACE\n");
    original.setKeyNames({"", "", "", "", "É", "", ""});
    Console console = original;
    CHECK(run(console, 1, {.pointer = Pointer{.x = 101, .y = 40}}) == " 50 20 0É\n");
    CHECK(run(console, 1, {.pointer = Pointer{.x = -9, .y = 999, .isDown = true}}) ==
          " 0 199-1É\n");
}

TEST_CASE("a second player has buttons and names of keys, and the program says when") {
    Console console = started(loadText(
        R"(10 CONTROLLERS 2:PRINT PAD(0);PAD(2);KEYNAME$("up");KEYNAME$("up",2):VSYNC:GOTO 10)"));
    CHECK(console.controllers() == 1);
    console.setSecondKeyNames({"Z"});
    console.setKeyNames({"I"});
    CHECK(run(console, 1, {.buttons = button::kUp, .secondButtons = button::kA}) == " 1 16IZ\n");
    CHECK(console.controllers() == 2);
}

TEST_CASE("what cannot be loaded gives no console, and says why") {
    const auto refusal = [](const Loaded& loaded) {
        CHECK_FALSE(loaded.console.has_value());
        CHECK(loaded.report.ends_with('\n'));
        return loaded.report;
    };
    CHECK(refusal(loadText("PRINT 1\nFOR\n")).starts_with("program.bas:2:"));
    CHECK(refusal(loadText("INCLUDE \"basic/arcade.bas\"")).starts_with("program.bas:1:"));
    CHECK(refusal(loadFile("absent.bas")) == "absent.bas: error: No such file or directory\n");
    CHECK(refusal(loadFile("docs/images/debugger.png")).starts_with("docs/images/debugger.png"));

    std::string bytes = started(loadText("10 END")).save();
    bytes.pop_back();
    CHECK(refusal(loadSave(bytes)).size() > 1);
    CHECK(refusal(loadSave("")).size() > 1);
}

TEST_CASE("an error while running stops the program, and is reported with its place") {
    Console console = started(loadText("10 PRINT 1\n20 PRINT 1/0"));
    console.step();
    CHECK(console.status() == Status::Failed);
    CHECK(console.error().starts_with("program.bas:2:"));
}

TEST_CASE("includes come from the reader") {
    const FileReader reader = [](const std::string& path) { return "PRINT \"" + path + "\""; };
    Console console = started(loadText("INCLUDE \"parts/a.bas\"", {}, reader));
    CHECK(run(console, 1) == "parts/a.bas\n");
}

TEST_CASE("buttons and typed text reach the program") {
    Console pad = started(loadText("10 PRINT STR$(PAD(0))"));
    const std::uint32_t unknown = 0xff80;
    CHECK(run(pad, 1, {.buttons = button::kLeft | button::kA | unknown}) == " 18\n");

    Console console = started(loadText("10 INPUT A$\n20 PRINT \"<\";A$;\">\""));
    console.step();
    CHECK(console.status() == Status::AwaitingLine);
    console.step({.typed = "Zed\n"});
    const std::string echo = console.printed();
    CHECK((echo + run(console, 5)).ends_with("<Zed>\n"));
}

TEST_CASE("stored strings go in with the options, and come out apart from the numbers") {
    Console console = started(
        loadText(R"(STORE "name", RECALL$("name") + "!")", {.storedStrings = {{"name", "Ann"}}}));
    console.step();
    CHECK(console.storedStrings() == StoredStrings{{"name", "Ann!"}});
    CHECK(console.stored().empty());
}

TEST_CASE("the options set the seed and the speed") {
    const std::string dice = "10 PRINT RND(1)";
    CHECK(outputOf(dice, {.seed = 7}) == outputOf(dice, {.seed = 7}));
    CHECK(outputOf(dice, {.seed = 7}) != outputOf(dice, {.seed = 8}));

    const std::string delay = "10 FOR I=1 TO 5000: NEXT: PRINT \"DONE\"";
    CHECK(outputOf(delay) == "DONE\n");
    CHECK(outputOf(delay, {.originalSpeed = true}).empty());
}

TEST_CASE("stored numbers go in as options, and come out in the frame that stores them") {
    const std::string source = "STORE \"runs\", RECALL(\"runs\") + 1\nSTOREMAX \"best\", 5\n";
    Console console = started(loadText(source, {.stored = {{"runs", 2}, {"best", 9}}}));
    console.step();
    StoredNumbers kept = {{"best", 9}};
    for (const auto& [name, value] : console.stored()) kept[name] = value;
    CHECK(kept == StoredNumbers{{"best", 9}, {"runs", 3}});
    console.step();
    CHECK(console.stored().empty());
}

TEST_CASE("a copy and a loaded save each go on as the original does, and apart from it") {
    Console game = started(loadFile("basic/arcade.bas"));
    run(game, 60);
    run(game, 300, {.buttons = button::kStart});
    Console copy = game;
    Console assigned = started(loadText("10 END"));
    assigned = game;
    Console loaded = started(loadSave(game.save()));

    run(game, 60, {.buttons = button::kRight});
    CHECK(copy.frame() == 360);
    CHECK(copy.probes() != game.probes());
    CHECK(game.probes().starts_with("{\"frame\": 420, "));
    for (Console* other : {&copy, &assigned, &loaded}) {
        run(*other, 60, {.buttons = button::kRight});
        CHECK(other->probes() == game.probes());
        CHECK(other->picture().pixels == game.picture().pixels);
    }
}

TEST_CASE("the picture has the size of the screen, in opaque RGBA") {
    Console console = started(loadText("VSYNC\nSCREEN 2\n"));
    console.step();
    CHECK(console.picture().width == 640);
    CHECK(console.picture().height == 400);
    console.step();
    const Picture picture = console.picture();
    CHECK(picture.width == 224);
    REQUIRE(picture.pixels.size() == std::size_t{224} * 288 * 4);
    CHECK(picture.pixels[3] == 255);
}

TEST_CASE("a synth gives a frame of sound for each step, and follows a jump") {
    Console console = started(loadText("10 VSYNC\n20 SOUND 69,120"));
    Synth synth(48000);
    console.step();
    const Console silent = console;
    const std::vector<float> first = synth.render(console);
    CHECK(first.size() == 800);
    CHECK(loudest(first) < 0.001F);

    // The frame that starts the note is never rendered.
    run(console, 5);
    CHECK(loudest(synth.render(console)) > 0.02F);
    CHECK(loudest(synth.render(silent)) < 0.001F);
}

}  // namespace
}  // namespace nova::v1
