#pragma once

#include "lang/syntax/structured_tree.h"
#include "lang/syntax/token_stream.h"

/// The one-line parts of the structured form's declarations.
namespace nova {

/// `last` or `first TO last`.
[[nodiscard]] syntax::structured::Range parseRange(TokenStream& tokens);

/// What follows a name in `ghosts(3) AS Ghost`.
[[nodiscard]] syntax::structured::Declaration parseDeclaration(TokenStream& tokens,
                                                               syntax::Name name);

/// One variable of a DIM, with its first value if it has one.
[[nodiscard]] syntax::structured::Dim parseDim(TokenStream& tokens);

/// One constant of a CONST.
[[nodiscard]] syntax::structured::Const parseConst(TokenStream& tokens);

[[nodiscard]] syntax::structured::Declaration parseParameter(TokenStream& tokens);

/// After SUB or FUNCTION.
[[nodiscard]] syntax::structured::Routine parseRoutineHeader(TokenStream& tokens, bool isFunction);

/// One line inside a TYPE.
void parseFields(TokenStream& tokens, syntax::structured::Record& record);

/// One line inside an ENUM.
void parseMembers(TokenStream& tokens, syntax::structured::Enum& enumeration);

}  // namespace nova
