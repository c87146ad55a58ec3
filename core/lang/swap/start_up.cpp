#include "lang/swap/start_up.h"

#include <algorithm>
#include <utility>

#include "lang/limits.h"
#include "lang/swap/reach.h"
#include "lang/syntax/reserved_words.h"
#include "lang/vm/source_terms.h"

namespace nova::swap {
namespace {

constexpr auto kWritingWords = words::listOf("INC", "DEC", "READ", "INPUT", "GET", "SWAP");
constexpr const char* kNeedsRestart =
    "This runs only as the program starts, so the change shows after a restart.";

class StartUp {
public:
    StartUp(const Comparison& comparison, Snapshot& snapshot, std::vector<Note>& notes)
        : comparison_(&comparison),
          program_(&comparison.after()),
          outline_(&comparison.newOutline()),
          snapshot_(&snapshot),
          notes_(&notes),
          changedValues_(comparison.changedConstants()) {
        findStartUpCode();
    }

    std::vector<Setting> catchUp() {
        for (StatementIndex i = 1; i < outline_->size(); ++i) {
            if (!isStartUp(i)) continue;
            const Statement& statement = (*outline_)[i];
            if (statement.startsWith("DEF")) {
                define(i);
            } else if (comparison_->isChanged(i) && !(isCertain(i) && makeUpFor(statement))) {
                notes_->push_back({statement.at, kNeedsRestart});
            }
        }
        for (const StatementIndex next : comparison_->afterCuts()) {
            if (isStartUp(next) || isStartUp(next - 1))
                notes_->push_back(
                    {(*outline_)[isStartUp(next) ? next : next - 1].at, kNeedsRestart});
        }
        noteEarlierUses();
        return std::move(settings_);
    }

private:
    void findStartUpCode() {
        std::vector<CodeIndex> ahead;
        for (const Snapshot::Frame& frame : snapshot_->frames) {
            ahead.push_back(indexOf(*program_, frame.position).value_or(Program::kEntry));
            activeRoutines_.push_back(routineAt(*program_, ahead.back()));
            for (const Snapshot::Control& control : frame.controls)
                ahead.push_back(indexOf(*program_, control.position).value_or(Program::kEntry));
        }
        const std::vector<std::uint8_t> isAhead = reachableFrom(*program_, std::move(ahead), false);
        isStartUp_ = reachableFrom(*program_, {Program::kEntry}, true);
        for (std::size_t i = 0; i < isAhead.size(); ++i) {
            if (isAhead[i] != 0) isStartUp_[i] = 0;
        }
    }

    [[nodiscard]] bool isStartUp(StatementIndex index) const {
        return isStartUp_[program_->statements[index].start] != 0;
    }

    /// False if an IF or a loop might have passed it by.
    [[nodiscard]] bool isCertain(StatementIndex index) const {
        const CodeIndex start = program_->statements[index].start;
        for (CodeIndex i = Program::kEntry; i < start; ++i) {
            const Instruction& jump = program_->code[i];
            const bool isGoto = jump.op == Op::Jump && program_->form == SourceForm::Numbered;
            if (isStartUp_[i] != 0 && mayJump(jump.op) && jump.op != Op::Gosub && !isGoto &&
                jump.c > start)
                return false;
        }
        return true;
    }

    [[nodiscard]] const Symbol* symbolIn(const Statement& statement, std::size_t index) const {
        return symbolAt(*program_, statement, index);
    }

    [[nodiscard]] bool mentions(const Statement& statement, const Symbol* symbol,
                                std::size_t from = 0) const {
        for (std::size_t i = from; i < statement.tokens.size(); ++i) {
            if (symbolIn(statement, i) == symbol) return true;
        }
        return false;
    }

