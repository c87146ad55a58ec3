#include "games/arcade_bench.h"
#include "games/support/greedy_bot.h"

namespace nova::test::arcade_rules {
namespace {

// A game is played through the pad, and judged from its trace with no other look inside.

using debug::Reading;

constexpr std::array<std::string_view, 4> kWayNames{"up", "left", "down", "right"};

Point pointOf(const Reading& pair) {
    return {static_cast<int>(pair.at(0).number), static_cast<int>(pair.at(1).number)};
}

Way wayOf(const Reading& name) {
    return kWays.at(std::ranges::find(kWayNames, name.text) - kWayNames.begin());
}

/// Two lines of the trace. A choice is made at the end of a frame, and so sees the second.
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
    std::string watch(const Frame& frame, Point blinky) {
        const auto [before, after] = frame.actor(kGhostNames.at(index_));
        const Reading& decision = (*after)["decision"];
        const bool hasDecided =
            !decision.isNull() && decision["count"] != (*before)["decision"]["count"];
        const bool isEnergized = hasEatenEnergizer(frame);
        if (isEnergized) mayReverse_ = true;
        if (hasDecided) {
            INFO(kGhostNames.at(index_), " in frame ", frame.after["frame"].number);
            checkPath(decision);
            checkExit(decision, (*after)["state"].text == "eaten");
            checkTarget(frame, blinky);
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

    /// The tile whose centre the ghost is heading for, as Inky sees it.
    [[nodiscard]] Point ahead(const Reading& now) const {
        if (now["actors"][kGhostNames.at(index_)]["state"].text == "leaving") return {13, 17};
        if (last_.tile.x == 29 && last_.heading == Way::Left) return {-3, kTunnelRow};
        if (last_.tile.x == -2 && last_.heading == Way::Right) return {30, kTunnelRow};
        return last_.tile;
    }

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

    [[nodiscard]] Point targetOf(const Reading& now, Point blinky) const {
        const Reading& ghost = now["actors"][kGhostNames.at(index_)];
        const Reading& pacman = now["actors"]["pacman"];
        if (ghost["state"].text == "eaten") return kEyesTarget;
        if (now["timers"]["mode"]["state"].text == "scatter" && ghost["elroy"].number == 0) {
            return kScatterTargets.at(index_);
        }

        const Point prey = pointOf(pacman["tile"]);
        const Way facing = wayOf(pacman["dir"]);
        const Point forward = facing == Way::Up ? Point{-1, -1} : unit(facing);
        const bool isClydeNear = squaredDistance(last_.tile, prey) < 64;
        const std::array targets{prey, prey + (forward * 4), ((prey + (forward * 2)) * 2) - blinky,
                                 isClydeNear ? kScatterTargets.back() : prey};
        return targets.at(index_);
    }

    /// Whether the choice is a blue one was settled at the turn, which lies between the two lines.
    void checkTarget(const Frame& frame, Point blinky) const {
        const auto [before, after] = frame.actor(kGhostNames.at(index_));
        const bool wasBlue = (*before)["state"].text == "frightened";
        const bool isBlue = (*after)["state"].text == "frightened";
        const Reading& target = (*after)["decision"]["target"];
        if (wasBlue == isBlue) CHECK(target.isNull() == isBlue);
        if (!target.isNull()) CHECK(pointOf(target) == targetOf(frame.after, blinky));
    }

    int index_;
    Choice last_ = kFromDoorstep;
    bool mayReverse_ = false;
    bool mustReverse_ = false;
};

/// Plays until the game is over, and counts the decisions that were judged, by the ghost's state.
void playAndJudge(Bench game, std::map<std::string, int>& decisions) {
    constexpr int kFrames = 6000;
    GreedyBot bot(Game::Arcade);
    const std::array freshJudges{Judge(0), Judge(1), Judge(2), Judge(3)};
    std::array judges = freshJudges;
    Reading before = game.probes();
    for (int frames = 0; frames < kFrames && before["values"]["phase"].text != "over"; ++frames) {
        const bool isPlaying = before["values"]["phase"].text == "play";
        if (!isPlaying) judges = freshJudges;
        game.step(isPlaying ? bot.play(game) : Input{});
        Reading after = game.probes();
        if (isPlaying) {
            for (Judge& judge : judges) {
                ++decisions[judge.watch({before, after}, judges[0].ahead(after))];
            }
        }
        before = std::move(after);
    }
}

TEST_CASE("arcade rules: in whole games, every decision in the trace obeys the rules") {
    std::map<std::string, int> decisions;
    playAndJudge(Bench::started(), decisions);
    for (const int level : {2, 6}) playAndJudge(Bench::atLevel(level), decisions);
    for (const std::string state : {"scatter", "chase", "frightened", "eaten"}) {
        CAPTURE(state);
        CHECK(decisions[state] > 100);
    }
}

}  // namespace
}  // namespace nova::test::arcade_rules
