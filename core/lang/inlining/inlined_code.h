#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "lang/bytecode.h"

namespace nova {

struct Program;

/// A second copy of a structured program's code, in which small routines are written out where
/// they are called. So a program loses no speed by being made of many short routines.
///
/// Only the VM's quick loop runs it. Whenever that loop stops, it goes back to the same point of
/// the plain code, and puts the inlined calls on the stack as if it had made them. Faults, saves
/// and the debugger therefore know nothing of it, and no frame ends at a different statement.
///
/// survey.cpp picks the routines, expansion.cpp writes them out, and layout.cpp tidies the result.
struct InlinedCode {
    /// The most inlined calls that can be open inside one another.
    static constexpr std::uint32_t kDeepest = 8;

    /// A parameter that got no copy of its argument, since the code reads the argument itself.
    struct Alias {
        Register parameter;
        Register argument;
    };

    /// A call that has been written out.
    struct Site {
        CodeIndex call = 0;       // in the plain code
        std::uint32_t outer = 0;  // the site that it is inside, or 0
        std::vector<Alias> aliases;
    };

    /// What an instruction stands for.
    struct Origin {
        CodeIndex index = 0;  // in the plain code
        std::uint32_t site = 0;
        /// Calls and returns that leave no instruction still cost their statements. Those are
        /// counted with the instruction before, and this is how many they are.
        std::int32_t prepaid = 0;
    };

    /// Where to go on from a place in the plain code.
    struct Entry {
        CodeIndex index = 0;    // 0 if there is no such place
        std::int32_t toll = 0;  // the statements that lie between the two
    };

    /// Each routine's statements are numbered so as to end at or below 0.
    std::vector<Instruction> code;
    std::vector<Origin> origins;  // of each instruction
    std::vector<Site> sites{1};
    std::vector<Entry> entries;  // for each instruction of the plain code
};

/// Null if the program has nothing to inline, or would grow too large. It adds to the program's
/// operand lists.
[[nodiscard]] std::shared_ptr<const InlinedCode> inlineRoutines(Program& program);

}  // namespace nova
