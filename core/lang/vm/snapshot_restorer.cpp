#include <algorithm>
#include <utility>

#include "lang/limits.h"
#include "lang/vm/snapshot.h"
#include "lang/vm/source_terms.h"

namespace nova {

/// Makes each frame's call again, from the main program inwards, and fills in its variables. Every
/// step returns false if the snapshot describes something that the program could not have done.
class SnapshotRestorer {
public:
    explicit SnapshotRestorer(std::shared_ptr<const Program> program)
        : vm_(program, 0), program_(std::move(program)) {}

    std::optional<Vm> restore(const Snapshot& snapshot) {
        if (snapshot.frames.empty() || snapshot.nextDataItem > program_->data.size())
            return std::nullopt;
        for (const Snapshot::Frame& frame : snapshot.frames) {
            if (&frame != snapshot.frames.data() && !enterCallee()) return std::nullopt;
            if (!restoreFrame(frame)) return std::nullopt;
        }
        if (!std::ranges::all_of(snapshot.definitions,
                                 [this](const auto& at) { return define(at); })) {
            return std::nullopt;
        }
        if (snapshot.continueAt) {
            vm_.continueAt_ = runnableIndexOf(*snapshot.continueAt);
            if (!vm_.continueAt_ || isStructured()) return std::nullopt;
        }
        const bool isAtInput = program_->code[vm_.next_].op == Op::InputItem;
        if ((snapshot.state == Vm::State::AwaitingLine) != isAtInput) return std::nullopt;
        if ((snapshot.state == Vm::State::Failed) != snapshot.fault.has_value())
            return std::nullopt;

        vm_.state_ = snapshot.state;
        vm_.fault_ = snapshot.fault;
        vm_.reply_.isFirst = !snapshot.hasHadReply;
        vm_.nextDataItem_ = snapshot.nextDataItem;
        vm_.environment_.random = snapshot.random;
        vm_.environment_.seed = snapshot.seed;
        vm_.environment_.printer = snapshot.printer;
        return std::move(vm_);
    }

private:
    static float plain(double value) { return toNumber(value).value_or(0); }

    [[nodiscard]] bool isStructured() const { return program_->form == SourceForm::Structured; }

    [[nodiscard]] const Scope& scopeOf(std::size_t frame) const {
        return frame == 0 ? program_->globals
                          : program_->routines[vm_.stack_[frame - 1].owner].locals;
    }

    /// Just after a DEF is its body, which only a call may run.
    [[nodiscard]] std::optional<CodeIndex> runnableIndexOf(
        const Snapshot::Position& position) const {
        const std::optional<CodeIndex> index = indexOf(*program_, position);
        return index && program_->code[*index - 1].op != Op::DefineFn ? index : std::nullopt;
    }

    /// The frame before has stopped just after calling a SUB.
    bool enterCallee() {
        const Instruction& call = program_->code[vm_.next_ - 1];
        if (call.op != Op::Call || program_->routines[call.d].isFunction) return false;
        if (vm_.push({.kind = ControlEntry::Kind::Routine, .resume = vm_.next_, .owner = call.d}))
            return false;
        const Routine& routine = program_->routines[call.d];
        if (vm_.activeCalls_[call.d]++ > 0 && vm_.setAside(routine)) return false;
        vm_.borrowCounters(routine);  // in case the snapshot has no copies of them
        return true;
    }

    bool restoreFrame(const Snapshot::Frame& frame) {
        const std::size_t depth = isStructured() ? vm_.stack_.size() : 0;
        const std::optional<CodeIndex> next = runnableIndexOf(frame.position);
        if (!next) return false;
        const std::optional<std::uint32_t> routine = routineAt(*program_, *next);
        if (depth == 0 ? routine.has_value() : routine != vm_.stack_.back().owner) return false;
        vm_.next_ = *next;

        const Scope& scope = scopeOf(depth);
        const auto shifts =
            depth > 0 && !frame.records.empty() ? vm_.frameShifts() : std::vector<Cells>();
        for (const auto& [name, symbol] : scope) {
            if (symbol.kind != Symbol::Kind::Reference) continue;
            const auto record =
                std::ranges::find(frame.records, name, &Snapshot::RecordParameter::name);
            if (record == frame.records.end() || record->owner >= depth ||
                !bind(symbol, *record, shifts))
                return false;
        }
        return std::ranges::all_of(frame.variables,
                                   [&](const auto& variable) { return assign(scope, variable); }) &&
               std::ranges::all_of(frame.controls,
                                   [this](const auto& control) { return open(control); });
    }

