#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lang/program.h"
#include "lang/vm/snapshot.h"

/// Translates between a compiled program's indexes and the terms of its source.
namespace nova {

/// The place of the instruction at `index`, which is next to run.
[[nodiscard]] Snapshot::Position positionAt(const Program& program, CodeIndex index);
/// The place just after the FOR, call, DEF or STOP that comes before `index`.
[[nodiscard]] Snapshot::Position positionAfter(const Program& program, CodeIndex index);
[[nodiscard]] std::optional<CodeIndex> indexOf(const Program& program,
                                               const Snapshot::Position& position);

/// The routine whose code holds `index`, or nothing for the main program.
[[nodiscard]] std::optional<std::uint32_t> routineAt(const Program& program, CodeIndex index);

/// Where a structured FOR keeps its limit and step.
struct LoopLimits {
    TypeId type;
    Register limit;
    Register step;
};
[[nodiscard]] LoopLimits limitsOf(const Instruction& entry);

/// A record is found by its numbers, or by its strings if it has none.
[[nodiscard]] TypeId partThatLocates(const Type& record);
/// The path of the record of type `type` whose registers start at `address`, if `scope` holds it.
[[nodiscard]] std::optional<std::string> pathTo(const Program& program, const Scope& scope,
                                                TypeId type, Cells address);
/// The reverse, if what is there could have been passed for a parameter of type `type`.
[[nodiscard]] std::optional<Vm::Referent> referentAt(const Program& program, const Scope& scope,
                                                     TypeId type, std::string_view path);

}  // namespace nova
