#include "cli/input_script.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <span>
#include <utility>

#include "cli/options.h"
#include "lang/limits.h"
#include "lang/number.h"
#include "lang/source/charset.h"
#include "lang/source/cleaning.h"
#include "lang/source/source.h"
#include "lang/syntax/reserved_words.h"
#include "lang/text.h"

namespace nova::cli {
namespace {

constexpr std::size_t kDirections = 4;

std::string firstWord(std::string_view line) {
    return upperCased(line.substr(0, line.find_first_of(" \t")));
}

void dropWord(std::string_view& line) {
    line = trimmed(line.substr(firstWord(line).size()));
}

/// Adds up the bits that the rest of the line names, or stops at a word that names none.
std::optional<std::uint8_t> takeBits(std::string_view& line,
                                     std::span<const std::string_view> names) {
    std::uint8_t bits = 0;
    do {
        const auto found = std::ranges::find(names, firstWord(line));
        if (found != names.end()) {
            bits |= static_cast<std::uint8_t>(1U << (found - names.begin()));
        } else if (firstWord(line) != "-") {
            return std::nullopt;
        }
        dropWord(line);
    } while (!line.empty());
    return bits;
}

/// Reads "X Y", "X Y down" or "-". False at the first word that does not fit.
bool takePointer(std::string_view& line, std::optional<Pointer>& pointer) {
    if (line == "-") return true;
    Pointer& read = pointer.emplace();
    for (std::uint16_t* place : {&read.x, &read.y}) {
        const std::optional<std::uint32_t> number = parseWholeNumber(firstWord(line));
        if (!number || *number > std::numeric_limits<std::uint16_t>::max()) return false;
        *place = static_cast<std::uint16_t>(*number);
        dropWord(line);
    }
    read.isDown = firstWord(line) == "DOWN";
    if (read.isDown) dropWord(line);
    return line.empty();
}

std::string unescaped(std::string_view text) {
    std::string keys;
    while (!text.empty()) {
        const Literal code =
            readLiteral("$" + upperCased(text.substr(std::min<std::size_t>(2, text.size()), 2)));
        if (text.starts_with("\\x") && code.length == 3) {
            keys += static_cast<char>(static_cast<int>(code.value));
            text.remove_prefix(4);
        } else if (text.starts_with("\\n") || text.starts_with("\\\\")) {
            keys += text[1] == 'n' ? key::kEnter : '\\';
            text.remove_prefix(2);
        } else {
            keys += text.front();
            text.remove_prefix(1);
        }
    }
    return keys;
}

/// Reads "NAME NUMBER" or "NAME$ TEXT".
std::optional<StoredChange> takeStored(std::string_view& line) {
    std::string_view name = line.substr(0, firstWord(line).size());
    dropWord(line);
    if (name.ends_with('$')) {
        name.remove_suffix(1);
        return StoredChange{.name = unescaped(name), .text = unescaped(line)};
    }
    const std::string digits(line);
    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    if (digits.empty() || *end != '\0' || !std::isfinite(value)) return std::nullopt;
    return StoredChange{.name = unescaped(name), .value = value};
}

}  // namespace

std::string InputScript::parse(std::string_view& line, Event& event) {
    const std::optional<std::uint32_t> frame = parseWholeNumber(firstWord(line));
    if (!frame) return "A line starts with the number of a frame.";
    event.frame = *frame;
    dropWord(line);
    if (firstWord(line) == "TYPE") {
        dropWord(line);
        event.keys = unescaped(toConsoleText(line));
        return event.keys.empty() ? "Say what to type." : "";
    }
    if (firstWord(line) == "STORE") {
        dropWord(line);
        event.stored = takeStored(line);
        return event.stored ? "" : "Give a name and a number, or a name with $ and a text.";
    }
    if (firstWord(line) == "PREFER") {
        dropWord(line);
        event.preferences = takeBits(line, preference::kNames);
        return event.preferences ? "" : "The preferences are steady and marks, or - for none.";
    }
    if (firstWord(line) == "POINTER") {
        dropWord(line);
        event.movesPointer = true;
        return takePointer(line, event.pointer)
                   ? ""
                   : "Give x and y from 0 to 65535, then down if it is pressed; or - for none.";
    }
    event.isSecondPlayer = firstWord(line) == "PLAYER2";
    if (event.isSecondPlayer) dropWord(line);
    return parseController(line, event);
}

std::string InputScript::parseController(std::string_view& line, Event& event) {
    if (firstWord(line) == "SWIPE") {
        dropWord(line);
        if (!words::contains(std::span(button::kNames).first(kDirections), upperCased(line))) {
            return "A swipe goes up, left, down or right.";
        }
        event.swiped = takeBits(line, button::kNames).value_or(0);
        return {};
    }
    event.held = takeBits(line, button::kNames);
    return event.held ? ""
                      : "The buttons are up, left, down, right, a, b and start, or - for none.";
}

std::optional<Diagnostic> InputScript::read(const std::string& name, std::string_view bytes) {
    std::optional<std::string> text = cleanText(bytes);
    if (!text || bytes.size() > limits::kSourceBytes) {
        return Diagnostic{.message = "This is not an input file",
                          .hint = text ? "It is larger than 4 MB." : "It " + whyNotText(bytes),
                          .file = name};
    }
    const SourceFile file(name, std::move(*text));
    for (std::uint32_t number = 1; number <= file.lineCount(); ++number) {
        const std::string_view whole = file.line(number);
        std::string_view line = trimmed(whole.substr(0, whole.find('#')));
        if (line.empty()) continue;
        std::string problem = parse(line, events_.emplace_back());
        if (problem.empty()) continue;
        const Location at =
            Location{.line = number}.movedBy(static_cast<std::size_t>(line.data() - whole.data()));
        return file.diagnose(Severity::Error, at, "This line cannot be read", std::move(problem));
    }
    std::ranges::stable_sort(events_, {}, &Event::frame);
    return std::nullopt;
}

Input InputScript::inputFor(std::uint32_t frame) {
    Input input;
    for (; next_ < events_.size() && events_[next_].frame <= frame; ++next_) {
        const Event& event = events_[next_];
        std::uint8_t& held = event.isSecondPlayer ? secondHeld_ : held_;
        held = event.held.value_or(held);
        preferences_ = event.preferences.value_or(preferences_);
        if (event.movesPointer) pointer_ = event.pointer;
        (event.isSecondPlayer ? input.second.swipe : input.swipeButtons) |= event.swiped;
        input.keys += event.keys;
        if (event.stored) input.storedChanges.push_back(*event.stored);
    }
    input.padButtons = held_;
    input.second.buttons = secondHeld_;
    input.preferences = preferences_;
    input.pointer = pointer_;
    return input;
}

bool InputScript::hasMoreTyping() const {
    return std::ranges::any_of(std::span(events_).subspan(next_),
                               [](const Event& event) { return !event.keys.empty(); });
}

}  // namespace nova::cli
