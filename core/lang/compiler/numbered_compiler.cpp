#include "lang/compiler/numbered_compiler.h"

#include <algorithm>
#include <utility>

#include "lang/compiler/statement_compiler.h"

namespace nova {
namespace {

namespace tree = syntax::numbered;
using syntax::Expression;

class NumberedCompiler {
public:
    explicit NumberedCompiler(Emitter& emitter)
        : emitter_(&emitter),
          names_(emitter),
          expressions_(emitter, names_),
          simple_(emitter, names_, expressions_) {}

    void compile(std::span<const ParsedLine> lines) {
        for (const ParsedLine& line : lines) lookAhead(line);
        for (const ParsedLine& line : lines) compileLine(line);
        emitter_->beginStatement(lines.empty() ? Location{} : lines.back().at);
        emitter_->emit(Op::Halt);
        link();
        shortenElseChains();
    }

private:
    /// A jump, or a RESTORE, that names a line which may not be compiled yet.
    struct LineReference {
        CodeIndex instruction;
        tree::LineNumber target;
        std::optional<std::uint32_t> from;
    };

    struct OpenDo {
        std::optional<CodeIndex> exit;  // the jump of a DO WHILE or DO UNTIL
        Location at;
        std::optional<std::uint32_t> line;
    };

    /// Finds what bears on lines above this one too.
    void lookAhead(const ParsedLine& line) {
        for (const tree::Statement& statement : line.statements) {
            for (const Expression* target : targetsOf(statement)) names_.claim(*target);
            const auto* option = std::get_if<tree::OptionBase>(&statement.action);
            if (option != nullptr) emitter_->program().countsFromOne = option->isOne;
            const auto* simple = std::get_if<syntax::SimpleStatement>(&statement.action);
            const auto* faulty = std::get_if<syntax::Faulty>(simple);
            if (faulty != nullptr && faulty->fault.error == Error::Syntax) isWhollyParsed_ = false;
        }
    }

    void compileLine(const ParsedLine& line) {
        Program& program = emitter_->program();
        emitter_->setLineNumber(line.number);
        if (line.number) {
            program.lines[*line.number] = {
                .start = emitter_->here(),
                .firstDataItem = static_cast<std::uint32_t>(program.data.size()),
                .listed = line.listed};
            if (line.annotation) program.annotations.push_back(*line.annotation);
        }
        for (const BuriedKeyword& buried : line.suspectNames) {
            emitter_->warn("A keyword inside a name", buried.explanation, buried.at);
        }
        // A faulty statement may be what sets a name, and a name that is cut up has its warning.
        names_.warnOfUnclaimed(isWhollyParsed_ && line.suspectNames.empty());
        bool followsThen = false;
        for (const tree::Statement& statement : line.statements) {
            at_ = statement.at;
            isLastOnLine_ = &statement == &line.statements.back();
            const auto* simple = std::get_if<syntax::SimpleStatement>(&statement.action);
            const bool isData = std::get_if<syntax::Data>(simple) != nullptr;
            // READ never sees DATA that is typed at the prompt or comes straight after THEN.
            if (!isData || (line.number && !followsThen)) {
                std::visit([this](const auto& action) { compileAction(action); }, statement.action);
            }
            followsThen = std::holds_alternative<tree::If>(statement.action);
        }
        compileAction(tree::Colon{});
        emitter_->patchHere(std::exchange(falseJumps_, {}));
    }

    void begin() { emitter_->beginStatement(at_); }

    void refer(CodeIndex instruction, tree::LineNumber target) {
        references_.push_back(
            {.instruction = instruction, .target = target, .from = emitter_->lineOf(at_)});
    }

