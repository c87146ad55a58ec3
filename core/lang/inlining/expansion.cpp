#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "lang/inlining/inlined_code.h"
#include "lang/inlining/layout.h"
#include "lang/inlining/operands.h"
#include "lang/inlining/survey.h"
#include "lang/vm/shortcuts.h"

namespace nova {
namespace inlining {
namespace {

using Origin = InlinedCode::Origin;

/// A call that is being written out, or with site 0 the body that holds them.
struct OpenCall {
    std::uint32_t site = 0;
    Register destination = 0;  // of a FUNCTION's result
    Origin afterward;
};

/// Drafts one body, with its small calls written out.
class Expansion {
public:
    Expansion(Program& program, const Survey& survey, InlinedCode& inlined)
        : program_(&program), survey_(&survey), inlined_(&inlined) {}

    std::span<Draft> draft(const Body& body) {
        drafts_.clear();
        write(body, {});
        return drafts_;
    }

private:
    [[nodiscard]] CodeIndex here() const { return static_cast<CodeIndex>(drafts_.size()); }

    void write(const Body& body, const OpenCall& open) {
        std::vector<CodeIndex> places(body.end - body.first);
        std::vector<CodeIndex> jumps;
        std::vector<CodeIndex> exits;
        for (CodeIndex i = body.first; i < body.end; ++i) {
            if (!survey_->isReachable(i)) continue;
            const CodeIndex place = places[i - body.first] = here();
            const Instruction& plain = program_->code[i];
            if (plain.op == Op::Leave && open.site != 0) {
                writeReturn(i, open);
                exits.push_back(here() - 1);
            } else if (plain.op == Op::Call && survey_->bodies()[plain.d].isInlined) {
                writeCall(i, open);
            } else {
                if (mayJump(plain.op)) jumps.push_back(place);
                drafts_.push_back({.instruction = translated(i, open)});
            }
            drafts_[place].origin = {.index = i, .site = open.site};
            drafts_[place].cost = plain.statement - program_->code[i - 1].statement;
            if (open.site == 0) drafts_[place].entryFor = i;
        }
        for (const CodeIndex jump : jumps) {
            CodeIndex& target = drafts_[jump].instruction.c;
            target = places[target - body.first];
        }
        for (const CodeIndex exit : exits) drafts_[exit].instruction.c = here();
    }

    void writeCall(CodeIndex index, const OpenCall& outer) {
        const Instruction& call = program_->code[index];
        const CodeIndex start = here();
        InlinedCode::Site site{.call = index, .outer = outer.site};
        const Register* list = &program_->operandLists[call.b];
        for (std::uint32_t pairs = *list; pairs != 0; --pairs, list += 2) {
            const Register argument = renamed(list[1], outer);
            const Register parameter = list[2];
            if (survey_->mayAlias(program_->routines[call.d], parameter, list[1])) {
                site.aliases.push_back({.parameter = parameter, .argument = argument});
            } else {
                drafts_.push_back({.instruction = {.op = Op::Move, .a = parameter, .b = argument}});
            }
        }
        if (here() == start) drafts_.emplace_back();

        OpenCall inner{.destination = call.a,
                       .afterward = {.index = index + 1, .site = outer.site}};
        if (outer.site != 0 && survey_->deliversResult(index)) inner = outer;  // RETURN F(x)
        inner.site = static_cast<std::uint32_t>(inlined_->sites.size());
        inlined_->sites.push_back(std::move(site));
        write(survey_->bodies()[call.d], inner);
    }

    void writeReturn(CodeIndex index, const OpenCall& open) {
        const Routine& routine = program_->routines[program_->code[index].d];
        Draft& result = drafts_.emplace_back();
        if (routine.isFunction && !survey_->deliversResult(index - 1)) {
            result.instruction = {
                .op = Op::Move, .a = open.destination, .b = renamed(routine.result, open)};
        }
        drafts_.push_back({.instruction = {.op = Op::Jump}, .origin = open.afterward});
    }

