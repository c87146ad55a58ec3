#pragma once

#include <cstddef>
#include <cstdint>

/// Every limit of the language. docs/make/limits.md states them for users.
namespace nova::limits {

inline constexpr std::size_t kSourceBytes = std::size_t{4} << 20;  // all files together
inline constexpr std::size_t kSourceFiles = 256;
inline constexpr std::size_t kLineBytes = 4096;
inline constexpr std::size_t kLineTokens = 4096;  // with the lines that "_" joins to it
/// Compiling takes up to 800 bytes for each, so this is what bounds its memory.
inline constexpr std::size_t kProgramTokens = 500'000;
inline constexpr std::uint32_t kLastLineNumber = 63999;
inline constexpr std::uint32_t kExpressionDepth = 256;
inline constexpr std::uint32_t kBlockDepth = 64;
inline constexpr std::size_t kFields = 1024;
inline constexpr std::size_t kDiagnostics = 100;  // of each severity
/// Commands typed at the prompt stay part of the program until its listing changes.
inline constexpr std::size_t kTypedLines = 50'000;
inline constexpr std::size_t kTypedBytes = 250'000;

inline constexpr std::size_t kStringBytes = 255;
inline constexpr std::size_t kStackEntries = 4096;
inline constexpr std::uint32_t kLastIndex = 32767;
inline constexpr std::size_t kDimensions = 8;
inline constexpr std::uint32_t kNumberCells = 1U << 20;
inline constexpr std::uint32_t kStringCells = 1U << 16;

/// Statements in a frame, at full speed and at the original machine's.
inline constexpr std::int32_t kFrameBudget = 200'000;
inline constexpr std::int32_t kOriginalFrameBudget = 100;
/// A frame cannot end inside a function, so one may run this far past the budget.
inline constexpr std::int32_t kFunctionOverdraft = 10 * kFrameBudget;
/// Statements for one probe or watch expression.
inline constexpr std::int32_t kQueryBudget = 20'000;

/// Work that costs as much as one statement: characters of a string, and terms of an expression.
inline constexpr std::size_t kBytesPerStatement = 64;
inline constexpr std::uint32_t kTermsPerStatement = 64;

}  // namespace nova::limits
