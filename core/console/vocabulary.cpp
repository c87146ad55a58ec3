#include "console/vocabulary.h"

#include <array>

#include "console/commands/commands.h"

namespace nova {

const Vocabulary& consoleVocabulary() {
    static const Vocabulary kVocabulary(
        std::array{systemCommands(), pointerCommands(), textCommands(), drawingCommands(),
                   spriteCommands(), tileCommands(), copperCommands(), soundCommands(),
                   memoryCommands(), transferCommands(), xramCommands()});
    return kVocabulary;
}

Compilation compileProgram(const std::string& name, std::string_view bytes,
                           const FileReader& readFile) {
    return compile(name, bytes, consoleVocabulary(), readFile);
}

}  // namespace nova
