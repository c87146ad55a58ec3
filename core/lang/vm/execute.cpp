// What runner.h leaves: rare instructions and unusual cases. The next instruction is already in
// next_.

#include <algorithm>

#include "lang/arithmetic.h"
#include "lang/limits.h"
#include "lang/vm/blame.h"
#include "lang/vm/loops.h"
#include "lang/vm/string_operators.h"
#include "lang/vm/vm.h"

namespace nova {

void Vm::execute(const Instruction& instruction, Peripherals& peripherals) {
    const CodeIndex index = next_ - 1;
    if (const MaybeFault fault = executeGeneral(instruction, peripherals))
        failIn(index, *fault, peripherals);
}

void Vm::failIn(CodeIndex instruction, const Fault& fault, Peripherals& peripherals) {
    next_ = instruction;
    fail(fault, peripherals);
}

MaybeFault Vm::executeGeneral(const Instruction& instruction, Peripherals& peripherals) {
    const auto& [op, shortcut, followsResult, a, b, c, d, statement] = instruction;
    switch (op) {
        case Op::Wide: return calculateWide(instruction, numbers_.data());
        case Op::Join:
            if (strings_[b].size() + strings_[c].size() > limits::kStringBytes)
                return stringTooLongFault();
            joinStrings(strings_[a], strings_[b], strings_[c]);
            charge(strings_[a].size(), kBytesPerStatement);
            return {};

        case Op::Dimension: return dimension(instruction);
        case Op::GetElement1:
        case Op::SetElement1:
        case Op::GetElement2:
        case Op::SetElement2:
        case Op::GetElement:
        case Op::SetElement: return accessElement(instruction);
        case Op::Index:
        case Op::LoadIndexed:
        case Op::StoreIndexed: return accessIndexed(instruction);
        case Op::LoadString:
        case Op::StoreString:
        case Op::CopyNumbers:
        case Op::CopyStrings:
        case Op::Erase: moveCells(instruction); return {};
        case Op::ConvertArray: return convertArray(instruction);
        case Op::Element: return findElement(instruction);
        case Op::Bound: return findBound(instruction);

        case Op::Gosub: return gosub(c);
        case Op::Return: return returnFromGosub();
        case Op::On: return jumpOn(instruction);
        case Op::OpenFor: return openFor(instruction);
        case Op::Next: return next(instruction);
        case Op::OpenDo: return push({.kind = ControlEntry::Kind::Do, .resume = c});
        case Op::Loop: return loop(instruction);
        case Op::DefineFn:
            fns_[d] = {.body = next_, .parameter = a};
            next_ = c;
            return {};
        case Op::CallFn: return callFn(instruction);
        case Op::ReturnFn: leave(b); return {};
        case Op::StepFor: {
            MaybeFault fault = calculate(Op::Add, numbers_[a], numbers_[b + 1], 0, numbers_[a]);
            if (!isPastLimit(numbers_[a], numbers_[b], numbers_[b + 1])) next_ = c;
            return fault;
        }
        case Op::EnterWideFor:
        case Op::StepWideFor: return runWideFor(instruction);
        case Op::Call: return call(instruction);
        case Op::Leave: leave(b); return {};
        case Op::Command:
        case Op::WideCommand: executeCommand(instruction, peripherals); return {};

        case Op::PrintNumber:
        case Op::PrintString:
        case Op::PrintTab:
        case Op::PrintSpaces:
        case Op::PrintZone:
        case Op::PrintLineEnd:
        case Op::BeginInput:
        case Op::EndInput: return print(instruction, peripherals);
        case Op::InputItem: return inputItem(instruction, peripherals);
        case Op::GetKey: getKey(instruction, peripherals); return {};
        case Op::Read: return read(instruction, peripherals);
        case Op::Restore: nextDataItem_ = c; return {};

        case Op::Charge: charge(a, 1); return {};
        case Op::Clear:
            charge(program_->files.front().text().size(), kBytesPerStatement);
            clear();
            if (a == 0) return {};
            hasBeenRun_ = true;
            peripherals.noteRun();
            return {};
        case Op::List: list(instruction, peripherals); return {};
        case Op::New: state_ = State::Erased; return {};
        case Op::Continue:
            if (!continueAt_) {
                return Fault(Error::CantContinue,
                             "CONT works after STOP, END or Escape, until the program is changed.");
            }
            next_ = *continueAt_;
            return {};
        case Op::Stop: stop(State::Stopped, statementOf(next_ - 1), peripherals); return {};
        case Op::End: stop(State::Ended, statementOf(next_ - 1), peripherals); return {};
        case Op::Halt: stop(State::Ended, statementOf(--next_), peripherals); return {};
        case Op::Fail: return program_->faults[d];

        // The other instructions that come here are operators with an unusual operand or result.
        default: return calculate(op, numbers_[b], numbers_[c], d, numbers_[a]);
    }
}

void Vm::executeCommand(const Instruction& instruction, Peripherals& peripherals) {
    const CommandForm& form = program_->vocabulary->forms()[instruction.d];
    if (isOnlyReading() && form.command->kind == Command::Kind::ChangingFunction) {
        // It was reached through a DEF FN.
        failIn(next_ - 1, {Error::FunctionCall, kQueryChangesState}, peripherals);
        return;
    }
    std::string& text = form.givesString ? strings_[instruction.a] : scratch_;
    const TypeId type = instruction.op == Op::Command
                            ? kNumberType
                            : program_->operandLists[instruction.b + instruction.c];
    Call call({numbers_.data(), strings_.data(), listOf(instruction), type,
               program_->form == SourceForm::Structured},
              text, &environment_, &peripherals);
    call.perform(form);
    if (isOnlyReading() && call.hadSideEffect()) call.fail(Error::FunctionCall, kQueryChangesState);
    finishCommand(instruction, call, peripherals);
}

void Vm::finishCommand(const Instruction& instruction, const Call& call, Peripherals& peripherals) {
    if (const MaybeFault& fault = call.fault()) {
        const Command& command = *program_->vocabulary->forms()[instruction.d].command;
        if (const std::optional<Location> at = placeBlamedBy(command, call, *this)) {
            failAt(*fault, *at, at->line, peripherals);
        } else if (!failInData(*fault, call.blamed(), peripherals)) {
            failIn(next_ - 1, *fault, peripherals);
        }
        return;
    }

    if (program_->vocabulary->forms()[instruction.d].givesString) {
        charge(strings_[instruction.a].size(), kBytesPerStatement);
    } else {
        putNumber(&numbers_[instruction.a], call.realType(), call.numberResult());
    }
    if (!call.warning().empty()) warn(call.warning());
    budget_ -= call.cost();
    switch (call.next()) {
        case Call::Then::GoOn: break;
        case Call::Then::Retry: next_ = statementOf(next_ - 1).start; [[fallthrough]];
        case Call::Then::Idle: idle(); break;
        case Call::Then::EndFrame:
            forfeited_ += budget_;
            budget_ = 0;
            break;
    }
}

void Vm::warn(std::string_view hint) {
    const CodeIndex at = next_ - 1;
    if (query_ != nullptr || warnings_.size() == limits::kDiagnostics) return;
    if (std::ranges::find(warnings_, at, &Warning::at) == warnings_.end())
        warnings_.push_back({.at = at, .hint = hint});
}

void Vm::charge(std::size_t amount, std::size_t perStatement) {
    const auto statements = static_cast<std::int32_t>(amount / perStatement);
    budget_ -= statements;
    strain_ += statements * (kEffortOfCharge - 1);
}

/// A loop that only polls gets this many turns a frame, so waiting takes almost no time.
void Vm::idle() {
    constexpr std::int32_t kPollsPerFrame = 200;
    if (query_ != nullptr) return;
    budget_ -= granted_ / kPollsPerFrame;
    forfeited_ += granted_ / kPollsPerFrame;
}

}  // namespace nova
