#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lang/program.h"
#include "lang/wide_number.h"

namespace nova {

/// Where an expression's result is.
struct Value {
    enum class Origin : std::uint8_t { Constant, Variable, Temporary };

    TypeId type = kNumberType;
    Register index = 0;
    Origin origin = Origin::Constant;

    [[nodiscard]] bool isConstant() const { return origin == Origin::Constant; }
};

/// What a stretch of code may do besides computing a value.
struct Effects {
    struct RoutineCall {
        std::uint32_t routine;
        Location at;
    };

    /// A read or a write of one of the routine's own variables.
    struct Use {
        TypeId type;
        Cells address;
        std::size_t statement;
        bool isWrite;
        Location at;
    };

    bool changesState = false;
    std::optional<Location> waitsAt;
    std::vector<RoutineCall> calls;
    std::vector<Use> uses;
};

/// Appends code, registers and diagnostics to a program. It is the back end of both source forms.
class Emitter {
public:
    Emitter(Program& program, std::vector<Diagnostic>& diagnostics);

    [[nodiscard]] Program& program() const { return *program_; }
    [[nodiscard]] bool isStructured() const { return program_->form == SourceForm::Structured; }
    [[nodiscard]] Effects& effects() { return effects_; }

    /// The number of the line being compiled, in the numbered form.
    void setLineNumber(std::optional<std::uint32_t> number) { lineNumber_ = number; }
    /// What classic messages call the line of `at`.
    [[nodiscard]] std::optional<std::uint32_t> lineOf(Location at) const;

    /// Code belongs to the latest statement, which costs one unit of a frame's budget.
    void beginStatement(Location at);
    /// Starts on a declaration, which has no code and no cost.
    void beginDeclaration() { hasFault_ = false; }
    /// Notes that the statement has come to more terms (costs.h). A long one pays as it goes.
    void countTerms(std::uint32_t terms);
    [[nodiscard]] std::uint32_t termsInProgram() const { return termsInProgram_; }
    /// Adds statements' worth to the cost of running through here.
    void charge(std::size_t statements);
    /// The place that a run-time fault in the next instructions will report.
    void pointAt(Location at) { at_ = at; }

    CodeIndex emit(Op op, std::uint32_t a = 0, std::uint32_t b = 0, std::uint32_t c = 0,
                   std::uint32_t d = 0);
    /// Emits an instruction whose result goes to a new temporary.
    Value compute(TypeId type, Op op, std::uint32_t b = 0, std::uint32_t c = 0,
                  std::uint32_t d = 0);
    /// The target must be of the value's type.
    void move(Register target, Value value);
    /// Takes back the code from `index` on.
    void discardFrom(CodeIndex index);
    [[nodiscard]] CodeIndex here() const { return static_cast<CodeIndex>(program_->code.size()); }
    void patch(CodeIndex jump, CodeIndex target) { program_->code[jump].c = target; }
    void patchHere(std::span<const CodeIndex> jumps);
    /// Stores an operand list, and returns where it starts.
    std::uint32_t list(std::span<const Register> operands);

    /// Returns the first of the new registers.
    Cells allocate(Cells size);
    /// The number must fit the type.
    Value constant(double number, TypeId type = kNumberType);
    Value constant(const std::string& text);
    Register addressConstant(std::uint32_t address);
    [[nodiscard]] double numberOf(Value constant) const {
        return numberAt(&program_->numbers[constant.index], constant.type);
    }
    /// It lasts until the end of the statement.
    Value temporary(TypeId type);
    /// Code that runs in the middle of other statements must not share their temporaries.
    void useFreshTemporaries();
    /// A copy, if `value` is a variable that later code might change.
    Value snapshot(Value value);

    /// Reports a fault, and emits code that raises it. A statement reports only its first.
    void fault(const Fault& fault, Location at);
    /// Emits code that raises the fault, without reporting it.
    CodeIndex raise(const Fault& fault, Location at);
    void warn(const std::string& message, std::string hint, Location at);

private:
    struct Pool {
        std::vector<Register> registers;
        std::size_t used = 0;
    };

    Program* program_;
    std::vector<Diagnostic>* diagnostics_;
    std::optional<std::uint32_t> lineNumber_;
    Location at_;
    std::map<std::uint32_t, Register> numberConstants_;  // by their bits
    std::map<std::uint64_t, Register> wideConstants_;
    std::map<std::string, Register> stringConstants_;
    std::array<Pool, 3> temporaries_;  // plain, string and wide
    CodeIndex lastComputed_ = 0;
    TypeId lastComputedType_ = kNumberType;
    Effects effects_;
    std::uint32_t unpaidTerms_ = 0;
    std::uint32_t termsInProgram_ = 0;
    bool hasFault_ = false;
    std::size_t faultCount_ = 0;
    std::size_t warningCount_ = 0;
};

}  // namespace nova
