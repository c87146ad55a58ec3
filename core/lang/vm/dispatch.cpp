// The VM's two inner loops. The quick one takes shortcuts and counts no statements. Near the end of
// a frame's budget the careful one takes over, and checks before each statement. So a frame ends at
// exactly the same statement as if all had been counted.

#include <algorithm>
#include <utility>

#include "lang/vm/runner.h"

namespace nova {

// Preprocessor loops, since neither a case nor a label can come from a template.
// NOLINTBEGIN(cppcoreguidelines-macro-usage,bugprone-macro-parentheses)
// clang-format off
#define NOVA_EACH_OF_8(DO, high) \
    DO(high##0) DO(high##1) DO(high##2) DO(high##3) DO(high##4) DO(high##5) DO(high##6) DO(high##7)
#define NOVA_EACH_OF_64(DO, high) \
    NOVA_EACH_OF_8(DO, high##0) NOVA_EACH_OF_8(DO, high##1) NOVA_EACH_OF_8(DO, high##2) \
    NOVA_EACH_OF_8(DO, high##3) NOVA_EACH_OF_8(DO, high##4) NOVA_EACH_OF_8(DO, high##5) \
    NOVA_EACH_OF_8(DO, high##6) NOVA_EACH_OF_8(DO, high##7)
#define NOVA_EACH_ROW(DO) /* in octal */ \
    NOVA_EACH_OF_64(DO, 00) NOVA_EACH_OF_64(DO, 01) NOVA_EACH_OF_64(DO, 02)
// clang-format on
static_assert(shortcuts::kRows.size() <= 192);

// Natively, each shortcut ends in a jump of its own to the next, which a processor predicts better
// than the one jump of a switch. WebAssembly has only the switch.
#if defined(__GNUC__) && !defined(__wasm__)
#pragma GCC diagnostic ignored "-Wpedantic"
#define NOVA_ADDRESS(row) &&row_##row,
#define NOVA_LABEL(row) row_##row:
#define NOVA_DISPATCH() goto* kAddresses[runner.instruction().shortcut]
#else
#define NOVA_LABEL(row)
#define NOVA_DISPATCH() continue
#endif

#define NOVA_CASE(row)                                                          \
    case row:                                                                   \
        NOVA_LABEL(row)                                                         \
        flow = runner.takeShortcut<row>();                                      \
        if (flow == Flow::Next) NOVA_DISPATCH();                                \
        if (flow == Flow::Jumped && runner.hasBudgetToSpare()) NOVA_DISPATCH(); \
        break;
// NOLINTEND(cppcoreguidelines-macro-usage,bugprone-macro-parentheses)

// Without `flatten`, g++ stops inlining even the smallest helpers into a function of this size.
// NOLINTNEXTLINE(readability-function-cognitive-complexity,readability-function-size): one case
[[gnu::flatten]] void Vm::runQuickly(Peripherals& peripherals) {
#ifdef NOVA_ADDRESS
    static constexpr void* kAddresses[] = {NOVA_EACH_ROW(NOVA_ADDRESS)};  // NOLINT(*-c-arrays)
#endif
    using Flow = Runner::Flow;
    Runner::OpenCalls calls;
    Runner runner(*this, peripherals, calls, program_->inlined.get());
    Flow flow = Flow::Next;
    if (!runner.hasBudgetToSpare()) return;
    while (true) {
        switch (runner.instruction().shortcut) {
            NOVA_EACH_ROW(NOVA_CASE)
            default: __builtin_unreachable();
        }
        if (flow == Flow::Unusual) flow = runner.executeInGeneral();
        if (flow == Flow::Stopped) return;
        if (!runner.hasBudgetToSpare()) break;
    }
    runner.park();
}

void Vm::runCarefully(Peripherals& peripherals, bool isSingleStep) {
    using Flow = Runner::Flow;
    static constexpr auto kPerformers = []<std::size_t... kOps>(std::index_sequence<kOps...>) {
        return std::array{
            +[](Runner& runner) { return runner.perform<static_cast<Op>(kOps)>(); }...};
    }(std::make_index_sequence<static_cast<std::size_t>(Op::Fail) + 1>());

    Runner::OpenCalls calls;
    Runner runner(*this, peripherals, calls);
    for (bool isStepOver = false;; isStepOver = isSingleStep) {
        if (runner.startsStatement() && (isStepOver || !runner.canAffordStatement())) {
            runner.park();
            if (isStepOver || !mayStartStatement(peripherals)) return;
        }
        Flow flow = kPerformers[static_cast<std::size_t>(runner.instruction().op)](runner);
        if (flow == Flow::Unusual) flow = runner.executeInGeneral();
        if (flow == Flow::Stopped) return;
    }
}

/// With the budget spent, a statement may start only inside a function.
bool Vm::mayStartStatement(Peripherals& peripherals) {
    if (activeFunctions_ == 0 || budget_ <= breakAt_) return false;
    followTrail();
    // An edit cannot break off, and no replay depends on its limit, so slow work counts for more.
    const bool isEditing = query_ != nullptr && query_->isEdit;
    if (budget_ - (isEditing ? strain_ : 0) > -limits::kFunctionOverdraft) return true;
    failForOverrun(peripherals);
    return false;
}

void Vm::grant(std::int32_t budget) {
    granted_ = budget_ = budget;
    forfeited_ = strain_ = 0;
}

void Vm::run(Peripherals& peripherals) {
    if (state_ == State::Running) runQuickly(peripherals);
    if (state_ == State::Running) runCarefully(peripherals);
}

void Vm::runFor(std::int32_t statements, Peripherals& peripherals) {
    breakAt_ = budget_ - statements;
    reserve_ = std::max(breakAt_, 0);
    run(peripherals);
    breakAt_ = kNoBreak;
    reserve_ = 0;
}

void Vm::runStatement(Peripherals& peripherals) {
    if (state_ == State::Running) runCarefully(peripherals, true);
}

}  // namespace nova
