#include "lang/compiler/structured_compiler.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "lang/compiler/call_graph.h"
#include "lang/compiler/costs.h"
#include "lang/compiler/declaration_compiler.h"
#include "lang/compiler/linking.h"
#include "lang/compiler/loop_counters.h"
#include "lang/compiler/lost_assignments.h"
#include "lang/compiler/statement_compiler.h"
#include "lang/syntax/reserved_words.h"

namespace nova {
namespace {

namespace tree = syntax::structured;

class StructuredCompiler {
public:
    explicit StructuredCompiler(Emitter& emitter)
        : emitter_(&emitter),
          names_(emitter),
          expressions_(emitter, names_),
          simple_(emitter, names_, expressions_),
          declarations_(emitter, names_, expressions_) {}

    /// Routines come last, so that they see every global wherever it is declared.
    void compile(const tree::Block& module) {
        const std::vector<const tree::Routine*> routines = declareModule(module);
        compileStatements(module);
        emitter_->beginStatement({.line = emitter_->program().files.front().lineCount()});
        emitter_->emit(Op::Halt);

        std::vector<Effects> effects;
        effects.reserve(routines.size());
        for (std::size_t i = 0; i < routines.size(); ++i) {
            effects.push_back(compileRoutine(*routines[i], emitter_->program().routines[i]));
        }
        counters_.protect(emitter_->program(), effects);
        spreadEffects(*emitter_, std::move(effects));
        linkRestores();
        linkCalls(emitter_->program());
    }

private:
    struct OpenLoop {
        std::string_view keyword;
        std::size_t firstStatement = 0;
        std::size_t firstCall = 0;
        std::vector<CodeIndex> exits;
        std::vector<CodeIndex> continues;
        std::set<std::string> counters;  // the globals that it counts with
    };

    std::vector<const tree::Routine*> declareModule(const tree::Block& module) {
        std::vector<const tree::Routine*> routines;
        for (const auto& [at, action] : module) {
            if (const auto* constant = std::get_if<tree::Const>(&action)) {
                declarations_.declare(*constant);
            } else if (const auto* enumeration = std::get_if<tree::Enum>(&action)) {
                declarations_.declare(*enumeration);
            } else if (const auto* record = std::get_if<tree::Record>(&action)) {
                declarations_.declare(*record);
            } else if (const auto* routine = std::get_if<tree::Routine>(&action)) {
                routines.push_back(routine);
            }
        }
        for (const tree::Routine* routine : routines) declarations_.declare(*routine);
        return routines;
    }

    [[nodiscard]] std::uint32_t indexOf(const Routine& routine) const {
        return static_cast<std::uint32_t>(&routine - emitter_->program().routines.data());
    }

    void emitLeave(const Routine& routine) {
        emitter_->emit(Op::Leave, 0, routine.result, 0, indexOf(routine));
    }

    Effects compileRoutine(const tree::Routine& source, Routine& routine) {
        emitter_->effects() = {};
        emitter_->useFreshTemporaries();
        outerLoops_.clear();
        names_.setRoutine(&routine);
        routine.firstRegister = emitter_->program().registerCount();
        routine.entry = emitter_->here();
        declarations_.declareParameters(source, routine);
        const std::uint32_t lastFreeTerm = emitter_->termsInProgram() + costs::kFreeTermsOfRoutine;
        compileBlock(source.body);
        routine.declaredCells += std::max(emitter_->termsInProgram(), lastFreeTerm) - lastFreeTerm;
        emitter_->beginStatement(source.endAt);
        emitLeave(routine);
        routine.registerCount = emitter_->program().registerCount() - routine.firstRegister;
        for (const tree::Declaration& parameter : source.parameters) {
            const Symbol* symbol = names_.findLocal(parameter.name.key);
            if (symbol != nullptr && symbol->kind == Symbol::Kind::Variable)
                warnOfLostAssignment(*emitter_, *symbol, outerLoops_);
        }
        emitter_->effects().uses.clear();
        names_.setRoutine(nullptr);
        return emitter_->effects();
    }

    void linkRestores() {
        for (const auto& [instruction, label] : restores_) {
            emitter_->beginDeclaration();
            if (const auto found = labels_.find(label.key); found != labels_.end()) {
                emitter_->patch(instruction, found->second);
            } else {
                emitter_->fault(
                    {Error::UndefinedStatement, "There is no label " + label.spelling + "."},
                    label.at);
            }
        }
    }

    void compileStatements(const tree::Block& block) {
        for (const tree::Statement& statement : block) {
            at_ = statement.at;
            emitter_->beginDeclaration();
            std::visit([this](const auto& action) { compileAction(action); }, statement.action);
        }
    }

