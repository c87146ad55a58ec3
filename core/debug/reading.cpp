#include "debug/reading.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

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
    const auto found = std::ranges::find(items, wanted, &Reading::name);
    return found != items.end() ? *found : items.emplace_back(Reading{.name = std::string(wanted)});
}

void Reading::set(std::string_view wanted, Reading value) {
    value.name = wanted;
    member(wanted) = std::move(value);
}

std::string Reading::toJson() const {
    std::string json;
    append(json, *this);
    return json;
}

}  // namespace nova::debug
