#include "console/key_names.h"

#include <algorithm>
#include <utility>

namespace nova {

KeyNames::KeyNames(List first, List second) {
    Lists chosen = {std::move(first), std::move(second)};
    for (List& names : chosen) {
        for (std::string& name : names) {
            std::erase_if(name, [](unsigned char code) { return code < ' '; });
            name.resize(std::min(name.size(), kLongest));
        }
    }
    chosen_ = std::make_shared<const Lists>(std::move(chosen));
}

KeyNames::KeyNames(List first) : KeyNames(std::move(first), KeyNames().secondList()) {}

const KeyNames::Lists& KeyNames::lists() const {
    static const Lists kUsual = {List{"UP", "LEFT", "DOWN", "RIGHT", "SPACE", "X", "ENTER"},
                                 List{"W", "A", "S", "D", "F", "G", "E"}};
    return chosen_ ? *chosen_ : kUsual;
}

}  // namespace nova
