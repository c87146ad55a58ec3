#include "lang/swap/variables.h"

#include <algorithm>
#include <span>
#include <utility>

#include "lang/text.h"

namespace nova::swap {
namespace {

std::uint32_t countOf(std::span<const Bounds> shape) {
    std::uint32_t count = 1;
    for (const Bounds bounds : shape) count *= bounds.count;
    return count;
}

/// Where the element at `position` of one shape is in another, if that has the same indexes.
std::optional<std::uint32_t> positionIn(std::span<const Bounds> other,
                                        std::span<const Bounds> shape, std::uint32_t position) {
    if (other.size() != shape.size()) return std::nullopt;
    std::uint32_t result = 0;
    std::uint32_t stride = 1;
    for (std::size_t i = shape.size(); i-- > 0;) {
        const std::uint32_t index = (position % shape[i].count) +
                                    static_cast<std::uint32_t>(shape[i].lowest - other[i].lowest);
        if (index >= other[i].count) return std::nullopt;
        result += index * stride;
        stride *= other[i].count;
        position /= shape[i].count;
    }
    return result;
}

std::vector<Bounds> boundsOf(const std::vector<std::uint32_t>& extents) {
    std::vector<Bounds> shape;
    shape.reserve(extents.size());
    for (const std::uint32_t extent : extents) shape.push_back({.count = extent});
    return shape;
}

}  // namespace

void VariableCarrier::carry(Snapshot::Frame& frame, const Scope& then, const Scope& now) {
    for (Snapshot::Variable& variable : std::exchange(frame.variables, {})) {
        const auto found = now.find(variable.name);
        if (found == now.end()) continue;
        const Symbol& symbol = found->second;
        if (symbol.kind == Symbol::Kind::Array) {
            frame.variables.push_back(std::move(variable));
            continue;
        }
        if (symbol.kind != Symbol::Kind::Variable) continue;

        const Cells size = after_->types[symbol.type].valueCount();
        source_ = &variable;
        target_ = {.name = found->first};
        target_.numbers.resize(size.numbers);
        target_.strings.resize(size.strings);
        copy({.type = then.find(found->first)->second.type}, {.type = symbol.type});
        frame.variables.push_back(std::exchange(target_, {}));
        if (std::exchange(hasLostPart_, false)) {
            notes_->push_back({symbol.at, "What has changed its type in " + symbol.name +
                                              " starts again from nothing."});
        }
    }
}

void VariableCarrier::copy(Part from, Part to) {
    const Type& old = before_->types[from.type];
    const Type& type = after_->types[to.type];
    if (isNumeric(from.type) && isNumeric(to.type)) {
        double value = source_->numbers[from.offset.numbers];
        if (roundTo(to.type, value)) {
            target_.numbers[to.offset.numbers] = value;
        } else {
            hasLostPart_ = true;
        }
    } else if (from.type == kStringType && to.type == kStringType) {
        target_.strings[to.offset.strings] = source_->strings[from.offset.strings];
    } else if (!type.dimensions.empty() && type.dimensions.size() == old.dimensions.size()) {
        copyElements(from, to);
    } else if (!type.fields.empty() && !old.fields.empty()) {
        for (const Field& field : type.fields) {
            Cells offset = from.offset;
            for (const Field& was : old.fields) {
                if (std::ranges::equal(was.name, field.name, {}, toUpper, toUpper))
                    copy({was.type, offset}, {field.type, to.offset});
                offset = offset + before_->types[was.type].valueCount();
            }
            to.offset = to.offset + after_->types[field.type].valueCount();
        }
    } else {
        hasLostPart_ = true;
    }
}

void VariableCarrier::copyElements(Part from, Part to) {
    const Type& old = before_->types[from.type];
    const Type& type = after_->types[to.type];
    bool isShifted = false;
    for (std::uint32_t i = 0, count = countOf(type.dimensions); i < count; ++i) {
        const std::optional<std::uint32_t> was = positionIn(old.dimensions, type.dimensions, i);
        isShifted = isShifted || (was ? *was != i : i < countOf(old.dimensions));
        if (!was) continue;
        copy({old.element, from.offset + (before_->types[old.element].valueCount() * *was)},
             {type.element, to.offset + (after_->types[type.element].valueCount() * i)});
    }
    if (isShifted && !hasShifted(target_.name)) shifted_.push_back(target_.name);
}

bool VariableCarrier::hasShifted(std::string_view path) const {
    return std::ranges::count(shifted_, path.substr(0, path.find_first_of(".("))) > 0;
}

void reshape(Snapshot::Variable& array, const std::vector<std::uint32_t>& extents) {
    const Snapshot::Variable old = std::exchange(array, {.name = array.name, .extents = extents});
    const std::vector<Bounds> oldShape = boundsOf(old.extents);
    const std::vector<Bounds> shape = boundsOf(extents);
    for (std::uint32_t i = 0, count = countOf(shape); i < count; ++i) {
        const std::optional<std::uint32_t> was = positionIn(oldShape, shape, i);
        if (array.name.ends_with("$(")) {
            array.strings.push_back(was ? old.strings[*was] : "");
        } else {
            array.numbers.push_back(was ? old.numbers[*was] : 0);
        }
    }
}

}  // namespace nova::swap
