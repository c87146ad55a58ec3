#include "lang/vm/printer.h"

namespace nova {

std::string Printer::text(std::string_view characters) {
    std::string out;
    for (const char c : characters) {
        if (c == '\r') column = 0;
        if (static_cast<unsigned char>(c) >= ' ') {
            if (width != 0 && column >= width) {
                out += "\r\n";
                column = 0;
            }
            ++column;
        }
        out += c;
    }
    return out;
}

std::string Printer::number(const std::string& digits) {
    const bool fits = width == 0 || column + digits.size() <= width;
    return text(fits ? digits : "\r\n" + digits);
}

std::string Printer::nextZone() {
    const std::size_t start = ((column / zone) + 1) * zone;
    return width != 0 && start + zone > width ? lineEnd() : tab(start);
}

}  // namespace nova