    void compileBlock(const tree::Block& block) {
        names_.openBlock();
        compileStatements(block);
        names_.closeBlock();
    }

    void begin() { emitter_->beginStatement(at_); }

    void reject(std::string hint) { emitter_->fault({Error::Syntax, std::move(hint)}, at_); }

    void requireModuleLevel(const char* what) {
        if (names_.isInBlock())
            reject(std::string(what) + " cannot be inside a block or a routine.");
    }

    // Declarations. Those of the module itself are already made.

    void compileAction(const tree::Const& constant) {
        if (names_.isInBlock()) declarations_.declare(constant);
    }
    void compileAction(const tree::Enum& /*declared*/) { requireModuleLevel("An ENUM"); }
    void compileAction(const tree::Record& /*declared*/) { requireModuleLevel("A TYPE"); }
    void compileAction(const tree::Routine& /*declared*/) { requireModuleLevel("A routine"); }

    void compileAction(const tree::Label& label) {
        requireModuleLevel("A label");
        const syntax::Name& name = label.name;
        const std::string advice = "To call it, leave out the colon.";
        const auto forms = emitter_->program().vocabulary->find(name.key);
        if (isRoutine(name.key) || (!forms.empty() && words::isReserved(name.key))) {
            reject(name.spelling + " is a command or a routine, so it cannot be a label. " +
                   advice);
        } else if (!forms.empty() && !forms.front().command->isFunction()) {
            emitter_->warn(name.spelling + " is a label here, and not the command", advice,
                           name.at);
        }
        const auto firstItem = static_cast<std::uint32_t>(emitter_->program().data.size());
        if (!labels_.try_emplace(name.key, firstItem).second) {
            reject("There is already a label " + name.spelling + ".");
        }
    }

    [[nodiscard]] bool isRoutine(std::string_view key) const {
        const Symbol* symbol = names_.findGlobal(key);
        return symbol != nullptr && symbol->kind == Symbol::Kind::Routine;
    }

    /// A DIM inside a block or routine starts its variable afresh each time it is reached.
    void compileAction(const tree::Dim& dim) {
        const TypeId type = declarations_.typeOf(dim);
        // A variable whose block has ended leaves its registers, and its value, to its namesake.
        const bool mayBeStale =
            names_.isInBlock() || emitter_->program().globals.contains(dim.declaration.name.key);
        if (dim.value || mayBeStale) begin();
        // The first value is compiled before the name exists, so it cannot read a stale self.
        std::optional<Value> value;
        std::optional<Place> record;
        const bool hasList = dim.value && dim.value->kind == syntax::Expression::Kind::List;
        if (dim.value && !hasList) {
            if (isScalar(type)) value = expressions_.valueOfType(type, *dim.value);
            if (!isScalar(type)) record = expressions_.placeToCopy(type, *dim.value);
        }

        const Symbol& symbol = names_.declare(dim.declaration.name, {.type = type});
        const Place place{.type = type, .offset = symbol.address, .isLocal = true, .at = at_};
        if (value) {
            store(*emitter_, place, *value);
        } else if (record) {
            copy(*emitter_, place, *record);
        } else if (mayBeStale && isNumeric(type)) {
            store(*emitter_, place, emitter_->constant(0, type));
        } else if (mayBeStale) {
            emitter_->emit(Op::Erase, symbol.address.numbers, type, symbol.address.strings);
        }
        if (hasList) simple_.assignList(place, *dim.value);
    }

    // Statements

    void compileAction(const syntax::SimpleStatement& statement) {
        if (std::holds_alternative<syntax::Data>(statement)) requireModuleLevel("DATA");
        const auto* call = std::get_if<syntax::Invoke>(&statement);
        if (call != nullptr && call->name.key == "CONTINUE" && call->arguments.empty() &&
            !isRoutine(call->name.key)) {
            compileAction(tree::Continue{});
            return;
        }
        simple_.compile(statement, at_);
        if (!loops_.empty()) noteSteps(statement);
    }

    /// A loop counts with what it steps on, as by INC i, i += 1 or i = i + 1.
    void noteSteps(const syntax::SimpleStatement& statement) {
        if (const auto* adjust = std::get_if<syntax::Adjust>(&statement)) {
            for (const syntax::Expression& target : adjust->targets) noteCounter(target.name);
        } else if (const auto* assign = std::get_if<syntax::Assign>(&statement)) {
            const auto isTarget = [assign](const syntax::Expression& operand) {
                return operand.name.key == assign->target.name.key;
            };
            if (assign->op || std::ranges::any_of(assign->value.operands, isTarget))
                noteCounter(assign->target.name);
        }
    }

