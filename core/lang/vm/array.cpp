#include "lang/vm/array.h"

#include <utility>

namespace nova {

void Array::create(std::vector<std::uint32_t> shape, bool holdsStrings) {
    extents = std::move(shape);
    std::size_t size = 1;
    for (const std::uint32_t extent : extents) size *= extent;
    if (holdsStrings) {
        strings.resize(size);
        return;
    }
    numbers.resize(size);
    if (extents.size() == 1) length = static_cast<float>(extents[0]);
    if (extents.size() == 2) {
        rows = static_cast<float>(extents[0]);
        columns = static_cast<float>(extents[1]);
    }
}

MaybeFault Array::locate(std::span<const std::uint32_t> indexes, std::size_t& position) const {
    if (indexes.size() != extents.size()) return rankFault(extents.size());
    position = 0;
    for (std::size_t i = 0; i < indexes.size(); ++i) {
        if (indexes[i] >= extents[i]) {
            return boundsFault(static_cast<float>(indexes[i]), 0,
                               static_cast<float>(extents[i] - 1));
        }
        position = (position * extents[i]) + indexes[i];
    }
    return {};
}

}  // namespace nova
