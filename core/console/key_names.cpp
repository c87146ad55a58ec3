#include "console/key_names.h"

#include <algorithm>
#include <utility>

namespace nova {

KeyNames::KeyNames(List names) {
    for (std::string& name : names) {
        std::erase_if(name, [](unsigned char code) { return code < ' '; });
        name.resize(std::min(name.size(), kLongest));
    }
    chosen_ = std::make_shared<const List>(std::move(names));
}

const KeyNames::List& KeyNames::list() const {
    static const List kUsual = {"UP", "LEFT", "DOWN", "RIGHT", "SPACE", "X", "ENTER"};
    return chosen_ ? *chosen_ : kUsual;
}

}  // namespace nova
