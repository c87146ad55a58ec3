#include "cli/input_writer.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "debug/reading.h"
#include "lang/text.h"

namespace nova::cli {
namespace {

std::string wordsOf(std::uint8_t bits, std::span<const std::string_view> names) {
    std::string words;
    for (std::size_t bit = 0; bit < names.size(); ++bit) {
        if ((bits >> bit & 1) != 0) words.append(" ").append(names[bit]);
    }
    std::ranges::transform(words, words.begin(), toLower);
    return words.empty() ? " -" : words;
}

/// As one word, with no character that an input file gives a meaning to.
std::string escaped(std::string_view text) {
    constexpr std::string_view kHexDigits = "0123456789ABCDEF";
    std::string word;
    for (const char c : text) {
        const auto code = static_cast<std::uint8_t>(c);
        if (c > ' ' && c <= '~' && c != '#' && c != '\\' && c != '$') {
            word += c;
        } else {
            word += {'\\', 'x', kHexDigits[code / 16], kHexDigits[code % 16]};
        }
    }
    return word;
}

std::string wordsOf(const StoredChange& change) {
    const std::string start = " store " + escaped(change.name);
    if (change.text) return start + "$ " + escaped(*change.text);
    return start + " " + debug::Reading::ofNumber(change.value.value_or(0)).toJson();
}

std::string wordsOf(const std::optional<Pointer>& pointer) {
    if (!pointer) return " pointer -";
    return " pointer " + std::to_string(pointer->x) + " " + std::to_string(pointer->y) +
           (pointer->isDown ? " down" : "");
}

void addSwipes(std::vector<std::string>& lines, const std::string& start, std::uint8_t swipes) {
    for (std::uint8_t bit = button::kUp; bit <= button::kRight; bit *= 2) {
        if ((swipes & bit) != 0) lines.push_back(start + wordsOf(bit, button::kNames));
    }
}

/// What follows the frame's number on each of its lines.
std::vector<std::string> linesOf(const Input& now, const Input& before) {
    std::vector<std::string> lines;
    lines.reserve(now.storedChanges.size());
    for (const StoredChange& change : now.storedChanges) lines.push_back(wordsOf(change));
    const std::uint8_t held = now.keyButtons | now.padButtons;
    if (held != (before.keyButtons | before.padButtons))
        lines.push_back(wordsOf(held, button::kNames));
    addSwipes(lines, " swipe", now.swipeButtons);
    if (now.second.buttons != before.second.buttons)
        lines.push_back(" player2" + wordsOf(now.second.buttons, button::kNames));
    addSwipes(lines, " player2 swipe", now.second.swipe);
    if (!now.keys.empty()) lines.push_back(" type " + escaped(now.keys));
    if (now.preferences != before.preferences)
        lines.push_back(" prefer" + wordsOf(now.preferences, preference::kNames));
    if (now.pointer != before.pointer) lines.push_back(wordsOf(now.pointer));
    return lines;
}

}  // namespace

std::string writeInputLines(const InputLog& inputs, std::uint32_t lastFrame) {
    std::string text;
    if (inputs.changes.empty()) return text;
    Input before;
    for (std::uint32_t frame = inputs.changes.front().frame; frame <= lastFrame; ++frame) {
        const Input now = inputs.at(frame);
        for (const std::string& line : linesOf(now, before))
            text.append(std::to_string(frame)).append(line).append("\n");
        before = now;
    }
    return text;
}

std::string writeStoreLines(const Storage& storage) {
    const Input first{.storedChanges =
                          Storage({}, {}).changesToReach(storage.numbers(), storage.strings())};
    return writeInputLines({{{1, first}}}, 1);
}

}  // namespace nova::cli
