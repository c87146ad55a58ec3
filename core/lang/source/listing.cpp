#include "lang/source/listing.h"

#include <algorithm>
#include <array>

#include "lang/limits.h"
#include "lang/text.h"

namespace nova {
namespace {

/// Lines that are often copied along with a listing, and mean nothing for the program.
bool isSurrounding(std::string_view line) {
    constexpr std::array<std::string_view, 8> kWords = {"",      "RUN",    "NEW", "LIST",
                                                        "READY", "READY.", "REM", "OK"};
    const std::string text = upperCased(trimmed(line));
    return std::ranges::find(kWords, text) != kWords.end() || text.starts_with("REM ") ||
           text.starts_with('\'') || text.starts_with("```");
}

bool looksLikeCode(std::string_view line) {
    const std::string text = upperCased(trimmed(line));
    const bool assigns = isLetter(text[0]) && text.find('=') != std::string::npos;
    return assigns || text.starts_with("PRINT ") || text.starts_with("DIM ");
}

}  // namespace

bool Listing::enter(std::string_view line, Location at) {
    std::uint32_t number = 0;
    std::size_t index = skipWhile(line, 0, isBlank);
    for (; isDigit(charAt(line, index)); ++index) {
        number = (number * 10) + static_cast<std::uint32_t>(line[index] - '0');
        if (number > limits::kLastLineNumber) return false;
    }
    index = skipWhile(line, index, isBlank);
    if (index == line.size()) {
        lines_.erase(number);
    } else {
        lines_[number] = {.text = std::string(line.substr(index)), .at = at.movedBy(index)};
    }
    return true;
}

std::string Listing::text() const {
    std::string text;
    for (const auto& [number, line] : lines_)
        text += std::to_string(number) + " " + line.text + "\n";
    return text;
}

std::size_t Listing::size() const {
    std::size_t bytes = 0;
    for (const auto& [number, line] : lines_) bytes += line.text.size();
    return bytes;
}

bool startsWithNumber(std::string_view line) {
    return isDigit(charAt(trimmed(line), 0));
}

bool isNumbered(const SourceFile& file) {
    std::uint32_t numbered = 0;
    std::uint32_t above = 0;  // lines without a number before the first with one
    std::uint32_t among = 0;
    for (std::uint32_t i = 1; i <= file.lineCount(); ++i) {
        const bool continuesLine = trimmed(file.line(i - 1)).ends_with(" _");
        if (startsWithNumber(file.line(i)) && (numbered > 0 || !continuesLine)) {
            ++numbered;
        } else if (!isSurrounding(file.line(i))) {
            ++(numbered == 0 ? above : among);
        }
    }
    // A title must not outvote a very short program.
    constexpr std::uint32_t kTitleLines = 3;
    return numbered > among + (among == 0 && above <= kTitleLines ? 0 : above);
}

Listing readListing(const SourceFile& file, std::vector<Diagnostic>& diagnostics, Listing listing) {
    const bool isMerging = !listing.lines().empty();  // where replacing lines is the purpose
    bool hasBegun = false;
    for (std::uint32_t i = 1; i <= file.lineCount(); ++i) {
        const std::string_view line = file.line(i);
        const Location at{.line = i};
        const auto report = [&](Severity severity, const char* message, const char* hint) {
            if (diagnostics.size() == limits::kDiagnostics) diagnostics.pop_back();
            diagnostics.push_back(
                file.diagnose(severity, at.movedBy(skipWhile(line, 0, isBlank)), message, hint));
        };
        if (line.size() > limits::kLineBytes) {
            diagnostics.push_back(file.diagnoseLongLine(i));
            break;
        }
        if (startsWithNumber(line)) {
            hasBegun = true;
            const std::size_t count = listing.lines().size();
            const bool isBareNumber = std::ranges::all_of(trimmed(line), isDigit);
            if (!listing.enter(line, at)) {
                report(Severity::Error, "Syntax Error", "Line numbers go from 0 to 63999.");
            } else if (listing.lines().size() == count && !isBareNumber && !isMerging) {
                report(Severity::Warning, "This line number is used twice",
                       "This line replaces the earlier one with its number.");
            }
        } else if (isSurrounding(line)) {
            continue;
        } else if (hasBegun) {
            report(Severity::Error, "This line has no number",
                   "Give it one, or join it to the line above if it was wrapped.");
        } else if (looksLikeCode(line)) {
            report(Severity::Warning, "This line has no number, so it is taken as a title",
                   "Give it a number if it is part of the program.");
        }
    }
    return listing;
}

}  // namespace nova
