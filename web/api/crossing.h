// How values cross between the shell and a WebAssembly module.
//
// Numbers cross as they are. For bytes or text, the shell asks nova_argument for room, once for
// each such argument, and then makes the call. A result is the address of nova_reply_size() bytes,
// valid until the next call. Text is UTF-8. Embind would write this and its types for us, but adds
// 9 kB gzipped, for which docs/console/performance.md leaves no room.

#pragma once

#include <span>
#include <string>

namespace nova::web {

/// The next of the arguments that the shell has passed for this call.
[[nodiscard]] std::string takeArgument();
/// Keeps `bytes` until the next call, and gives what an exported function is to return.
[[nodiscard]] const char* reply(std::string bytes);
/// The same for numbers that the shell reads as a Float32Array.
[[nodiscard]] const char* replyWithFloats(std::span<const float> numbers);

}  // namespace nova::web
