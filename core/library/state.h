#pragma once

#include <nova/console.h>

#include <utility>

#include "console/console.h"
#include "debug/probes.h"

namespace nova::v1 {

/// What the public header hides, so that the core is free to change.
struct Console::State {
    explicit State(nova::Console start) : machine(std::move(start)) {}

    nova::Console machine;
    /// Only a cache of compiled probes, so a copy of the console starts without it.
    debug::ProbeReader probes;
    KeyNames keyNames;
};

}  // namespace nova::v1
