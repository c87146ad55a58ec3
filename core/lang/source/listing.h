#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/diagnostic.h"
#include "lang/source/source.h"

namespace nova {

/// The lines of a numbered program, in order.
class Listing {
public:
    struct Line {
        std::string text;  // after the number and its spaces
        Location at;
    };

    /// Takes a line that starts with a number, as if it were typed: it replaces a line with the
    /// same number, and a bare number deletes one. False if the number is too high.
    bool enter(std::string_view line, Location at = {});

    [[nodiscard]] const std::map<std::uint32_t, Line>& lines() const { return lines_; }
    /// The program as a file.
    [[nodiscard]] std::string text() const;
    /// The bytes of all the lines' text.
    [[nodiscard]] std::size_t size() const;

private:
    std::map<std::uint32_t, Line> lines_;
};

[[nodiscard]] bool startsWithNumber(std::string_view line);

/// Whether a file is in the numbered form, and not the structured one.
[[nodiscard]] bool isNumbered(const SourceFile& file);

/// Reads a numbered file, passing over a title above it and a RUN below it. Other lines without a
/// number are reported. The file's lines are entered on top of those in `listing`.
[[nodiscard]] Listing readListing(const SourceFile& file, std::vector<Diagnostic>& diagnostics,
                                  Listing listing = {});

}  // namespace nova
