// The control stack: loops, subroutines and calls.

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "lang/arithmetic.h"
#include "lang/limits.h"
#include "lang/vm/loops.h"
#include "lang/vm/vm.h"

namespace nova {
namespace {

using Kind = ControlEntry::Kind;

/// Follows a routine's registers to where they have been set aside.
struct Relocation {
    Register first = 0;
    std::uint32_t count = 0;
    Register newFirst = 0;

    Register operator()(Register index) const {
        return index - first < count ? newFirst + (index - first) : index;
    }
};

}  // namespace

MaybeFault Vm::push(const ControlEntry& entry) {
    if (stack_.size() >= limits::kStackEntries) {
        return Fault(Error::OutOfMemory,
                     std::to_string(limits::kStackEntries) +
                         " calls and loops are open at once. Does a routine call itself without "
                         "end, or does a GOTO keep leaving a GOSUB or a DO?");
    }
    stack_.push_back(entry);
    return {};
}

MaybeFault Vm::gosub(CodeIndex target) {
    MaybeFault fault = push({.kind = Kind::Gosub, .resume = next_});
    next_ = target;
    return fault;
}

MaybeFault Vm::returnFromGosub() {
    while (!stack_.empty() && stack_.back().kind != Kind::Gosub) stack_.pop_back();
    if (stack_.empty()) {
        return Fault(Error::ReturnWithoutGosub,
                     "Did the program run on into a subroutine? An END before it prevents that.");
    }
    next_ = stack_.back().resume;
    stack_.pop_back();
    return {};
}

MaybeFault Vm::jumpOn(const Instruction& instruction) {
    const float value = numbers_[instruction.a];
    if (value < 0 || value >= 256) return rangeFault("The choice of an ON", 0, 255, value);
    const auto choice = static_cast<std::uint32_t>(value);
    const CodeIndex table = next_;
    next_ += instruction.c;
    if (choice == 0 || choice > instruction.c) return {};
    const CodeIndex target = program_->code[table + choice - 1].c;
    if (instruction.d != 0) return gosub(target);
    next_ = target;
    return {};
}

MaybeFault Vm::openFor(const Instruction& instruction) {
    // A loop on the same variable in this subroutine was left by a jump, so it is replaced.
    std::size_t depth = stack_.size();
    for (; depth > 0 && stack_[depth - 1].kind != Kind::Gosub; --depth) {
        if (stack_[depth - 1].kind == Kind::For && stack_[depth - 1].owner == instruction.a) break;
    }
    charge(stack_.size() - depth, kCellsPerStatement);
    if (depth > 0 && stack_[depth - 1].kind == Kind::For) stack_.resize(depth - 1);
    return push({.kind = Kind::For,
                 .resume = next_,
                 .owner = instruction.a,
                 .limit = numbers_[instruction.b],
                 .step = numbers_[instruction.d]});
}

MaybeFault Vm::next(const Instruction& instruction) {
    for (; !stack_.empty() && stack_.back().kind == Kind::For; stack_.pop_back()) {
        const ControlEntry& top = stack_.back();
        if (instruction.b == 0 && top.owner != instruction.a) continue;
        float& variable = numbers_[top.owner];
        if (MaybeFault fault = calculate(Op::Add, variable, top.step, 0, variable)) return fault;
        if (isPastNumberedLimit(variable, top.limit, top.step)) {
            stack_.pop_back();
        } else {
            next_ = top.resume;
        }
        return {};
    }
    return Fault(Error::NextWithoutFor, "No such FOR has run since the latest open GOSUB or DO.");
}

MaybeFault Vm::runWideFor(const Instruction& instruction) {
    const TypeId type = instruction.d;
    float* const counter = &numbers_[instruction.a];
    const double limit = numberAt(&numbers_[instruction.b], kDoubleType);
    const double step = numberAt(&numbers_[instruction.b + 2], kDoubleType);
    double value = numberAt(counter, type);
    if (instruction.op == Op::EnterWideFor) {
        if (type == kIntegerType && step != 0 && std::fabs(step) <= 0.5) {
            return Fault(Error::FunctionCall, "An INTEGER or LONG cannot count in steps of " +
                                                  describeNumber(step) + ".");
        }
        if (isPastLimit(value, limit, step)) next_ = instruction.c;
        return {};
    }
    value += step;
    // A loop may run right up to the type's last value.
    const bool fits = roundTo(type, value);
    if (fits) putNumber(counter, type, value);
    if (isPastLimit(value, limit, step)) return {};
    next_ = instruction.c;
    return fits ? MaybeFault() : overflowFault(type, value);
}

MaybeFault Vm::loop(const Instruction& instruction) {
    if (stack_.empty() || stack_.back().kind != Kind::Do) {
        return Fault(Error::LoopWithoutDo, "No DO has run since the latest open GOSUB or FOR.");
    }
    if ((numbers_[instruction.a] != 0) == (instruction.b != 0)) next_ = stack_.back().resume;
    stack_.pop_back();
    return {};
}

MaybeFault Vm::callFn(const Instruction& instruction) {
    const auto [body, parameter] = fns_[instruction.d];
    if (body == 0) return Fault(Error::UndefinedFunction, "Its DEF must run before it is used.");
    const ControlEntry entry{
        .kind = Kind::Fn, .resume = next_, .owner = parameter, .limit = numbers_[parameter]};
    if (MaybeFault fault = push(entry)) return fault;
    numbers_[parameter] = numbers_[instruction.b];
    ++activeFunctions_;
    next_ = body;
    return {};
}

MaybeFault Vm::setAside(const Routine& routine) {
    const auto [first, count] = std::pair(routine.firstRegister, routine.registerCount);
    const Cells known = program_->registerCount();
    if (numbers_.size() - known.numbers + count.numbers > limits::kNumberCells ||
        strings_.size() - known.strings + count.strings > limits::kStringCells) {
        return outOfCellsFault();
    }
    charge(routine.declaredCells, kCellsPerStatement);
    strain_ += static_cast<std::int32_t>(count.strings);  // constants too, and each is allocated
    numbers_.resize(numbers_.size() + count.numbers);
    strings_.resize(strings_.size() + count.strings);
    std::copy_n(numbers_.begin() + first.numbers, count.numbers, numbers_.end() - count.numbers);
    std::copy_n(strings_.begin() + first.strings, count.strings, strings_.end() - count.strings);
    return {};
}

void Vm::borrowCounters(const Routine& routine) {
    for (const auto [global, copy] : routine.borrowed) numbers_[copy] = numbers_[global];
}

MaybeFault Vm::call(const Instruction& instruction) {
    const Routine& routine = program_->routines[instruction.d];
    if (MaybeFault fault = push({.kind = Kind::Routine, .resume = next_, .owner = instruction.d})) {
        return fault;
    }
    // If the routine is already running, that run's registers move away. An argument may be one of
    // them, or point at one.
    Relocation number;
    Relocation string;
    if (activeCalls_[instruction.d] > 0) {
        const auto [first, count] = std::pair(routine.firstRegister, routine.registerCount);
        number = {first.numbers, count.numbers, static_cast<Register>(numbers_.size())};
        string = {first.strings, count.strings, static_cast<Register>(strings_.size())};
        if (MaybeFault fault = setAside(routine)) {
            stack_.pop_back();
            return fault;
        }
    }
    const Register* argument = program_->operandLists.data() + instruction.b + 1;
    for (const auto& [kind, target] : routine.slots) {
        using enum Routine::Slot::Kind;
        const Register source = *argument;
        argument += 2;
        if (kind == String) {
            strings_[target] = strings_[string(source)];
        } else if (kind == Number) {
            numbers_[target] = numbers_[number(source)];
        } else {
            const Register address = addressIn(numbers_[number(source)]);
            numbers_[target] = cellFor(kind == NumberAddress ? number(address) : string(address));
        }
    }
    if (routine.isFunction) {
        ++activeFunctions_;
        if (routine.resultType == kStringType) {
            strings_[routine.result].clear();
        } else {
            putNumber(&numbers_[routine.result], routine.resultType, 0);
        }
    }
    borrowCounters(routine);
    ++activeCalls_[instruction.d];
    next_ = routine.entry;
    return {};
}

void Vm::leave(std::optional<Register> result) {
    const ControlEntry entry = stack_.back();
    stack_.pop_back();
    next_ = entry.resume;
    const Register destination = program_->code[next_ - 1].a;
    if (entry.kind == Kind::Fn) {
        const float value = numbers_[result.value_or(entry.owner)];
        numbers_[entry.owner] = entry.limit;
        if (result) numbers_[destination] = value;
        --activeFunctions_;
        return;
    }

    const Routine& routine = program_->routines[entry.owner];
    const bool givesString = result && routine.isFunction && routine.resultType == kStringType;
    const bool givesNumber = result && routine.isFunction && !givesString;
    const double value = givesNumber ? numberAt(&numbers_[*result], routine.resultType) : 0;
    if (result) {
        for (const auto [global, copy] : routine.borrowed) numbers_[global] = numbers_[copy];
    }
    if (givesString) scratch_.swap(strings_[*result]);
    if (--activeCalls_[entry.owner] > 0) {
        const auto [first, count] = std::pair(routine.firstRegister, routine.registerCount);
        std::copy(numbers_.end() - count.numbers, numbers_.end(), numbers_.begin() + first.numbers);
        std::move(strings_.end() - count.strings, strings_.end(), strings_.begin() + first.strings);
        numbers_.resize(numbers_.size() - count.numbers);
        strings_.resize(strings_.size() - count.strings);
    }
    if (givesString) scratch_.swap(strings_[destination]);
    if (givesNumber) putNumber(&numbers_[destination], routine.resultType, value);
    if (routine.isFunction) --activeFunctions_;
}

void Vm::unwindTo(std::size_t depth) {
    while (stack_.size() > depth) leave(std::nullopt);
}

std::vector<Cells> Vm::frameShifts() const {
    std::vector<Cells> shifts(stack_.size());
    std::map<std::uint32_t, std::size_t> latestFrame;  // of each routine
    Cells end = program_->registerCount();
    for (std::size_t frame = 0; frame < stack_.size(); ++frame) {
        const Routine& routine = program_->routines[stack_[frame].owner];
        const auto [latest, isFirst] = latestFrame.try_emplace(stack_[frame].owner, frame);
        if (isFirst) continue;
        shifts[std::exchange(latest->second, frame)] = end - routine.firstRegister;
        end = end + routine.registerCount;
    }
    return shifts;
}

void Vm::shiftReferences(Cells from, Cells distance) {
    if (numbers_.size() == program_->numbers.size()) return;  // no parameter has been set aside
    const std::vector<Cells> shifts = frameShifts();
    for (std::size_t frame = 0; frame < stack_.size(); ++frame) {
        for (const auto& [kind, target] : program_->routines[stack_[frame].owner].slots) {
            using enum Routine::Slot::Kind;
            if (kind != NumberAddress && kind != StringAddress) continue;
            const TypeId part = kind == StringAddress ? kStringType : kNumberType;
            float& cell = numbers_[target + shifts[frame].numbers];
            if (addressIn(cell) < from.of(part)) continue;
            cell = cellFor(addressIn(cell) + distance.of(part));
        }
    }
}

}  // namespace nova
