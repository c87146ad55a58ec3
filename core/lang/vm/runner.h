#pragma once

#include <cmath>
#include <functional>

#include "lang/arithmetic.h"
#include "lang/limits.h"
#include "lang/number.h"
#include "lang/vm/loops.h"
#include "lang/vm/shortcuts.h"
#include "lang/vm/string_operators.h"
#include "lang/vm/vm.h"

// All of this is inlined into the loop of dispatch.cpp, so that a Runner's fields can live in the
// processor's registers.
#define NOVA_INLINE [[gnu::always_inline]] inline

namespace nova {

/// Performs the usual case of the frequent instructions, and keeps the place and the budget.
///
/// A frame's budget is counted in source statements, yet they are not counted one by one. `spare_`
/// is what would be left if the program ran straight on from here to its last statement. Going
/// straight on leaves that alone, so only a jump has to adjust it. While it is not negative, the
/// budget cannot run out before the next jump.
class Vm::Runner {
public:
    using Link = shortcuts::Link;
    enum class Flow : std::uint8_t {
        Next,
        Jumped,
        Unusual,  // nothing has been changed, and the instruction is for Vm::execute
        Stopped,  // the program is no longer running
    };

    NOVA_INLINE Runner(Vm& vm, Peripherals& peripherals)
        : vm_(&vm), peripherals_(&peripherals), code_(vm.program_->code.data()) {
        resume();
    }

    [[nodiscard]] NOVA_INLINE const Instruction& instruction() const { return *ip_; }
    [[nodiscard]] NOVA_INLINE bool hasBudgetToSpare() const { return spare_ >= 0; }
    [[nodiscard]] bool startsStatement() const { return ip_->statement != ip_[-1].statement; }
    [[nodiscard]] bool canAffordStatement() const {
        return spare_ + lastStatement() >= ip_->statement;
    }

    /// Writes the place and the budget back to the VM.
    NOVA_INLINE void park() const {
        vm_->next_ = here();
        vm_->budget_ = vm_->reserve_ + spare_ + lastStatement() - ip_[-1].statement;
    }

    /// Hands the instruction to the VM's general path.
    NOVA_INLINE Flow executeInGeneral() { return handOver<&Vm::execute>(); }

    /// Performs a row of shortcuts::kRows, as far as its first jump or unusual case.
    template <std::size_t kRow, std::size_t kStep = 0>
    NOVA_INLINE Flow takeShortcut() {
        constexpr shortcuts::Step kThis = shortcuts::stepOf(kRow, kStep);
        constexpr Op kThen = shortcuts::stepOf(kRow, kStep + 1).op;
        if constexpr (storesElement(kThis.op) && (kThen == Op::Next || kThen == Op::StepFor)) {
            return storeLate<kThis.op, kThis.link, kThen>();
        } else {
            const Flow flow = perform<kThis.op, kThis.link>();
            if constexpr (kThen != Op::Halt) {
                if (flow == Flow::Next) return takeShortcut<kRow, kStep + 1>();
            }
            return flow;
        }
    }

