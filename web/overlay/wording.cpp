#include "overlay/wording.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <vector>

#include "audio/registers.h"
#include "debug/game_probes.h"

namespace nova::web {
namespace {

using debug::Reading;

/// "a, b and c"
std::string listText(const std::vector<std::string>& items) {
    std::string list;
    for (const std::string& item : items)
        appendItem(list, &item == &items.back() ? " and " : ", ", item);
    return list;
}

std::string fixed(double number, int places) {
    std::array<char, 64> digits{};
    (void)std::snprintf(digits.data(), digits.size(), "%.*f", places, number);
    return digits.data();
}

std::string scoreText(const Reading& exit) {
    return exit.name + ": " + readingText(exit);
}

}  // namespace

void appendItem(std::string& list, std::string_view separator, const std::string& item) {
    if (!list.empty()) list += separator;
    list += item;
}

std::string wordsOf(std::string_view name) {
    std::string words;
    bool followsSmallLetter = false;
    for (const unsigned char letter : name) {
        const bool startsWord =
            followsSmallLetter && std::islower(letter) == 0 && std::isalnum(letter) != 0;
        if (startsWord) words += ' ';
        words += static_cast<char>(startsWord ? std::tolower(letter) : letter);
        followsSmallLetter = std::islower(letter) != 0;
    }
    return words;
}

std::string capitalised(std::string text) {
    if (!text.empty())
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

std::string titleOf(std::string_view name) {
    return capitalised(wordsOf(name));
}

bool matches(std::string_view text, std::string_view wanted) {
    const auto fold = [](unsigned char letter) { return std::toupper(letter); };
    return wanted.empty() || !std::ranges::search(text, wanted, {}, fold, fold).empty();
}

std::string numberText(double number) {
    std::string digits = fixed(number, 2);
    while (digits.back() == '0') digits.pop_back();
    if (digits.back() == '.') digits.pop_back();
    return digits == "-0" ? "0" : digits;
}

std::string readingText(const Reading& reading) {
    if (reading.isNull()) return "none";
    if (reading.kind == Reading::Kind::Number) return numberText(reading.number);
    std::string words = reading.text;
    for (const Reading& item : reading.items) {
        appendItem(words, ", ", (item.name.empty() ? "" : item.name + " ") + readingText(item));
    }
    return words;
}

std::string secondsText(double frames) {
    return fixed(frames / audio::kFramesPerSecond, 1);
}

std::string clockText(double frames) {
    const auto seconds = static_cast<int>(frames / audio::kFramesPerSecond);
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
           std::to_string(seconds % 60);
}

std::string decisionText(const Reading& decision) {
    const std::string& way = decision["chosen"].text;
    const Reading& exits = decision["exits"];
    const Reading& chosen = exits[way];
    if (way.empty()) return "no way on";
    if (!debug::isChoice(decision)) return way + " is the only way on";
    const bool isRandom = decision.has("target") && decision["target"].isNull();
    if (chosen.isNull()) return isRandom ? way + ", picked at random" : "goes " + way;

    std::vector<std::string> beaten;
    std::vector<std::string> tied;
    for (const Reading& exit : exits.items) {
        if (&exit == &chosen) continue;
        if (exit.number == chosen.number) {
            tied.push_back(exit.name);
        } else {
            beaten.push_back(scoreText(exit));
        }
    }
    std::string words = (isRandom ? "by chance, " : "") + scoreText(chosen);
    if (!beaten.empty()) words += " beats " + listText(beaten) + (tied.empty() ? "" : ",");
    if (!tied.empty()) words += " ties with " + listText(tied) + ", and " + way + " is tried first";
    return words;
}

std::string barredText(const Reading& decision) {
    std::string words;
    for (const Reading& exit : decision["barred"].items) {
        std::string why = readingText(exit);
        if (why == "reverse") why = "no turning back";
        if (why == "no-up") why = "not allowed here";
        appendItem(words, " · ", exit.name + ": " + why);
    }
    return words;
}

}  // namespace nova::web
