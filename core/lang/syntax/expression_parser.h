#pragma once

#include "lang/syntax/token_stream.h"
#include "lang/syntax/tree.h"

namespace nova {

[[nodiscard]] syntax::Expression parseExpression(TokenStream& tokens);

/// Something that can be assigned: a variable, an element or a field.
[[nodiscard]] syntax::Expression parseTarget(TokenStream& tokens);

/// An expression, or a list of these in braces.
[[nodiscard]] syntax::Expression parseFirstValue(TokenStream& tokens);

/// The operator of a "+=" or its kin that starts `ahead` tokens on, in the structured form.
[[nodiscard]] std::optional<syntax::Operator> compoundOperatorAt(const TokenStream& tokens,
                                                                 std::size_t ahead);

/// A run of "<", "=" and ">". Gives 0 if there is none.
[[nodiscard]] syntax::Outcomes parseComparison(TokenStream& tokens);

}  // namespace nova
