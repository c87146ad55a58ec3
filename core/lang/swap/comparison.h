#pragma once

#include <optional>
#include <vector>

#include "lang/swap/alignment.h"
#include "lang/swap/outline.h"
#include "lang/vm/snapshot.h"

namespace nova::swap {

/// The index of the routine of `program` that has the name of another program's.
[[nodiscard]] std::optional<std::uint32_t> namesakeIn(const Program& program,
                                                      const Routine& routine);

/// Two versions of a program, with the statements of each routine paired up.
class Comparison {
public:
    /// Both programs must outlive it.
    Comparison(const Program& before, const Program& after);

    [[nodiscard]] const Program& before() const { return *before_; }
    [[nodiscard]] const Program& after() const { return *after_; }
    [[nodiscard]] const Outline& oldOutline() const { return old_; }
    [[nodiscard]] const Outline& newOutline() const { return new_; }

    /// What an old statement has become: itself, or one in its place with the same role.
    [[nodiscard]] std::optional<StatementIndex> heirOf(StatementIndex old) const {
        return heirs_[old];
    }
    /// Whether a statement of the new program is new or changed.
    [[nodiscard]] bool isChanged(StatementIndex index) const { return !isKept_[index]; }
    /// The new statements that stand just after where old ones were taken out.
    [[nodiscard]] const std::vector<StatementIndex>& afterCuts() const { return afterCuts_; }
    /// The new program's global constants that had another value before.
    [[nodiscard]] std::vector<const Symbol*> changedConstants() const;

    /// The same place in the new program, if it has one.
    [[nodiscard]] std::optional<Snapshot::Position> follow(const Snapshot::Position& old) const;

private:
    using Indexes = std::vector<StatementIndex>;

    void pairRoutine(const Indexes& before, const Indexes& after);
    [[nodiscard]] std::optional<StatementIndex> whereToGoOn(StatementIndex next) const;

    const Program* before_;
    const Program* after_;
    Outline old_;
    Outline new_;
    Alignment heirs_;
    std::vector<std::uint8_t> isKept_;
    Indexes afterCuts_;
};

}  // namespace nova::swap
