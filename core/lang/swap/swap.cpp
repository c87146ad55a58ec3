#include "lang/swap/swap.h"

#include <algorithm>
#include <utility>

#include "lang/vm/source_terms.h"

namespace nova::swap {
namespace {

using Position = Snapshot::Position;

std::vector<std::string_view> dataOf(const Program& program) {
    std::vector<std::string_view> texts;
    texts.reserve(program.data.size());
    for (const DataItem& data : program.data) texts.emplace_back(data.item.text);
    return texts;
}

const Scope& scopeAt(const Program& program, const Position& position) {
    const auto routine = routineAt(program, indexOf(program, position).value_or(Program::kEntry));
    return routine ? program.routines[*routine].locals : program.globals;
}

std::string placeOf(const Program& program, const Position& position) {
    const CodeIndex index = indexOf(program, position).value_or(Program::kEntry);
    const CodeIndex within = position.kind == Position::Kind::After ? index - 1 : index;
    const StatementInfo& statement = program.statements[statementAt(program, within)];
    return program.inLine(statement.at, statement.line);
}

/// Each step returns false once it has refused.
class Swapper {
public:
    Swapper(const Vm& vm, const std::shared_ptr<const Program>& program)
        : program_(program),
          comparison_(*vm.program(), *program),
          snapshot_(takeSnapshot(vm)),
          carrier_(*vm.program(), *program, swap_.notes) {}

    Swap run() {
        const auto carries = [this](Snapshot::Frame& frame) { return carry(frame); };
        if (!keepsNumbering() || !std::ranges::all_of(snapshot_.frames, carries))
            return {.refusal = std::move(swap_.refusal)};
        carryDefinitions();
        carryDataPosition();
        snapshot_.continueAt.reset();
        swap_.settings = catchUpWithStart(comparison_, snapshot_, swap_.notes);
        if (!restore()) return {.refusal = std::move(swap_.refusal)};
        return std::move(swap_);
    }

private:
    [[nodiscard]] const Program& before() const { return comparison_.before(); }

    bool refuse(std::string reason) {
        swap_.refusal = std::move(reason);
        return false;
    }

    /// Any variable may hold a member of an ENUM, so there is no telling which to renumber.
    bool keepsNumbering() {
        for (const Symbol* constant : comparison_.changedConstants()) {
            if (constant->enumeration == 0) continue;
            return refuse(constant->name +
                          " has a new number in its ENUM, and variables still hold the old "
                          "numbers. A member that is added at the end changes none.");
        }
        return true;
    }

    bool carry(Snapshot::Frame& frame) {
        const std::optional<Position> position = comparison_.follow(frame.position);
        if (!position) return refuseFor("waiting", frame.position);
        carrier_.carry(frame, scopeAt(before(), frame.position), scopeAt(*program_, *position));
        frame.position = *position;

        for (const Snapshot::RecordParameter& record : frame.records) {
            if (carrier_.hasShifted(record.path))
                return refuse("A SUB is at work on " + record.path +
                              ", whose bounds have changed.");
        }
        for (Snapshot::Control& control : std::exchange(frame.controls, {})) {
            if (const std::optional<Position> heir = comparison_.follow(control.position)) {
                control.position = *heir;
                frame.controls.push_back(control);
            } else if (program_->form == SourceForm::Numbered) {
                const bool isGosub = control.kind == ControlEntry::Kind::Gosub;
                return refuseFor(isGosub ? "inside the GOSUB" : "inside the loop",
                                 control.position);
            }
        }
        return true;
    }

    bool refuseFor(const char* doing, const Position& position) {
        return refuse(std::string("The program is ") + doing + placeOf(before(), position) +
                      ", and the new code has nothing that matches it.");
    }

    /// Each DEF FN in force is followed by its name, so it may have moved anywhere.
    void carryDefinitions() {
        const Outline& outline = comparison_.newOutline();
        for (const Position& position : std::exchange(snapshot_.definitions, {})) {
            const StatementIndex old =
                statementAt(before(), indexOf(before(), position).value_or(1) - 1);
            const Symbol* function = symbolAt(*program_, comparison_.oldOutline()[old], 2);
            const auto define = [&](StatementIndex index) {
                const CodeIndex start = program_->statements[index].start;
                const bool isIt = program_->code[start].op == Op::DefineFn &&
                                  symbolAt(*program_, outline[index], 2) == function;
                if (isIt) snapshot_.definitions.push_back(positionAfter(*program_, start + 1));
                return isIt;
            };
            if (define(comparison_.heirOf(old).value_or(0))) continue;
            for (StatementIndex i = 1; i < outline.size() && !define(i);) ++i;
        }
    }

    /// READ goes on as far below the last item that is in both versions as it was before.
    void carryDataPosition() {
        const std::vector<std::string_view> old = dataOf(before());
        const std::vector<std::string_view> now = dataOf(*program_);
        const auto changed = std::ranges::mismatch(old, now);
        if (changed.in1 == old.end() && changed.in2 == now.end()) return;
        if (!now.empty()) {
            const auto first = std::min<std::size_t>(changed.in2 - now.begin(), now.size() - 1);
            swap_.notes.push_back({program_->data[first].at,
                                   "Changed DATA counts from the next time that it is READ."});
        }
        if (old.size() == now.size()) return;

        const Alignment pairs = align(old, now);
        std::uint32_t& next = snapshot_.nextDataItem;
        std::uint32_t kept = next;
        while (kept > 0 && !pairs[kept - 1]) --kept;
        const std::uint32_t base = kept > 0 ? pairs[kept - 1].value_or(0) + 1 : 0;
        auto limit = static_cast<std::uint32_t>(now.size());
        for (std::size_t i = pairs.size(); i-- > next;) limit = pairs[i].value_or(limit);
        next = std::min(base + (next - kept), limit);
    }

    bool restore() {
        swap_.vm = restoreSnapshot(program_, snapshot_);
        if (!swap_.vm) {
            return refuse(
                "The SUB or INPUT in which the program is waiting has changed too much, or the "
                "arrays do not fit.");
        }
        return program_->form == SourceForm::Numbered || entersNoLoop();
    }

    /// A structured FOR that the program now finds itself inside has no limit, unless it was open.
    bool entersNoLoop() {
        const Snapshot result = takeSnapshot(*swap_.vm);
        for (std::size_t i = 0; i < result.frames.size(); ++i) {
            for (const Snapshot::Control& loop : result.frames[i].controls) {
                const auto isSame = [&](const Snapshot::Control& open) {
                    return indexOf(*program_, open.position) == indexOf(*program_, loop.position);
                };
                if (std::ranges::none_of(snapshot_.frames[i].controls, isSame)) {
                    return refuse("The program would be inside the FOR" +
                                  placeOf(*program_, loop.position) + ", which has not begun.");
                }
            }
        }
        return true;
    }

    std::shared_ptr<const Program> program_;
    Comparison comparison_;
    Snapshot snapshot_;
    Swap swap_;
    VariableCarrier carrier_;
};

}  // namespace

Swap swapProgram(const Vm& vm, const std::shared_ptr<const Program>& program) {
    if (vm.program()->form != program->form)
        return {.refusal = "One version has line numbers, and the other has none."};
    return Swapper(vm, program).run();
}

}  // namespace nova::swap
