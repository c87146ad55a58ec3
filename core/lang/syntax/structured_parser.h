#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "lang/command.h"
#include "lang/program.h"
#include "lang/syntax/structured_tree.h"

namespace nova {

/// Everything parsed so far from a program's files, in the order of inclusion.
struct ParsedModule {
    syntax::structured::Block statements;
    std::vector<syntax::Faulty> faults;
    std::vector<Annotation> annotations;
    std::size_t size = 0;     // in tokens
    bool hasGivenUp = false;  // on the rest of the source
    /// It has a SUB named ENDIF, so that word closes no block. A parser notes this where it finds
    /// it, and the source must then be parsed again.
    bool ownsEndIf = false;
};

/// Called at an INCLUDE, to parse that file into the same module.
using IncludeHandler = std::function<void(const std::string& name, Location at)>;

/// Adds a file to `module`. After a fault it goes on with the next line.
void parseStructuredFile(const SourceFile& file, std::uint32_t fileIndex,
                         const Vocabulary& vocabulary, const IncludeHandler& include,
                         ParsedModule& module);

}  // namespace nova
