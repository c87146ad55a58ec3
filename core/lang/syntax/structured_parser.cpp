#include "lang/syntax/structured_parser.h"

#include <algorithm>
#include <utility>

#include "lang/limits.h"
#include "lang/syntax/advice.h"
#include "lang/syntax/declaration_parser.h"
#include "lang/syntax/expression_parser.h"
#include "lang/syntax/program_size.h"
#include "lang/syntax/reserved_words.h"
#include "lang/syntax/scanning.h"
#include "lang/syntax/statement_parser.h"
#include "lang/syntax/structured_lexer.h"
#include "lang/text.h"

namespace nova {
namespace {

namespace tree = syntax::structured;
using Action = decltype(tree::Statement::action);

/// Where a line's code ends, before any blanks and comment.
std::size_t endOfCode(std::string_view line, std::optional<std::size_t> comment) {
    std::size_t end = line.size();
    if (comment) end = *comment - (line[*comment - 1] == '\'' ? 1 : std::string_view("REM").size());
    while (end > 0 && isBlank(line[end - 1])) --end;
    return end;
}

/// How many braces of a list of first values are open after these tokens.
int bracesOpenAfter(std::span<const Token> tokens, int open) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is("{") && (open > 0 || (i > 0 && tokens[i - 1].is("=")))) ++open;
        if (tokens[i].is("}") && open > 0) --open;
    }
    return open;
}

class StructuredParser {
public:
    StructuredParser(const SourceFile& file, std::uint32_t fileIndex, const Vocabulary& vocabulary,
                     const IncludeHandler& include, ParsedModule& module)
        : file_(&file),
          fileIndex_(fileIndex),
          tokens_(SourceForm::Structured, vocabulary),
          include_(&include),
          module_(&module) {}

    void parseFile() { parseBlockInto(module_->statements); }

private:
    // Lines

    /// Loads the next line, joined with those that a final "_" or an open brace continues onto.
    void readLine() {
        std::vector<Token> joined;
        Location at;
        std::string_view comment;
        int openBraces = 0;
        for (bool continues = true; continues && line_ < file_->lineCount();) {
            const std::string_view text = file_->line(++line_);
            at = {.file = fileIndex_, .line = line_};
            LexedLine lexed = lexStructured(text, at);
            if (auto annotation = annotationIn(text, lexed.comment, at)) {
                module_->annotations.push_back(std::move(*annotation));
                ++module_->size;
            }
            continues = !lexed.tokens.empty() && lexed.tokens.back().is("_");
            if (continues) lexed.tokens.pop_back();
            openBraces = bracesOpenAfter(lexed.tokens, openBraces);
            continues = continues || openBraces > 0;
            module_->size += sizeOf(lexed.tokens);
            if (module_->size > limits::kProgramTokens) {
                module_->faults.push_back({.fault = programTooLargeFault(), .at = at});
                module_->hasGivenUp = true;
                return;
            }
            if (joined.empty()) {
                joined = std::move(lexed.tokens);
            } else {
                std::ranges::move(lexed.tokens, std::back_inserter(joined));
            }
            at = at.movedBy(endOfCode(text, lexed.comment));
            comment = text.substr(lexed.comment.value_or(text.size()));
        }
        if (joined.size() > limits::kLineTokens) {
            const std::string hint = "Lines joined by _ or in { } hold " +
                                     std::to_string(limits::kLineTokens) +
                                     " words, numbers and symbols at most.";
            module_->faults.push_back({.fault = {Error::OutOfMemory, hint}, .at = joined[0].at});
            joined.clear();
        }
        tokens_.startLine(std::move(joined), at, comment);
    }

    /// Moves to the start of the next statement. False at the end of the file.
    bool findStatement() {
        // No more would be shown, and each further fault would only cost time and memory.
        if (module_->faults.size() >= limits::kDiagnostics) module_->hasGivenUp = true;
        while (!module_->hasGivenUp && (tokens_.atLineEnd() || tokens_.peek().is(":"))) {
            if (tokens_.accept(":")) continue;
            if (line_ == file_->lineCount()) return false;
            readLine();
        }
        return !module_->hasGivenUp;
    }

