#include "lang/vm/source_terms.h"

#include <algorithm>
#include <span>

#include "lang/number.h"
#include "lang/text.h"

namespace nova {
namespace {

using Position = Snapshot::Position;

bool isSamePlace(Location a, Location b) {
    return a.file == b.file && a.line == b.line && a.offset == b.offset;
}

bool isHalt(const Program& program, const StatementInfo& statement) {
    return program.code[statement.start].op == Op::Halt;
}

Position positionOf(const Program& program, CodeIndex index, Position::Kind kind) {
    const auto number = static_cast<std::size_t>(program.code[index].statement);
    const StatementInfo& statement = program.statements[number];
    if (isHalt(program, statement))
        return {.kind = Position::Kind::FileEnd, .at = {.file = statement.at.file}};
    const auto twins = std::ranges::count_if(
        std::span(program.statements).first(number), [&](const StatementInfo& other) {
            return isSamePlace(other.at, statement.at) && !isHalt(program, other);
        });
    return {.kind = kind, .at = statement.at, .ordinal = static_cast<std::uint32_t>(twins)};
}

const StatementInfo* statementAt(const Program& program, const Position& position) {
    const bool wantsEnd = position.kind == Position::Kind::FileEnd;
    std::uint32_t twins = 0;
    for (const StatementInfo& statement : std::span(program.statements).subspan(1)) {
        if (isHalt(program, statement) != wantsEnd) continue;
        const bool isHere = wantsEnd ? statement.at.file == position.at.file
                                     : isSamePlace(statement.at, position.at);
        if (isHere && twins++ == position.ordinal) return &statement;
    }
    return nullptr;
}

/// Where the program goes on once the instruction at `index` has been and come back.
std::optional<CodeIndex> resumptionOf(const Program& program, CodeIndex index) {
    const Instruction& instruction = program.code[index];
    switch (instruction.op) {
        case Op::On: return index + 1 + instruction.c;
        case Op::Call:
            if (program.routines[instruction.d].isFunction) return std::nullopt;
            return index + 1;
        case Op::Gosub:
        case Op::OpenFor:
        case Op::EnterFor:
        case Op::EnterWideFor:
        case Op::DefineFn:
        case Op::Stop:
        case Op::End: return index + 1;
        default: return std::nullopt;
    }
}

}  // namespace

Position positionAt(const Program& program, CodeIndex index) {
    if (index == Program::kEntry) return {};
    const Instruction& instruction = program.code[index];
    const CodeIndex start =
        program.statements[static_cast<std::size_t>(instruction.statement)].start;
    if (index == start) return positionOf(program, index, Position::Kind::Before);
    if (instruction.op != Op::InputItem) return positionAfter(program, index);
    Position position = positionOf(program, index, Position::Kind::AtInput);
    for (CodeIndex i = start; i < index; ++i)
        position.item += program.code[i].op == Op::InputItem ? 1 : 0;
    return position;
}

Position positionAfter(const Program& program, CodeIndex index) {
    return positionOf(program, index - 1, Position::Kind::After);
}

std::optional<CodeIndex> indexOf(const Program& program, const Position& position) {
    using enum Position::Kind;
    if (position.kind == ProgramStart) return Program::kEntry;
    const StatementInfo* statement = statementAt(program, position);
    // A frame never ends in the body of a DEF FN.
    if (statement == nullptr || program.code[statement->start - 1].op == Op::DefineFn)
        return std::nullopt;
    if (position.kind == Before || position.kind == FileEnd) return statement->start;

    const std::int32_t number = program.code[statement->start].statement;
    std::uint32_t items = 0;
    for (CodeIndex i = statement->start;
         i < program.code.size() && program.code[i].statement == number; ++i) {
        if (position.kind == AtInput) {
            if (program.code[i].op == Op::InputItem && items++ == position.item) return i;
        } else if (const std::optional<CodeIndex> resumption = resumptionOf(program, i)) {
            return resumption;
        }
    }
    return std::nullopt;
}

std::optional<std::uint32_t> routineAt(const Program& program, CodeIndex index) {
    const auto after = std::ranges::upper_bound(program.routines, index, {}, &Routine::entry);
    if (after == program.routines.begin()) return std::nullopt;
    return static_cast<std::uint32_t>(after - program.routines.begin() - 1);
}

LoopLimits limitsOf(const Instruction& entry) {
    if (entry.op == Op::EnterFor) return {kNumberType, entry.b, entry.b + 1};
    return {kDoubleType, entry.b, entry.b + 2};
}

TypeId partThatLocates(const Type& record) {
    return record.size.numbers > 0 ? kNumberType : kStringType;
}

std::optional<std::string> pathTo(const Program& program, const Scope& scope, TypeId type,
                                  Cells address) {
    const TypeId part = partThatLocates(program.types[type]);
    const auto holds = [&](Cells start, TypeId holder, std::uint32_t cell) {
        return cell - start.of(part) < program.types[holder].size.of(part);
    };
    const auto root = std::ranges::find_if(scope, [&](const auto& entry) {
        const Symbol& symbol = entry.second;
        return symbol.kind == Symbol::Kind::Variable &&
               holds(symbol.address, symbol.type, address.of(part));
    });
    if (root == scope.end()) return std::nullopt;

    std::string path = root->first;
    std::uint32_t offset = address.of(part) - root->second.address.of(part);
    for (TypeId at = root->second.type; at != type;) {
        const Type& whole = program.types[at];
        if (isScalar(at)) return std::nullopt;
        if (whole.fields.empty()) {
            const std::uint32_t stride = program.types[whole.element].size.of(part);
            path += "(" + std::to_string(offset / stride) + ")";
            offset %= stride;
            at = whole.element;
            continue;
        }
        const Field& field = *std::ranges::find_if(whole.fields, [&](const Field& candidate) {
            return holds(candidate.offset, candidate.type, offset);
        });
        path += "." + upperCased(field.name);
        offset -= field.offset.of(part);
        at = field.type;
    }
    return path;
}

std::optional<Vm::Referent> referentAt(const Program& program, const Scope& scope, TypeId type,
                                       std::string_view path) {
    const auto takeName = [&path] {
        const std::string_view name = path.substr(0, path.find_first_of(".("));
        path.remove_prefix(name.size());
        return name;
    };
    const auto root = scope.find(takeName());
    if (root == scope.end() || root->second.kind != Symbol::Kind::Variable) return std::nullopt;

    Cells address = root->second.address;
    TypeId at = root->second.type;
    while (!path.empty()) {
        const Type& whole = program.types[at];
        const bool isElement = path.starts_with('(');
        path.remove_prefix(1);
        if (isElement) {
            double count = whole.dimensions.empty() ? 0 : 1;
            for (const Bounds bounds : whole.dimensions) count *= bounds.count;
            const double index = readLiteral(takeUntil(path, ')')).value;
            if (index >= count) return std::nullopt;
            at = whole.element;
            address = address + (program.types[at].size * static_cast<std::uint32_t>(index));
            continue;
        }
        const std::string_view name = takeName();
        const auto field = std::ranges::find_if(whole.fields, [&](const Field& candidate) {
            return upperCased(candidate.name) == name;
        });
        if (field == whole.fields.end()) return std::nullopt;
        at = field->type;
        address = address + field->offset;
    }
    if (at != type && !program.types[type].admits(program.types[at])) return std::nullopt;
    return Vm::Referent{.type = at, .address = address};
}

}  // namespace nova
