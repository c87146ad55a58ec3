#pragma once

#include <vector>

#include "console/console.h"
#include "lang/swap/variables.h"

namespace nova::debug {

/// A program loads its art as it starts, so changed art would not show in one that is under way.
/// This loads it again, in a console whose code has just been `before`. It runs the statement of
/// each `reload:` comment whose DATA has changed, and each changed statement that spells out a row
/// of pixels. docs/make/painter.md has the rules.
///
/// `notes` gains what could not be run, and loses what no longer needs a restart.
void reloadArt(Console& console, const Program& before, std::vector<swap::Note>& notes);

}  // namespace nova::debug