    template <Op kOp, Link kLink = Link::None>
    // NOLINTNEXTLINE(readability-function-cognitive-complexity): a flat list of instructions
    NOVA_INLINE Flow perform() {
        switch (kOp) {
            case Op::Nothing: return goOn();
            case Op::Move: return give(b<kLink>());
            case Op::Add: return giveIfOrdinary(b<kLink>() + c<kLink>());
            case Op::Subtract: return giveIfOrdinary(b<kLink>() - c<kLink>());
            case Op::Multiply: return giveIfOrdinary(b<kLink>() * c<kLink>());
            case Op::Divide:
                return c<kLink>() != 0 ? giveIfOrdinary(b<kLink>() / c<kLink>()) : Flow::Unusual;
            case Op::WholeDivide:
                return areDivisible(b<kLink>(), c<kLink>())
                           ? give(whole(b<kLink>()) / whole(c<kLink>()))
                           : Flow::Unusual;
            case Op::Modulo:
                return areDivisible(b<kLink>(), c<kLink>())
                           ? give(whole(b<kLink>()) % whole(c<kLink>()))
                           : Flow::Unusual;
            case Op::Power:
                return c<kLink>() == 2 ? giveIfOrdinary(b<kLink>() * b<kLink>()) : Flow::Unusual;
            case Op::Equal: return giveTruth(b<kLink>() == c<kLink>());
            case Op::NotEqual: return giveTruth(b<kLink>() != c<kLink>());
            case Op::Less: return giveTruth(b<kLink>() < c<kLink>());
            case Op::LessOrEqual: return giveTruth(b<kLink>() <= c<kLink>());
            case Op::And: return giveBits(b<kLink>(), c<kLink>(), std::bit_and());
            case Op::Or: return giveBits(b<kLink>(), c<kLink>(), std::bit_or());
            case Op::ExclusiveOr: return giveBits(b<kLink>(), c<kLink>(), std::bit_xor());
            case Op::Floor: return give(floorOf(b<kLink>()));
            case Op::Absolute: return give(std::fabs(b<kLink>()));

            case Op::Wide: return tryWide(*ip_, numbers_) ? goOn() : Flow::Unusual;

            case Op::MoveString: text(ip_->a) = text(ip_->b); return goOn();
            case Op::Join: return join();
            case Op::CompareStrings: return give(compareStrings(text(ip_->b), text(ip_->c)));
            case Op::Command: return handOver<&Vm::executeCommand>();

            case Op::Jump: return jumpTo(ip_->c);
            case Op::JumpIfEqual: return jumpIf(a<kLink>() == b<kLink>());
            case Op::JumpIfNotEqual: return jumpIf(a<kLink>() != b<kLink>());
            case Op::JumpIfLess: return jumpIf(a<kLink>() < b<kLink>());
            case Op::JumpIfLessOrEqual: return jumpIf(a<kLink>() <= b<kLink>());

            case Op::GetElement1:
            case Op::GetElement2:
            case Op::LoadIndexed:
                return hasElement<kOp, kLink>() ? give(element<kOp, kLink>()) : Flow::Unusual;
            case Op::SetElement1:
            case Op::SetElement2:
            case Op::StoreIndexed:
                return hasElement<kOp, kLink>() ? put(element<kOp, kLink>(), a<kLink>())
                                                : Flow::Unusual;
            case Op::Offset: return give(cellFor(addressIn(b<kLink>()) + ip_->c));
            case Op::Load: return give(numbers_[addressIn(b<kLink>()) + ip_->c]);
            case Op::Store: return put(numbers_[addressIn(b<kLink>()) + ip_->c], a<kLink>());
            case Op::LoadWide: return moveWide(ip_->a, addressIn(b<kLink>()));
            case Op::StoreWide: return moveWide(addressIn(b<kLink>()), ip_->a);
            case Op::Index:
                return hasElement<kOp, kLink>()
                           ? give(cellFor(subscript().apply(c<kLink>(), whole(b<kLink>()))))
                           : Flow::Unusual;

            case Op::Gosub: return gosub();
            case Op::Return: return returnFromGosub();
            case Op::OpenFor: return openFor(b<kLink>());
            case Op::Next: return next();
            case Op::OpenDo: return push(Kind::Do, ip_->c) != nullptr ? goOn() : Flow::Unusual;
            case Op::Loop: return loop(a<kLink>());
            case Op::Call: return call();
            case Op::Leave: return leave<kLink>();
            case Op::EnterFor:
                return jumpIf(isPastLimit(a<kLink>(), b<kLink>(), numbers_[ip_->b + 1]));
            case Op::StepFor: return stepFor();

            default: return Flow::Unusual;
        }
    }

private:
    using Kind = ControlEntry::Kind;

    // The place and the budget

