#pragma once

#include <optional>
#include <string>

#include "host.h"
#include "overlay/overlay.h"

/// What the shell is told. shell/machine/machine.ts declares the same shapes.
namespace nova::web {

/// JSON: what the last frame left for the shell to act on.
[[nodiscard]] std::string frameReply(Host& host);

/// JSON: the same for a frame of the debugger's overlay.
[[nodiscard]] std::string overlayReply(const Overlay::Outcome& outcome);

/// JSON: the refusal, or null.
[[nodiscard]] std::string bootReply(const std::optional<Refusal>& refusal);

/// JSON: why a save or replay was refused, or else what is now running.
[[nodiscard]] std::string openReply(const Host& host, const std::optional<std::string>& refusal);

/// A line for each row, without its trailing spaces.
[[nodiscard]] std::string screenText(const video::TextLayer& text);

}  // namespace nova::web
