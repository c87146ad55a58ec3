#include "lab/json.h"

#include <cstdint>

namespace nova::lab {

Reading objectOf(std::initializer_list<Member> members) {
    Reading object{.kind = Reading::Kind::Object};
    for (const Member& member : members) object.items.push_back(member.value);
    return object;
}

Diagnostic diagnosticFrom(const Reading& described) {
    return {.message = described["message"].text,
            .hint = described["hint"].text,
            .file = described["file"].text,
            .line = static_cast<std::uint32_t>(described["line"].number),
            .column = static_cast<std::uint32_t>(described["column"].number),
            .sourceLine = described["sourceLine"].text};
}

}  // namespace nova::lab
