#include "lang/syntax/program_size.h"

#include <algorithm>

#include "lang/limits.h"

namespace nova {

std::size_t sizeOf(std::span<const Token> tokens) {
    std::size_t size = tokens.size();
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::Data)
            size += static_cast<std::size_t>(std::ranges::count(token.text, ','));
    }
    return size;
}

Fault programTooLargeFault() {
    return {Error::OutOfMemory, "A program holds " + std::to_string(limits::kProgramTokens) +
                                    " words, numbers, symbols and DATA items at most."};
}

}  // namespace nova
