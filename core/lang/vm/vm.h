#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lang/limits.h"
#include "lang/program.h"
#include "lang/vm/array.h"
#include "lang/vm/call.h"
#include "lang/vm/peripherals.h"

namespace nova {

/// One entry of the control stack.
struct ControlEntry {
    enum class Kind : std::uint8_t { For, Do, Gosub, Fn, Routine };

    Kind kind = Kind::Gosub;
    CodeIndex resume = 0;     // a loop's top, or the instruction after a call
    std::uint32_t owner = 0;  // the register of a FOR's variable or an FN's parameter, or a routine
    float limit = 0;          // for an FN, the value to give back to its parameter
    float step = 0;
};

/// Runs a program a budget at a time. It is a plain value: a copy is an independent machine.
///
/// dispatch.cpp has the loops, and runner.h the usual case of each frequent instruction. The rest
/// is in execute.cpp, which leaves whole subjects to control.cpp, memory.cpp and input_output.cpp.
class Vm {
public:
    enum class State : std::uint8_t {
        Running,
        AwaitingLine,  // at an INPUT
        Ended,
        Erased,   // by NEW
        Stopped,  // by STOP, Escape or the numbered form's empty reply
        Failed,
    };

    /// The value of a query, or why it has none. A wide number is a double.
    using Answer = std::variant<float, double, std::string, Fault>;

    /// A slip that a command has let pass.
    struct Warning {
        CodeIndex at = 0;
        std::string_view hint;
    };

    /// What a parameter that is passed by reference stands for.
    struct Referent {
        TypeId type = kNumberType;
        Cells address;
    };

    Vm(std::shared_ptr<const Program> program, std::uint32_t seed);

    /// Starts a frame, in which `budget` statements may be spent.
    void grant(std::int32_t budget);
    /// Runs until the program stops or waits, or the budget is spent.
    void run(Peripherals& peripherals);
    /// The same, but it breaks off between two statements once that many have been spent. That
    /// changes nothing in how the frame turns out.
    void runFor(std::int32_t statements, Peripherals& peripherals);
    /// Runs up to the start of the next statement, which may be inside a routine that this one
    /// calls.
    void runStatement(Peripherals& peripherals);
    /// False once run() would do nothing more in this frame.
    [[nodiscard]] bool canRun() const {
        return state_ == State::Running && (budget_ > 0 || activeFunctions_ > 0);
    }
    /// Gives the waiting INPUT its line, in console text.
    void reply(std::string line, Peripherals& peripherals);
    /// Breaks in, as Escape does.
    void interrupt(Peripherals& peripherals);

    /// Goes on with a program that extends the present one (extension.h).
    void adopt(std::shared_ptr<const Program> extended);
    /// Changes to another program. It is not started, and all variables are forgotten.
    void load(std::shared_ptr<const Program> program);
    /// Starts at `entry`, keeping the variables and open loops.
    void startAt(CodeIndex entry);
    /// Works out a query of this program, leaving the program's place as it was.
    [[nodiscard]] Answer evaluate(const Query& query, Peripherals& peripherals);

