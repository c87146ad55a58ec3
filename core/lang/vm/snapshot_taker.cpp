#include <algorithm>
#include <utility>

#include "lang/vm/snapshot.h"
#include "lang/vm/source_terms.h"

namespace nova {

/// Describes the innermost frame, returns from it, and so on outwards. The frame being described
/// is then always in its routine's own registers.
class SnapshotTaker {
public:
    explicit SnapshotTaker(Vm vm) : vm_(std::move(vm)), program_(vm_.program_) {
        for (CodeIndex i = 0; i < program_->code.size(); ++i) {
            if (entersFor(program_->code[i].op)) loopStarts_.push_back(i);
        }
    }

    Snapshot take() {
        Snapshot snapshot{
            .state = vm_.state_,
            .fault = vm_.fault_,
            .hasHadReply = vm_.state_ == Vm::State::AwaitingLine && !vm_.reply_.isFirst,
            .nextDataItem = vm_.nextDataItem_,
            .random = vm_.environment_.random,
            .seed = vm_.environment_.seed,
            .printer = vm_.environment_.printer};
        if (vm_.continueAt_ && !isStructured())
            snapshot.continueAt = positionAt(*program_, *vm_.continueAt_);
        for (const Vm::FnDefinition& function : vm_.fns_) {
            if (function.body != 0)
                snapshot.definitions.push_back(positionAfter(*program_, function.body));
        }
        if (vm_.state_ != Vm::State::Running && vm_.state_ != Vm::State::AwaitingLine) {
            // It may have stopped anywhere, even inside a function, and will not go on from there.
            if (isStructured()) vm_.unwindTo(0);
            vm_.startAt(Program::kEntry);
        }

        snapshot.frames.push_back(describeFrame(positionAt(*program_, vm_.next_)));
        while (isStructured() && !vm_.stack_.empty()) {
            vm_.leave(std::nullopt);
            snapshot.frames.push_back(describeFrame(positionAfter(*program_, vm_.next_)));
        }
        std::ranges::reverse(snapshot.frames);
        return snapshot;
    }

private:
    [[nodiscard]] bool isStructured() const { return program_->form == SourceForm::Structured; }

    [[nodiscard]] Snapshot::Frame describeFrame(const Snapshot::Position& position) const {
        const bool isMain = !isStructured() || vm_.stack_.empty();
        const Routine* routine = isMain ? nullptr : &program_->routines[vm_.stack_.back().owner];
        Snapshot::Frame frame{.position = position};
        std::vector<Cells> shifts;
        for (const auto& [name, symbol] : isMain ? program_->globals : routine->locals) {
            if (symbol.kind == Symbol::Kind::Variable) {
                frame.variables.push_back(describeVariable(name, symbol));
            } else if (symbol.kind == Symbol::Kind::Reference) {
                if (shifts.empty()) shifts = vm_.frameShifts();
                frame.records.push_back(describeRecord(name, symbol, shifts));
            } else if (symbol.kind == Symbol::Kind::Array &&
                       !vm_.arrays_[symbol.index].extents.empty()) {
                const Array& array = vm_.arrays_[symbol.index];
                frame.variables.push_back({name,
                                           array.extents,
                                           {array.numbers.begin(), array.numbers.end()},
                                           array.strings});
            }
        }
        for (Snapshot::Variable& variable : frame.variables) {
            for (double& number : variable.numbers) number += 0.0;  // drops a zero's sign
        }
        frame.controls =
            isStructured() ? openLoops(isMain ? Program::kEntry : routine->entry) : controlStack();
        return frame;
    }

    [[nodiscard]] Snapshot::Variable describeVariable(const std::string& name,
                                                      const Symbol& symbol) const {
        const Cells size = program_->types[symbol.type].size;
        const auto strings = vm_.strings().subspan(symbol.address.strings, size.strings);
        return {.name = name,
                .numbers = readNumbers(program_->types, symbol.type,
                                       vm_.numbers_.data() + symbol.address.numbers),
                .strings = {strings.begin(), strings.end()}};
    }

    /// Looks through the callers, innermost first, following each to where its registers now are.
    [[nodiscard]] Snapshot::RecordParameter describeRecord(const std::string& name,
                                                           const Symbol& symbol,
                                                           const std::vector<Cells>& shifts) const {
        const auto [type, address] = vm_.referentOf(symbol);
        const TypeId part = partThatLocates(program_->types[type]);
        for (std::size_t frame = vm_.stack_.size() - 1; frame > 0; --frame) {
            const Routine& caller = program_->routines[vm_.stack_[frame - 1].owner];
            const Cells home = address - shifts[frame - 1];
            if ((home - caller.firstRegister).of(part) >= caller.registerCount.of(part)) continue;
            if (auto path = pathTo(*program_, caller.locals, type, home)) {
                return {.name = name,
                        .owner = static_cast<std::uint32_t>(frame),
                        .path = std::move(*path)};
            }
        }
        return {.name = name,
                .path = pathTo(*program_, program_->globals, type, address).value_or("")};
    }

    [[nodiscard]] std::vector<Snapshot::Control> openLoops(CodeIndex from) const {
        std::vector<Snapshot::Control> loops;
        for (const CodeIndex i : loopStarts_) {
            const Instruction& instruction = program_->code[i];
            if (i < from || i >= vm_.next_ || instruction.c <= vm_.next_) continue;
            const auto [type, limit, step] = limitsOf(instruction);
            loops.push_back({.position = positionAfter(*program_, i + 1),
                             .limit = numberAt(&vm_.numbers_[limit], type) + 0.0,
                             .step = numberAt(&vm_.numbers_[step], type) + 0.0});
        }
        return loops;
    }

    [[nodiscard]] std::vector<Snapshot::Control> controlStack() const {
        std::vector<Snapshot::Control> controls;
        for (const ControlEntry& entry : vm_.stack_) {
            const auto locate = entry.kind == ControlEntry::Kind::Do ? positionAt : positionAfter;
            controls.push_back({entry.kind, locate(*program_, entry.resume), entry.limit + 0.0F,
                                entry.step + 0.0F});
        }
        return controls;
    }

    Vm vm_;
    std::shared_ptr<const Program> program_;
    std::vector<CodeIndex> loopStarts_;
};

Snapshot takeSnapshot(Vm vm) {
    return SnapshotTaker(std::move(vm)).take();
}

}  // namespace nova
