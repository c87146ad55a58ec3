#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nova::debug {

/// What probes read: a tree with the same shapes as JSON. Text is UTF-8.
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