    /// Checks that the statement is over. After a fault, reports it and drops the rest of the line.
    void endStatement() {
        if (!std::exchange(isAtNextStatement_, false) && !tokens_.atStatementEnd()) {
            tokens_.failExpecting("the end of the statement");
        }
        if (std::optional<syntax::Faulty> failure = tokens_.takeFailure()) {
            module_->faults.push_back(std::move(*failure));
            while (!tokens_.atLineEnd()) tokens_.take();
        }
    }

    void report(std::string hint, Location at) {
        module_->faults.push_back({.fault = {Error::Syntax, std::move(hint)}, .at = at});
    }

    // Blocks

    /// The keyword of the kind of block that the next statement would end or divide, if any.
    [[nodiscard]] std::string_view blockEndedHere() const {
        const Token& token = tokens_.peek();
        if (token.is("ELSE") || token.is("ELSEIF") || atEndIf()) return "IF";
        if (token.is("CASE")) return "SELECT";
        if (token.is("NEXT")) return "FOR";
        if (token.is("LOOP")) return "DO";
        if (token.is("WEND")) return "WHILE";
        if (!token.is("END") || tokens_.atStatementEnd(1)) return {};
        return tokens_.peek(1).text;
    }

    [[nodiscard]] bool atEndIf() const {
        return tokens_.peek().kind == Token::Kind::Name && tokens_.peek().text == "ENDIF" &&
               tokens_.atStatementEnd(1) && !module_->ownsEndIf && !(atLabel() && depth_ == 0);
    }

    [[nodiscard]] bool atRoutine() const {
        return tokens_.peek().is("SUB") || tokens_.peek().is("FUNCTION");
    }

    /// Reads up to a statement that ends an open block. Routines do not nest, so one ends them all.
    void parseBlockInto(tree::Block& block) {
        while (findStatement()) {
            const std::string_view ended = blockEndedHere();
            if (words::contains(openBlocks_, ended) || (atRoutine() && !openBlocks_.empty()))
                return;
            if (ended.empty()) {
                parseStatement(block);
            } else {
                tokens_.fail({Error::Syntax, "There is no " + std::string(ended) + " open here."},
                             tokens_.peek().at);
            }
            endStatement();
        }
    }

    tree::Block parseBody(std::string_view opener) {
        tree::Block body;
        endStatement();
        openBlocks_.push_back(opener);
        parseBlockInto(body);
        openBlocks_.pop_back();
        return body;
    }

    /// Takes the words that end a block, or reports that they are missing. Returns their place.
    Location closeBlock(std::string_view opener, Location openedAt,
                        std::string_view closer = "END") {
        const Location at = tokens_.peek().at;
        const bool isEnd = closer == "END";
        const bool isEnded = blockEndedHere() == opener;
        if (isEnded && atEndIf()) {
            tokens_.take();
        } else if (isEnded && tokens_.accept(closer)) {
            if (isEnd) tokens_.take();
        } else if (isEnded && tokens_.accept("END")) {
            tokens_.take();
            report("A " + std::string(opener) + " ends with " + std::string(closer) + ".", at);
        } else {
            const std::string words = isEnd ? "END " + std::string(opener) : std::string(closer);
            if (!module_->hasGivenUp) reportUnclosed(opener, words, openedAt);
            isAtNextStatement_ = true;
        }
        return at;
    }

    void reportUnclosed(std::string_view opener, const std::string& closer, Location openedAt) {
        if (opener != "IF" || elseIfs_.empty() || elseIfs_.back().line < openedAt.line) {
            report("This " + std::string(opener) + " has no " + closer + ".", openedAt);
            return;
        }
        report(
            "Write ELSEIF as one word. ELSE IF opens another IF, which needs an END IF of its own.",
            elseIfs_.back());
        elseIfs_.pop_back();
    }