    bool assign(const Scope& scope, const Snapshot::Variable& variable) {
        const auto found = scope.find(variable.name);
        if (found == scope.end()) return false;
        const Symbol& symbol = found->second;
        if (symbol.kind == Symbol::Kind::Array) return assignArray(symbol.index, variable);
        // A snapshot from when INTEGER meant NUMBER has one variable for all of the same name. In
        // any other, their own values follow.
        const std::string prefix = variable.name + "'";
        for (auto twin = scope.lower_bound(prefix);
             twin != scope.end() && twin->first.starts_with(prefix); ++twin) {
            assignVariable(twin->second, variable);
        }
        return assignVariable(symbol, variable);
    }

    bool assignVariable(const Symbol& symbol, const Snapshot::Variable& variable) {
        const Cells size = program_->types[symbol.type].valueCount();
        if (symbol.kind != Symbol::Kind::Variable || variable.numbers.size() != size.numbers ||
            variable.strings.size() != size.strings) {
            return false;
        }
        writeNumbers(program_->types, symbol.type, vm_.numbers_.data() + symbol.address.numbers,
                     variable.numbers);
        std::ranges::copy(variable.strings, vm_.strings_.begin() + symbol.address.strings);
        return true;
    }

    bool assignArray(std::uint32_t index, const Snapshot::Variable& variable) {
        Array& array = vm_.arrays_[index];
        const auto isExtent = [](std::uint32_t extent) {
            return extent >= 1 && extent <= limits::kLastIndex + 1;
        };
        if (!array.extents.empty() || variable.extents.empty() ||
            !std::ranges::all_of(variable.extents, isExtent) ||
            vm_.createArray(index, variable.extents) ||
            variable.numbers.size() != array.numbers.size() ||
            variable.strings.size() != array.strings.size()) {
            return false;
        }
        std::ranges::transform(variable.numbers, array.numbers.begin(), plain);
        array.strings = variable.strings;
        return true;
    }

    bool bind(const Symbol& parameter, const Snapshot::RecordParameter& record,
              const std::vector<Cells>& shifts) {
        const std::optional<Vm::Referent> referent =
            referentAt(*program_, scopeOf(record.owner), parameter.type, record.path);
        if (!referent) return false;
        const Cells address =
            referent->address + (record.owner > 0 ? shifts[record.owner - 1] : Cells());
        vm_.numbers_[parameter.index] = cellFor(address.numbers);
        vm_.numbers_[parameter.index + 1] = cellFor(address.strings);
        if (referent->type != parameter.type)
            vm_.numbers_[parameter.index + 2] = cellFor(referent->type);
        return true;
    }

    bool open(const Snapshot::Control& control) {
        using Kind = ControlEntry::Kind;
        const std::optional<CodeIndex> resume = runnableIndexOf(control.position);
        if (!resume) return false;
        const Instruction& opener = program_->code[*resume - 1];
        if (isStructured()) {
            if (!entersFor(opener.op)) return false;
            const auto [type, limit, step] = limitsOf(opener);
            return !storeNumber(&vm_.numbers_[limit], type, control.limit) &&
                   !storeNumber(&vm_.numbers_[step], type, control.step);
        }
        const bool isFor = control.kind == Kind::For;
        if (isFor ? opener.op != Op::OpenFor
                  : control.kind != Kind::Do && control.kind != Kind::Gosub)
            return false;
        return !vm_.push({control.kind, *resume, isFor ? opener.a : 0, plain(control.limit),
                          plain(control.step)});
    }

    bool define(const Snapshot::Position& position) {
        const std::optional<CodeIndex> body = indexOf(*program_, position);
        if (!body || program_->code[*body - 1].op != Op::DefineFn) return false;
        const Instruction& definition = program_->code[*body - 1];
        vm_.fns_[definition.d] = {.body = *body, .parameter = definition.a};
        return true;
    }

    Vm vm_;
    std::shared_ptr<const Program> program_;
};

std::optional<Vm> restoreSnapshot(std::shared_ptr<const Program> program,
                                  const Snapshot& snapshot) {
    return SnapshotRestorer(std::move(program)).restore(snapshot);
}

}  // namespace nova
