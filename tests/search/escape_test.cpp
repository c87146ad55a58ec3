#include "search/escape.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "debug/game_probes.h"
#include "debug/marks.h"
#include "search/played.h"

using nova::Console;
using nova::InputLog;
using nova::debug::Catch;
using nova::search::Escape;
using nova::search::EscapeSearch;
using nova::search::Move;
using nova::test::Machine;

namespace {

constexpr std::uint32_t kLongestRun = 3000;
constexpr auto kMouse = "tests/search/mouse.bas";

std::size_t digestOf(const Console& console) {
    std::string bytes = std::to_string(console.frame());
    const auto add = [&](std::span<const float> numbers) {
        bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
    };
    add(console.vm().numbers());
    for (const nova::Array& array : console.vm().arrays()) add(array.numbers);
    return std::hash<std::string>()(bytes);
}

/// A run to its first death, and the search for a way out.
class Inquiry {
public:
    Inquiry(const std::string& path, const std::string& moves,
            const nova::ConsoleOptions& options = {}, std::int64_t budget = EscapeSearch::kBudget)
        : start_(Machine::fromFile(path, options).console()),
          given_(nova::test::inputsOf(moves, kLongestRun)) {
        Console console = start_;
        nova::debug::Timeline timeline(console);
        nova::debug::MarkLog marks;
        std::optional<nova::search::Death> death;
        while (!death && console.frame() < kLongestRun) {
            console.step(given_.at(console.frame() + 1));
            timeline.record(given_.at(console.frame()), console);
            marks.observe(console);
            death = nova::search::latestDeath(marks.marks(), console.frame());
        }
        REQUIRE(death.has_value());
        search_ =
            std::make_unique<EscapeSearch>(nova::search::LastMoments(timeline, *death), budget);
        while (!search_->isDone()) search_->advance();
    }

    [[nodiscard]] const EscapeSearch& search() const { return *search_; }
    [[nodiscard]] std::uint32_t death() const { return search_->past().deathFrame(); }
    [[nodiscard]] const Escape& escape() const {
        REQUIRE(search_->escape().has_value());
        return *search_->escape();
    }

    /// Plays it from power-on.
    void checkEscape() {
        Console console = start_;
        for (std::uint32_t frame = 1; frame <= death() + 180; ++frame) {
            const nova::Input input = escape().inputs.at(frame);
            if (frame <= escape().partingFrame) REQUIRE(input == given_.at(frame));
            console.step(input);
            REQUIRE(phases_.of(console) != "dying");
        }
    }

    /// By brute force: it tries every series of moves. It knows nothing of actors or walls, and
    /// passes a position by only if every number in the machine is the same as in an earlier one.
    bool canLiveFrom(std::uint32_t frame) {
        Console console = start_;
        while (console.frame() < frame) console.step(given_.at(console.frame() + 1));
        return canLive(console);
    }

private:
    bool canLive(Console& console) {
        if (phases_.of(console) == "dying") return false;
        if (console.frame() == death() + 180) return true;
        if (!tried_.insert(digestOf(console)).second) return false;
        if (tried_.size() > 20'000) FAIL("This case is too large for brute force.");
        return std::ranges::any_of(std::array<Move, 5>{0, 1, 2, 4, 8}, [&](Move move) {
            Console next = console;
            next.step({.padButtons = move});
            return canLive(next);
        });
    }

    Console start_;
    InputLog given_;
    std::unique_ptr<EscapeSearch> search_;
    nova::test::PhaseReader phases_;
    std::set<std::size_t> tried_;
};

}  // namespace

TEST_CASE("the last chance to leave a dead end is before the cat reaches its mouth") {
    Inquiry inquiry(kMouse, "1 left");
    CHECK(inquiry.death() == 25);
    // He needs four frames to reach the mouth and one to leave it. The cat is there in frame 17.
    CHECK(inquiry.escape().partingFrame == 12);
    CHECK(inquiry.escape().inputs.at(13).padButtons == nova::button::kRight);
    CHECK(inquiry.search().isCertain());
    inquiry.checkEscape();

    const Catch caught = Catch::of(inquiry.search().probesAtDeath());
    CHECK(caught.title == "Tom");
    CHECK(caught.reason == "Tom smelt cheese.");
}

TEST_CASE("in every game the escape lives, and brute force finds none a frame later") {
    for (const std::string game : {"arcade", "dash", "pacman"}) {
        CAPTURE(game);
        Inquiry inquiry("basic/" + game + ".bas",
                        "60 start\n65 right\n350 up\n400 left\n450 up\n520 left");
        CHECK(inquiry.search().isCertain());
        CHECK(inquiry.escape().partingFrame + 1 < inquiry.death());
        const Catch caught = Catch::of(inquiry.search().probesAtDeath());
        CHECK(caught.reason.starts_with(caught.title + " "));
        inquiry.checkEscape();
        CHECK_FALSE(inquiry.canLiveFrom(inquiry.escape().partingFrame + 1));
    }
}

TEST_CASE("a death that no move avoids has no escape") {
    const Inquiry inquiry(kMouse, "1 left", {.stored = {{"trap", 9}}});
    CHECK_FALSE(inquiry.search().escape().has_value());
    CHECK(inquiry.search().isCertain());
}

TEST_CASE("a search that runs out of budget stops, and does not claim to be certain") {
    constexpr std::int64_t kBudget = 100'000;
    const Inquiry inquiry(kMouse, "1 left", {.stored = {{"trap", 20}}}, kBudget);
    CHECK_FALSE(inquiry.search().isCertain());
    CHECK(inquiry.search().effort() <= kBudget);
}

TEST_CASE("to leave the game paused is no escape") {
    Inquiry inquiry(kMouse, "1 left\n20 start\n21 -\n40 start\n41 -");
    CHECK(inquiry.death() == 45);
    CHECK(inquiry.escape().partingFrame == 12);
}

TEST_CASE("a scout reads a probe as the debugger does, in each form that it can take") {
    Machine machine(R"(' @names ways: up, left
' @value phase: "play"
' @value phase: "dying" IF 0
' @value stage: 3
' @value stage: 4 IF 0 ELSE NULL
' @actor mouse
' @  tile: place(1 TO 2)
' @  dir: 1 AS ways
DIM place() = {9, 5, 7})");
    machine.step();
    const nova::debug::Reading probes = machine.probes();
    CHECK(probes["values"].toJson() == R"({"phase": "play", "stage": null})");
    CHECK(probes["actors"]["mouse"].toJson() == R"({"tile": [5, 7], "dir": "left"})");

    nova::search::Scout scout(machine.console(), probes);
    const auto copy = scout.copyOf(machine.console());
    CHECK(scout.phaseOf(*copy) == "play");
    CHECK(scout.stageOf(*copy) == 0);
    CHECK(scout.findPlayer(*copy).tile == nova::search::Point{5, 7});
    CHECK(scout.findPlayer(*copy).heading == nova::button::kLeft);
}
