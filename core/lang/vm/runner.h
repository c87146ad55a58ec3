#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>

#include "lang/arithmetic.h"
#include "lang/inlining/inlined_code.h"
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
///
/// Most calls return before anything looks at the VM's control stack. So a Runner keeps them in a
/// short list of its own, and records those that are still open only when it has to.
///
/// It may run the program's inlined code in the place of the plain. The VM knows only the plain
/// code, so the Runner translates its place whenever it hands over.
class Vm::Runner {
public:
    using Link = shortcuts::Link;
    enum class Flow : std::uint8_t {
        Next,
        Jumped,
        Unusual,  // nothing has been changed, and the instruction is for Vm::execute
        Stopped,  // the program is no longer running
    };

    /// Room for the unrecorded calls, after a null. As a field it would keep the others in memory.
    using OpenCalls = std::array<const Instruction*, 64>;

    /// `inlined` is the code to prefer, if any.
    NOVA_INLINE Runner(Vm& vm, Peripherals& peripherals, OpenCalls& calls,
                       const InlinedCode* inlined = nullptr)
        : vm_(&vm), peripherals_(&peripherals), inlined_(inlined), firstCall_(calls.data() + 1) {
        calls.front() = nullptr;
        resume();
    }

    [[nodiscard]] NOVA_INLINE const Instruction& instruction() const { return *ip_; }
    [[nodiscard]] NOVA_INLINE bool hasBudgetToSpare() const { return spare_ >= 0; }
    [[nodiscard]] bool startsStatement() const { return ip_->statement != ip_[-1].statement; }
    [[nodiscard]] bool canAffordStatement() const {
        return spare_ + lastStatement_ >= ip_->statement;
    }

    /// Brings the VM up to date.
    NOVA_INLINE void park() {
        vm_->next_ = origin().index;
        vm_->budget_ = budgetAfter(ip_[-1].statement);
        recordCalls();
    }

    /// Hands the instruction to the VM's general path.
    NOVA_INLINE Flow executeInGeneral() {
        const Op op = ip_->op;
        if (op == Op::Call || op == Op::Leave || (isInlined_ && mayJump(op))) {
            park();
            enterPlainCode();
        }
        handOver();
        ++vm_->strain_;
        vm_->execute(*ip_, *peripherals_);
        return takeOver();
    }

