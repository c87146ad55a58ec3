#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "debug/inspection.h"
#include "debug/session.h"
#include "overlay/widgets.h"

namespace nova::web {

/// The running routine's variables and the globals, as a tree. A value can be changed while paused.
class VariablesView {
public:
    void draw(debug::Session& session);

private:
    struct Row {
        debug::Variable variable;
        int depth = 0;
        bool isLocal = false;
    };

    void addRows(const Vm& vm, const Row& row, std::vector<Row>& rows) const;
    void drawRow(debug::Session& session, const Row& row, const Box& box);
    void drawEditor(debug::Session& session);

    Draft filter_;
    std::set<std::string> opened_;  // by expression
    std::string edited_;            // an expression, or empty
    bool isEditorNew_ = false;
    Draft newValue_;
    std::optional<std::string> complaint_;
};

}  // namespace nova::web