    // Statements

    void parseStatement(tree::Block& block) {
        const Location at = tokens_.peek().at;
        if (depth_ > limits::kBlockDepth) {
            tokens_.fail({Error::OutOfMemory,
                          "Blocks can be nested " + std::to_string(limits::kBlockDepth) + " deep."},
                         at);
            module_->hasGivenUp = true;  // nothing after this would pair up
            return;
        }
        ++depth_;
        if (tokens_.accept("DIM") || tokens_.accept("LOCAL")) {
            tokens_.accept("SHARED");  // QBasic needs it; here every global is shared
            parseList(block, parseDim);
        } else if (tokens_.accept("CONST")) {
            parseList(block, parseConst);
        } else if (tokens_.accept("INCLUDE")) {
            parseInclude(at);
        } else if (tokens_.accept("DECLARE") || tokens_.accept("SHARED")) {
            tokens_.skipToStatementEnd();  // routines and globals are found wherever they are
        } else {
            block.push_back({.at = at, .action = parseAction(at)});
        }
        --depth_;
    }

    void parseList(tree::Block& block, const auto& parseOne) {
        do {
            const Location at = tokens_.peek().at;
            block.push_back({.at = at, .action = parseOne(tokens_)});
        } while (tokens_.accept(","));
    }

    void parseInclude(Location at) {
        if (tokens_.peek().kind != Token::Kind::String) {
            tokens_.failExpecting("a file name in quotes");
        } else if (depth_ > 1) {
            tokens_.fail({Error::Syntax, "INCLUDE cannot be inside a block or a routine."}, at);
        } else {
            const Token& name = tokens_.take();
            (*include_)(name.spelling, name.at);
        }
    }

    Action parseAction(Location at) {
        if (tokens_.accept("IF")) return parseIf(at);
        if (tokens_.accept("SELECT")) return parseSelect(at);
        if (tokens_.accept("FOR")) return parseFor(at);
        if (tokens_.accept("DO")) return parseDo(at);
        if (tokens_.peek().is("WHILE")) return parseWhile(at);
        if (tokens_.accept("EXIT")) return parseExit();
        if (atContinue()) return parseContinue();
        if (tokens_.accept("SUB")) return parseRoutine("SUB", at);
        if (tokens_.accept("FUNCTION")) return parseRoutine("FUNCTION", at);
        if (tokens_.accept("TYPE")) return parseRecord(at);
        if (tokens_.accept("ENUM")) return parseEnum(at);
        if (tokens_.accept("RETURN")) {
            if (tokens_.atStatementEnd()) return tree::Return{};
            return tree::Return{parseExpression(tokens_)};
        }
        if (tokens_.accept("RESTORE")) {
            if (tokens_.atStatementEnd()) return tree::Restore{};
            return tree::Restore{tokens_.expectName("a label")};
        }
        if (atLabel()) return tree::Label{nameOf(tokens_.take())};
        if (tokens_.peek().is("GOTO") || tokens_.peek().is("GOSUB") ||
            tokens_.peek().kind == Token::Kind::Number) {
            tokens_.fail({Error::Syntax,
                          "Most lines here have no number, so this is the structured form, which "
                          "has no line numbers, GOTO or GOSUB."},
                         at);
        }
        const Token& first = tokens_.peek();
        const bool mayBeMisspelt = !tokens_.peek(1).is("=") && !tokens_.peek(1).is(".");
        syntax::SimpleStatement statement = parseSimpleStatement(tokens_);
        if (first.kind == Token::Kind::Name && mayBeMisspelt) explainFailure(first);
        return statement;
    }

