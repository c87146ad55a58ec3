#include "console/prompt.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "lang/compile.h"
#include "lang/extension.h"
#include "lang/limits.h"
#include "lang/source/charset.h"
#include "lang/text.h"

namespace nova {
namespace {

constexpr std::string_view kOutOfMemory = "\r\nOut of memory Error\r\n";

void say(std::string_view text, Vm& vm, Devices& devices) {
    devices.write(vm.printer().text(text));
}

bool hasRoomForCommand(const Program& program, std::size_t bytes) {
    const auto typed = std::span(program.files).subspan(1);
    for (const SourceFile& line : typed) bytes += line.text().size();
    return typed.size() < limits::kTypedLines && bytes <= limits::kTypedBytes;
}

}  // namespace

Prompt::Prompt(const Program& program) {
    std::vector<Diagnostic> alreadyReported;
    listing_ = std::make_shared<const Listing>(readListing(program.files.front(), alreadyReported));
}

void Prompt::serialize(save::Archive& archive) {
    std::string text = listing_->text();
    archive.text(text, 2 * limits::kSourceBytes);  // with the line numbers
    archive.flag(isCompiled_);
    if (!archive.isReading()) return;
    std::vector<Diagnostic> problems;
    listing_ = std::make_shared<const Listing>(readListing(SourceFile(kFileName, text), problems));
    archive.require(problems.empty());
}

void Prompt::greet(Vm& vm, Devices& devices) {
    say("Nova BASIC\r\nType a numbered line to keep it, then RUN. Escape stops a program.\r\n", vm,
        devices);
}

void Prompt::announce(Vm& vm, Devices& devices) {
    if (vm.state() == Vm::State::Erased) replaceListing({});
    devices.ram.write()[Devices::kNoBreakAddress] = 0;
    say("\r\nReady\r\n", vm, devices);
}

bool Prompt::replaceListing(Listing listing) {
    if (listing.size() > limits::kSourceBytes) return false;
    listing_ = std::make_shared<const Listing>(std::move(listing));
    isCompiled_ = false;
    return true;
}

void Prompt::enter(std::string_view line, Vm& vm, Devices& devices) {
    const std::string text = toUtf8(line);
    if (trimmed(text).empty()) return;
    if (text.size() > limits::kLineBytes) {  // taken from the screen, which holds more
        say(kOutOfMemory, vm, devices);
        return;
    }
    Listing edited = startsWithNumber(text) ? *listing_ : Listing();
    // A line number that is too high goes on, to be reported as a syntax error.
    if (startsWithNumber(text) && edited.enter(text)) {
        if (!replaceListing(std::move(edited))) say(kOutOfMemory, vm, devices);
        return;
    }

    if (!std::exchange(isCompiled_, true)) {
        vm.load(compileListing(SourceFile(kFileName, listing_->text()), *vm.program()->vocabulary));
    }
    if (!hasRoomForCommand(*vm.program(), text.size())) {
        isCompiled_ = false;
        say(kOutOfMemory, vm, devices);
        say("To make room, the next command will clear the variables.\r\n", vm, devices);
        return;
    }
    auto extended = std::make_shared<Program>(*vm.program());
    const CodeIndex entry = appendDirectLine(*extended, text);
    vm.adopt(std::move(extended));
    vm.startAt(entry);
}

Prompt::Merged Prompt::merge(const SourceFile& pasted) {
    std::vector<Diagnostic> diagnostics;
    const std::size_t lines = readListing(pasted, diagnostics).lines().size();
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != diagnostics.end()) return {.problem = *error};

    if (!replaceListing(readListing(pasted, diagnostics, *listing_))) {
        return {.problem = Diagnostic{.message = "This cannot be pasted",
                                      .hint = "The program would be too large.",
                                      .file = pasted.name()}};
    }
    if (diagnostics.empty()) return {.lines = lines};
    return {.lines = lines, .problem = diagnostics.front()};
}

void Prompt::confirmPaste(std::size_t lines, Vm& vm, Devices& devices) {
    say("Pasted " + std::to_string(lines) + (lines == 1 ? " line\r\n" : " lines\r\n"), vm, devices);
}

}  // namespace nova
