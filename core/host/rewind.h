#pragma once

#include <cstdint>

#include "debug/session.h"

namespace nova::host {

/// Runs a session's time backward, for as long as the player holds the button.
class Rewind {
public:
    /// `resumes` is whether the session plays on afterwards.
    Rewind(const debug::Session& session, bool resumes)
        : goal_(session.console().frame()), resumes_(resumes) {}

    /// A costly program may need several ticks to reach a frame. It then goes back in longer
    /// strides, at the same speed.
    void tick(debug::Session& session);
    void finish(debug::Session& session) const;

private:
    std::uint32_t goal_;
    bool resumes_;
};

}  // namespace nova::host
