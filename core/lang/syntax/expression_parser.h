#pragma once

#include "lang/syntax/token_stream.h"
#include "lang/syntax/tree.h"

namespace nova {

[[nodiscard]] syntax::Expression parseExpression(TokenStream& tokens);

/// Something that can be assigned: a variable, an element or a field.
[[nodiscard]] syntax::Expression parseTarget(TokenStream& tokens);

/// A run of "<", "=" and ">". Gives 0 if there is none.
[[nodiscard]] syntax::Outcomes parseComparison(TokenStream& tokens);

}  // namespace nova
