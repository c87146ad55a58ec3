#include "lang/compiler/emitter.h"

#include <bit>
#include <utility>

#include "lang/limits.h"

namespace nova {
namespace {

/// All wide types have the same kind of register.
TypeId registerKindOf(TypeId type) {
    return isWide(type) ? kIntegerType : type;
}

}  // namespace

Emitter::Emitter(Program& program, std::vector<Diagnostic>& diagnostics)
    : program_(&program), diagnostics_(&diagnostics) {
    if (program.types.empty()) {
        program.types = {{.name = "number", .size = {.numbers = 1}},
                         {.name = "string", .size = {.strings = 1}}};
        for (const char* name : {"integer", "double", "wide number", "wide number"})
            program.types.push_back({.name = name, .size = {.numbers = 2}, .wideCount = 1});
    }
}

std::optional<std::uint32_t> Emitter::lineOf(Location at) const {
    return isStructured() ? at.line : lineNumber_;
}

void Emitter::beginStatement(Location at) {
    program_->statements.push_back({.start = here(), .at = at, .line = lineOf(at)});
    at_ = at;
    hasFault_ = false;
    unpaidTerms_ = 0;
    for (Pool& pool : temporaries_) pool.used = 0;
}

void Emitter::countTerms(std::uint32_t terms) {
    termsInProgram_ += terms;
    unpaidTerms_ += terms;
    charge(unpaidTerms_ / limits::kTermsPerStatement);
    unpaidTerms_ %= limits::kTermsPerStatement;
}

void Emitter::charge(std::size_t statements) {
    if (statements > 0) emit(Op::Charge, static_cast<std::uint32_t>(statements));
}

CodeIndex Emitter::emit(Op op, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    const auto statement = static_cast<std::int32_t>(program_->statements.size() - 1);
    program_->code.push_back({.op = op, .a = a, .b = b, .c = c, .d = d, .statement = statement});
    program_->places.push_back(at_);
    return here() - 1;
}

Value Emitter::compute(TypeId type, Op op, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    const Value result = temporary(type);
    lastComputed_ = emit(op, result.index, b, c, d);
    lastComputedType_ = type;
    return result;
}

void Emitter::move(Register target, Value value) {
    // X = A + B is one instruction: the sum goes straight to X.
    Instruction& last = program_->code.back();
    if (value.origin == Value::Origin::Temporary && lastComputed_ == here() - 1 &&
        registerKindOf(lastComputedType_) == registerKindOf(value.type) && last.a == value.index) {
        last.a = target;
        lastComputed_ = 0;
        return;
    }
    if (isWide(value.type)) {
        emit(Op::Wide, target, value.index, 0,
             WideOperation::packed(Op::Move, kDoubleType, kNumberType, kDoubleType));
    } else {
        emit(value.type == kStringType ? Op::MoveString : Op::Move, target, value.index);
    }
}

void Emitter::discardFrom(CodeIndex index) {
    program_->code.resize(index);
    program_->places.resize(index);
    if (lastComputed_ >= index) lastComputed_ = 0;
}

void Emitter::patchHere(std::span<const CodeIndex> jumps) {
    for (const CodeIndex jump : jumps) patch(jump, here());
}

std::uint32_t Emitter::list(std::span<const Register> operands) {
    std::vector<Register>& lists = program_->operandLists;
    lists.insert(lists.end(), operands.begin(), operands.end());
    return static_cast<std::uint32_t>(lists.size() - operands.size());
}

Cells Emitter::allocate(Cells size) {
    const Cells first = program_->registerCount();
    program_->numbers.resize(first.numbers + size.numbers);
    program_->strings.resize(first.strings + size.strings);
    return first;
}

Value Emitter::constant(double number, TypeId type) {
    if (type == kNumberType)
        return {.index = addressConstant(std::bit_cast<std::uint32_t>(static_cast<float>(number)))};
    const auto [entry, isNew] = wideConstants_.try_emplace(std::bit_cast<std::uint64_t>(number));
    if (isNew) {
        entry->second = allocate(program_->types[type].size).numbers;
        putNumber(&program_->numbers[entry->second], type, number);
    }
    return {.type = type, .index = entry->second};
}

Register Emitter::addressConstant(std::uint32_t address) {
    const auto [entry, isNew] = numberConstants_.try_emplace(address);
    if (isNew) {
        entry->second = allocate({.numbers = 1}).numbers;
        program_->numbers.back() = std::bit_cast<float>(address);
    }
    return entry->second;
}

Value Emitter::constant(const std::string& text) {
    const auto [entry, isNew] = stringConstants_.try_emplace(text);
    if (isNew) {
        entry->second = allocate({.strings = 1}).strings;
        program_->strings.back() = text;
    }
    return {.type = kStringType, .index = entry->second};
}

Value Emitter::temporary(TypeId type) {
    Pool& pool = temporaries_[registerKindOf(type)];
    if (pool.used == pool.registers.size()) {
        pool.registers.push_back(allocate(program_->types[type].size).of(type));
    }
    return {.type = type, .index = pool.registers[pool.used++], .origin = Value::Origin::Temporary};
}

void Emitter::useFreshTemporaries() {
    temporaries_ = {};
}

Value Emitter::snapshot(Value value) {
    if (value.origin != Value::Origin::Variable) return value;
    const Value copy = temporary(value.type);
    move(copy.index, value);
    lastComputed_ = here() - 1;
    lastComputedType_ = value.type;
    return copy;
}

void Emitter::fault(const Fault& fault, Location at) {
    if (std::exchange(hasFault_, true)) return;
    if (faultCount_++ < limits::kDiagnostics) {
        diagnostics_->push_back(program_->diagnose(fault, at, lineOf(at)));
    }
    raise(fault, at);
}

CodeIndex Emitter::raise(const Fault& fault, Location at) {
    pointAt(at);
    program_->faults.push_back(fault);
    return emit(Op::Fail, 0, 0, 0, static_cast<std::uint32_t>(program_->faults.size() - 1));
}

void Emitter::warn(const std::string& message, std::string hint, Location at) {
    if (at.line == 0) return;  // in a debugger's query
    if (warningCount_++ >= limits::kDiagnostics) return;
    diagnostics_->push_back(program_->files[at.file].diagnose(
        Severity::Warning, at, message + program_->inLine(at, lineOf(at)), std::move(hint)));
}

}  // namespace nova