    /// Gives the global of that name, unless a local hides it.
    const Symbol* noteCounter(const syntax::Name& name) {
        const Symbol* global = names_.findGlobal(name.key);
        if (global == nullptr || names_.findLocal(name.key) != nullptr) return nullptr;
        loops_.back().counters.insert(name.key);
        return global;
    }

    void compileAction(const tree::Restore& restore) {
        begin();
        emitter_->effects().changesState = true;
        const CodeIndex instruction = emitter_->emit(Op::Restore);
        if (restore.label) restores_.emplace_back(instruction, *restore.label);
    }

    void compileAction(const tree::If& choice) {
        std::vector<CodeIndex> ends;
        for (const tree::If::Branch& branch : choice.branches) {
            emitter_->beginStatement(branch.at);
            const CodeIndex skip = expressions_.jumpIf(branch.condition, false);
            compileBlock(branch.body);
            if (&branch != &choice.branches.back() || !choice.otherwise.empty()) {
                ends.push_back(emitter_->emit(Op::Jump));
            }
            emitter_->patch(skip, emitter_->here());
        }
        compileBlock(choice.otherwise);
        emitter_->patchHere(ends);
    }

    /// All the tests are one statement, so no frame ends while the subject is in a temporary.
    void compileAction(const tree::Select& select) {
        begin();
        const Value subject = emitter_->snapshot(expressions_.value(select.subject));
        std::vector<std::vector<CodeIndex>> entries;
        for (const tree::Select::Case& choice : select.cases) {
            std::vector<CodeIndex>& jumps = entries.emplace_back();
            for (const auto& test : choice.tests) jumps.push_back(jumpIfPasses(subject, test));
        }
        std::vector<CodeIndex> ends;
        compileBlock(select.otherwise);
        for (std::size_t i = 0; i < select.cases.size(); ++i) {
            ends.push_back(emitter_->emit(Op::Jump));
            emitter_->patchHere(entries[i]);
            compileBlock(select.cases[i].body);
        }
        emitter_->emit(Op::Nothing);
        emitter_->patchHere(ends);
    }

    CodeIndex jumpIfPasses(Value subject, const tree::Select::Test& test) {
        const auto jumpIf = [&](syntax::Outcomes outcomes, const syntax::Expression& other) {
            const TypeId precision = expressions_.precisionOf(other, subject.type);
            return expressions_.jumpIfCompared(subject, outcomes,
                                               expressions_.value(other, precision), other.name.at);
        };
        if (!test.values.first) return jumpIf(test.outcomes, test.values.last);
        const CodeIndex below = jumpIf(syntax::kLess, *test.values.first);
        const CodeIndex within = jumpIf(syntax::kLess | syntax::kEqual, test.values.last);
        emitter_->patch(below, emitter_->here());
        return within;
    }

    /// A counter that the FOR itself declares is wide if its first value is.
    [[nodiscard]] TypeId counterTypeOf(const syntax::ForHeader& header) const {
        const Symbol* declared = names_.find(header.variable.name.key);
        if (declared == nullptr) return expressions_.precisionOf(header.first);
        return isNumeric(declared->type) ? declared->type : kNumberType;
    }

    Place declareCounter(const syntax::Expression& variable, TypeId type) {
        const syntax::Name& name = variable.name;
        if (names_.find(name.key) == nullptr)
            names_.declare(name, {.type = name.key.ends_with('$') ? kStringType : type});
        Place counter = expressions_.scalarPlace(variable);
        if (counter.type != type) expressions_.mismatch(type, counter.type, name.at);
        if (counter.reference) {
            emitter_->fault({Error::Syntax,
                             "A FOR cannot count with a BYREF parameter. Count with "
                             "another name, and then assign it."},
                            name.at);
        }
        const Symbol* global = noteCounter(name);
        if (global != nullptr && names_.routine() != nullptr)
            counters_.noteFor(*emitter_, *global, indexOf(*names_.routine()));
        return counter;
    }

