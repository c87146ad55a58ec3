#include "lang/source/source.h"

#include <utility>

#include "lang/limits.h"
#include "lang/source/charset.h"
#include "lang/text.h"

namespace nova {

SourceFile::SourceFile(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)) {
    for (std::string_view rest = text_; !rest.empty(); takeUntil(rest, '\n')) {
        lineStarts_.push_back(text_.size() - rest.size());
    }
}

std::string_view SourceFile::line(std::uint32_t number) const {
    if (number == 0 || number > lineCount()) return {};
    std::string_view rest = std::string_view(text_).substr(lineStarts_[number - 1]);
    return takeUntil(rest, '\n');
}

Diagnostic SourceFile::diagnose(Severity severity, Location at, std::string message,
                                std::string hint) const {
    const std::string_view whole = line(at.line);
    return {.severity = severity,
            .message = std::move(message),
            .hint = std::move(hint),
            .file = name_,
            .line = at.line,
            .column = static_cast<std::uint32_t>(countCharacters(whole.substr(0, at.offset)) + 1),
            .sourceLine = whole.size() > limits::kLineBytes ? "" : std::string(whole)};
}

Diagnostic SourceFile::diagnoseLongLine(std::uint32_t line) const {
    return diagnose(Severity::Error, {.line = line}, "This line is too long",
                    "A line holds " + std::to_string(limits::kLineBytes) + " bytes at most.");
}

}  // namespace nova
