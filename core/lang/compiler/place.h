#pragma once

#include <optional>
#include <vector>

#include "lang/compiler/emitter.h"

namespace nova {

/// Something that can be read and assigned: a variable, an element or a field. Its indexes have
/// been worked out already, so it can be used more than once.
struct Place {
    struct Index {
        Register value = 0;
        Bounds bounds;
        Cells stride;
    };

    TypeId type = kNumberType;
    Cells offset;                       // from register 0, or from the reference
    std::optional<Register> reference;  // a pair of addresses, as a Symbol::Kind::Reference has
    std::vector<Index> indexes;
    std::optional<std::uint32_t> array;  // of the numbered form; only the indexes' values count
    bool isLocal = false;
    Location at;

    [[nodiscard]] bool isRegister() const { return !reference && indexes.empty(); }
};

/// The place must hold a number or a string.
Value load(Emitter& emitter, const Place& place);
/// The value must be of the place's type.
void store(Emitter& emitter, const Place& place, Value value);

/// Assigns a whole record or array to another of the same type, or of the same shape.
void copy(Emitter& emitter, const Place& target, const Place& source);
/// Swaps two records or arrays of the same type.
void exchange(Emitter& emitter, const Place& first, const Place& second);

/// A register that holds the type of the array at this place.
Register typeRegisterOf(Emitter& emitter, const Place& array);

/// A register that holds the address of the place's first number, or of its first string.
Register addressOf(Emitter& emitter, const Place& place, TypeId part);

}  // namespace nova
