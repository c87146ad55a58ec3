#include "lang/vm/vm.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lang/limits.h"
#include "lang/source/charset.h"

namespace nova {

Vm::Vm(std::shared_ptr<const Program> program, std::uint32_t seed) : program_(std::move(program)) {
    environment_.random.state = environment_.seed = seed;
    clear();
}

void Vm::clear() {
    numbers_ = program_->numbers;
    strings_ = program_->strings;
    arrays_.assign(program_->arrays.size(), {});
    fns_.assign(program_->fnCount, {});
    activeCalls_.assign(program_->routines.size(), 0);
    stack_.clear();
    activeFunctions_ = 0;
    nextDataItem_ = 0;
    environment_.arrayNumbers = 0;
    environment_.arrayStrings = 0;
    continueAt_.reset();
}

void Vm::load(std::shared_ptr<const Program> program) {
    program_ = std::move(program);
    clear();
    next_ = Program::kEntry;
    state_ = State::Ended;
    warnings_.clear();
    hasBeenRun_ = false;
    fault_.reset();
}

void Vm::adopt(std::shared_ptr<const Program> extended) {
    const Cells known = program_->registerCount();
    const Cells added = extended->registerCount() - known;
    program_ = std::move(extended);
    numbers_.insert(numbers_.begin() + known.numbers, program_->numbers.begin() + known.numbers,
                    program_->numbers.end());
    strings_.insert(strings_.begin() + known.strings, program_->strings.begin() + known.strings,
                    program_->strings.end());
    arrays_.resize(program_->arrays.size());
    fns_.resize(program_->fnCount);
    shiftReferences(known, added);
}

void Vm::startAt(CodeIndex entry) {
    const auto fn = std::ranges::find(stack_, ControlEntry::Kind::Fn, &ControlEntry::kind);
    unwindTo(static_cast<std::size_t>(fn - stack_.begin()));
    next_ = entry;
    state_ = State::Running;
    fault_.reset();
}

void Vm::interrupt(Peripherals& peripherals) {
    if (state_ == State::AwaitingLine) next_ = statement().start;  // CONT asks again
    if (state_ == State::Running || state_ == State::AwaitingLine) {
        stop(State::Stopped, statement(), peripherals);
    }
}

void Vm::stop(State state, const StatementInfo& at, Peripherals& peripherals) {
    if (state == State::Stopped) {
        write(environment_.printer.text("\r\nBreak" + program_->inLine(at.at, at.line)),
              peripherals);
    }
    if (at.line) continueAt_ = next_;
    state_ = state;
}

void Vm::fail(const Fault& fault, Peripherals& peripherals) {
    // A fault in the body of a DEF FN belongs to the line that called it.
    const auto fn = std::ranges::find(stack_, ControlEntry::Kind::Fn, &ControlEntry::kind);
    const CodeIndex blamed = fn == stack_.end() ? next_ : fn->resume - 1;
    const Location at = program_->places[next_];
    failAt(fault, at, program_->form == SourceForm::Structured ? at.line : statementOf(blamed).line,
           peripherals);
}

void Vm::failAt(const Fault& fault, Location at, std::optional<std::uint32_t> line,
                Peripherals& peripherals) {
    state_ = State::Failed;
    if (query_ != nullptr) {
        queryFault_ = fault;
        return;
    }
    fault_ = program_->diagnose(fault, at, line);
    peripherals.report(environment_.printer.text("\r\n" + toConsoleText(fault_->message)));
    if (line) continueAt_.reset();
}

Vm::Answer Vm::evaluate(const Query& query, Peripherals& peripherals) {
    queryEffort_ = 0;
    if (query.problem) return Fault(Error::Syntax, *query.problem);
    const State state = std::exchange(state_, State::Running);
    const CodeIndex next = std::exchange(next_, query.entry);
    const std::optional<CodeIndex> continueAt = continueAt_;
    const std::int32_t budget = budget_;
    const std::int32_t strain = std::exchange(strain_, 0);
    const std::size_t depth = stack_.size();
    // It runs as if inside a FUNCTION which, for a mere reading, has little overdraft left.
    query_ = &query;
    ++activeFunctions_;
    const std::int32_t start = query.isEdit ? 0 : limits::kQueryBudget - limits::kFunctionOverdraft;
    budget_ = start;
    runCarefully(peripherals);
    queryEffort_ = start - budget_ + std::exchange(strain_, strain);
    unwindTo(depth);
    --activeFunctions_;
    query_ = nullptr;
    state_ = state;
    next_ = next;
    continueAt_ = continueAt;
    budget_ = budget;

    if (MaybeFault fault = std::exchange(queryFault_, std::nullopt)) return std::move(*fault);
    if (query.type == kStringType) return strings_[query.result];
    const double number =
        numberAt(&numbers_[query.result], query.type) + 0.0;  // drops a zero's sign
    const bool hasPlainDigits = query.type == kBlendType && number != std::floor(number);
    if (isWide(query.type) && !hasPlainDigits) return number;
    return static_cast<float>(number);
}

Vm::Referent Vm::referentOf(const Symbol& parameter) const {
    const float* cells = &numbers_[parameter.index];
    const bool isOpen = program_->types[parameter.type].isOpenArray;
    return {.type = isOpen ? addressIn(cells[2]) : parameter.type,
            .address = {.numbers = addressIn(cells[0]), .strings = addressIn(cells[1])}};
}

std::optional<double> numberIn(const Vm::Answer& answer) {
    if (const auto* plain = std::get_if<float>(&answer)) return *plain;
    if (const auto* wide = std::get_if<double>(&answer)) return *wide;
    return std::nullopt;
}

}  // namespace nova
