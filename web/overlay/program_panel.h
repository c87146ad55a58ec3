#pragma once

#include "overlay/source_view.h"
#include "overlay/variables_view.h"

namespace nova::web {

/// The source-level debugger: steps, breakpoints, the call stack, watches and variables.
class ProgramPanel {
public:
    void draw(debug::Session& session);

private:
    void drawCallStack(const debug::Session& session);
    void drawWatches(debug::Session& session);

    SourceView source_;
    VariablesView variables_;
    Draft newWatch_;
};

}  // namespace nova::web
