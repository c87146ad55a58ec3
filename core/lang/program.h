#pragma once

#include <bit>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lang/bytecode.h"
#include "lang/command.h"
#include "lang/diagnostic.h"
#include "lang/fault.h"
#include "lang/item_list.h"
#include "lang/number.h"
#include "lang/source/source.h"
#include "lang/symbols.h"

namespace nova {

struct InlinedCode;

enum class SourceForm : std::uint8_t { Numbered, Structured };

struct StatementInfo {
    CodeIndex start = 0;
    Location at;
    /// What classic messages call its line. A statement typed at the prompt has none.
    std::optional<std::uint32_t> line;
};

struct DataItem {
    Item item;
    std::optional<double> number;  // if it can be read as one
    Location at;
    std::uint32_t line = 0;
};

struct NumberedLine {
    CodeIndex start = 0;
    std::uint32_t firstDataItem = 0;
    std::string listed;  // as LIST shows it
};

/// How one index of a structured array moves an address.
struct Subscript {
    Bounds bounds;
    std::uint32_t stride = 0;
    std::uint32_t origin = 0;  // where index 0 is, or would be. It may wrap round
    // The indexes in bounds that have no sign. Such floats are in the same order as their bits.
    std::uint32_t firstBits = 0;
    std::uint32_t spanBits = 0;

    [[nodiscard]] bool admitsUnsigned(float index) const {
        return std::bit_cast<std::uint32_t>(index) - firstBits < spanBits;
    }
    /// `base` is a register's raw bits.
    [[nodiscard]] Register apply(float base, std::int32_t index) const {
        return addressIn(base) + origin + (static_cast<Register>(index) * stride);
    }
};

/// A comment that starts with "@". The compiler only collects them; debug/ reads them as probes.
struct Annotation {
    std::string text;  // after the @
    Location at;
};

/// An expression that a debugger wants the value of, or a statement that it wants run.
struct Query {
    CodeIndex entry = 0;
    TypeId type = kNumberType;
    Register result = 0;
    bool isEdit = false;                 // a statement, which may change anything
    std::optional<std::string> problem;  // why it cannot be read
};

inline constexpr const char* kQueryChangesState = "Reading this would change the program's state.";
inline constexpr const char* kQueryIsEarly = "The array has no size yet.";

/// A compiled program. It never changes, so all copies of a console share it.
struct Program {
    const Vocabulary* vocabulary = nullptr;
    SourceForm form = SourceForm::Numbered;
    std::vector<SourceFile> files;  // the main one first

    /// Index 0 of the code, its places and the statements is a dummy, so each real one has one
    /// before it.
    static constexpr CodeIndex kEntry = 1;
    std::vector<Instruction> code{1};
    std::vector<Location> places{1};  // of each instruction
    std::vector<StatementInfo> statements{1};
    std::shared_ptr<const InlinedCode> inlined;  // a quicker copy of the code, if there is one

    std::vector<Register> operandLists;
    std::vector<Subscript> subscripts;
    std::vector<Fault> faults;
    std::vector<DataItem> data;

    /// The registers at the start of a run: constants, and zeros for the rest.
    std::vector<float> numbers;
    std::vector<std::string> strings;

    Scope globals;
    std::vector<Type> types;
    std::vector<Routine> routines;
    std::vector<Symbol> arrays;
    /// The whole names that a numbered program sets, with "(" after an array's.
    std::set<std::string> claimedNames;
    bool countsFromOne = false;  // it has OPTION BASE 1
    bool hasWideNumbers = false;
    std::set<const Command*> commandsUsed;  // by the code, at run time
    std::uint32_t fnCount = 0;
    std::map<std::uint32_t, NumberedLine> lines;
    std::vector<Annotation> annotations;
    std::vector<Diagnostic> warnings;

    [[nodiscard]] Cells registerCount() const {
        return {.numbers = static_cast<Register>(numbers.size()),
                .strings = static_cast<Register>(strings.size())};
    }
    /// Whether the code has a call of this command in it, reached or not.
    [[nodiscard]] bool uses(std::string_view commandName) const;
    /// A fault at a place, with the classic message for that line.
    [[nodiscard]] Diagnostic diagnose(const Fault& fault, Location at,
                                      std::optional<std::uint32_t> line) const;
    /// " in line 20", or nothing for a statement typed at the prompt.
    [[nodiscard]] std::string inLine(Location at, std::optional<std::uint32_t> line) const;
};

}  // namespace nova
