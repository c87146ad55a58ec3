#pragma once

#include <optional>

#include "debug/session.h"
#include "overlay/widgets.h"

namespace nova::web {

/// The program's text, with its breakpoints and the line that runs next.
class SourceView {
public:
    void draw(debug::Session& session);
    /// Scrolls to a line, and marks it.
    void show(Location place);

private:
    void drawFileList(const Program& program);
    void drawLine(debug::Session& session, const Program& program, std::uint32_t line) const;
    void findNext(const Program& program);

    Location shown_;
    bool mustScroll_ = false;
    std::optional<Location> followed_;
    bool isListingFiles_ = false;
    Draft search_;
    bool isSearchInVain_ = false;
};

}  // namespace nova::web
