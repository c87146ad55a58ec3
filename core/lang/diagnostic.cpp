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
        std::ranges::replace(shown, '\t', ' ');  // keeps the caret under its column
        text += "    " + shown + "\n   " + std::string(column, ' ') + "^\n";
    }
    if (!hint.empty()) text += "    " + hint + "\n";
    return text;
}

}  // namespace nova
