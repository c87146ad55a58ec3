#pragma once

#include <vector>

#include "console/console.h"
#include "lang/swap/variables.h"

namespace nova::debug {

/// A program defines an instrument once and plays it long after, so a change would not be heard.
/// In a console whose code has just been `before`, this runs each INSTRUMENT whose values are all
/// fixed and have changed. `notes` loses what then needs no restart.
void retuneInstruments(Console& console, const Program& before, std::vector<swap::Note>& notes);

}  // namespace nova::debug
