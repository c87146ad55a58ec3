#include <set>

#include "games/arcade_rules_game.h"

namespace nova::test::arcade_rules {
namespace {

// A game is played through the pad, and judged from its trace with no other look inside.

using debug::Reading;

constexpr std::array kNames{"blinky", "pinky", "inky", "clyde"};
constexpr std::array<std::string_view, 4> kWayNames{"up", "left", "down", "right"};

Point pointOf(const Reading& pair) {
    return {static_cast<int>(pair.at(0).number), static_cast<int>(pair.at(1).number)};
}

Way wayOf(const Reading& name) {
    return kWays.at(std::ranges::find(kWayNames, name.text) - kWayNames.begin());
}

/// Two lines of the trace. What happened between them saw a mixture of the two.
struct Frame {
    const Reading& before;
    const Reading& after;

    [[nodiscard]] std::array<const Reading*, 2> actor(std::string_view name) const {
        return {&before["actors"][name], &after["actors"][name]};
    }
};

struct Choice {
    Point tile;
    Way heading;
    Way chosen;
};

/// Follows one ghost through the trace.
class Judge {
public:
    explicit Judge(int index) : index_(index) {}

    /// Returns the state in which the ghost decided in this frame, or "" if it did not.
    std::string watch(const Frame& frame, Point blinkyBefore, Point blinkyAfter) {
        const auto [before, after] = frame.actor(kNames.at(index_));
        const Reading& decision = (*after)["decision"];
        const bool hasDecided =
            !decision.isNull() && decision["count"] != (*before)["decision"]["count"];
        const bool isEnergized = hasEatenEnergizer(frame);
        if (isEnergized) mayReverse_ = true;
        if (hasDecided) {
            INFO(kNames.at(index_), " in frame ", frame.after["frame"].number);
            checkPath(decision);
            checkExit(decision, (*after)["state"].text == "eaten");
            checkTarget(frame, {blinkyBefore, blinkyAfter});
            mayReverse_ = isEnergized;  // it may have come just after the decision
        } else if (isEnergized) {
            mustReverse_ = true;
        }
        if (frame.before["timers"]["mode"]["phase"] != frame.after["timers"]["mode"]["phase"]) {
            mayReverse_ = mustReverse_ = true;
        }
        if ((*before)["state"].text == "leaving" && pointOf((*after)["pos"]) == kDoorstep) {
            last_ = kFromDoorstep;
        }
        return hasDecided ? (*after)["state"].text : "";
    }

    /// The tile whose centre the ghost is heading for.
    [[nodiscard]] Point ahead() const { return last_.tile; }

private:
    static constexpr Choice kFromDoorstep{{13, 14}, Way::Left, Way::Left};

    static bool hasEatenEnergizer(const Frame& frame) {
        return frame.before["values"]["dotsLeft"] != frame.after["values"]["dotsLeft"] &&
               symbolAt(pointOf(frame.after["actors"]["pacman"]["tile"])) == 'o';
    }

    /// It went the way that it last chose, or back if it had been told to.
    void checkPath(const Reading& decision) {
        const Choice choice{pointOf(decision["tile"]), wayOf(decision["heading"]),
                            wayOf(decision["chosen"])};
        const bool hasReversed = choice.heading == opposite(last_.heading);
        CHECK((hasReversed ? mayReverse_ : !mustReverse_ && choice.heading == last_.chosen));
        CHECK(choice.tile == nextTile(last_.tile, choice.heading));
        last_ = choice;
        mustReverse_ = false;
    }

    void checkExit(const Reading& decision, bool isEyes) const {
        const bool isRandom = decision["target"].isNull();
        std::optional<std::pair<int, Way>> best;
        for (const Way way : kWays) {
            const Point next = last_.tile + unit(way);
            const bool isLegal = isOpen(next) && way != opposite(last_.heading) &&
                                 (way != Way::Up || !isNoUp(last_.tile) || isRandom || isEyes);
            if (way == last_.chosen) CHECK(isLegal);
            if (isRandom) continue;
            const Reading& score = decision["exits"][kWayNames.at(static_cast<int>(way))];
            CHECK(score.isNull() == !isLegal);
            if (!isLegal) continue;
            const int distance = squaredDistance(next, pointOf(decision["target"]));
            CHECK(score.number == distance);
            if (!best || distance < best->first) best = {distance, way};
        }
        if (best) CHECK(last_.chosen == best->second);
    }