    [[nodiscard]] NOVA_INLINE CodeIndex here() const { return static_cast<CodeIndex>(ip_ - code_); }
    [[nodiscard]] NOVA_INLINE std::int32_t lastStatement() const {
        return vm_->program_->code.back().statement;
    }

    NOVA_INLINE void resume() {
        ip_ = code_ + vm_->next_;
        numbers_ = vm_->numbers_.data();
        spare_ = vm_->budget_ - vm_->reserve_ + ip_[-1].statement - lastStatement();
        last_ = ip_->followsResult ? numbers_[ip_[-1].a] : 0;
    }

    template <void (Vm::*kWork)(const Instruction&, Peripherals&)>
    NOVA_INLINE Flow handOver() {
        const Instruction& current = *ip_++;
        park();
        ++vm_->strain_;
        (vm_->*kWork)(current, *peripherals_);
        if (vm_->state_ != State::Running) return Flow::Stopped;
        resume();
        return Flow::Jumped;
    }

    NOVA_INLINE Flow goOn() {
        ++ip_;
        return Flow::Next;
    }

    NOVA_INLINE Flow jumpTo(CodeIndex target) {
        spare_ -= ip_->statement;
        ip_ = code_ + target;
        spare_ += ip_[-1].statement;
        return Flow::Jumped;
    }

    NOVA_INLINE Flow jumpIf(bool condition) { return condition ? jumpTo(ip_->c) : goOn(); }

    // Numbers

    template <Link kLink>
    [[nodiscard]] NOVA_INLINE float a() const {
        return kLink == Link::A ? last_ : numbers_[ip_->a];
    }
    template <Link kLink>
    [[nodiscard]] NOVA_INLINE float b() const {
        return kLink == Link::B ? last_ : numbers_[ip_->b];
    }
    template <Link kLink>
    [[nodiscard]] NOVA_INLINE float c() const {
        return kLink == Link::C ? last_ : numbers_[ip_->c];
    }

    NOVA_INLINE Flow put(float& target, float value) {
        target = value;
        return goOn();
    }

    NOVA_INLINE Flow moveWide(Register target, Register source) {
        putNumber(numbers_ + target, kDoubleType, numberAt(numbers_ + source, kDoubleType));
        return goOn();
    }

    NOVA_INLINE Flow give(auto value) {
        last_ = static_cast<float>(value);
        return put(numbers_[ip_->a], last_);
    }

    NOVA_INLINE Flow giveIfOrdinary(float value) {
        if (!isOrdinary(value)) [[unlikely]]
            return Flow::Unusual;
        return give(value);
    }

    NOVA_INLINE Flow giveTruth(bool condition) { return give(-static_cast<int>(condition)); }

    /// On whole numbers of 16 bits, the operators of both source forms agree.
    NOVA_INLINE Flow giveBits(float left, float right, auto combine) {
        if (!isSmallAndWhole(left) || !isSmallAndWhole(right)) [[unlikely]]
            return Flow::Unusual;
        return give(combine(whole(left), whole(right)));
    }

    NOVA_INLINE static std::int32_t whole(float value) { return static_cast<std::int32_t>(value); }

    /// By way of a signed type, which processors convert to in one step.
    NOVA_INLINE static std::size_t position(float index) {
        return static_cast<std::size_t>(static_cast<std::ptrdiff_t>(index));
    }

    NOVA_INLINE static bool isSmallAndWhole(float value) {
        return std::fabs(value) < 32767 && static_cast<float>(whole(value)) == value;
    }

    NOVA_INLINE static bool areDivisible(float left, float right) {
        return std::fabs(left) < 0x1p24F && std::fabs(right) < 0x1p24F && std::fabs(right) >= 1;
    }

    /// Without SSE 4.1, an x86 processor has no instruction for std::floor.
    NOVA_INLINE static float floorOf(float value) {
#if defined(__SSE2__) && !defined(__SSE4_1__)
        if (isFromZeroBelow(value, 0x1p23F)) [[likely]]
            return static_cast<float>(whole(value));
#endif
        return std::floor(value);
    }

