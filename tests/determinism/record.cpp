// Usage: record PROGRAM INPUT_FILE FRAMES
//
// Writes a replay to standard output, as only the browser otherwise can. Half way through, the run
// gets help, and the visitor's high score changes.

#include "cli/files.h"
#include "cli/input_script.h"
#include "cli/options.h"
#include "console/save/replay.h"
#include "debug/session.h"

int main(int count, char** arguments) {
    using namespace nova;
    if (count != 4) return 2;
    const Compilation compiled =
        compileProgram(arguments[1], cli::readFile(arguments[1]).value_or(""), cli::readFile);
    cli::InputScript script;
    if (!compiled.program || script.read(arguments[2], cli::readFile(arguments[2]).value_or("")))
        return 1;

    const std::uint32_t frames = cli::parseWholeNumber(arguments[3]).value_or(0);
    debug::Session session{Console(compiled.program)};
    for (std::uint32_t frame = 1; frame <= frames; ++frame) {
        if (frame == frames / 2) {
            session.noteHelp(Help::BeforeFrame);
            session.setStoredNumbers({{"high", 4320.0F}, {"highScore", 4320.0F}});
        }
        session.tick(script.inputFor(frame));
    }
    cli::writeTo(stdout, save::writeReplay(session.timeline().replayUpTo(session.console())));
}