    [[nodiscard]] State state() const { return state_; }
    /// What went wrong, while the state is Failed.
    [[nodiscard]] const std::optional<Diagnostic>& fault() const { return fault_; }
    [[nodiscard]] const std::shared_ptr<const Program>& program() const { return program_; }
    /// The statement that is running or is next.
    [[nodiscard]] const StatementInfo& statement() const { return statementOf(next_); }
    /// What the latest frame has cost, in statements.
    [[nodiscard]] std::int32_t spent() const { return granted_ - budget_ - forfeited_; }
    /// How hard the latest frame has been for the computer. It is spent(), with more for slow kinds
    /// of work, so that no unit takes much over 100 ns. No program can see it, so it may be
    /// retuned.
    [[nodiscard]] std::int32_t effort() const { return spent() + strain_; }
    /// The same for the latest evaluate().
    [[nodiscard]] std::int32_t queryEffort() const { return queryEffort_; }
    [[nodiscard]] const StatementInfo& statementOf(CodeIndex index) const {
        return program_->statements[static_cast<std::size_t>(program_->code[index].statement)];
    }
    [[nodiscard]] std::span<const ControlEntry> stack() const { return stack_; }
    [[nodiscard]] std::span<const float> numbers() const { return numbers_; }
    [[nodiscard]] std::span<const std::string> strings() const { return strings_; }
    [[nodiscard]] std::span<const Array> arrays() const { return arrays_; }
    /// The parameter must be one of the innermost routine's.
    [[nodiscard]] Referent referentOf(const Symbol& parameter) const;
    /// At most one for each place. They are no part of a save.
    [[nodiscard]] std::span<const Warning> warnings() const { return warnings_; }
    /// False for a program that load() brought in, until RUN starts it.
    [[nodiscard]] bool hasBeenRun() const { return hasBeenRun_; }
    [[nodiscard]] Printer& printer() { return environment_.printer; }

private:
    friend class SnapshotTaker;
    friend class SnapshotRestorer;

    /// Work that costs as much as one statement. It is measured in what the source says, never in
    /// registers or instructions, so that a better compiler does not move the end of a frame.
    static constexpr std::size_t kBytesPerStatement = limits::kBytesPerStatement;
    static constexpr std::size_t kCellsPerStatement = 16;

    /// A statement's worth of sized work, such as copying, is this many plain ones in effort.
    static constexpr std::int32_t kEffortOfCharge = 5;
    static constexpr std::int32_t kNoBreak = std::numeric_limits<std::int32_t>::min();

    struct FnDefinition {
        CodeIndex body = 0;  // 0 until its DEF has run
        Register parameter = 0;
    };

    /// The reply that an INPUT is working through.
    struct Reply {
        std::string line;
        std::size_t position = 0;
        bool hasItem = false;
        bool isFirst = true;
        bool isBlank = false;  // and so answers every variable that is left
    };

    /// The code that a function's last statements before its limit ran, in the outermost routine
    /// among them. The loop that keeps repeating is in there.
    struct Trail {
        std::size_t depth = 0;  // 0 until it begins
        CodeIndex first = 0;
        CodeIndex last = 0;
    };

    [[nodiscard]] std::span<const Register> listOf(const Instruction& instruction) const {
        return std::span(program_->operandLists).subspan(instruction.b, instruction.c);
    }

    [[nodiscard]] bool isOnlyReading() const { return query_ != nullptr && !query_->isEdit; }

    // dispatch.cpp
    class Runner;
    void runQuickly(Peripherals& peripherals);
    void runCarefully(Peripherals& peripherals, bool isSingleStep = false);
    bool mayStartStatement(Peripherals& peripherals);

    // overrun.cpp
    void followTrail();
    void failForOverrun(Peripherals& peripherals);

    // execute.cpp
    void execute(const Instruction& instruction, Peripherals& peripherals);
    MaybeFault executeGeneral(const Instruction& instruction, Peripherals& peripherals);
    void executeCommand(const Instruction& instruction, Peripherals& peripherals);
    void finishCommand(const Instruction& instruction, const Call& call, Peripherals& peripherals);
    void failIn(CodeIndex instruction, const Fault& fault, Peripherals& peripherals);
    void charge(std::size_t amount, std::size_t perStatement);
    void idle();
    void warn(std::string_view hint);

    // vm.cpp
    void clear();
    void stop(State state, const StatementInfo& at, Peripherals& peripherals);
    void fail(const Fault& fault, Peripherals& peripherals);
    void failAt(const Fault& fault, Location at, std::optional<std::uint32_t> line,
                Peripherals& peripherals);

