#pragma once

#include <optional>
#include <string_view>

#include "lang/program.h"
#include "lang/syntax/token.h"

/// The pieces of lexing that both source forms share. Each scan reads from `line` at `position`,
/// and moves that on.
namespace nova {

/// From the opening quote. The closing one may be missing at the line's end.
[[nodiscard]] Token scanString(std::string_view line, std::size_t& position, Location lineAt);

/// Up to the first unquoted character that is one of `stops`.
[[nodiscard]] std::string_view scanData(std::string_view line, std::size_t& position,
                                        std::string_view stops);

/// One character, or a shift operator.
[[nodiscard]] Token scanSymbol(std::string_view line, std::size_t& position, Location lineAt);

/// The comment that starts at `comment`, if there is one and it is an annotation.
[[nodiscard]] std::optional<Annotation> annotationIn(std::string_view line,
                                                     std::optional<std::size_t> comment,
                                                     Location lineAt);

}  // namespace nova
