#include "soak/modes.h"

namespace nova::test {
namespace {

/// Has Start, at the title, do something else than begin a game for one.
Edit startDoes(const std::string& statements) {
    return {"StartGame 1, ALONE: EXIT SUB", statements + ": EXIT SUB"};
}

void addEngineModes(std::vector<Mode>& modes, Game game) {
    for (const std::string contest : {"TAKING_TURNS", "VERSUS", "HAUNTING"}) {
        modes.push_back({.game = game,
                         .name = contest,
                         .sign = "contest = " + contest,
                         .edits = {startDoes("StartGame 1, " + contest)},
                         .changesTurns = contest != "HAUNTING",
                         .shorter = 8});
    }
    modes.push_back(
        {.game = game,
         .name = "practice",
         .sign = "isPractice",
         .edits = {startDoes("options(STARTING_LEVEL).value = 1 + playFrames MOD PRACTICE_LEVELS: "
                             "StartPractice")}});
    for (const std::string bot : {"demo", "greedy", "expert"}) {
        modes.push_back(
            {.game = game,
             .name = bot + " bot",
             .sign = "IsBotPlaying AND isAutoplay",
             .stored = {{"autoplay", 1}},
             .edits = {{"INCLUDE \"bots/demo.bas\"", "INCLUDE \"bots/" + bot + ".bas\""}},
             .shorter = 32});
    }
    for (int lesson = 1; lesson <= std::ssize(kGhostNames); ++lesson) {
        modes.push_back({.game = game,
                         .name = std::string(kGhostNames.at(lesson - 1)) + " lesson",
                         .sign = "lesson = " + std::to_string(lesson),
                         .stored = {{"lesson", lesson}},
                         .shorter = 64});
    }
}

void chooseTodaysMaze(Cabinet& game) {
    game.step({.storedChanges = {{.name = "today", .text = "2027-01-31"}}});
    game.tap(button::kLeft);
    game.run(2);
}

}  // namespace

std::vector<Mode> everyMode() {
    using enum Game;
    std::vector<Mode> modes = {
        {.game = Nova,
         .name = "own bot",
         .sign = "BOT",
         .stored = {{"autoplay", 1}},
         .edits = {{"1530 BOT=0:", "1530 "}}},  // or it would play only the first game
        {.game = Arcade,
         .name = "other options",
         .sign = "options(NOTES_RULES).isOn AND options(VARIED_GHOSTS).isOn",
         .stored =
             {{"notesRules", 1}, {"variedGhosts", 1}, {"earlyTurns", -1}, {"swipeHolds", -1}}},
        {.game = Arcade,
         .name = "show a pattern",
         .sign = "IsGuiding",
         .edits = {startDoes("options(SHOW_PATTERN).isOn = TRUE: StartPractice")}},
        {.game = Labyrinth,
         .name = "turbo",
         .sign = "options(TURBO).isOn",
         .stored = {{"turbo", 1}}},
        {.game = Labyrinth, .name = "today's maze", .sign = "isDaily", .enter = chooseTodaysMaze},
    };
    for (const Game game : kAllGames) {
        if (game != Nova) addEngineModes(modes, game);
    }
    return modes;
}

}  // namespace nova::test
