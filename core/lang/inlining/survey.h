#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lang/program.h"

namespace nova::inlining {

/// The code of the main program or of one routine.
struct Body {
    CodeIndex first = 0;
    CodeIndex end = 0;
    bool isInlined = false;
    bool hasLoop = false;

    /// A frame may end inside an inlined routine. Only with a loop is much of it then left to run,
    /// so for the others the plain code will do.
    [[nodiscard]] bool needsOwnCopy() const { return !isInlined || hasLoop; }
};

/// Decides which routines to inline, and knows what may be assumed while doing so.
class Survey {
public:
    explicit Survey(const Program& program);

    /// One for each routine, and then the main program's.
    [[nodiscard]] const std::vector<Body>& bodies() const { return bodies_; }
    /// The instructions and arguments of the bodies' own copies, with their calls written out.
    [[nodiscard]] std::size_t totalSize() const { return totalSize_; }

    [[nodiscard]] bool isReachable(CodeIndex index) const { return isReachable_[index]; }
    /// Whether that instruction works out the value of a RETURN, and its Leave comes next.
    [[nodiscard]] bool deliversResult(CodeIndex index) const;
    /// Whether the parameter would equal its argument for as long as the call lasts.
    [[nodiscard]] bool mayAlias(const Routine& called, Register parameter, Register argument) const;

private:
    void findReachable();
    void findAssigned();
    void markShared(const Scope& scope, bool isGlobal);
    [[nodiscard]] bool isSuitable(std::size_t routine) const;
    void choose();

    const Program* program_;
    std::vector<Body> bodies_;
    std::size_t totalSize_ = 0;
    // For each instruction
    std::vector<bool> isReachable_;
    std::vector<bool> isTarget_;
    // For each number register
    std::vector<bool> isAssigned_;
    std::vector<bool> isShared_;  // a routine that is called might change it
};

}  // namespace nova::inlining
