#include "lang/swap/comparison.h"

#include <span>

#include "lang/text.h"
#include "lang/vm/source_terms.h"

namespace nova::swap {
namespace {

using Position = Snapshot::Position;

/// The statements of the main program, and then those of each routine.
std::vector<std::vector<StatementIndex>> byRoutine(const Program& program, const Outline& outline) {
    std::vector<std::vector<StatementIndex>> groups(program.routines.size() + 1);
    for (StatementIndex i = 0; i < outline.size(); ++i) {
        const Statement& statement = outline[i];
        if (!statement.text.empty())
            groups[statement.routine ? *statement.routine + 1 : 0].push_back(i);
    }
    return groups;
}

std::vector<std::string_view> partsOf(const Outline& outline,
                                      std::span<const StatementIndex> indexes,
                                      std::string Statement::* part) {
    std::vector<std::string_view> parts;
    parts.reserve(indexes.size());
    for (const StatementIndex index : indexes) parts.emplace_back(outline[index].*part);
    return parts;
}

/// Whether it ends the frame, and the statement below it is the next to run.
bool waitsThenGoesOn(const Program& program, const Outline& outline, StatementIndex index) {
    const auto forms = program.vocabulary->find(outline[index].role);
    return !forms.empty() && forms.front().command->kind == Command::Kind::WaitingStatement &&
           program.code[program.statements[index + 1].start - 1].op != Op::Jump;
}

bool hasSameValue(const Program& one, const Symbol& first, const Program& other,
                  const Symbol& second) {
    if (first.type != second.type) return false;
    return first.type == kStringType
               ? one.strings[first.address.strings] == other.strings[second.address.strings]
               : first.exactValue == second.exactValue;
}

}  // namespace

std::optional<std::uint32_t> namesakeIn(const Program& program, const Routine& routine) {
    const auto found = program.globals.find(upperCased(routine.name));
    if (found == program.globals.end() || found->second.kind != Symbol::Kind::Routine)
        return std::nullopt;
    return found->second.index;
}

Comparison::Comparison(const Program& before, const Program& after)
    : before_(&before),
      after_(&after),
      old_(outlineOf(before)),
      new_(outlineOf(after)),
      heirs_(old_.size()),
      isKept_(new_.size()) {
    const auto oldGroups = byRoutine(before, old_);
    const auto newGroups = byRoutine(after, new_);
    pairRoutine(oldGroups.front(), newGroups.front());
    for (std::size_t i = 0; i < before.routines.size(); ++i) {
        if (const auto namesake = namesakeIn(after, before.routines[i]))
            pairRoutine(oldGroups[i + 1], newGroups[*namesake + 1]);
    }
}

std::vector<const Symbol*> Comparison::changedConstants() const {
    std::vector<const Symbol*> changed;
    for (const auto& [key, symbol] : after_->globals) {
        const auto old = before_->globals.find(key);
        if (symbol.kind == Symbol::Kind::Constant && old != before_->globals.end() &&
            old->second.kind == symbol.kind &&
            !hasSameValue(*before_, old->second, *after_, symbol))
            changed.push_back(&symbol);
    }
    return changed;
}

/// Pairs the statements that have not changed, and then those between them by their roles.
void Comparison::pairRoutine(const Indexes& before, const Indexes& after) {
    const Alignment same =
        align(partsOf(old_, before, &Statement::text), partsOf(new_, after, &Statement::text));
    for (std::size_t i = 0, oldFrom = 0, newFrom = 0; i <= before.size(); ++i) {
        if (i < before.size() && !same[i]) continue;
        const std::size_t j = i < before.size() ? same[i].value_or(0) : after.size();
        const auto gone = std::span(before).subspan(oldFrom, i - oldFrom);
        const auto come = std::span(after).subspan(newFrom, j - newFrom);
        const Alignment alike =
            align(partsOf(old_, gone, &Statement::role), partsOf(new_, come, &Statement::role));
        for (std::size_t k = 0; k < gone.size(); ++k) {
            if (const auto heir = alike[k]) heirs_[gone[k]] = come[*heir];
        }
        if (i == before.size()) break;
        if (gone.size() > come.size()) afterCuts_.push_back(after[j]);
        heirs_[before[i]] = after[j];
        isKept_[after[j]] = 1;
        oldFrom = i + 1;
        newFrom = j + 1;
    }
}

/// A program that waits goes on below its VSYNC, with whatever stands there now.
std::optional<StatementIndex> Comparison::whereToGoOn(StatementIndex next) const {
    const StatementIndex previous = next - 1;
    const std::optional<StatementIndex> above =
        old_[previous].routine == old_[next].routine ? heirs_[previous] : std::nullopt;
    if (!above || *above + 1 == new_.size()) return heirs_[next];
    const bool isWaiting =
        waitsThenGoesOn(*before_, old_, previous) && waitsThenGoesOn(*after_, new_, *above);
    return isWaiting || !heirs_[next] ? *above + 1 : heirs_[next];
}

std::optional<Position> Comparison::follow(const Position& old) const {
    if (old.kind == Position::Kind::ProgramStart) return old;
    const std::optional<CodeIndex> index = indexOf(*before_, old);
    if (!index) return std::nullopt;
    if (old.kind == Position::Kind::Before || old.kind == Position::Kind::FileEnd) {
        const auto next = whereToGoOn(statementAt(*before_, *index));
        if (!next) return std::nullopt;
        return positionAt(*after_, after_->statements[*next].start);
    }
    const CodeIndex within = old.kind == Position::Kind::After ? *index - 1 : *index;
    const std::optional<StatementIndex> heir = heirs_[statementAt(*before_, within)];
    if (!heir) return std::nullopt;
    Position position = positionAfter(*after_, after_->statements[*heir].start + 1);
    position.kind = old.kind;
    position.item = old.item;
    if (!indexOf(*after_, position)) return std::nullopt;
    return position;
}

}  // namespace nova::swap
