#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "console/input_log.h"
#include "debug/reading.h"
#include "search/death.h"
#include "search/scout.h"
#include "search/survival.h"

namespace nova::search {

/// Other moves, with which the player would have lived.
struct Escape {
    /// To count as an escape, the player must live this long past the frame of the death.
    static constexpr std::uint32_t kFramesLived = 180;

    /// The last frame in which the moves are the player's own.
    std::uint32_t partingFrame = 0;
    /// What the player should have held in the next frame.
    Move move = kNoMove;
    /// The player's own inputs up to `partingFrame`, and the way out after that.
    InputLog inputs;
};

/// Finds the last moment before a death at which other moves would have saved the player.
///
/// If there is a way out from one frame, there is one from every earlier frame too. So it steps
/// back from the death in growing strides until it finds one, and then halves the gap. It does that
/// three times, with ever finer moves, since a coarse pass soon has a good answer, and a fine one
/// may run out of time. Last, it looks for a calmer ending to the way that it has found.
///
///     EscapeSearch search(LastMoments(timeline, death));
///     while (!search.isDone()) search.advance();
class EscapeSearch {
public:
    /// All the work that it may do, in units of Vm::effort().
    static constexpr std::int64_t kBudget = 40'000'000;

    explicit EscapeSearch(LastMoments past, std::int64_t budget = kBudget);
    EscapeSearch(const EscapeSearch&) = delete;
    EscapeSearch& operator=(const EscapeSearch&) = delete;
    ~EscapeSearch() = default;

    /// Runs a few frames at most.
    void advance();
    [[nodiscard]] bool isDone() const { return task_ == Task::None; }
    [[nodiscard]] std::int64_t effort() const;

    [[nodiscard]] const LastMoments& past() const { return past_; }
    // These are for when it is done.
    [[nodiscard]] const debug::Reading& probesAtDeath() const { return probesAtDeath_; }
    [[nodiscard]] const std::optional<Escape>& escape() const { return escape_; }
    /// Whether it tried every move in every frame that is later than the escape's, or if there is
    /// no escape, in all the frames of past(). If not, its budget ran out.
    [[nodiscard]] bool isCertain() const { return isCertain_; }

private:
    enum class Task : std::uint8_t { ReachDeath, Narrow, Calm, None };

    void reachDeath();
    void beginPass();
    void narrow();
    void calm();
    void beginAttempt(std::uint32_t frame, const InputLog& inputs, std::int64_t mostEffort);
    [[nodiscard]] Survival::Outcome advanceAttempt();
    void endAttempt(Survival::Outcome outcome);

    LastMoments past_;
    std::int64_t budget_;
    Task task_ = Task::ReachDeath;
    debug::Reading probesAtDeath_;
    std::int64_t effortToDeath_ = 0;
    std::optional<Scout> scout_;
    std::optional<Escape> escape_;
    bool isCertain_ = false;

    // The pass at hand.
    std::size_t passesBegun_ = 0;
    Survival::Terms terms_;
    std::int64_t passLimit_ = 0;    // of effort()
    std::uint32_t doomedFrom_ = 0;  // it has found no way out from this frame
    std::uint32_t stride_ = 0;      // 0 once it is halving the gap
    std::uint32_t framesKept_ = 0;  // of the way out, while calming it

    // The attempt at hand: `walker_` follows `followed_` to `attemptFrame_`, and `survival_` goes
    // on from there.
    std::uint32_t attemptFrame_ = 0;
    std::int64_t attemptLimit_ = 0;  // of effort()
    const InputLog* followed_ = nullptr;
    std::unique_ptr<Console> walker_;
    std::optional<Survival> survival_;
    std::uint32_t survivalFrame_ = 0;  // later than `attemptFrame_`, if the game was paused then
};

}  // namespace nova::search