    /// It reads arguments in the place of parameters, and gives a result straight to the caller.
    Instruction translated(CodeIndex index, const OpenCall& open) {
        Instruction instruction = program_->code[index];
        const std::optional<Operands> operands = operandsOf(instruction, *program_);
        if (open.site == 0 || !operands) return instruction;
        if (operands->readsA) instruction.a = renamed(instruction.a, open);
        if (operands->readsB) instruction.b = renamed(instruction.b, open);
        if (operands->readsC) instruction.c = renamed(instruction.c, open);
        if (instruction.op == Op::Call) renameCallsList(instruction, open);
        if (instruction.op == Op::Command) renameCommandsList(instruction, open);
        if (survey_->deliversResult(index)) instruction.a = open.destination;
        return instruction;
    }

    [[nodiscard]] Register renamed(Register number, const OpenCall& open) const {
        const std::vector<InlinedCode::Alias>& aliases = inlined_->sites[open.site].aliases;
        const auto alias = std::ranges::find(aliases, number, &InlinedCode::Alias::parameter);
        return alias == aliases.end() ? number : alias->argument;
    }

    /// Gives the instruction a copy of its list.
    std::span<Register> copyList(Instruction& instruction, std::size_t size) {
        std::vector<Register>& lists = program_->operandLists;
        const std::size_t original = instruction.b;
        instruction.b = static_cast<std::uint32_t>(lists.size());
        lists.resize(lists.size() + size);
        const std::span<Register> copy = std::span(lists).last(size);
        std::ranges::copy(std::span(lists).subspan(original, size), copy.begin());
        return copy;
    }

    void renameCallsList(Instruction& call, const OpenCall& open) {
        const std::size_t pairs = program_->operandLists[call.b];
        if (pairs == kUnusualCall) return;  // the VM makes it from the plain code
        const std::span<Register> list = copyList(call, 1 + (2 * pairs));
        for (std::size_t i = 1; i < list.size(); i += 2) list[i] = renamed(list[i], open);
    }

    void renameCommandsList(Instruction& command, const OpenCall& open) {
        const std::vector<Parameter>& parameters =
            program_->vocabulary->forms()[command.d].parameters;
        std::size_t next = 0;
        for (Register& argument : copyList(command, command.c)) {
            while (parameters[next].type == Parameter::Type::Keyword) ++next;
            if (parameters[next].type != Parameter::Type::String)
                argument = renamed(argument, open);
            next = std::min(next + 1, parameters.size() - 1);  // the last may repeat
        }
    }

    Program* program_;
    const Survey* survey_;
    InlinedCode* inlined_;
    std::vector<Draft> drafts_;
};

}  // namespace
}  // namespace inlining

std::shared_ptr<const InlinedCode> inlineRoutines(Program& program) {
    using namespace inlining;
    constexpr std::size_t kLargest = 100'000;  // so that loading stays quick
    if (program.code.size() > kLargest) return nullptr;
    const Survey survey(program);
    if (survey.totalSize() > kLargest || std::ranges::none_of(survey.bodies(), &Body::isInlined))
        return nullptr;

    auto inlined = std::make_shared<InlinedCode>();
    inlined->code.reserve(survey.totalSize());
    inlined->origins.reserve(survey.totalSize());
    inlined->entries.resize(program.code.size());
    Expansion expansion(program, survey, *inlined);
    for (const Body& body : survey.bodies()) {
        if (body.needsOwnCopy()) layOut(expansion.draft(body), *inlined);
    }
    // No toll is due at the start of a routine, since there is no instruction to have prepaid it.
    for (Instruction& instruction : inlined->code) {
        if (instruction.op == Op::Call) instruction.c = inlined->entries[instruction.c].index;
    }
    shortcuts::choose(inlined->code);
    return inlined;
}

}  // namespace nova
