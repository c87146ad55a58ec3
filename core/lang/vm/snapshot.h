#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lang/vm/vm.h"

namespace nova {

/// A VM between two frames, in the terms of its program's source: variables by name, and places by
/// statement. Nothing in it depends on how the program was compiled. Names are Scope keys.
struct Snapshot {
    struct Position {
        enum class Kind : std::uint8_t {
            ProgramStart,
            FileEnd,  // only at.file counts
            Before,   // the statement
            After,    // it: where its FOR loops back to, or its call returns
            AtInput,  // waiting for the INPUT's variable number `item`
        };

        Kind kind = Kind::ProgramStart;
        Location at;
        std::uint32_t ordinal = 0;  // among statements that start at the same place, as in NEXT J,I
        std::uint32_t item = 0;
    };

    /// Elements and fields are in the order of their declaration, the last index moving fastest.
    struct Variable {
        std::string name;
        std::vector<std::uint32_t> extents;  // of a numbered array
        std::vector<double> numbers;
        std::vector<std::string> strings;
    };

    /// A record, array or BYREF parameter.
    struct RecordParameter {
        std::string name;
        std::uint32_t owner = 0;  // the frame whose variable it is
        std::string path;         // such as GHOSTS(2).TARGET
    };

    /// An open FOR, DO or GOSUB. In the structured form only FORs are listed.
    struct Control {
        ControlEntry::Kind kind = ControlEntry::Kind::For;
        Position position;
        double limit = 0;
        double step = 0;
    };

    /// The main program, or a SUB that the frame before it has called.
    struct Frame {
        Position position;
        std::vector<Variable> variables;
        std::vector<RecordParameter> records;
        std::vector<Control> controls;
    };

    Vm::State state = Vm::State::Running;
    std::vector<Frame> frames;
    std::vector<Position> definitions;  // the DEF FNs in force
    std::optional<Position> continueAt;
    std::optional<Diagnostic> fault;
    bool hasHadReply = false;  // the waiting INPUT has asked again, with "??"
    std::uint32_t nextDataItem = 0;
    Random random;
    std::uint64_t seed = 1;
    Printer printer;
};

[[nodiscard]] Snapshot takeSnapshot(Vm vm);

/// Nothing if the snapshot does not fit the program. Any snapshot at all is safe to try.
[[nodiscard]] std::optional<Vm> restoreSnapshot(std::shared_ptr<const Program> program,
                                                const Snapshot& snapshot);

}  // namespace nova
