#pragma once

#include <optional>
#include <vector>

#include "lang/syntax/token_stream.h"
#include "lang/syntax/tree.h"

/// The statements, and parts of statements, that both source forms write alike.
namespace nova {

[[nodiscard]] syntax::SimpleStatement parseSimpleStatement(TokenStream& tokens);

/// Targets with commas between them.
[[nodiscard]] std::vector<syntax::Expression> parseTargets(TokenStream& tokens);

/// After FOR.
[[nodiscard]] syntax::ForHeader parseForHeader(TokenStream& tokens);

/// WHILE or UNTIL and a condition, if one is next.
[[nodiscard]] std::optional<syntax::LoopTest> parseLoopTest(TokenStream& tokens);

/// The fault of reaching one of the original's commands that this console lacks.
[[nodiscard]] Fault unsupportedFault(const std::string& word);

}  // namespace nova
