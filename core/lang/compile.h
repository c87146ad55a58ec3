#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/command.h"
#include "lang/diagnostic.h"
#include "lang/program.h"
#include "lang/source/listing.h"

namespace nova {

/// Gives the UTF-8 of an included file, if it exists. The path is the INCLUDE's, joined to the
/// folder of the including file's name, with "." and ".." worked out.
using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

struct Compilation {
    /// Null if the program cannot start. A numbered program starts in spite of faults in its
    /// statements, and stops only if it reaches one.
    std::shared_ptr<const Program> program;
    /// In the order of the source, errors before warnings.
    std::vector<Diagnostic> diagnostics;
    /// Includes that the reader did not have. A host that fetches files can get them and try again.
    std::vector<std::string> missingFiles;
    /// The main file is not text or is too large, so nothing of it was read.
    bool isUnreadable = false;

    [[nodiscard]] bool hasErrors() const {
        return !diagnostics.empty() && diagnostics.front().severity == Severity::Error;
    }
};

/// Compiles a file of either source form, given as UTF-8. The vocabulary must outlive the
/// program.
[[nodiscard]] Compilation compile(const std::string& name, std::string_view bytes,
                                  const Vocabulary& vocabulary, const FileReader& readFile = {});

/// Compiles clean text that is known to be in the numbered form, such as lines typed in.
[[nodiscard]] std::shared_ptr<const Program> compileListing(const SourceFile& file,
                                                            const Vocabulary& vocabulary);

}  // namespace nova
