// The VM's inner loop.
//
// A frame's budget is counted in source statements, yet the loop does not count them one by one.
// It keeps `fuel`, which is the budget plus the number of the statement being run. Going straight
// on leaves that sum alone, so only a jump has to adjust it. While the fuel is at least the number
// of the program's last statement, the budget cannot run out before the next jump, and nothing
// needs checking. When it is lower, a second copy of the loop takes over and checks before each
// statement. So a frame ends at exactly the same statement as if all had been counted.

#include <cmath>
#include <utility>

#include "lang/arithmetic.h"
#include "lang/limits.h"
#include "lang/number.h"
#include "lang/vm/loops.h"
#include "lang/vm/vm.h"

namespace nova {
namespace {

[[gnu::always_inline]] inline bool put(float& target, float value) {
    if (!isOrdinary(value)) [[unlikely]]
        return false;
    target = value;
    return true;
}

/// Within 16 bits, the operators of both source forms agree.
[[gnu::always_inline]] inline bool areSmall(float a, float b) {
    return std::fabs(a) < 32767 && std::fabs(b) < 32767;
}

[[gnu::always_inline]] inline bool areDivisible(float a, float b) {
    return std::fabs(a) < 0x1p24F && std::fabs(b) < 0x1p24F && std::fabs(b) >= 1;
}

/// std::floor is a library call on older processors.
[[gnu::always_inline]] inline int floorOfSmall(float value) {
    const int whole = static_cast<int>(value);
    return whole - (static_cast<float>(whole) > value ? 1 : 0);
}

[[gnu::always_inline]] inline bool isWithin(float index, float count) {
    return index >= 0 && index < count;
}

[[gnu::always_inline]] inline std::uint32_t whole(float index) {
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(index));
}

/// Null if the index is not plainly good.
[[gnu::always_inline]] inline float* elementOf(Array& array, float index) {
    return isWithin(index, array.length) ? &array.numbers[whole(index)] : nullptr;
}

[[gnu::always_inline]] inline float* elementOf(Array& array, float row, float column) {
    if (!isWithin(row, array.rows) || !isWithin(column, array.columns)) return nullptr;
    return &array.numbers[(whole(row) * array.extents[1]) + whole(column)];
}

[[gnu::always_inline]] inline bool copyIfThere(float* target, const float* source) {
    if (target == nullptr || source == nullptr) [[unlikely]]
        return false;
    *target = *source;
    return true;
}

}  // namespace

[[gnu::always_inline]] inline Vm::Flow Vm::tryNext(const Instruction& instruction, float* numbers,
                                                   CodeIndex& target) {
    if (stack_.empty()) return Flow::General;
    const ControlEntry& top = stack_.back();
    const bool isItsLoop =
        top.kind == ControlEntry::Kind::For && (top.owner == instruction.a || instruction.b != 0);
    if (!isItsLoop) return Flow::General;
    const float value = numbers[top.owner] + top.step;
    if (!put(numbers[top.owner], value)) return Flow::General;
    if (isPastNumberedLimit(value, top.limit, top.step)) {
        stack_.pop_back();
        return Flow::Next;
    }
    target = top.resume;
    return Flow::Jump;
}

