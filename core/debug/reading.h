#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nova {
struct Diagnostic;
}  // namespace nova

namespace nova::debug {

/// A tree with the same shapes as JSON. It holds what probes read, and also the lab's results and
/// the replies to the shell. Text is UTF-8.
struct Reading {
    enum class Kind : std::uint8_t { Null, Number, Text, List, Object };

    Kind kind = Kind::Null;
    double number = 0;
    std::string text;
    std::vector<Reading> items;  // of a List or an Object, in the order declared
    std::string name;            // within its Object

    [[nodiscard]] static Reading ofNumber(double value) {
        return {.kind = Kind::Number, .number = value};
    }
    [[nodiscard]] static Reading ofText(std::string value) {
        return {.kind = Kind::Text, .text = std::move(value)};
    }
    /// There is no kind for true and false, so this gives 1 or 0.
    [[nodiscard]] static Reading ofFlag(bool value) { return ofNumber(value ? 1 : 0); }
    /// An object in the shape of `Fault` in shell/public.ts.
    [[nodiscard]] static Reading ofDiagnostic(const Diagnostic& diagnostic);

    [[nodiscard]] bool isNull() const { return kind == Kind::Null; }
    /// True even if that member is null.
    [[nodiscard]] bool has(std::string_view member) const;
    /// Both give a null for what is not there, so look-ups can be chained.
    [[nodiscard]] const Reading& operator[](std::string_view member) const;
    [[nodiscard]] const Reading& at(std::size_t index) const;
    /// Makes this an Object, and gives its member of that name, which is added if need be.
    Reading& member(std::string_view wanted);
    void set(std::string_view wanted, Reading value);

    /// On one line.
    [[nodiscard]] std::string toJson() const;

    bool operator==(const Reading&) const = default;
};

}  // namespace nova::debug
