#include "lang/command_ranges.h"

#include <utility>

namespace nova {

std::string rangesOf(const CommandForm& form) {
    using Type = Parameter::Type;
    std::string text;
    for (const auto& [type, range] :
         {std::pair(Type::Byte, "0 to 255"), std::pair(Type::Word, "0 to 65535"),
          std::pair(Type::Signed, "-32768 to 65535")}) {
        std::string names;
        for (const Parameter& parameter : form.parameters) {
            if (parameter.type == type)
                names.append(names.empty() ? "" : ", ").append(parameter.name);
        }
        if (!names.empty()) text += (text.empty() ? "" : "; ") + names + ": " + range;
    }
    return text;
}

}  // namespace nova