    void compileAction(const tree::For& loop) {
        begin();
        const syntax::ForHeader& header = loop.header;
        warnIfBackward(*emitter_, header);
        const TypeId type = counterTypeOf(header);
        const TypeId limitType = isWide(type) ? kDoubleType : kNumberType;
        const Cells size = emitter_->program().types[limitType].size;
        const Register limit = emitter_->allocate(size * 2).numbers;
        const Value first = emitter_->snapshot(expressions_.valueOfType(type, header.first));
        emitter_->move(limit, expressions_.valueOfType(limitType, header.limit));
        emitter_->move(limit + size.numbers, header.step
                                                 ? expressions_.valueOfType(limitType, *header.step)
                                                 : emitter_->constant(1, limitType));

        names_.openBlock();
        openLoop("FOR");
        const Place counter = declareCounter(header.variable, type);
        store(*emitter_, counter, first);
        const Register variable = counter.offset.numbers;
        loops_.back().exits.push_back(emitter_->emit(isWide(type) ? Op::EnterWideFor : Op::EnterFor,
                                                     variable, limit, 0, type));
        const CodeIndex body = emitter_->here();
        compileStatements(loop.body);
        emitter_->patchHere(loops_.back().continues);
        emitter_->beginStatement(loop.nextAt);
        if (counter.isRegister()) load(*emitter_, counter);  // NEXT reads it
        emitter_->emit(isWide(type) ? Op::StepWideFor : Op::StepFor, variable, limit, body, type);
        closeLoop();
        names_.closeBlock();
    }

    void compileAction(const tree::Do& loop) {
        const CodeIndex start = emitter_->here();
        openLoop(loop.keyword);
        if (loop.before) {
            begin();
            loops_.back().exits.push_back(
                expressions_.jumpIf(loop.before->condition, !loop.before->repeatsIfTrue));
        }
        names_.openBlock();  // LOOP's test can see the body's variables
        compileStatements(loop.body);
        emitter_->patchHere(loops_.back().continues);
        emitter_->beginStatement(loop.loopAt);
        emitter_->patch(loop.after
                            ? expressions_.jumpIf(loop.after->condition, loop.after->repeatsIfTrue)
                            : emitter_->emit(Op::Jump),
                        start);
        closeLoop();
        names_.closeBlock();
    }

    void openLoop(std::string_view keyword) {
        loops_.push_back({.keyword = keyword,
                          .firstStatement = emitter_->program().statements.size(),
                          .firstCall = emitter_->effects().calls.size()});
    }

    void closeLoop() {
        const OpenLoop& loop = loops_.back();
        emitter_->patchHere(loop.exits);
        for (const std::string& key : loop.counters)
            counters_.noteLoop(key, std::span(emitter_->effects().calls).subspan(loop.firstCall));
        if (loops_.size() == 1)
            outerLoops_.push_back({loop.firstStatement, emitter_->program().statements.size() - 1});
        loops_.pop_back();
    }

    /// The innermost of that kind, or of any if `keyword` is empty.
    OpenLoop* findLoop(const std::string& keyword) {
        for (std::size_t i = loops_.size(); i-- > 0;) {
            if (keyword.empty() || loops_[i].keyword == keyword) return &loops_[i];
        }
        reject("There is no " + (keyword.empty() ? "loop" : keyword) + " open here.");
        return nullptr;
    }

    void compileAction(const tree::Continue& statement) {
        begin();
        if (OpenLoop* loop = findLoop(statement.what ? statement.what->key : ""))
            loop->continues.push_back(emitter_->emit(Op::Jump));
    }

    void compileAction(const tree::Exit& exit) {
        begin();
        const std::string& what = exit.what.key;
        const Routine* routine = names_.routine();
        if (routine != nullptr && what == (routine->isFunction ? "FUNCTION" : "SUB")) {
            emitLeave(*routine);
            return;
        }
        if (OpenLoop* loop = findLoop(what)) loop->exits.push_back(emitter_->emit(Op::Jump));
    }

    void compileAction(const tree::Return& statement) {
        begin();
        const Routine* routine = names_.routine();
        if (routine == nullptr) {
            reject("RETURN works only inside a SUB or a FUNCTION.");
        } else if (statement.value && !routine->isFunction) {
            reject("A SUB gives no value. Make " + routine->name + " a FUNCTION.");
        } else if (statement.value) {
            emitter_->move(routine->result,
                           expressions_.valueOfType(routine->resultType, *statement.value));
        }
        if (routine != nullptr) emitLeave(*routine);
    }

    Emitter* emitter_;
    Names names_;
    ExpressionCompiler expressions_;
    StatementCompiler simple_;
    DeclarationCompiler declarations_;
    Location at_;
    std::vector<OpenLoop> loops_;
    std::vector<StatementRange> outerLoops_;  // of this routine, once they are closed
    LoopCounters counters_;
    std::map<std::string, std::uint32_t> labels_;  // the DATA item after each
    std::vector<std::pair<CodeIndex, syntax::Name>> restores_;
};

}  // namespace

void compileStructured(Emitter& emitter, const tree::Block& module) {
    StructuredCompiler(emitter).compile(module);
}

}  // namespace nova
