#include "console/warning_reader.h"

namespace nova {
namespace {

Diagnostic describe(const Vm& vm, const Vm::Warning& warning) {
    const Program& program = *vm.program();
    const Command& command = *program.vocabulary->forms()[program.code[warning.at].d].command;
    const Location at = program.places[warning.at];
    const std::string message = std::string(command.name) + " ignores something" +
                                program.inLine(at, vm.statementOf(warning.at).line);
    return program.files[at.file].diagnose(Severity::Warning, at, message,
                                           std::string(warning.hint));
}

}  // namespace

std::vector<Diagnostic> WarningReader::take(const Vm& vm) {
    const std::shared_ptr<const Program>& program = vm.program();
    if (program == program_ && vm.warnings().size() == commandWarnings_) return {};
    // Other code, such as a listing that has been edited, earns its warnings afresh.
    if (program_ && program_->files.front().text() != program->files.front().text()) given_.clear();
    program_ = program;
    commandWarnings_ = vm.warnings().size();

    std::vector<Diagnostic> found;
    if (vm.hasBeenRun()) found = program->warnings;
    for (const Vm::Warning& warning : vm.warnings()) found.push_back(describe(vm, warning));
    std::erase_if(found,
                  [this](const Diagnostic& one) { return !given_.insert(one.report()).second; });
    return found;
}

}  // namespace nova
