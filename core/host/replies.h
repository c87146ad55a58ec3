#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "host/host.h"

/// What the shell is told, mostly as JSON. The shell's machine/ folder declares the same shapes.
namespace nova::host {

/// How the run stands. It takes nothing away, so it can be asked for at any time.
[[nodiscard]] std::string statusReply(Host& host);

/// The status, and what has happened since the last such reply. `hasStopped` is for stepFrame().
[[nodiscard]] std::string frameReply(Host& host, std::optional<bool> hasStopped = std::nullopt);

/// Why a program could not start, or null if it did. Its warnings come with the first frame.
[[nodiscard]] std::string bootReply(const std::optional<BootRefusal>& refusal);

/// Why a save or replay was refused, or else an empty object.
[[nodiscard]] std::string openReply(const std::optional<std::string>& refusal);

/// Why a save or replay would be refused, or else its kind and its program.
[[nodiscard]] std::string stateReply(std::string_view bytes);

/// A file's text as the compiler reads it, or null if it is not text.
[[nodiscard]] std::string decodeReply(std::string_view bytes);

/// The errors, the warnings and the missing files. The probes are checked too.
[[nodiscard]] std::string checkReply(Compilation compiled);

/// Why changed code was refused, or else what it does not change at once.
[[nodiscard]] std::string swapReply(const debug::SwapReport& report);

/// A path and a text for each file of the code that the next frame will run, main file first.
[[nodiscard]] std::string codeReply(const Host& host);

/// Plain text: a line for each row, without its trailing spaces.
[[nodiscard]] std::string screenText(const video::TextLayer& text);

}  // namespace nova::host
