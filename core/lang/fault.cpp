#include "lang/fault.h"

#include <string_view>

#include "lang/limits.h"
#include "lang/number.h"

namespace nova {
namespace {

std::string_view nameOf(Error error) {
    switch (error) {
        case Error::NextWithoutFor: return "NEXT without FOR";
        case Error::Syntax: return "Syntax";
        case Error::ReturnWithoutGosub: return "RETURN without GOSUB";
        case Error::OutOfData: return "Out of DATA";
        case Error::FunctionCall: return "Function call";
        case Error::Overflow: return "Overflow";
        case Error::OutOfMemory: return "Out of memory";
        case Error::UndefinedStatement: return "Undefined statement";
        case Error::ArrayBounds: return "Array bounds";
        case Error::DoubleDimension: return "Double dimension";
        case Error::DivideByZero: return "Divide by zero";
        case Error::IllegalDirect: return "Illegal direct";
        case Error::TypeMismatch: return "Type mismatch";
        case Error::StringTooLong: return "String too long";
        case Error::CantContinue: return "Can't continue";
        case Error::UndefinedFunction: return "Undefined function";
        case Error::LoopWithoutDo: return "LOOP without DO";
        case Error::InputOutput: return "I/O";
        case Error::Unsupported: return "Unsupported";
        case Error::EndlessLoop: return "Endless loop";
        case Error::BadData: return "Bad DATA";
    }
    return {};
}

}  // namespace

std::string Fault::message() const {
    return std::string(nameOf(error)) + (subject.empty() ? "" : " " + subject) + " Error";
}

Fault overflowFault() {
    return {Error::Overflow, "Numbers go up to about 1.7E+38."};
}

Fault outOfCellsFault() {
    return {Error::OutOfMemory, "A program has room for " + std::to_string(limits::kNumberCells) +
                                    " numbers and " + std::to_string(limits::kStringCells) +
                                    " strings."};
}

Fault stringTooLongFault() {
    return {Error::StringTooLong, "A string holds 255 characters at most."};
}

Fault tooManyDimensionsFault() {
    return {Error::OutOfMemory,
            "An array has " + std::to_string(limits::kDimensions) + " dimensions at most."};
}

Fault rankFault(std::size_t dimensions) {
    return {Error::ArrayBounds, "The array has " + std::to_string(dimensions) +
                                    (dimensions == 1 ? " dimension." : " dimensions.")};
}

Fault boundsFault(float index, float lowest, float highest) {
    return {Error::ArrayBounds, "The index is " + describeNumber(index) + ", but it must be " +
                                    describeNumber(lowest) + " to " + describeNumber(highest) +
                                    "."};
}

}  // namespace nova
