#include "debug/retune.h"

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>

#include "lang/extension.h"
#include "lang/swap/outline.h"

namespace nova::debug {
namespace {

constexpr const char* kCommand = "INSTRUMENT";

struct Definition {
    std::string statement;  // with numbers in place of constants
    Location at;
};

std::optional<std::string> inNumbers(const Program& program, const swap::Statement& statement) {
    std::string text = std::string(kCommand) + " ";
    for (std::size_t i = 1; i < statement.tokens.size(); ++i) {
        const Token& token = statement.tokens[i];
        const Symbol* symbol = swap::symbolAt(program, statement, i);
        if (token.kind == Token::Kind::Symbol) {
            text += token.text;
        } else if (token.kind == Token::Kind::Number) {
            text += "(" + std::to_string(token.number) + ")";
        } else if (symbol != nullptr && symbol->kind == Symbol::Kind::Constant) {
            text += "(" + std::to_string(symbol->exactValue) + ")";
        } else {
            return std::nullopt;
        }
    }
    return text;
}

std::vector<Definition> fixedDefinitionsOf(const Program& program) {
    std::vector<Definition> definitions;
    if (!program.uses(kCommand)) return definitions;
    for (const swap::Statement& statement : swap::outlineOf(program)) {
        if (statement.tokens.empty() || statement.tokens.front().text != kCommand) continue;
        if (auto text = inNumbers(program, statement))
            definitions.push_back({std::move(*text), statement.at});
    }
    return definitions;
}

}  // namespace

void retuneInstruments(Console& console, const Program& before, std::vector<swap::Note>& notes) {
    std::multiset<std::string> known;
    for (Definition& old : fixedDefinitionsOf(before)) known.insert(std::move(old.statement));
    std::vector<Definition> changed;
    for (Definition& definition : fixedDefinitionsOf(*console.vm().program())) {
        if (known.extract(definition.statement).empty()) changed.push_back(std::move(definition));
    }
    if (changed.empty()) return;

    const auto extended = std::make_shared<Program>(*console.vm().program());
    std::vector<Query> queries;
    queries.reserve(changed.size());
    for (const Definition& definition : changed)
        queries.push_back(appendEdit(*extended, definition.statement));
    console.adopt(extended);
    for (std::size_t i = 0; i < changed.size(); ++i) {
        if (std::holds_alternative<Fault>(console.evaluate(queries[i]))) continue;
        std::erase_if(notes, [at = changed[i].at](const swap::Note& note) {
            return note.at.file == at.file && note.at.line == at.line &&
                   note.at.offset == at.offset;
        });
    }
}

}  // namespace nova::debug