    [[nodiscard]] std::optional<Point> targetOf(const Reading& ghost, const Reading& pacman,
                                                Point blinky) const {
        const std::string& state = ghost["state"].text;
        if (state == "frightened") return std::nullopt;
        if (state == "eaten") return kEyesTarget;
        if (state == "scatter" && ghost["elroy"].number == 0) return kScatterTargets.at(index_);

        const Point prey = pointOf(pacman["tile"]);
        const Way facing = wayOf(pacman["dir"]);
        const Point forward = facing == Way::Up ? Point{-1, -1} : unit(facing);
        const bool isClydeNear = squaredDistance(last_.tile, prey) < 64;
        const std::array targets{prey, prey + (forward * 4), ((prey + (forward * 2)) * 2) - blinky,
                                 isClydeNear ? kScatterTargets.back() : prey};
        return targets.at(index_);
    }

    void checkTarget(const Frame& frame, const std::array<Point, 2>& blinkyTiles) const {
        const Reading& recorded = frame.after["actors"][kNames.at(index_)]["decision"]["target"];
        const auto target = recorded.isNull() ? std::nullopt : std::optional(pointOf(recorded));
        bool isExplained = false;
        for (const Reading* ghost : frame.actor(kNames.at(index_))) {
            for (const Reading* pacman : frame.actor("pacman")) {
                for (const Point blinky : blinkyTiles) {
                    isExplained = isExplained || target == targetOf(*ghost, *pacman, blinky);
                }
            }
        }
        CHECK_MESSAGE(isExplained, "target ", recorded.toJson());
    }

    int index_;
    Choice last_ = kFromDoorstep;
    bool mayReverse_ = false;
    bool mustReverse_ = false;
};

/// Eats dots and blue ghosts, and avoids the others. It counts columns from the tunnel's first.
class Player {
public:
    Input play(const Reading& line) {
        const Point here = pointOf(line["actors"]["pacman"]["tile"]);
        if (line["values"]["dotsLeft"].number == kDots) eaten_.clear();
        if (here == std::exchange(lastTile_, here) && ++framesHere_ % 16 != 0) return input_;
        framesHere_ = 0;
        eaten_.insert({here.x, here.y});

        Situation situation{.player = tileOf(here)};
        for (const Point tile : tiles_) {
            const bool isFood = symbolAt(tile) == '.' || symbolAt(tile) == 'o';
            if (isFood && !eaten_.contains({tile.x, tile.y}))
                situation.goals.push_back(tileOf(tile));
        }
        for (const char* name : kNames) {
            const Reading& ghost = line["actors"][name];
            const Tile tile = tileOf(pointOf(ghost["tile"]));
            const std::string& state = ghost["state"].text;
            if (state == "frightened") situation.goals = {tile};
            if (state == "scatter" || state == "chase") situation.threats.push_back(tile);
        }
        if (const std::optional<Way> way = chooseWay(maze_, situation)) input_ = holding(*way);
        return input_;
    }

private:
    static Tile tileOf(Point tile) { return {tile.x + 2, tile.y}; }

    static Maze makeMaze() {
        std::vector<std::string> rows(kBoard.size(), std::string(kColumns + 4, '#'));
        for (const Point tile : openTiles()) rows[tile.y][tileOf(tile).x] = ' ';
        return Maze(rows);
    }

    Maze maze_ = makeMaze();
    std::vector<Point> tiles_ = openTiles();
    std::set<std::pair<int, int>> eaten_;
    Point lastTile_;
    int framesHere_ = 0;
    Input input_;
};

/// Plays until the game is over, and counts the decisions that were judged, by the ghost's state.
void playAndJudge(Machine game, std::map<std::string, int>& decisions) {
    constexpr int kFrames = 6000;
    Player player;
    const std::array freshJudges{Judge(0), Judge(1), Judge(2), Judge(3)};
    std::array judges = freshJudges;
    Reading before = game.probes();
    for (int frames = 0; frames < kFrames && before["values"]["phase"].text != "over"; ++frames) {
        const bool isPlaying = before["values"]["phase"].text == "play";
        if (!isPlaying) judges = freshJudges;
        game.step(isPlaying ? player.play(before) : Input{});
        Reading after = game.probes();
        if (isPlaying) {
            const Point blinkyBefore = judges[0].ahead();
            for (Judge& judge : judges) {
                ++decisions[judge.watch({before, after}, blinkyBefore, judges[0].ahead())];
            }
        }
        before = std::move(after);
    }
}

TEST_CASE("arcade rules: in whole games, every decision in the trace obeys the rules") {
    std::map<std::string, int> decisions;
    playAndJudge(Game::started(), decisions);
    playAndJudge(Game::atLevel(6), decisions);
    for (const std::string state : {"scatter", "chase", "frightened", "eaten"}) {
        CAPTURE(state);
        CHECK(decisions[state] > 100);
    }
}

}  // namespace
}  // namespace nova::test::arcade_rules
