#include "host/pasted_text.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "lang/source/cleaning.h"
#include "lang/source/listing.h"
#include "lang/text.h"

namespace nova::host {
namespace {

/// A line that only the prompt has a use for.
bool isForPrompt(std::string_view line) {
    constexpr std::array<std::string_view, 4> kCommands = {"RUN", "LIST", "NEW", "CONT"};
    const std::string word = upperCased(line.substr(0, line.find(' ')));
    return std::ranges::find(kCommands, word) != kCommands.end();
}

}  // namespace

bool isProgramToOpen(const std::string& text, const Console& console) {
    if (console.status() != Console::Status::Ready) return false;
    const SourceFile file("pasted text", cleanText(text).value_or(""));
    int lines = 0;
    for (std::uint32_t number = 1; number <= file.lineCount(); ++number) {
        const std::string_view line = trimmed(file.line(number));
        if (isForPrompt(line)) return false;
        if (!line.empty()) ++lines;
    }
    return lines > 1 && !isNumbered(file);
}

}  // namespace nova::host
