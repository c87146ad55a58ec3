#pragma once

#include <memory>

#include "console/save/archive.h"
#include "lang/vm/snapshot.h"

/// How a program and its running state are written down.
namespace nova::save {

/// Writes the program's source, or reads it and compiles it afresh.
void serializeSource(Archive& archive, std::shared_ptr<const Program>& program);

void serializeSnapshot(Archive& archive, Snapshot& snapshot);

}  // namespace nova::save
