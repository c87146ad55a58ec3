#include "lang/compiler/names.h"

#include <utility>

#include "lang/limits.h"
#include "lang/syntax/advice.h"

namespace nova {
namespace {

std::string numberedKey(std::string_view name, Symbol::Kind kind) {
    const bool isString = name.ends_with('$');
    if (isString) name.remove_suffix(1);
    std::string key = (kind == Symbol::Kind::Fn ? "FN " : "") + std::string(name.substr(0, 2));
    if (isString) key += '$';
    if (kind == Symbol::Kind::Array) key += '(';
    return key;
}

}  // namespace

const Symbol& Names::variable(const syntax::Name& name) {
    return implicit(name, Symbol::Kind::Variable);
}

const Symbol& Names::array(const syntax::Name& name) {
    return implicit(name, Symbol::Kind::Array);
}

const Symbol& Names::fn(const syntax::Name& name) {
    return implicit(name, Symbol::Kind::Fn);
}

void Names::claim(const syntax::Expression& target) {
    using enum Symbol::Kind;
    emitter_->program().claimedNames.insert(target.name.key + (target.hasBrackets ? "(" : ""));
    claimedKeys_.insert(numberedKey(target.name.key, target.hasBrackets ? Array : Variable));
}

void Names::warnOfUnset(const syntax::Name& name) {
    std::string advice(adviceForForeignWord(name.key, SourceForm::Numbered));
    if (advice.empty())
        advice =
            adviceForMisspelling(name.key, SourceForm::Numbered, *emitter_->program().vocabulary);
    if (advice.empty()) advice = "Check its spelling, or put it in quotes if it is text.";
    const char* const value = name.key.ends_with('$') ? "empty" : "0";
    emitter_->warn(name.key + " is read but never set",
                   std::string("It is always ") + value + ". " + advice, name.at);
}

const Symbol& Names::implicit(const syntax::Name& name, Symbol::Kind kind) {
    Program& program = emitter_->program();
    const auto [entry, isNew] = program.globals.try_emplace(numberedKey(name.key, kind));
    Symbol& symbol = entry->second;
    if (!isNew) {
        if (symbol.name != name.key && warnedSpellings_.insert(entry->first + name.key).second) {
            emitter_->warn(name.key + " is the same name as " + symbol.name,
                           "Only the first two characters of a name count.", name.at);
        }
        return symbol;
    }
    if (warnsOfUnclaimed_ && kind != Symbol::Kind::Fn && !claimedKeys_.contains(entry->first))
        warnOfUnset(name);
    symbol = {.kind = kind, .name = name.key, .type = typeOfName(name.key), .at = name.at};
    if (kind == Symbol::Kind::Variable) {
        symbol.address = emitter_->allocate(program.types[symbol.type].size);
    } else if (kind == Symbol::Kind::Array) {
        symbol.index = static_cast<std::uint32_t>(program.arrays.size());
        program.arrays.push_back(symbol);
    } else {
        symbol.index = program.fnCount++;
    }
    return symbol;
}

void Names::closeBlock() {
    outOfScope_.insert(blocks_.back().begin(), blocks_.back().end());
    blocks_.pop_back();
}

const Symbol* Names::ifInScope(const Symbol& symbol) const {
    return outOfScope_.contains(&symbol) ? nullptr : &symbol;
}

const Symbol* Names::findLocal(std::string_view key) const {
    if (routine_ == nullptr) return nullptr;
    const auto found = routine_->locals.find(key);
    return found == routine_->locals.end() ? nullptr : ifInScope(found->second);
}

const Symbol* Names::findGlobal(std::string_view key) const {
    auto known = foundGlobals_.find(key);
    if (known == foundGlobals_.end()) {
        const Scope& globals = emitter_->program().globals;
        const auto found = globals.find(key);
        if (found == globals.end()) return nullptr;
        known = foundGlobals_.emplace(found->first, &found->second).first;
    }
    return ifInScope(*known->second);
}

const Symbol* Names::find(std::string_view key) const {
    const Symbol* local = findLocal(key);
    return local != nullptr ? local : findGlobal(key);
}

/// Frees the name of a variable whose block has ended. It keeps its place in the scope, for saves.
void Names::retire(Scope& scope, const std::string& key) {
    foundGlobals_.erase(key);
    Scope::node_type node = scope.extract(key);
    node.key() += "'" + std::to_string(++retirements_[key]);
    scope.insert(std::move(node));
}

const Symbol& Names::declare(const syntax::Name& name, Symbol symbol) {
    Program& program = emitter_->program();
    Scope& scope = routine_ != nullptr ? routine_->locals : program.globals;
    if (const auto old = scope.find(name.key);
        old != scope.end() && outOfScope_.contains(&old->second) &&
        old->second.type != symbol.type && old->second.kind == Symbol::Kind::Variable &&
        symbol.kind == Symbol::Kind::Variable) {
        retire(scope, name.key);
    }
    const auto [entry, isNew] = scope.try_emplace(name.key);
    Symbol& declared = entry->second;
    if (isNew) {
        symbol.name = name.spelling;
        symbol.at = name.at;
        if (symbol.kind == Symbol::Kind::Variable) {
            symbol.address = allocateVariable(symbol.type, name.at);
        }
        declared = std::move(symbol);
    } else if (symbol.kind != Symbol::Kind::Variable || declared.kind != symbol.kind ||
               declared.type != symbol.type || outOfScope_.erase(&declared) == 0) {
        emitter_->fault({Error::DoubleDimension, declared.name + " is already declared, in line " +
                                                     std::to_string(declared.at.line) + " of " +
                                                     program.files[declared.at.file].name() + "."},
                        name.at);
        return declared;
    }
    if (isInBlock()) blocks_.back().push_back(&declared);
    return declared;
}

Cells Names::allocateVariable(TypeId type, Location at) {
    const Cells size = emitter_->program().types[type].valueCount();
    const Cells total = declared_ + size;
    if (total.numbers > limits::kNumberCells || total.strings > limits::kStringCells) {
        emitter_->fault(outOfCellsFault(), at);
        return {};
    }
    declared_ = total;
    if (routine_ != nullptr) routine_->declaredCells += size.numbers + size.strings;
    return emitter_->allocate(emitter_->program().types[type].size);
}

void Names::reportUnknown(const syntax::Name& name) {
    const std::string hint = name.spelling + " is not declared.";
    if (!emitter_->program().vocabulary->find(name.key).empty()) {
        emitter_->fault({Error::Syntax, name.key + " is built in, and is not a variable."},
                        name.at);
        return;
    }
    std::string advice = " Use DIM, CONST, SUB or FUNCTION first.";
    // Every unknown name searches every known one, so a ruined file stops getting suggestions.
    if (emitter_->program().faults.size() < limits::kDiagnostics) {
        const std::string spelling =
            adviceForMisspelling(name.key, SourceForm::Structured, *emitter_->program().vocabulary);
        if (!spelling.empty()) advice += " " + spelling;
        Scope* const globals = &emitter_->program().globals;
        for (const Scope* scope : {globals, routine_ != nullptr ? &routine_->locals : globals}) {
            for (const auto& [key, symbol] : *scope) {
                if (key == name.key) {
                    advice = " The one of line " + std::to_string(symbol.at.line) +
                             " ended with its block.";
                    break;
                }
                if (key.size() > 2 && isNearMiss(key, name.key)) {
                    advice = " Did you mean " + symbol.name + "?";
                }
            }
        }
    }
    const std::string_view instead = adviceForForeignWord(name.key, SourceForm::Structured);
    if (!instead.empty()) advice = " " + std::string(instead);
    emitter_->fault({Error::Syntax, hint + advice}, name.at);
}

}  // namespace nova
