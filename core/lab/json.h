#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "debug/reading.h"
#include "lang/diagnostic.h"

/// The lab's requests and results are JSON, held as the same trees that probes are read into.
namespace nova::lab {

using debug::Reading;

inline constexpr std::size_t kDeepestJson = 16;

/// The tree, or what is wrong with the text. A tree has no place for true and false.
[[nodiscard]] std::variant<Reading, std::string> parseJson(std::string_view text);

struct Member {
    Member(std::string_view name, Reading reading) : value(std::move(reading)) {
        value.name = name;
    }
    Member(std::string_view name, double number) : Member(name, Reading::ofNumber(number)) {}
    Member(std::string_view name, std::string text)
        : Member(name, Reading::ofText(std::move(text))) {}

    Reading value;
};

[[nodiscard]] Reading objectOf(std::initializer_list<Member> members);

[[nodiscard]] Reading listOf(const auto& items, const auto& describeItem) {
    Reading list{.kind = Reading::Kind::List};
    for (const auto& item : items) list.items.push_back(describeItem(item));
    return list;
}

/// The inverse of Reading::ofDiagnostic().
[[nodiscard]] Diagnostic diagnosticFrom(const Reading& described);

}  // namespace nova::lab