    // control.cpp
    MaybeFault push(const ControlEntry& entry);
    MaybeFault gosub(CodeIndex target);
    MaybeFault returnFromGosub();
    MaybeFault jumpOn(const Instruction& instruction);
    MaybeFault openFor(const Instruction& instruction);
    MaybeFault next(const Instruction& instruction);
    MaybeFault runWideFor(const Instruction& instruction);
    MaybeFault loop(const Instruction& instruction);
    MaybeFault callFn(const Instruction& instruction);
    MaybeFault call(const Instruction& instruction);
    MaybeFault setAside(const Routine& routine);
    void borrowCounters(const Routine& routine);
    /// Ends the innermost Fn or Routine. With `result`, a register that holds it, the caller gets
    /// it.
    void leave(std::optional<Register> result);
    void unwindTo(std::size_t depth);
    /// For each routine on the stack, how far its registers have moved by being set aside.
    [[nodiscard]] std::vector<Cells> frameShifts() const;
    /// Keeps record parameters right after the registers from `from` on have moved up.
    void shiftReferences(Cells from, Cells distance);

    // open_calls.cpp
    /// Puts calls that a Runner has made, and has not returned from, on the stack.
    void recordCalls(std::span<const Instruction* const> calls);
    /// The same for a Runner that is at that instruction of the inlined code.
    void recordCallsOfInlined(std::span<const Instruction* const> calls, CodeIndex at);
    void recordSite(std::uint32_t site);
    void recordCall(CodeIndex call);

    // memory.cpp
    MaybeFault dimension(const Instruction& instruction);
    MaybeFault createArray(std::uint32_t index, std::vector<std::uint32_t> extents);
    MaybeFault accessElement(const Instruction& instruction);
    MaybeFault readIndexes(std::span<const Register> registers,
                           std::vector<std::uint32_t>& indexes) const;
    MaybeFault accessIndexed(const Instruction& instruction);
    void moveCells(const Instruction& instruction);
    MaybeFault convertArray(const Instruction& instruction);
    MaybeFault findElement(const Instruction& instruction);
    MaybeFault findBound(const Instruction& instruction);

    // input_output.cpp
    void write(std::string_view text, Peripherals& peripherals);
    MaybeFault print(const Instruction& instruction, Peripherals& peripherals);
    MaybeFault inputItem(const Instruction& instruction, Peripherals& peripherals);
    MaybeFault read(const Instruction& instruction, Peripherals& peripherals);
    /// False if no such item has been read.
    bool failInData(const Fault& fault, Call::DataPlace place, Peripherals& peripherals);
    MaybeFault deliver(const Instruction& instruction, const std::string& text, double number);
    void getKey(const Instruction& instruction, Peripherals& peripherals);
    void list(const Instruction& instruction, Peripherals& peripherals);

    std::shared_ptr<const Program> program_;
    State state_ = State::Running;
    CodeIndex next_ = Program::kEntry;
    std::optional<CodeIndex> continueAt_;
    std::optional<Diagnostic> fault_;
    std::vector<Warning> warnings_;
    bool hasBeenRun_ = true;

    /// The program's registers, then those set aside by routines that have called themselves.
    std::vector<float> numbers_;
    std::vector<std::string> strings_;
    std::vector<Array> arrays_;
    std::vector<FnDefinition> fns_;
    std::vector<ControlEntry> stack_;
    std::vector<std::uint32_t> activeCalls_;  // of each routine
    std::uint32_t activeFunctions_ = 0;
    std::uint32_t nextDataItem_ = 0;
    Reply reply_;
    Environment environment_;

    // These matter only during a frame or a query.
    std::int32_t granted_ = 0;
    std::int32_t budget_ = 0;
    std::int32_t forfeited_ = 0;       // by waiting
    std::int32_t strain_ = 0;          // effort beyond what was spent
    std::int32_t breakAt_ = kNoBreak;  // the budget at which runFor() breaks off
    std::int32_t reserve_ = 0;         // the part of the budget that a Runner must leave for later
    std::int32_t queryEffort_ = 0;
    Trail trail_;
    std::string scratch_;
    std::vector<std::uint32_t> scratchIndexes_;
    const Query* query_ = nullptr;
    MaybeFault queryFault_;
};

/// The answer's number, whether it is plain or wide.
[[nodiscard]] std::optional<double> numberIn(const Vm::Answer& answer);

}  // namespace nova