    /// A jump to a line that is missing goes to code that says so.
    void link() {
        Program& program = emitter_->program();
        for (const auto& [instruction, target, from] : references_) {
            const auto found = program.lines.find(target.value);
            const bool isRestore = program.code[instruction].op == Op::Restore;
            if (found != program.lines.end()) {
                emitter_->patch(instruction,
                                isRestore ? found->second.firstDataItem : found->second.start);
                continue;
            }
            const std::string hint = "There is no line " + std::to_string(target.value) + ".";
            emitter_->setLineNumber(from);
            emitter_->warn("A missing line is named", hint, target.at);
            emitter_->beginStatement(target.at);
            emitter_->patch(instruction,
                            emitter_->raise({Error::UndefinedStatement, hint}, target.at));
            if (isRestore) program.code[instruction].op = Op::Jump;
        }
        for (const auto& [exit, at, line] : openDos_) {
            if (!exit) continue;
            emitter_->setLineNumber(line);
            emitter_->beginStatement(at);
            emitter_->patch(*exit, emitter_->here());
            emitter_->fault({Error::Syntax, "No LOOP follows this DO."}, at);
        }
    }

    /// An ELSE is no statement and costs nothing, so a run of them must take no longer than one.
    void shortenElseChains() {
        std::vector<Instruction>& code = emitter_->program().code;
        for (std::size_t i = elses_.size(); i-- > 0;) {
            const CodeIndex target = code[elses_[i]].c;
            if (std::ranges::binary_search(elses_, target))
                emitter_->patch(elses_[i], code[target].c);
        }
    }

    Register numberVariable(const Expression& variable) {
        const Symbol& symbol = names_.variable(variable.name);
        if (symbol.type == kNumberType) return symbol.address.numbers;
        return expressions_.mismatch(kNumberType, symbol.type, variable.name.at).index;
    }

    void compileAction(const syntax::SimpleStatement& statement) {
        simple_.compile(statement, at_);
    }

    void compileAction(const tree::Goto& jump) {
        begin();
        refer(emitter_->emit(jump.isGosub ? Op::Gosub : Op::Jump), jump.line);
    }

    void compileAction(const tree::On& on) {
        begin();
        const Value choice = expressions_.number(on.choice);
        emitter_->pointAt(on.choice.name.at);
        emitter_->emit(Op::On, choice.index, 0, static_cast<std::uint32_t>(on.lines.size()),
                       on.isGosub ? 1 : 0);
        for (const tree::LineNumber line : on.lines) refer(emitter_->emit(Op::Jump), line);
    }

    void compileAction(const tree::If& test) {
        begin();
        const CodeIndex jump = expressions_.jumpIf(test.condition, test.line.has_value());
        if (!test.line) {
            falseJumps_.push_back(jump);
            return;
        }
        refer(jump, *test.line);
        if (!isLastOnLine_) falseJumps_.push_back(emitter_->emit(Op::Jump));
    }

    /// Running into an ELSE skips to the next colon. The latest IF without one jumps past that.
    void compileAction(tree::Else /*marker*/) {
        elses_.push_back(emitter_->emit(Op::Jump));
        elseSkips_.push_back(elses_.back());
        if (falseJumps_.empty()) return;
        emitter_->patch(falseJumps_.back(), emitter_->here());
        falseJumps_.pop_back();
    }

    void compileAction(tree::Colon /*marker*/) {
        emitter_->patchHere(std::exchange(elseSkips_, {}));
    }

    void compileAction(const syntax::ForHeader& header) {
        begin();
        warnIfBackward(*emitter_, header);
        const Register variable = numberVariable(header.variable);
        emitter_->move(variable, expressions_.number(header.first));
        const Value limit = expressions_.number(header.limit);
        const Value step =
            header.step ? expressions_.number(*header.step) : emitter_->constant(1.0F);
        emitter_->emit(Op::OpenFor, variable, limit.index, 0, step.index);
    }

    void compileAction(const tree::Next& next) {
        begin();
        if (next.variables.empty()) emitter_->emit(Op::Next, 0, 1);
        for (std::size_t i = 0; i < next.variables.size(); ++i) {
            if (i > 0) begin();  // NEXT J,I is two statements
            emitter_->emit(Op::Next, numberVariable(next.variables[i]));
        }
    }

    void compileAction(const tree::Do& loop) {
        begin();
        const CodeIndex start = emitter_->here();
        OpenDo& open = openDos_.emplace_back(OpenDo{.at = at_, .line = emitter_->lineOf(at_)});
        if (loop.test)
            open.exit = expressions_.jumpIf(loop.test->condition, !loop.test->repeatsIfTrue);
        emitter_->emit(Op::OpenDo, 0, 0, start);
    }

