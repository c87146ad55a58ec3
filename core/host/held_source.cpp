#include "host/held_source.h"

namespace nova::host {

HeldSource HeldSource::of(const Console& console) {
    return {console.vm().program(), console.promptLines()};
}

HeldSource HeldSource::of(const debug::Session& session) {
    HeldSource held = of(session.console());
    if (held.program == session.code()) return held;
    // The console is in the past, before the code was changed.
    return {session.code(), held.promptLines ? Prompt(*session.code()).listing() : nullptr};
}

std::vector<SourceFile> HeldSource::files() const {
    if (!promptLines) return program->files;
    return {SourceFile(program->files.front().name(), promptLines->text())};
}

}  // namespace nova::host
