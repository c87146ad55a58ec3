#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "lang/compiler/emitter.h"
#include "lang/syntax/tree.h"

namespace nova {

constexpr TypeId typeOfName(std::string_view name) {
    return name.ends_with('$') ? kStringType : kNumberType;
}

/// Finds and makes the symbols that names stand for.
class Names {
public:
    explicit Names(Emitter& emitter) : emitter_(&emitter) {}

    // The numbered form: a name exists from its first use, and only two characters count.

    const Symbol& variable(const syntax::Name& name);
    const Symbol& array(const syntax::Name& name);
    const Symbol& fn(const syntax::Name& name);
    /// Records that the program sets this variable or array, which is then no function.
    void claim(const syntax::Expression& target);
    /// From now on, whether a name that is new and has not been claimed earns a warning.
    void warnOfUnclaimed(bool isWanted) { warnsOfUnclaimed_ = isWanted; }

    // The structured form: a name is declared, and can be seen until the end of its block.

    /// The routine being compiled, if any.
    [[nodiscard]] Routine* routine() const { return routine_; }
    void setRoutine(Routine* routine) {
        routine_ = routine;
        retirements_.clear();
    }
    void openBlock() { blocks_.emplace_back(); }
    void closeBlock();
    [[nodiscard]] bool isInBlock() const { return !blocks_.empty(); }

    [[nodiscard]] const Symbol* findLocal(std::string_view key) const;
    [[nodiscard]] const Symbol* findGlobal(std::string_view key) const;
    [[nodiscard]] const Symbol* find(std::string_view key) const;
    /// Gives a Variable its registers. A variable whose block has ended may be declared again,
    /// and with the same type it is then the same variable.
    const Symbol& declare(const syntax::Name& name, Symbol symbol);
    void reportUnknown(const syntax::Name& name);

private:
    const Symbol& implicit(const syntax::Name& name, Symbol::Kind kind);
    [[nodiscard]] const Symbol* ifInScope(const Symbol& symbol) const;
    void warnOfUnset(const syntax::Name& name);
    void retire(Scope& scope, const std::string& key);
    Cells allocateVariable(TypeId type, Location at);

    Emitter* emitter_;
    std::set<std::string> warnedSpellings_;
    std::set<std::string> claimedKeys_;
    bool warnsOfUnclaimed_ = false;
    std::map<std::string, std::uint32_t> retirements_;  // of each name in this scope
    Routine* routine_ = nullptr;
    std::vector<std::vector<const Symbol*>> blocks_;
    std::unordered_set<const Symbol*> outOfScope_;
    mutable std::unordered_map<std::string_view, const Symbol*> foundGlobals_;  // for speed
    Cells declared_;
};

}  // namespace nova
