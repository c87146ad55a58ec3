#include "debug/reading.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>

#include "lang/diagnostic.h"
#include "lang/number.h"

namespace nova::debug {
namespace {

const Reading& null() {
    static const Reading kNull;
    return kNull;
}

void appendQuoted(std::string& json, std::string_view text) {
    constexpr std::string_view kHexDigits = "0123456789abcdef";
    json += '"';
    for (const char c : text) {
        const auto byte = static_cast<std::uint8_t>(c);
        if (byte < ' ') {
            json += {'\\', 'u', '0', '0', kHexDigits[byte / 16], kHexDigits[byte % 16]};
            continue;
        }
        if (c == '"' || c == '\\') json += '\\';
        json += c;
    }
    json += '"';
}

/// With 15 digits if they give the same double, and else with the 17 that always do.
void appendWideNumber(std::string& json, double number) {
    std::string digits = describeNumber(number, 15);
    if (readTypedNumber(digits).value != number) digits = describeNumber(number, 17);
    const std::size_t first = number < 0 ? 1 : 0;
    if (digits[first] == '.') digits.insert(first, 1, '0');
    json += digits;
}

/// Whole numbers in full, and plain ones with the fewest digits that give the same float.
void appendNumber(std::string& json, double number) {
    if (number == std::floor(number) && std::fabs(number) < 1e15) {
        json += std::to_string(static_cast<std::int64_t>(number));
        return;
    }
    if (toNumber(number) != number) {
        appendWideNumber(json, number);
        return;
    }
    std::array<char, 32> digits{};
    char* const first = digits.data();
    json.append(first, std::to_chars(first, first + digits.size(), static_cast<float>(number)).ptr);
}

void append(std::string& json, const Reading& reading) {
    using enum Reading::Kind;
    switch (reading.kind) {
        case Null: json += "null"; return;
        case Number: appendNumber(json, reading.number); return;
        case Text: appendQuoted(json, reading.text); return;
        case List:
        case Object: break;
    }
    json += reading.kind == List ? '[' : '{';
    for (const Reading& item : reading.items) {
        if (&item != reading.items.data()) json += ", ";
        if (reading.kind == Object) {
            appendQuoted(json, item.name);
            json += ": ";
        }
        append(json, item);
    }
    json += reading.kind == List ? ']' : '}';
}

}  // namespace

Reading Reading::ofDiagnostic(const Diagnostic& diagnostic) {
    Reading object;
    object.set("message", ofText(diagnostic.message));
    object.set("hint", ofText(diagnostic.hint));
    object.set("file", ofText(diagnostic.file));
    object.set("line", ofNumber(diagnostic.line));
    object.set("column", ofNumber(diagnostic.column));
    object.set("sourceLine", ofText(diagnostic.sourceLine));
    return object;
}

bool Reading::has(std::string_view member) const {
    return std::ranges::find(items, member, &Reading::name) != items.end();
}

const Reading& Reading::operator[](std::string_view member) const {
    const auto found = std::ranges::find(items, member, &Reading::name);
    return found == items.end() ? null() : *found;
}

const Reading& Reading::at(std::size_t index) const {
    return index < items.size() ? items[index] : null();
}

Reading& Reading::member(std::string_view wanted) {
    if (std::exchange(kind, Kind::Object) != Kind::Object) items.clear();
    // Every probe comes through here for each name in its path. Comparing one letter first saves
    // most of the calls of memcmp, and starting with some room saves moving the first members.
    constexpr std::size_t kUsualMembers = 6;
    for (Reading& item : items) {
        if ((wanted.empty() || item.name[0] == wanted[0]) && item.name == wanted) return item;
    }
    if (items.empty()) items.reserve(kUsualMembers);
    Reading& added = items.emplace_back();
    added.name = wanted;
    return added;
}

void Reading::set(std::string_view wanted, Reading value) {
    Reading& target = member(wanted);
    value.name = std::move(target.name);
    target = std::move(value);
}

std::string Reading::toJson() const {
    std::string json;
    append(json, *this);
    return json;
}

}  // namespace nova::debug
