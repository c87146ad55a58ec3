#pragma once

#include <optional>
#include <string>

#include "host.h"
#include "overlay/overlay.h"

/// What the shell is told. shell/machine/ and shell/editor/ declare the same shapes.
namespace nova::web {

/// JSON: what the last frame left for the shell to act on.
[[nodiscard]] std::string frameReply(Host& host);

/// JSON: the same for a frame of the debugger's overlay.
[[nodiscard]] std::string overlayReply(const Overlay::Outcome& outcome);

/// JSON: the refusal, or null.
[[nodiscard]] std::string bootReply(const std::optional<Refusal>& refusal);

/// JSON: why a save or replay was refused, or else what is now running.
[[nodiscard]] std::string openReply(const Host& host, const std::optional<std::string>& refusal);

/// JSON: the errors, the warnings and the missing files.
[[nodiscard]] std::string checkReply(const Compilation& compiled);

/// JSON: why changed code was refused, or else what it does not change at once.
[[nodiscard]] std::string swapReply(const debug::SwapReport& report);

/// JSON: a path and a text for each file of the code that the next frame will run, main file first.
[[nodiscard]] std::string codeReply(const Host& host);

/// JSON: what the editor watches. It is short, since it is asked for several times a second.
[[nodiscard]] std::string runStatusReply(const Host& host);

/// A line for each row, without its trailing spaces.
[[nodiscard]] std::string screenText(const video::TextLayer& text);

}  // namespace nova::web
