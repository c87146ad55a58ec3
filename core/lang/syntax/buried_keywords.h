#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lang/syntax/token.h"

namespace nova {

/// The numbered form's classic trap: a word meant as a name, such as SCORE, that holds a keyword.
struct BuriedKeyword {
    std::string explanation;
    Location at;
    std::uint32_t length = 0;
    bool isAssigned = false;  // it starts a statement, and "=" follows
    /// Worth a warning even if the statement parses. FORI=1TO9 and its like are not.
    bool isSuspect = false;
};

[[nodiscard]] std::vector<BuriedKeyword> findBuriedKeywords(std::string_view line, Location at,
                                                            const std::vector<Token>& tokens);

}  // namespace nova
