#pragma once

#include <string>

#include "fuzz/targets/target.h"
#include "lang/program.h"

/// What seeds and dictionaries are made from. Paths are from the project's root.
namespace nova::fuzz {

/// The contents of every file under `folder` with that extension, in order of their paths.
[[nodiscard]] Texts filesIn(const std::string& folder, const std::string& extension);
/// The manual's fenced blocks in that language.
[[nodiscard]] Texts examplesInDocs(const std::string& language);
/// The language cases, the example programs and the manual's programs.
[[nodiscard]] Texts smallPrograms(SourceForm form);
/// Keywords, commands, operators, and numbers at the edge of something.
[[nodiscard]] Texts basicWords();

}  // namespace nova::fuzz
