#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace nova {

/// The classic errors of Nova BASIC, and three of our own.
enum class Error : std::uint8_t {
    NextWithoutFor,
    Syntax,
    ReturnWithoutGosub,
    OutOfData,
    FunctionCall,
    Overflow,
    OutOfMemory,
    UndefinedStatement,
    ArrayBounds,
    DoubleDimension,
    DivideByZero,
    IllegalDirect,
    TypeMismatch,
    StringTooLong,
    CantContinue,
    UndefinedFunction,
    LoopWithoutDo,
    InputOutput,
    Unsupported,
    EndlessLoop,
    BadData,
};

/// What went wrong, apart from where.
struct Fault {
    Fault(Error kind, std::string explanation, std::string word = {})
        : error(kind), hint(std::move(explanation)), subject(std::move(word)) {}

    /// The classic text, such as "Syntax Error".
    [[nodiscard]] std::string message() const;

    Error error;
    std::string hint;
    std::string subject;  // the command that is Unsupported
};

/// The outcome of work that gives no value: empty when all went well.
using MaybeFault = std::optional<Fault>;

// Faults that both the compiler and the VM can find.
[[nodiscard]] Fault overflowFault();
[[nodiscard]] Fault outOfCellsFault();
[[nodiscard]] Fault stringTooLongFault();
[[nodiscard]] Fault tooManyDimensionsFault();
[[nodiscard]] Fault rankFault(std::size_t dimensions);
[[nodiscard]] Fault boundsFault(float index, float lowest, float highest);

}  // namespace nova