/// Does the usual case of the frequent instructions. General means that it has changed nothing.
// NOLINTNEXTLINE(readability-function-cognitive-complexity): a flat list of instructions
[[gnu::always_inline]] inline Vm::Flow Vm::tryQuickly(const Instruction& instruction,
                                                      float* numbers, CodeIndex& target) {
    const auto a = [&]() -> float& { return numbers[instruction.a]; };
    const auto b = [&] { return numbers[instruction.b]; };
    const auto c = [&] { return numbers[instruction.c]; };
    const auto doneIf = [](bool worked) { return worked ? Flow::Next : Flow::General; };
    const auto set = [&](auto value) {
        a() = static_cast<float>(value);
        return Flow::Next;
    };
    const auto jumpIf = [&](bool condition) {
        target = instruction.c;
        return condition ? Flow::Jump : Flow::Next;
    };

    switch (instruction.op) {
        case Op::Nothing: return Flow::Next;
        case Op::Move: return set(b());
        case Op::Add: return doneIf(put(a(), b() + c()));
        case Op::Subtract: return doneIf(put(a(), b() - c()));
        case Op::Multiply: return doneIf(put(a(), b() * c()));
        case Op::Divide: return doneIf(c() != 0 && put(a(), b() / c()));
        case Op::WholeDivide:
            if (!areDivisible(b(), c())) return Flow::General;
            return set(static_cast<int>(b()) / static_cast<int>(c()));
        case Op::Modulo:
            if (!areDivisible(b(), c())) return Flow::General;
            return set(static_cast<int>(b()) % static_cast<int>(c()));
        case Op::Power: return doneIf(c() == 2 && put(a(), b() * b()));
        case Op::Equal: return set(truth(b() == c()));
        case Op::NotEqual: return set(truth(b() != c()));
        case Op::Less: return set(truth(b() < c()));
        case Op::LessOrEqual: return set(truth(b() <= c()));
        case Op::And:
            return areSmall(b(), c()) ? set(floorOfSmall(b()) & floorOfSmall(c())) : Flow::General;
        case Op::Or:
            return areSmall(b(), c()) ? set(floorOfSmall(b()) | floorOfSmall(c())) : Flow::General;
        case Op::ExclusiveOr:
            return areSmall(b(), c()) ? set(floorOfSmall(b()) ^ floorOfSmall(c())) : Flow::General;
        // From 2^23 on, every float is whole.
        case Op::Floor: return std::fabs(b()) < 0x1p23F ? set(floorOfSmall(b())) : set(b());
        case Op::Absolute: return set(std::fabs(b()));

        case Op::Jump: return jumpIf(true);
        case Op::JumpIfEqual: return jumpIf(a() == b());
        case Op::JumpIfNotEqual: return jumpIf(a() != b());
        case Op::JumpIfLess: return jumpIf(a() < b());
        case Op::JumpIfLessOrEqual: return jumpIf(a() <= b());

        case Op::GetElement1:
            return doneIf(copyIfThere(&a(), elementOf(arrays_[instruction.d], b())));
        case Op::SetElement1:
            return doneIf(copyIfThere(elementOf(arrays_[instruction.d], b()), &a()));
        case Op::GetElement2:
            return doneIf(copyIfThere(&a(), elementOf(arrays_[instruction.d], b(), c())));
        case Op::SetElement2:
            return doneIf(copyIfThere(elementOf(arrays_[instruction.d], b(), c()), &a()));

        case Op::Offset: return set(cellFor(addressIn(b()) + instruction.c));
        case Op::Load: return set(numbers[addressIn(b()) + instruction.c]);
        case Op::Store: numbers[addressIn(b()) + instruction.c] = a(); return Flow::Next;
        case Op::Index: {
            const Subscript& subscript = program_->subscripts[instruction.d];
            return subscript.admits(b()) ? set(cellFor(subscript.apply(c(), b()))) : Flow::General;
        }
        case Op::LoadIndexed: {
            const Subscript& subscript = program_->subscripts[instruction.d];
            return subscript.admits(b()) ? set(numbers[subscript.apply(c(), b())]) : Flow::General;
        }
        case Op::StoreIndexed: {
            const Subscript& subscript = program_->subscripts[instruction.d];
            if (!subscript.admits(b())) return Flow::General;
            numbers[subscript.apply(c(), b())] = a();
            return Flow::Next;
        }

        case Op::Next: return tryNext(instruction, numbers, target);
        case Op::EnterFor: return jumpIf(isPastLimit(a(), b(), numbers[instruction.b + 1]));
        case Op::StepFor: {
            const float step = numbers[instruction.b + 1];
            return put(a(), a() + step) ? jumpIf(!isPastLimit(a(), b(), step)) : Flow::General;
        }
        case Op::Gosub:
            if (stack_.size() == limits::kStackEntries) return Flow::General;
            stack_.push_back(
                {.resume = static_cast<CodeIndex>(&instruction + 1 - program_->code.data())});
            return jumpIf(true);
        case Op::Return:
            if (stack_.empty() || stack_.back().kind != ControlEntry::Kind::Gosub)
                return Flow::General;
            target = stack_.back().resume;
            stack_.pop_back();
            return Flow::Jump;

        default: return Flow::General;
    }
}

/// With the budget spent, a statement may start only inside a function.
bool Vm::mayStartStatement(Host& host) {
    if (activeFunctions_ == 0) return false;
    if (budget_ > -limits::kFunctionOverdraft) return true;
    fail({Error::OutOfMemory,
          "This function has run for too long. A frame cannot end inside one, "
          "so long work belongs in a SUB."},
         host);
    return false;
}

/// Returns true if it stopped only because the fuel is too low to go on without counting.
template <bool kCountsEachStatement>
bool Vm::dispatch(Host& host, bool isSingleStep) {
    const Instruction* const code = program_->code.data();
    const std::int32_t lastStatement = program_->code.back().statement;
    const Instruction* ip = code + next_;
    float* numbers = numbers_.data();
    std::int32_t fuel = budget_ + ip[-1].statement;
    bool hasBegun = false;
    const auto park = [&] {
        next_ = static_cast<CodeIndex>(ip - code);
        budget_ = fuel - ip[-1].statement;
    };

    while (kCountsEachStatement || fuel >= lastStatement) {
        CodeIndex target = 0;
        Flow flow = Flow::Next;
        while (true) {
            if constexpr (kCountsEachStatement) {
                const bool isStepOver = std::exchange(hasBegun, true) && isSingleStep;
                if ((fuel < ip->statement || isStepOver) && ip->statement != ip[-1].statement) {
                    park();
                    if (isStepOver || !mayStartStatement(host)) return false;
                }
            }
            flow = tryQuickly(*ip, numbers, target);
            if (flow != Flow::Next) break;
            ++ip;
        }
        if (flow == Flow::Jump) {
            fuel += code[target - 1].statement - ip->statement;
            ip = code + target;
            continue;
        }
        const Instruction& instruction = *ip++;
        park();
        execute(instruction, host);
        if (state_ != State::Running) return false;
        ip = code + next_;
        numbers = numbers_.data();
        fuel = budget_ + ip[-1].statement;
    }
    park();
    return true;
}

template bool Vm::dispatch<true>(Host& host, bool isSingleStep);

void Vm::grant(std::int32_t budget) {
    granted_ = budget_ = budget;
    forfeited_ = 0;
}

void Vm::run(Host& host) {
    if (state_ == State::Running && dispatch<false>(host)) dispatch<true>(host);
}

void Vm::runStatement(Host& host) {
    if (state_ == State::Running) dispatch<true>(host, true);
}

}  // namespace nova
