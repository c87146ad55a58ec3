// Usage: record PROGRAM INPUT_FILE FRAMES
//
// Writes a replay to standard output, as only the browser otherwise can.

#include "cli/files.h"
#include "cli/input_script.h"
#include "cli/options.h"
#include "console/save/replay.h"
#include "console/save/save.h"

int main(int count, char** arguments) {
    using namespace nova;
    if (count != 4) return 2;
    const Compilation compiled =
        compileProgram(arguments[1], cli::readFile(arguments[1]).value_or(""), cli::readFile);
    cli::InputScript script;
    if (!compiled.program || script.read(arguments[2], cli::readFile(arguments[2]).value_or("")))
        return 1;

    save::Replay replay{
        .start = Console(compiled.program),
        .recording = {.lastFrame = cli::parseWholeNumber(arguments[3]).value_or(0)}};
    Console console = replay.start;
    for (std::uint32_t frame = 1; frame <= replay.recording.lastFrame; ++frame) {
        replay.recording.inputs.add(frame, script.inputFor(frame));
        console.step(replay.recording.inputs.at(frame));
    }
    replay.recording.endChecksum = save::stateChecksum(console);
    cli::writeTo(stdout, save::writeReplay(replay));
}
