#pragma once

#include <string_view>
#include <vector>

#include "audio/synth.h"
#include "console/console.h"
#include "fuzz/targets/target.h"

/// What must hold of any console, whatever it was made from.
namespace nova::fuzz {

/// Runs it for a few frames, pressing buttons and typing `keys`, and draws and sounds it. With
/// Care::Thorough, it must run alike by statements, and after being saved and loaded.
void exercise(Console console, std::string_view keys, Care care);

/// Renders the frame that has just ended.
void expectSoundInRange(audio::Synth& synth, const audio::Sound& sound);
void expectReadable(const std::vector<Diagnostic>& diagnostics);
void expectSameState(const Console& first, const Console& second, std::string_view promise);

}  // namespace nova::fuzz
