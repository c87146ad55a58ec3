#pragma once

#include "console/devices.h"
#include "lang/vm/call.h"

namespace nova {

[[nodiscard]] inline video::Video& videoOf(const Call& call) {
    return call.peripherals<Devices>().video;
}

}  // namespace nova
