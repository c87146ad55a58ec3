#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/command.h"
#include "lang/program.h"
#include "lang/source/listing.h"
#include "lang/syntax/buried_keywords.h"
#include "lang/syntax/numbered_tree.h"

namespace nova {

struct ParsedLine {
    std::optional<std::uint32_t> number;  // none if it was typed at the prompt
    Location at;
    std::vector<syntax::numbered::Statement> statements;
    std::string listed;
    std::optional<Annotation> annotation;
    std::vector<BuriedKeyword> suspectNames;
    std::size_t size = 0;  // in tokens
};

/// Parses the text after a line's number. It never gives up: a bad statement becomes a Faulty one,
/// and those after it are still read.
[[nodiscard]] ParsedLine parseNumberedLine(std::string_view text, Location at,
                                           const Vocabulary& vocabulary, bool ownsMod);

/// The variables and elements to which a statement gives a value or a shape.
[[nodiscard]] std::vector<const syntax::Expression*> targetsOf(
    const syntax::numbered::Statement& statement);

/// A listing that is too large comes back as one faulty line, which says so.
[[nodiscard]] std::vector<ParsedLine> parseListing(const Listing& listing,
                                                   const Vocabulary& vocabulary);

}  // namespace nova
