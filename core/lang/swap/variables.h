#pragma once

#include <string>
#include <vector>

#include "lang/vm/snapshot.h"

namespace nova::swap {

/// Something about a swap that whoever made the change should know.
struct Note {
    Location at;  // in the new program
    std::string text;
};

/// Lays variables out as a new program declares them. Fields go by name and elements by index, and
/// a part that is new starts at 0.
class VariableCarrier {
public:
    VariableCarrier(const Program& before, const Program& after, std::vector<Note>& notes)
        : before_(&before), after_(&after), notes_(&notes) {}

    /// Changes a frame's variables, and drops those that `now` lacks.
    void carry(Snapshot::Frame& frame, const Scope& then, const Scope& now);
    /// Whether a path through this variable, which counts elements from 0, now means another one.
    [[nodiscard]] bool hasShifted(std::string_view path) const;

private:
    struct Part {
        TypeId type;
        Cells offset;  // among the variable's values
    };

    void copy(Part from, Part to);
    void copyElements(Part from, Part to);

    const Program* before_;
    const Program* after_;
    std::vector<Note>* notes_;
    std::vector<std::string> shifted_;

    // The variable at hand.
    const Snapshot::Variable* source_ = nullptr;
    Snapshot::Variable target_;
    bool hasLostPart_ = false;
};

/// Gives a numbered array another shape, keeping the elements that are in both.
void reshape(Snapshot::Variable& array, const std::vector<std::uint32_t>& extents);

}  // namespace nova::swap
