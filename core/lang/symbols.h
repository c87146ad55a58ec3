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
// The wide numbers. Each is a double, held in two number registers (wide_number.h).
inline constexpr TypeId kIntegerType = 2;  // INTEGER and LONG
inline constexpr TypeId kDoubleType = 3;
/// These two cannot be declared. They are the types of expressions that have INTEGERs: with
/// literals alone, and with plain numbers too, whose fractions have only seven good digits.
inline constexpr TypeId kExactType = 4;
inline constexpr TypeId kBlendType = 5;

constexpr bool isScalar(TypeId type) {
    return type <= kBlendType;
}
constexpr bool isWide(TypeId type) {
    return type >= kIntegerType && isScalar(type);
}
constexpr bool isNumeric(TypeId type) {
    return type == kNumberType || isWide(type);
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
    std::uint32_t wideCount = 0;  // among its numbers
    /// An array parameter's type. Its dimensions are its argument's, and its size is one element's.
    bool isOpenArray = false;

    [[nodiscard]] bool isArray() const { return isOpenArray || !dimensions.empty(); }
    /// Whether this is the type of an array parameter that can be given `argument`.
    [[nodiscard]] bool admits(const Type& argument) const {
        return isOpenArray && argument.isArray() && argument.element == element;
    }
    /// LBOUND or UBOUND of a dimension, counted from 1.
    [[nodiscard]] MaybeFault findBound(float dimension, bool isUpper, float& bound) const {
        if (dimension < 1 || dimension >= static_cast<float>(dimensions.size() + 1))
            return rankFault(dimensions.size());
        const auto [lowest, count] = dimensions[static_cast<std::size_t>(dimension) - 1];
        bound = static_cast<float>(lowest) + (isUpper ? static_cast<float>(count - 1) : 0);
        return {};
    }
    /// Its size as the source counts it, which is what costs, limits and saves go by.
    [[nodiscard]] Cells valueCount() const { return size - Cells{.numbers = wideCount}; }
};

struct Symbol {
    enum class Kind : std::uint8_t {
        Variable,  // lives at `address`
        Constant,  // the same, but read-only
        /// A record, array or BYREF parameter. Two number registers from `index` hold its address,
        /// and for an array a third holds the argument's type.
        Reference,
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
    double exactValue = 0;          // of a constant: what it is on its way to a wide number
    Location at;

    [[nodiscard]] bool isMemberOf(const Symbol& owner) const {
        return kind == Kind::Constant && enumeration != 0 && enumeration == owner.enumeration;
    }
};

/// Keys are in capitals. The numbered form's are two characters, then "$" for a string and "(" for
/// an array; its functions' start with "FN ". A variable whose name went to one of another type
/// after its block had ended has "'" and a number added.
using Scope = std::map<std::string, Symbol, std::less<>>;

/// A SUB or FUNCTION. Its parameters, locals and temporaries have fixed registers, as globals do,
/// so every operand is one index. The VM sets them aside when the routine calls itself.
struct Routine {
    /// Where one operand of a Call goes. A record or a wide number takes two.
    struct Slot {
        enum class Kind : std::uint8_t { Number, String, NumberAddress, StringAddress };
        Kind kind;
        Register target;
    };

    struct Argument {
        TypeId type = kNumberType;
        bool isByReference = false;
    };

    /// A register of a global that is the counter both of a FOR here and of a caller's loop. It is
    /// copied on the way in, and put back on the way out.
    struct Borrowed {
        Register global;
        Register copy;
    };

    std::string name;
    Location at;
    bool isFunction = false;
    TypeId resultType = kNumberType;
    std::vector<Argument> parameters;

    CodeIndex entry = 0;
    std::vector<Slot> slots;
    std::vector<Borrowed> borrowed;
    bool isUnusual = false;  // it passes strings, gives a wide number or borrows a counter
    Register result = 0;
    Cells firstRegister;
    Cells registerCount;
    Scope locals;
    std::uint32_t declaredCells = 0;  // the size of its locals, as recursion is charged for it
    bool changesState = false;        // itself, or through a routine that it calls
};

}  // namespace nova
