#include "console/prompt.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "lang/compile.h"
#include "lang/extension.h"
#include "lang/limits.h"
#include "lang/source/charset.h"
#include "lang/text.h"

namespace nova {
namespace {

void say(std::string_view text, Vm& vm, Devices& devices) {
    devices.write(vm.printer().text(text));
}

}  // namespace

Prompt::Prompt(const Program& program) {
    std::vector<Diagnostic> alreadyReported;
    listing_ = std::make_shared<const Listing>(readListing(program.files.front(), alreadyReported));
}

void Prompt::greet(Vm& vm, Devices& devices) {
    say("Nova BASIC\r\nType a numbered line to keep it, then RUN. Escape stops a program.\r\n", vm,
        devices);
}

void Prompt::announce(Vm& vm, Devices& devices) {
    if (vm.state() == Vm::State::Erased) replaceListing({}, vm, devices);
    devices.ram[Devices::kNoBreakAddress] = 0;
    say("\r\nReady\r\n", vm, devices);
}

bool Prompt::replaceListing(Listing listing, Vm& vm, Devices& devices) {
    if (listing.size() > limits::kSourceBytes) {
        say("\r\nOut of memory Error\r\n", vm, devices);
        return false;
    }
    listing_ = std::make_shared<const Listing>(std::move(listing));
    isCompiled_ = false;
    return true;
}

void Prompt::enter(std::string_view line, Vm& vm, Devices& devices) {
    const std::string text = toUtf8(line);
    if (trimmed(text).empty()) return;
    Listing edited = startsWithNumber(text) ? *listing_ : Listing();
    // A line number that is too high goes on, to be reported as a syntax error.
    if (startsWithNumber(text) && edited.enter(text)) {
        replaceListing(std::move(edited), vm, devices);
        return;
    }

    if (!std::exchange(isCompiled_, true)) {
        vm.load(compileListing(*listing_, *vm.program()->vocabulary));
    }
    auto extended = std::make_shared<Program>(*vm.program());
    const CodeIndex entry = appendDirectLine(*extended, text);
    vm.adopt(std::move(extended));
    vm.startAt(entry);
}

std::optional<Diagnostic> Prompt::merge(const SourceFile& pasted, Vm& vm, Devices& devices) {
    std::vector<Diagnostic> diagnostics;
    const std::size_t count = readListing(pasted, diagnostics).lines().size();
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != diagnostics.end()) return *error;

    if (replaceListing(readListing(pasted, diagnostics, *listing_), vm, devices)) {
        say("Pasted " + std::to_string(count) + (count == 1 ? " line" : " lines") + "\r\n", vm,
            devices);
    }
    if (!diagnostics.empty()) return diagnostics.front();
    return std::nullopt;
}

}  // namespace nova