    [[nodiscard]] bool passesByReference(const Statement& statement) const {
        for (std::size_t i = 0; i < statement.tokens.size(); ++i) {
            const Symbol* called = symbolIn(statement, i);
            if (called == nullptr || called->kind != Symbol::Kind::Routine) continue;
            for (const auto [type, isByReference] : program_->routines[called->index].parameters) {
                if (isByReference && isScalar(type)) return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool writes(const Statement& statement, const Symbol* variable) const {
        if (symbolIn(statement, 0) == variable) return true;  // by = or by += and its kin
        if (passesByReference(statement) && mentions(statement, variable)) return true;
        if (statement.startsWith("FOR")) return symbolIn(statement, 1) == variable;
        return words::contains(kWritingWords, statement.role) && mentions(statement, variable);
    }

    /// Whether the old program had no variable of the name that `statement` assigns.
    [[nodiscard]] bool assignsNewVariable(Statement statement) const {
        const Program& before = comparison_->before();
        if (statement.routine)
            statement.routine = namesakeIn(before, program_->routines[*statement.routine]);
        const Symbol* old = symbolAt(before, statement, 0);
        return old == nullptr || old->kind == Symbol::Kind::Constant;
    }

    bool makeUpFor(const Statement& statement) {
        return statement.startsWith("DIM") ? dimension(statement) : set(statement);
    }

    /// A fixed value can be given now to a variable that is new, or that nothing else changes.
    bool set(const Statement& statement) {
        const Symbol* variable = statement.assignment.empty() ? nullptr : symbolIn(statement, 0);
        if (variable == nullptr || variable->kind == Symbol::Kind::Reference) return false;
        for (std::size_t i = 1; i < statement.tokens.size(); ++i) {
            const Symbol* used = symbolIn(statement, i);
            if (used != nullptr && used->kind != Symbol::Kind::Constant &&
                used->kind != Symbol::Kind::Type)
                return false;
        }
        const bool isLocal =
            statement.routine &&
            program_->routines[*statement.routine].locals.contains(statement.tokens.front().text);
        if (isLocal && std::ranges::count(activeRoutines_, statement.routine) != 1) return false;
        if (!assignsNewVariable(statement)) {
            const auto isWriter = [&](const Statement& other) { return writes(other, variable); };
            if (variable->kind != Symbol::Kind::Variable || !isScalar(variable->type) ||
                std::ranges::count_if(*outline_, isWriter) > 1)
                return false;
            changedValues_.push_back(variable);
        }
        settings_.push_back(
            {statement.assignment, statement.routine, {statement.at, kNeedsRestart}});
        return true;
    }

    /// A numbered DIM whose bounds are plain numbers makes its arrays, or resizes them.
    bool dimension(const Statement& statement) {
        const Symbol* array = nullptr;
        std::vector<std::uint32_t> extents;
        double size = 1;
        for (std::size_t i = 1; i < statement.tokens.size(); ++i) {
            const Token& token = statement.tokens[i];
            if (array == nullptr && token.kind == Token::Kind::Name) {
                array = symbolIn(statement, i);
                if (array != nullptr && array->kind != Symbol::Kind::Array) array = nullptr;
            } else if (token.kind == Token::Kind::Number) {
                size *= token.number + 1;
                if (token.number > limits::kLastIndex || size > limits::kNumberCells) return false;
                extents.push_back(static_cast<std::uint32_t>(token.number) + 1);
            } else if (token.is(")") && array != nullptr) {
                reshape(variableOf(std::exchange(array, nullptr)), std::exchange(extents, {}));
                size = 1;
            } else if (!token.is("(") && !token.is(",")) {
                return false;
            }
        }
        return true;
    }

    Snapshot::Variable& variableOf(const Symbol* symbol) {
        const auto isIt = [symbol](const auto& entry) { return &entry.second == symbol; };
        const std::string& key = std::ranges::find_if(program_->globals, isIt)->first;
        std::vector<Snapshot::Variable>& variables = snapshot_->frames.front().variables;
        const auto found = std::ranges::find(variables, key, &Snapshot::Variable::name);
        if (found != variables.end()) return *found;
        variables.push_back({.name = key});
        return variables.back();
    }

    /// A DEF that is new comes into force. Those that were in force have been carried over.
    void define(StatementIndex index) {
        const CodeIndex start = program_->statements[index].start;
        if (comparison_->isChanged(index) && program_->code[start].op == Op::DefineFn)
            snapshot_->definitions.push_back(positionAfter(*program_, start + 1));
    }

    void noteEarlierUses() {
        for (const Symbol* symbol : changedValues_) {
            for (StatementIndex i = 1; i < outline_->size(); ++i) {
                const Statement& statement = (*outline_)[i];
                if (!isStartUp(i) || statement.startsWith("DEF") || !mentions(statement, symbol, 1))
                    continue;
                notes_->push_back(
                    {statement.at, symbol->name + " is also used as the program starts, and that "
                                                  "part of the change shows after a restart."});
                break;
            }
        }
    }

    const Comparison* comparison_;
    const Program* program_;
    const Outline* outline_;
    Snapshot* snapshot_;
    std::vector<Note>* notes_;
    std::vector<const Symbol*> changedValues_;
    std::vector<std::uint8_t> isStartUp_;  // of each instruction
    std::vector<std::optional<std::uint32_t>> activeRoutines_;
    std::vector<Setting> settings_;
};

}  // namespace

std::vector<Setting> catchUpWithStart(const Comparison& comparison, Snapshot& snapshot,
                                      std::vector<Note>& notes) {
    return StartUp(comparison, snapshot, notes).catchUp();
}

}  // namespace nova::swap