    // Strings

    [[nodiscard]] NOVA_INLINE std::string& text(Register index) const {
        return vm_->strings_[index];
    }

    NOVA_INLINE Flow join() {
        const std::size_t size = text(ip_->b).size() + text(ip_->c).size();
        if (size > limits::kStringBytes) return Flow::Unusual;
        joinStrings(text(ip_->a), text(ip_->b), text(ip_->c));
        spare_ -= static_cast<std::int32_t>(size / kBytesPerStatement);
        ++ip_;
        return Flow::Jumped;  // so that the budget is looked at
    }

    // Arrays

    [[nodiscard]] NOVA_INLINE Array& array() const { return vm_->arrays_[ip_->d]; }
    [[nodiscard]] NOVA_INLINE const Subscript& subscript() const { return subscripts_[ip_->d]; }

    static constexpr bool storesElement(Op op) {
        return op == Op::SetElement1 || op == Op::SetElement2 || op == Op::StoreIndexed;
    }

    template <Op kOp, Link kLink>
    [[nodiscard]] NOVA_INLINE bool hasElement() const {
        switch (kOp) {
            case Op::GetElement1:
            case Op::SetElement1: return isFromZeroBelow(b<kLink>(), array().length);
            case Op::GetElement2:
            case Op::SetElement2:
                return isFromZeroBelow(b<kLink>(), array().rows) &&
                       isFromZeroBelow(c<kLink>(), array().columns);
            default: return subscript().admitsUnsigned(b<kLink>());
        }
    }

    template <Op kOp, Link kLink>
    [[nodiscard]] NOVA_INLINE float& element() const {
        switch (kOp) {
            case Op::GetElement1:
            case Op::SetElement1: return array().numbers[position(b<kLink>())];
            case Op::GetElement2:
            case Op::SetElement2:
                return array()
                    .numbers[(position(b<kLink>()) * array().extents[1]) + position(c<kLink>())];
            default: return numbers_[subscript().apply(c<kLink>(), whole(b<kLink>()))];
        }
    }

    /// Ends a turn of a loop before storing its last element, which is never the loop's counter. A
    /// processor may hold up every load until it knows where the stores before it go.
    template <Op kStore, Link kLink, Op kLoop>
    NOVA_INLINE Flow storeLate() {
        if (!hasElement<kStore, kLink>()) return Flow::Unusual;
        float& target = element<kStore, kLink>();
        const float value = a<kLink>();
        ++ip_;
        const Flow flow = perform<kLoop>();
        target = value;
        return flow;
    }

    // The control stack

    /// Null if the stack would have to grow.
    NOVA_INLINE ControlEntry* push(Kind kind, CodeIndex resume) {
        std::vector<ControlEntry>& stack = vm_->stack_;
        if (stack.size() == stack.capacity() || stack.size() >= limits::kStackEntries) [[unlikely]]
            return nullptr;
        return &stack.emplace_back(ControlEntry{.kind = kind, .resume = resume});
    }

    [[nodiscard]] NOVA_INLINE bool isOnTop(Kind kind) const {
        return !vm_->stack_.empty() && top().kind == kind;
    }
    [[nodiscard]] NOVA_INLINE const ControlEntry& top() const { return vm_->stack_.back(); }

    NOVA_INLINE Flow popAndJump() {
        const CodeIndex target = top().resume;
        vm_->stack_.pop_back();
        return jumpTo(target);
    }

    NOVA_INLINE Flow popAndGoOn() {
        vm_->stack_.pop_back();
        return goOn();
    }

    NOVA_INLINE Flow gosub() {
        return push(Kind::Gosub, here() + 1) != nullptr ? jumpTo(ip_->c) : Flow::Unusual;
    }