    /// Performs a row of shortcuts::kRows, until the program goes another way or a case is unusual.
    template <std::size_t kRow, std::size_t kStep = 0>
    NOVA_INLINE Flow takeShortcut() {
        constexpr shortcuts::Step kThis = shortcuts::stepOf(kRow, kStep);
        constexpr shortcuts::Step kThen = shortcuts::stepOf(kRow, kStep + 1);
        if constexpr (storesElement(kThis.op) &&
                      (kThen.op == Op::Next || kThen.op == Op::StepFor)) {
            return storeLate<kThis.op, kThis.link, kThen.op>();
        } else {
            const Flow flow = perform<kThis.op, kThis.link>();
            if constexpr (kThen.link == Link::Target) {
                if (flow == Flow::Jumped && hasBudgetToSpare())
                    return takeShortcut<kRow, kStep + 1>();
            } else if constexpr (kThen.op != Op::Halt) {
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
            case Op::Equal: return giveTruth(!differ(b<kLink>(), c<kLink>()));
            case Op::NotEqual: return giveTruth(differ(b<kLink>(), c<kLink>()));
            case Op::Less: return giveTruth(b<kLink>() < c<kLink>());
            case Op::LessOrEqual: return giveTruth(b<kLink>() <= c<kLink>());
            case Op::And: return giveBits(b<kLink>(), c<kLink>(), std::bit_and());
            case Op::Or: return giveBits(b<kLink>(), c<kLink>(), std::bit_or());
            case Op::ExclusiveOr: return giveBits(b<kLink>(), c<kLink>(), std::bit_xor());
            case Op::Floor: return give(floorOf(b<kLink>()));
            case Op::Absolute: return give(std::fabs(b<kLink>()));

            case Op::Wide: return afterCall(tryWide(*ip_, numbers_) ? goOn() : Flow::Unusual);

            case Op::MoveString: text(ip_->a) = text(ip_->b); return afterCall(goOn());
            case Op::Join: return afterCall(join());
            case Op::CompareStrings: return give(compareStrings(text(ip_->b), text(ip_->c)));
            case Op::Command: return afterCall(command());

            case Op::Jump: return jumpIf(true);
            case Op::JumpIfEqual: return jumpIf(!differ(a<kLink>(), b<kLink>()));
            case Op::JumpIfNotEqual: return jumpIf(differ(a<kLink>(), b<kLink>()));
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
            case Op::CopyNumbers: return copyNumbers();
            case Op::Erase: return erase();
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
            case Op::Leave: return leave(b<kLink>());
            case Op::EnterFor:
                return jumpIf(isPastLimit(a<kLink>(), b<kLink>(), numbers_[ip_->b + 1]));
            case Op::StepFor: return stepFor();

            default: return Flow::Unusual;
        }
    }

private:
    using Kind = ControlEntry::Kind;

    static constexpr std::uint32_t kTrueBits = std::bit_cast<std::uint32_t>(-1.0F);

    // The place and the budget

    [[nodiscard]] NOVA_INLINE CodeIndex here() const { return static_cast<CodeIndex>(ip_ - code_); }

    [[nodiscard]] NOVA_INLINE InlinedCode::Origin origin() const {
        return isInlined_ ? inlined_->origins[here()] : InlinedCode::Origin{.index = here()};
    }

    // Both take the number of the last statement that has been paid for.
    [[nodiscard]] NOVA_INLINE std::int32_t budgetAfter(std::int32_t statement) const {
        return vm_->reserve_ + spare_ + lastStatement_ - statement;
    }
    [[nodiscard]] NOVA_INLINE std::int32_t spareAfter(std::int32_t statement) const {
        return vm_->budget_ - vm_->reserve_ + statement - lastStatement_;
    }

    NOVA_INLINE void reloadLast() { last_ = ip_->followsResult ? numbers_[ip_[-1].a] : 0; }

    NOVA_INLINE void enterPlainCode() {
        code_ = vm_->program_->code.data();
        lastStatement_ = vm_->program_->code.back().statement;
        ip_ = code_ + vm_->next_;
        spare_ = spareAfter(ip_[-1].statement);
    }

    NOVA_INLINE bool enterInlinedCode() {
        if (inlined_ == nullptr || nextCall_ != firstCall_ || endOfCalls_ == firstCall_)
            return false;
        const auto [index, toll] = inlined_->entries[vm_->next_];
        if (index == 0) return false;
        code_ = inlined_->code.data();
        lastStatement_ = 0;
        ip_ = code_ + index;
        spare_ = spareAfter(ip_[-1].statement - toll);
        return hasBudgetToSpare();
    }

    /// Goes on from the VM's place.
    NOVA_INLINE void resume() {
        limitCalls();
        isInlined_ = enterInlinedCode();
        if (!isInlined_) enterPlainCode();
        numbers_ = vm_->numbers_.data();
        reloadLast();
    }

    /// Pays for this instruction, and lets the VM perform it.
    NOVA_INLINE void handOver() const {
        const auto [index, site, prepaid] = origin();
        vm_->next_ = index + 1;
        vm_->budget_ = budgetAfter(ip_->statement - prepaid);
    }

    /// Goes on after the VM has performed this instruction.
    NOVA_INLINE Flow takeOver() {
        if (vm_->state_ != State::Running) {
            recordCalls();
            return Flow::Stopped;
        }
        if (isInlined_) {
            const auto [index, site, prepaid] = origin();
            spare_ = spareAfter(ip_->statement - prepaid);
            if (vm_->next_ == index + 1 && hasBudgetToSpare()) {
                ++ip_;
                numbers_ = vm_->numbers_.data();
                return afterCall(Flow::Jumped);
            }
            recordCalls();
            // A RETURN's value has gone straight to the caller, but the plain code has yet to
            // leave.
            const Register result = vm_->program_->code[index].a;
            if (result != ip_->a) numbers_[result] = numbers_[ip_->a];
        }
        resume();
        return Flow::Jumped;
    }

    NOVA_INLINE Flow goOn() {
        ++ip_;
        return Flow::Next;
    }

    /// For an instruction that calls C++. Were the latest result to seem to outlive such a call,
    /// the compiler would keep it in memory everywhere.
    NOVA_INLINE Flow afterCall(Flow flow) {
        reloadLast();
        return flow;
    }

    /// For work that grows with size. The VM deals with any that might use up the budget.
    [[nodiscard]] NOVA_INLINE bool canAfford(std::int32_t statements) const {
        return statements == 0 || statements <= spare_;
    }

    NOVA_INLINE Flow jumpTo(CodeIndex target) {
        spare_ -= ip_->statement;
        ip_ = code_ + target;
        spare_ += ip_[-1].statement;
        return Flow::Jumped;
    }

    NOVA_INLINE Flow jumpIf(bool condition) {
        if (!condition) return goOn();
        spare_ += refundOf(*ip_);
        ip_ = code_ + ip_->c;
        return Flow::Jumped;
    }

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

    NOVA_INLINE Flow giveTruth(bool condition) {
        return give(std::bit_cast<float>(-static_cast<std::uint32_t>(condition) & kTrueBits));
    }

    /// On whole numbers of 16 bits, the operators of both source forms agree.
    NOVA_INLINE Flow giveBits(float left, float right, auto combine) {
        // True and false combine just as their bits do, with no conversion.
        if (isTruth(left) && isTruth(right)) [[likely]]
            return give(std::bit_cast<float>(combine(bitsOf(left), bitsOf(right))));
        if (!isSmallAndWhole(left) || !isSmallAndWhole(right)) [[unlikely]]
            return Flow::Unusual;
        return give(combine(whole(left), whole(right)));
    }

    /// BASIC has no NaN, and on x86 the != that allows for one takes a second branch.
    NOVA_INLINE static bool differ(float left, float right) {
#ifdef __SSE2__
        return std::islessgreater(left, right);
#else
        return left != right;
#endif
    }

    NOVA_INLINE static std::uint32_t bitsOf(float value) {
        return std::bit_cast<std::uint32_t>(value);
    }

    NOVA_INLINE static bool isTruth(float value) {
        return bitsOf(value) == (-(bitsOf(value) >> 31) & kTrueBits);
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
        const auto cost = static_cast<std::int32_t>(size / kBytesPerStatement);
        if (size > limits::kStringBytes || !canAfford(cost)) return Flow::Unusual;
        joinStrings(text(ip_->a), text(ip_->b), text(ip_->c));
        spare_ -= cost;
        return goOn();
    }

    // Commands

    NOVA_INLINE Flow command() {
        if (vm_->query_ != nullptr) [[unlikely]]
            return Flow::Unusual;
        const Instruction& current = *ip_;
        const CommandForm& form = forms_[current.d];
        std::string& result = form.givesString ? text(current.a) : vm_->scratch_;
        Call call({.numbers = numbers_,
                   .strings = vm_->strings_.data(),
                   .arguments = {operandLists_ + current.b, current.c},
                   .isStructured = isStructured_},
                  result, &vm_->environment_, peripherals_);
        call.perform(form);
        ++vm_->strain_;
        if (!call.isPlain() || !canAfford(call.cost()) ||
            (form.givesString && result.size() >= kBytesPerStatement)) [[unlikely]] {
            handOver();
            if (call.fault()) recordCalls();  // a BLAME looks for its caller on the stack
            vm_->finishCommand(current, call, *peripherals_);
            return takeOver();
        }
        if (!form.givesString) numbers_[current.a] = static_cast<float>(call.numberResult());
        spare_ -= call.cost();
        return goOn();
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

    /// Only of something so small that it costs nothing, as a record usually is.
    NOVA_INLINE Flow copyNumbers() {
        const std::uint32_t count = types_[ip_->c].size.numbers;
        if (count >= kCellsPerStatement || ip_->d != 0) return Flow::Unusual;
        float* const target = numbers_ + addressIn(numbers_[ip_->a]);
        const float* const source = numbers_ + addressIn(numbers_[ip_->b]);
        for (std::uint32_t i = 0; i < count; ++i) target[i] = source[i];
        return afterCall(goOn());
    }

    NOVA_INLINE Flow erase() {
        const Cells size = types_[ip_->b].size;
        if (size.numbers >= kCellsPerStatement || size.strings != 0) return Flow::Unusual;
        std::fill_n(numbers_ + ip_->a, size.numbers, 0.0F);
        return afterCall(goOn());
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
        ControlEntry& entry = stack.emplace_back(ControlEntry{.kind = kind, .resume = resume});
        last_ = 0;  // as in afterCall(), but no linked operand can follow
        return &entry;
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
        bool goesRound = value <= limitAndStep[0];
        // A step of 1 goes upward, and can make no number too large or too small.
        if (bitsOf(limitAndStep[1]) != bitsOf(1)) [[unlikely]] {
            if (!isOrdinary(value)) return Flow::Unusual;
            goesRound = !isPastLimit(value, limitAndStep[0], limitAndStep[1]);
        }
        const Flow flow = jumpIf(goesRound);
        counter = value;
        return flow;
    }

    // Routines

    /// Close to the stack's limit, each call is left to the VM, which counts it.
    NOVA_INLINE void limitCalls() {
        constexpr std::size_t kRoom = std::tuple_size_v<OpenCalls> - 1;
        constexpr std::size_t kEntries = (kRoom + 1) * (InlinedCode::kDeepest + 1);
        const bool hasRoom = vm_->stack_.size() + kEntries <= limits::kStackEntries;
        endOfCalls_ = firstCall_ + (hasRoom ? kRoom : 0);
    }

    /// It is the end of a stay in the inlined code.
    NOVA_INLINE void recordCalls() {
        if (isInlined_) {
            vm_->recordCallsOfInlined({firstCall_, nextCall_}, here());
        } else if (nextCall_ != firstCall_) {
            vm_->recordCalls({firstCall_, nextCall_});
        }
        isInlined_ = false;
        nextCall_ = firstCall_;
        limitCalls();
    }

    NOVA_INLINE Flow call() {
        const Register* list = operandLists_ + ip_->b;
        std::uint32_t& activeCalls = activeCalls_[ip_->d];
        if (*list == kUnusualCall || activeCalls != 0 || nextCall_ == endOfCalls_) [[unlikely]]
            return Flow::Unusual;
        *nextCall_++ = ip_;
        const Flow flow = jumpTo(ip_->c);
        for (std::uint32_t pairs = *list; pairs != 0; --pairs, list += 2)
            numbers_[list[2]] = numbers_[list[1]];
        activeCalls = 1;
        return flow;
    }

    /// A SUB's result means nothing and goes to a temporary, which is quicker than asking.
    NOVA_INLINE Flow leave(float result) {
        const Instruction* const call = nextCall_[-1];
        if (call == nullptr) [[unlikely]]
            return Flow::Unusual;
        --nextCall_;
        activeCalls_[ip_->d] = 0;
        spare_ += call->statement - ip_->statement;
        ip_ = call + 1;
        numbers_[call->a] = result;
        return Flow::Jumped;
    }

    Vm* vm_;
    Peripherals* peripherals_;
    const InlinedCode* inlined_;
    bool isInlined_ = false;  // which code it is in
    const Instruction* code_ = nullptr;
    const Subscript* subscripts_ = vm_->program_->subscripts.data();
    const Register* operandLists_ = vm_->program_->operandLists.data();
    const Type* types_ = vm_->program_->types.data();
    const CommandForm* forms_ = vm_->program_->vocabulary->forms().data();
    std::uint32_t* activeCalls_ = vm_->activeCalls_.data();
    std::int32_t lastStatement_ = 0;
    bool isStructured_ = vm_->program_->form == SourceForm::Structured;
    const Instruction** firstCall_;
    const Instruction** nextCall_ = firstCall_;
    const Instruction** endOfCalls_ = nullptr;
    const Instruction* ip_ = nullptr;
    float* numbers_ = nullptr;
    float last_ = 0;  // the latest result, for a linked operand
    std::int32_t spare_ = 0;
};

}  // namespace nova

#undef NOVA_INLINE