    /// A statement that makes no sense may start with a word that is not this language's.
    void explainFailure(const Token& first) {
        if (!tokens_.atStatementEnd()) tokens_.failExpecting("the end of the statement");
        syntax::Faulty* failure = tokens_.failure();
        if (failure == nullptr || failure->fault.error != Error::Syntax) return;
        constexpr SourceForm kForm = SourceForm::Structured;
        std::string advice(adviceForForeignWord(first.text, kForm));
        if (advice.empty()) advice = adviceForMisspelling(first.text, kForm, tokens_.vocabulary());
        // It may still be the program's own SUB, so the first explanation stays.
        if (!advice.empty())
            failure->fault.hint += " " + first.spelling + " is not a statement here. " + advice;
    }

    /// A bare CONTINUE may be a call of the program's own SUB, which only the compiler knows.
    [[nodiscard]] bool atContinue() const {
        const Token& what = tokens_.peek(1);
        return tokens_.peek().kind == Token::Kind::Name && tokens_.peek().text == "CONTINUE" &&
               (what.is("FOR") || what.is("DO") || what.is("WHILE"));
    }

    tree::Continue parseContinue() {
        tokens_.take();
        return {nameOf(tokens_.take())};
    }

    /// "Name:" alone on its line, or before DATA. Elsewhere it is a call and a separator.
    [[nodiscard]] bool atLabel() const {
        return tokens_.position() == 0 && tokens_.peek().kind == Token::Kind::Name &&
               tokens_.peek(1).is(":") &&
               (tokens_.peek(2).kind == Token::Kind::End || tokens_.peek(2).is("DATA"));
    }

    tree::If::Branch parseCondition(Location at) {
        tree::If::Branch branch{.at = at, .condition = parseExpression(tokens_)};
        tokens_.expect("THEN");
        return branch;
    }

    tree::If parseIf(Location at) {
        const bool endsWithThen = tokens_.lastOnLine().is("THEN");
        tree::If result;
        result.branches.push_back(parseCondition(at));
        if (!tokens_.atLineEnd() || (tokens_.hasFailed() && !endsWithThen)) {
            result.branches.back().body = parseRestOfLine();
            if (tokens_.accept("ELSE")) result.otherwise = parseRestOfLine();
            return result;
        }
        result.branches.back().body = parseBody("IF");
        while (tokens_.peek().is("ELSEIF")) {
            result.branches.push_back(parseCondition(tokens_.take().at));
            result.branches.back().body = parseLaterBranch();
        }
        if (tokens_.peek().is("ELSE") && tokens_.peek(1).is("IF") &&
            tokens_.lastOnLine().is("THEN"))
            elseIfs_.push_back(tokens_.peek().at);
        if (tokens_.accept("ELSE")) result.otherwise = parseLaterBranch();
        closeBlock("IF", at);
        return result;
    }

    /// It may start on the line of its ELSEIF or ELSE.
    tree::Block parseLaterBranch() {
        isAtNextStatement_ = true;
        return parseBody("IF");
    }

    /// One side of a single-line IF.
    tree::Block parseRestOfLine() {
        tree::Block block;
        do {
            if (!tokens_.atStatementEnd()) parseStatement(block);
        } while (tokens_.accept(":"));
        return block;
    }

    tree::Select parseSelect(Location at) {
        tokens_.expect("CASE");
        tree::Select select{.subject = parseExpression(tokens_)};
        const tree::Block stray = parseBody("SELECT");
        if (!stray.empty()) report("Expected CASE.", stray.front().at);
        while (tokens_.accept("CASE")) {
            if (tokens_.accept("ELSE")) {
                select.otherwise = parseBody("SELECT");
                break;
            }
            tree::Select::Case& choice = select.cases.emplace_back();
            do {
                choice.tests.push_back(parseCaseTest());
            } while (tokens_.accept(","));
            choice.body = parseBody("SELECT");
        }
        closeBlock("SELECT", at);
        return select;
    }

