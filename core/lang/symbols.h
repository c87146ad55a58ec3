#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "lang/bytecode.h"
#include "lang/fault.h"
#include "lang/source/source.h"

/// What a program's names stand for. It stays with the compiled program, so that a line typed at
/// the prompt, a probe or a debugger can speak of variables by name.
namespace nova {

/// An index into Program::types.
using TypeId = std::uint32_t;
inline constexpr TypeId kNumberType = 0;
inline constexpr TypeId kStringType = 1;

constexpr bool isScalar(TypeId type) {
    return type == kNumberType || type == kStringType;
}

/// Numbers and strings live in separate registers, so a size or a position has a part for each.
struct Cells {
    std::uint32_t numbers = 0;
    std::uint32_t strings = 0;

    /// The part for a scalar type.
    [[nodiscard]] std::uint32_t of(TypeId type) const {
        return type == kStringType ? strings : numbers;
    }
    Cells operator+(Cells other) const {
        return {.numbers = numbers + other.numbers, .strings = strings + other.strings};
    }
    Cells operator-(Cells other) const {
        return {.numbers = numbers - other.numbers, .strings = strings - other.strings};
    }
    Cells operator*(std::uint32_t times) const {
        return {.numbers = numbers * times, .strings = strings * times};
    }
};

struct Bounds {
    std::int32_t lowest = 0;
    std::uint32_t count = 0;

    /// Nothing if `index`, rounded down, is within them.
    [[nodiscard]] MaybeFault check(float index) const {
        const auto first = static_cast<float>(lowest);
        const float end = first + static_cast<float>(count);
        if (index >= first && index < end) return {};
        return boundsFault(index, first, end - 1);
    }

    bool operator==(const Bounds&) const = default;
};

struct Field {
    std::string name;
    TypeId type = kNumberType;
    Cells offset;
};

/// A number, a string, a record (it has fields) or an array (it has dimensions).
struct Type {
    std::string name;
    Cells size;
    std::vector<Field> fields;
    std::vector<Bounds> dimensions;
    TypeId element = kNumberType;
};

struct Symbol {
    enum class Kind : std::uint8_t {
        Variable,   // lives at `address`
        Constant,   // the same, but read-only
        Reference,  // a record parameter: two number registers from `index` hold its address
        Type,
        Routine,  // Program::routines[index]
        Array,    // the numbered form's Program::arrays[index]
        Fn,       // the numbered form's function number `index`
    };

    Kind kind = Kind::Variable;
    std::string name;  // as first spelt
    TypeId type = kNumberType;
    Cells address;
    std::uint32_t index = 0;
    std::uint32_t enumeration = 0;  // of an ENUM's name and its members, counting from 1
    Location at;

    [[nodiscard]] bool isMemberOf(const Symbol& owner) const {
        return kind == Kind::Constant && enumeration != 0 && enumeration == owner.enumeration;
    }
};

/// Keys are in capitals. The numbered form's are two characters, then "$" for a string and "(" for
/// an array; its functions' start with "FN ".
using Scope = std::map<std::string, Symbol, std::less<>>;

/// A SUB or FUNCTION. Its parameters, locals and temporaries have fixed registers, as globals do,
/// so every operand is one index. The VM sets them aside when the routine calls itself.
struct Routine {
    /// Where one operand of a Call goes. A record takes two.
    struct Slot {
        enum class Kind : std::uint8_t { Number, String, NumberAddress, StringAddress };
        Kind kind;
        Register target;
    };

    std::string name;
    Location at;
    bool isFunction = false;
    TypeId resultType = kNumberType;
    std::vector<TypeId> parameterTypes;

    CodeIndex entry = 0;
    std::vector<Slot> slots;
    bool passesStrings = false;  // as an argument or as its result
    Register result = 0;
    Cells firstRegister;
    Cells registerCount;
    Scope locals;
    std::uint32_t declaredCells = 0;  // the size of its locals, as recursion is charged for it
    bool changesState = false;        // itself, or through a routine that it calls
};

}  // namespace nova