    NOVA_INLINE Flow returnFromGosub() {
        return isOnTop(Kind::Gosub) ? popAndJump() : Flow::Unusual;
    }

    NOVA_INLINE Flow openFor(float limit) {
        if (vm_->stack_.size() >= kCellsPerStatement)
            return Flow::Unusual;  // the search is charged
        for (const ControlEntry& open : vm_->stack_) {
            if (open.kind == Kind::For && open.owner == ip_->a) return Flow::Unusual;
        }
        ControlEntry* entry = push(Kind::For, here() + 1);
        if (entry == nullptr) return Flow::Unusual;
        entry->owner = ip_->a;
        entry->limit = limit;
        entry->step = numbers_[ip_->d];
        return goOn();
    }

    NOVA_INLINE Flow next() {
        if (!isOnTop(Kind::For) || (top().owner != ip_->a && ip_->b == 0)) [[unlikely]]
            return Flow::Unusual;
        const ControlEntry& open = top();
        const CodeIndex body = open.resume;
        float& counter = numbers_[open.owner];
        const float value = counter + open.step;
        if (!isOrdinary(value)) [[unlikely]]
            return Flow::Unusual;
        if (isPastNumberedLimit(value, open.limit, open.step)) [[unlikely]] {
            counter = value;
            return popAndGoOn();
        }
        const Flow flow = jumpTo(body);
        counter = value;
        return flow;
    }

    NOVA_INLINE Flow loop(float condition) {
        if (!isOnTop(Kind::Do)) return Flow::Unusual;
        return (condition != 0) == (ip_->b != 0) ? popAndJump() : popAndGoOn();
    }

    NOVA_INLINE Flow stepFor() {
        const float* limitAndStep = numbers_ + ip_->b;
        float& counter = numbers_[ip_->a];
        const float value = counter + limitAndStep[1];
        if (!isOrdinary(value)) [[unlikely]]
            return Flow::Unusual;
        const Flow flow = jumpIf(!isPastLimit(value, limitAndStep[0], limitAndStep[1]));
        counter = value;
        return flow;
    }

    NOVA_INLINE Flow call() {
        const std::uint32_t number = ip_->d;
        const Routine& routine = routines_[number];
        if (routine.isUnusual || vm_->activeCalls_[number] != 0) [[unlikely]]
            return Flow::Unusual;
        ControlEntry* entry = push(Kind::Routine, here() + 1);
        if (entry == nullptr) return Flow::Unusual;
        entry->owner = number;
        vm_->activeCalls_[number] = 1;
        const Register* argument = operandLists_ + ip_->b;
        const Flow flow = jumpTo(ip_->c);
        for (const Routine::Slot& slot : routine.slots)
            numbers_[slot.target] = numbers_[*argument++];
        if (routine.isFunction) {
            ++vm_->activeFunctions_;
            numbers_[routine.result] = 0;
        }
        return flow;
    }

    template <Link kLink>
    NOVA_INLINE Flow leave() {
        const std::uint32_t number = ip_->d;
        const Routine& routine = routines_[number];
        if (routine.isUnusual || vm_->activeCalls_[number] != 1) [[unlikely]]
            return Flow::Unusual;
        vm_->activeCalls_[number] = 0;
        if (!routine.isFunction) return popAndJump();
        const float result = b<kLink>();
        --vm_->activeFunctions_;
        const Flow flow = popAndJump();
        numbers_[ip_[-1].a] = result;
        return flow;
    }

    Vm* vm_;
    Peripherals* peripherals_;
    const Instruction* code_;
    const Subscript* subscripts_ = vm_->program_->subscripts.data();
    const Register* operandLists_ = vm_->program_->operandLists.data();
    const Routine* routines_ = vm_->program_->routines.data();
    const Instruction* ip_ = nullptr;
    float* numbers_ = nullptr;
    float last_ = 0;  // the latest result, for a linked operand
    std::int32_t spare_ = 0;
};

}  // namespace nova

#undef NOVA_INLINE
