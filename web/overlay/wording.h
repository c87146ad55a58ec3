#pragma once

#include <string>
#include <string_view>

#include "debug/reading.h"

/// Probes in plain words.
namespace nova::web {

/// Adds to a list, with the separator first unless the list is empty.
void appendItem(std::string& list, std::string_view separator, const std::string& item);

/// "dotsLeft" is "dots left".
[[nodiscard]] std::string wordsOf(std::string_view name);
[[nodiscard]] std::string capitalised(std::string text);
/// "dotsLeft" is "Dots left".
[[nodiscard]] std::string titleOf(std::string_view name);
/// Whether `wanted` is part of `text`, in any letter case.
[[nodiscard]] bool matches(std::string_view text, std::string_view wanted);
/// With two decimal places at most.
[[nodiscard]] std::string numberText(double number);
/// Any reading on one line: "12, 26".
[[nodiscard]] std::string readingText(const debug::Reading& reading);
/// "3.5"
[[nodiscard]] std::string secondsText(double frames);
/// "2:05"
[[nodiscard]] std::string clockText(double frames);
/// "left: 145 beats down: 169". It compares the scores only to choose its verb.
[[nodiscard]] std::string decisionText(const debug::Reading& decision);
/// "right: no turning back · up: wall"
[[nodiscard]] std::string barredText(const debug::Reading& decision);

}  // namespace nova::web