    void compileAction(const tree::Loop& loop) {
        begin();
        const Value condition =
            loop.test ? expressions_.number(loop.test->condition) : emitter_->constant(1.0F);
        emitter_->pointAt(at_);
        emitter_->emit(Op::Loop, condition.index, !loop.test || loop.test->repeatsIfTrue ? 1 : 0);
        if (openDos_.empty()) return;
        if (const auto exit = openDos_.back().exit) emitter_->patch(*exit, emitter_->here());
        openDos_.pop_back();
    }

    void compileAction(const tree::Dim& dim) {
        begin();
        for (const Expression& array : dim.arrays) {
            const Place shape = expressions_.place(array);
            if (!shape.array) continue;  // DIM A only mentions a variable
            std::vector<Register> bounds;
            bounds.reserve(shape.indexes.size());
            for (const Place::Index& index : shape.indexes) bounds.push_back(index.value);
            emitter_->pointAt(shape.at);
            emitter_->emit(Op::Dimension, 0, emitter_->list(bounds),
                           static_cast<std::uint32_t>(bounds.size()), *shape.array);
        }
        emitter_->emit(Op::Nothing);
    }

    void compileAction(const tree::DefFn& definition) {
        begin();
        if (!emitter_->lineOf(at_)) {
            emitter_->fault({Error::IllegalDirect, "DEF works only in a program."}, at_);
        }
        const Symbol& function = names_.fn(definition.name);
        if (function.type != kNumberType) {
            expressions_.mismatch(kNumberType, function.type, definition.name.at);
        }
        const CodeIndex skip = emitter_->emit(Op::DefineFn, numberVariable(definition.parameter), 0,
                                              0, function.index);

        begin();  // each call costs a statement
        emitter_->useFreshTemporaries();
        if (const auto* faulty = std::get_if<syntax::Faulty>(&definition.body)) {
            emitter_->fault(faulty->fault, faulty->at);
        } else if (const auto* body = std::get_if<Expression>(&definition.body)) {
            emitter_->emit(Op::ReturnFn, 0, expressions_.number(*body).index);
        }
        emitter_->useFreshTemporaries();
        emitter_->patch(skip, emitter_->here());
    }

    void compileAction(const tree::Restore& restore) {
        const CodeIndex instruction = single(Op::Restore);
        if (restore.line) refer(instruction, *restore.line);
    }

    void compileAction(const tree::Run& run) {
        begin();
        emitter_->emit(Op::Clear, 1);
        const CodeIndex jump = emitter_->emit(Op::Jump, 0, 0, Program::kEntry);
        if (run.line) refer(jump, *run.line);
    }

    void compileAction(tree::List list) {
        begin();
        emitter_->emit(Op::List, list.first, list.last);
    }

    void compileAction(tree::Return /*statement*/) { single(Op::Return); }
    void compileAction(tree::OptionBase /*statement*/) { single(Op::Nothing); }
    void compileAction(tree::Clear /*statement*/) { single(Op::Clear); }
    void compileAction(tree::New /*statement*/) { single(Op::New); }
    void compileAction(tree::Cont /*statement*/) { single(Op::Continue); }

    CodeIndex single(Op op) {
        begin();
        return emitter_->emit(op);
    }

    Emitter* emitter_;
    Names names_;
    ExpressionCompiler expressions_;
    StatementCompiler simple_;
    Location at_;
    bool isLastOnLine_ = false;
    bool isWhollyParsed_ = true;
    std::vector<LineReference> references_;
    std::vector<OpenDo> openDos_;
    std::vector<CodeIndex> falseJumps_;  // of this line's IFs that have no ELSE yet
    std::vector<CodeIndex> elseSkips_;   // those of elses_ that have not reached their colon
    std::vector<CodeIndex> elses_;
};

}  // namespace

void compileNumbered(Emitter& emitter, std::span<const ParsedLine> lines) {
    NumberedCompiler(emitter).compile(lines);
}

}  // namespace nova
