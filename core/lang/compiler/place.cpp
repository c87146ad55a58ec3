#include "lang/compiler/place.h"

#include <algorithm>
#include <bit>
#include <span>

namespace nova {
namespace {

std::uint32_t addSubscript(Emitter& emitter, const Place::Index& index, TypeId part,
                           std::uint32_t offset) {
    std::vector<Subscript>& subscripts = emitter.program().subscripts;
    const auto bitsOf = [](std::int32_t bound) {
        return std::bit_cast<std::uint32_t>(static_cast<float>(std::max(bound, 0)));
    };
    const auto [lowest, count] = index.bounds;
    const std::uint32_t stride = index.stride.of(part);
    subscripts.push_back(
        {.bounds = index.bounds,
         .stride = stride,
         .origin = offset - (static_cast<std::uint32_t>(lowest) * stride),
         .firstBits = bitsOf(lowest),
         .spanBits = bitsOf(lowest + static_cast<std::int32_t>(count)) - bitsOf(lowest)});
    return static_cast<std::uint32_t>(subscripts.size() - 1);
}

/// The address after the first `count` indexes, without the place's offset.
Register baseOf(Emitter& emitter, const Place& place, TypeId part, std::size_t count) {
    Register base = place.reference ? *place.reference + (part == kStringType ? 1 : 0)
                                    : emitter.addressConstant(0);
    for (const Place::Index& index : std::span(place.indexes).first(count)) {
        const std::uint32_t subscript = addSubscript(emitter, index, part, 0);
        base = emitter.compute(kNumberType, Op::Index, index.value, base, subscript).index;
    }
    return base;
}

/// The instructions that read and write a place, which share their operands b, c and d.
struct Access {
    Op read;
    Op write;
    std::uint32_t b = 0;
    std::uint32_t c = 0;
    std::uint32_t d = 0;
};

Access accessElement(Emitter& emitter, const Place& place, std::uint32_t array) {
    std::vector<Register> indexes;
    indexes.reserve(place.indexes.size());
    for (const Place::Index& index : place.indexes) indexes.push_back(index.value);
    if (place.type == kNumberType && indexes.size() == 1) {
        return {Op::GetElement1, Op::SetElement1, indexes[0], 0, array};
    }
    if (place.type == kNumberType && indexes.size() == 2) {
        return {Op::GetElement2, Op::SetElement2, indexes[0], indexes[1], array};
    }
    return {Op::GetElement, Op::SetElement, emitter.list(indexes),
            static_cast<std::uint32_t>(indexes.size()), array};
}

Access access(Emitter& emitter, const Place& place) {
    emitter.pointAt(place.at);
    if (place.array) return accessElement(emitter, place, *place.array);
    if (place.type == kStringType) {
        return {Op::LoadString, Op::StoreString, addressOf(emitter, place, kStringType)};
    }
    if (isWide(place.type))
        return {Op::LoadWide, Op::StoreWide, addressOf(emitter, place, kNumberType)};
    if (place.indexes.empty()) {
        return {Op::Load, Op::Store, baseOf(emitter, place, kNumberType, 0), place.offset.numbers};
    }
    const Register base = baseOf(emitter, place, kNumberType, place.indexes.size() - 1);
    const Place::Index& last = place.indexes.back();
    return {Op::LoadIndexed, Op::StoreIndexed, last.value, base,
            addSubscript(emitter, last, kNumberType, place.offset.numbers)};
}

void transfer(Emitter& emitter, const Place& target, const Place& source, bool isMutual) {
    if (!target.isLocal || (isMutual && !source.isLocal)) emitter.effects().changesState = true;
    const Type& type = emitter.program().types[target.type];
    if (type.isOpenArray) {
        emitter.fault({Error::TypeMismatch, "An array parameter is copied an element at a time."},
                      target.at);
    }
    const Cells size = type.size;
    // Numbers go last, as an index may be one of them: node = nodes(node.next).
    for (const TypeId part : {kStringType, kNumberType}) {
        if (size.of(part) == 0) continue;
        const Register to = addressOf(emitter, target, part);
        const Register from = addressOf(emitter, source, part);
        if (target.type != source.type) {
            emitter.emit(Op::ConvertArray, to, from, target.type, source.type);
            continue;
        }
        emitter.emit(part == kStringType ? Op::CopyStrings : Op::CopyNumbers, to, from, target.type,
                     isMutual ? 1 : 0);
    }
}

void noteUse(Emitter& emitter, const Place& place, bool isWrite) {
    if (!place.isLocal || !isScalar(place.type)) return;
    emitter.effects().uses.push_back(
        {place.type, place.offset, emitter.program().statements.size() - 1, isWrite, place.at});
}

}  // namespace

Value load(Emitter& emitter, const Place& place) {
    if (place.isRegister()) {
        noteUse(emitter, place, false);
        return {.type = place.type,
                .index = place.offset.of(place.type),
                .origin = Value::Origin::Variable};
    }
    const Access how = access(emitter, place);
    return emitter.compute(place.type, how.read, how.b, how.c, how.d);
}

void store(Emitter& emitter, const Place& place, Value value) {
    if (!place.isLocal) emitter.effects().changesState = true;
    if (place.isRegister()) {
        noteUse(emitter, place, true);
        emitter.move(place.offset.of(place.type), value);
        return;
    }
    const Access how = access(emitter, place);
    emitter.emit(how.write, value.index, how.b, how.c, how.d);
}

void copy(Emitter& emitter, const Place& target, const Place& source) {
    transfer(emitter, target, source, false);
}

void exchange(Emitter& emitter, const Place& first, const Place& second) {
    transfer(emitter, first, second, true);
}

Register typeRegisterOf(Emitter& emitter, const Place& array) {
    const bool isOpen = emitter.program().types[array.type].isOpenArray;
    return isOpen && array.reference ? *array.reference + 2 : emitter.addressConstant(array.type);
}

Register addressOf(Emitter& emitter, const Place& place, TypeId part) {
    const std::uint32_t offset = place.offset.of(part);
    if (place.isRegister()) {
        noteUse(emitter, place, false);
        return emitter.addressConstant(offset);
    }
    emitter.pointAt(place.at);
    if (place.indexes.empty()) {
        const Register base = baseOf(emitter, place, part, 0);
        return offset == 0 ? base : emitter.compute(kNumberType, Op::Offset, base, offset).index;
    }
    const Register base = baseOf(emitter, place, part, place.indexes.size() - 1);
    const Place::Index& last = place.indexes.back();
    const std::uint32_t subscript = addSubscript(emitter, last, part, offset);
    return emitter.compute(kNumberType, Op::Index, last.value, base, subscript).index;
}

}  // namespace nova
