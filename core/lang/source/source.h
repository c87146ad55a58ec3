#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lang/diagnostic.h"

namespace nova {

struct Location {
    std::uint32_t file = 0;    // index into a program's files
    std::uint32_t line = 0;    // from 1
    std::uint32_t offset = 0;  // in bytes along the line

    [[nodiscard]] Location movedBy(std::size_t bytes) const {
        return {.file = file, .line = line, .offset = offset + static_cast<std::uint32_t>(bytes)};
    }
};

/// A file's clean text (see cleanText), by lines.
class SourceFile {
public:
    SourceFile(std::string name, std::string text);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::uint32_t lineCount() const {
        return static_cast<std::uint32_t>(lineStarts_.size());
    }
    /// Lines count from 1. One that is not there is empty.
    [[nodiscard]] std::string_view line(std::uint32_t number) const;

    [[nodiscard]] Diagnostic diagnose(Severity severity, Location at, std::string message,
                                      std::string hint) const;
    [[nodiscard]] Diagnostic diagnoseLongLine(std::uint32_t line) const;

private:
    std::string name_;
    std::string text_;
    std::vector<std::size_t> lineStarts_;
};

}  // namespace nova
