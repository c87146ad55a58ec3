#include "lang/diagnostic.h"

#include <algorithm>

namespace nova {

std::string Diagnostic::report() const {
    std::string text = file;
    if (line > 0) text += ":" + std::to_string(line) + ":" + std::to_string(column);
    text += severity == Severity::Error ? ": error: " : ": warning: ";
    text += message + "\n";
    if (!sourceLine.empty()) {
        std::string shown = sourceLine;
        // A tab would move the caret from its column, and other control codes upset a terminal.
        std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
        text += "    " + shown + "\n   " + std::string(column, ' ') + "^\n";
    }
    if (!hint.empty()) text += "    " + hint + "\n";
    return text;
}

}  // namespace nova