    tree::Select::Test parseCaseTest() {
        const bool hasIs = tokens_.accept("IS");
        if (const syntax::Outcomes outcomes = parseComparison(tokens_); outcomes != 0) {
            return {.values = {.last = parseExpression(tokens_)}, .outcomes = outcomes};
        }
        if (hasIs) tokens_.failExpecting("a comparison");
        return {.values = parseRange(tokens_)};
    }

    tree::For parseFor(Location at) {
        tree::For loop{.header = parseForHeader(tokens_)};
        loop.body = parseBody("FOR");
        loop.nextAt = closeBlock("FOR", at, "NEXT");
        const syntax::Name& variable = loop.header.variable.name;
        if (isAtNextStatement_ || tokens_.peek().kind != Token::Kind::Name) return loop;
        if (tokens_.peek().text != variable.key) tokens_.failExpecting(variable.spelling);
        tokens_.take();
        if (tokens_.peek().is(",")) {  // NEXT j, i is NEXT j NEXT i
            tokens_.readAsKeyword("NEXT");
            isAtNextStatement_ = true;
        }
        return loop;
    }

    tree::Do parseDo(Location at) {
        tree::Do loop{.before = parseLoopTest(tokens_)};
        loop.body = parseBody("DO");
        loop.loopAt = closeBlock("DO", at, "LOOP");
        if (!isAtNextStatement_) loop.after = parseLoopTest(tokens_);
        return loop;
    }

    tree::Do parseWhile(Location at) {
        tree::Do loop{.keyword = "WHILE", .before = parseLoopTest(tokens_)};
        loop.body = parseBody("WHILE");
        loop.loopAt = closeBlock("WHILE", at, tokens_.peek().is("END") ? "END" : "WEND");
        return loop;
    }

    tree::Exit parseExit() {
        constexpr auto kBlocks = words::listOf("FOR", "DO", "WHILE", "SUB", "FUNCTION");
        if (!words::contains(kBlocks, tokens_.peek().text)) {
            tokens_.failExpecting("FOR, DO, WHILE, SUB or FUNCTION");
        }
        return {nameOf(tokens_.take())};
    }

    tree::Routine parseRoutine(std::string_view keyword, Location at) {
        tree::Routine routine = parseRoutineHeader(tokens_, keyword == "FUNCTION");
        if (keyword == "SUB" && routine.header.name.key == "ENDIF") module_->ownsEndIf = true;
        routine.body = parseBody(keyword);
        routine.endAt = closeBlock(keyword, at);
        return routine;
    }

    void parseLinesOf(std::string_view keyword, Location at, const auto& parseLine) {
        endStatement();
        while (findStatement() && !tokens_.peek().is("END") && !atRoutine()) {
            parseLine();
            endStatement();
        }
        closeBlock(keyword, at);
    }

    tree::Record parseRecord(Location at) {
        tree::Record record{.name = tokens_.expectName("the type's name")};
        parseLinesOf("TYPE", at, [&] { parseFields(tokens_, record); });
        return record;
    }

    tree::Enum parseEnum(Location at) {
        tree::Enum enumeration;
        if (!tokens_.atStatementEnd()) enumeration.name = tokens_.expectName("a name");
        parseLinesOf("ENUM", at, [&] { parseMembers(tokens_, enumeration); });
        return enumeration;
    }

    const SourceFile* file_;
    std::uint32_t fileIndex_;
    std::uint32_t line_ = 0;
    TokenStream tokens_;
    const IncludeHandler* include_;
    ParsedModule* module_;
    std::vector<std::string_view> openBlocks_;
    std::vector<Location> elseIfs_;  // each may have taken the END IF of a block round it
    std::uint32_t depth_ = 0;
    bool isAtNextStatement_ = false;  // although no colon or line end came before it
};

}  // namespace

void parseStructuredFile(const SourceFile& file, std::uint32_t fileIndex,
                         const Vocabulary& vocabulary, const IncludeHandler& include,
                         ParsedModule& module) {
    StructuredParser(file, fileIndex, vocabulary, include, module).parseFile();
}

}  // namespace nova
