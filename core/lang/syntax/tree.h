#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "lang/fault.h"
#include "lang/source/source.h"

/// The syntax tree's expressions, and the statements that both source forms have.
namespace nova::syntax {

enum class Operator : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    WholeDivide,
    Modulo,
    Power,
    And,
    Or,
    ExclusiveOr,
    ShiftLeft,
    ShiftRight,
    Compare,
    Negate,
    Not,
};

/// A comparison is the set of outcomes for which it is true: "<=" is kLess | kEqual.
using Outcomes = std::uint8_t;
inline constexpr Outcomes kLess = 1;
inline constexpr Outcomes kEqual = 2;
inline constexpr Outcomes kGreater = 4;
inline constexpr Outcomes kAnyOutcome = kLess | kEqual | kGreater;

struct Name {
    std::string key;  // in capitals
    std::string spelling;
    Location at;
};

struct Expression {
    enum class Kind : std::uint8_t {
        Number,
        String,     // name.key
        Name,       // a variable, an array element or a call: the compiler decides which
        Field,      // of operands[0]; further operands index it
        Builtin,    // a function that the numbered form reserves
        Fn,         // a call of a DEF FN
        Word,       // a keyword among a command's arguments
        Operation,  // on one or two operands
        List,       // the first values of an array or a record, in braces
    };

    Kind kind = Kind::Number;
    Name name;          // `name.at` is set for every kind
    double number = 0;  // with all its digits
    Operator op = Operator::Add;
    Outcomes outcomes = 0;
    bool hasBrackets = false;  // after a name, or round an operation
    std::uint32_t depth = 1;   // of the tree from here down
    std::vector<Expression> operands;
};

/// A statement that could not be parsed. The numbered form objects only if it is reached.
struct Faulty {
    Fault fault;
    Location at;
};

struct Assign {
    Expression target;
    Expression value;
    std::optional<Operator> op;  // of += and its kin
};

/// INC and DEC.
struct Adjust {
    std::vector<Expression> targets;
    float amount = 1;
};

struct Swap {
    Expression first;
    Expression second;
};

struct Print {
    struct Part {
        enum class Kind : std::uint8_t { Value, Tab, Spaces, Zone };
        Kind kind;
        Expression value;
    };
    std::vector<Part> parts;
    bool endsLine = true;
    std::optional<Location> quotedComment;  // of PRINT 'hello'
};

struct Input {
    std::string prompt;
    std::vector<Expression> targets;
};

struct Get {
    Expression target;
};

struct Read {
    std::vector<Expression> targets;
};

struct Data {
    std::string items;
    Location at;
};

/// A command, or a call of a SUB.
struct Invoke {
    Name name;
    std::vector<Expression> arguments;
};

struct End {};
struct Stop {};

using SimpleStatement =
    std::variant<Faulty, Assign, Adjust, Swap, Print, Input, Get, Read, Data, Invoke, End, Stop>;

/// The test of a DO or a LOOP.
struct LoopTest {
    Expression condition;
    bool repeatsIfTrue = true;  // WHILE, not UNTIL
};

struct ForHeader {
    Expression variable;
    Expression first;
    Expression limit;
    std::optional<Expression> step;
};

}  // namespace nova::syntax
