#pragma once

#include <memory>
#include <string>
#include <vector>

#include "debug/session.h"

namespace nova::host {

/// A program's source as a console holds it. Two of these are equal only while nothing has changed,
/// and comparing them reads no text.
struct HeldSource {
    std::shared_ptr<const Program> program;
    std::shared_ptr<const Listing> promptLines;  // which may have been typed since it was compiled

    [[nodiscard]] static HeldSource of(const Console& console);
    /// The code that the session's next frame will run.
    [[nodiscard]] static HeldSource of(const debug::Session& session);

    /// The main file is first. With a prompt, it is the only one, and holds the listing.
    [[nodiscard]] std::vector<SourceFile> files() const;

    bool operator==(const HeldSource&) const = default;
};

}  // namespace nova::host
