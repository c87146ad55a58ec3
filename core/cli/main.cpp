#include <string_view>
#include <vector>

#include "cli/actions.h"
#include "cli/installed_games.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/reference.h"

int main(int argc, char** argv) {
    using namespace nova::cli;
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    const std::string gamesFolder = executableFolder(argv[0]) + "/" NOVA_GAMES_FROM_BIN;
    const std::optional<Options> options = parseOptions(arguments, gamesFolder);
    if (!options) return kWrongCall;
    Output out;
    switch (options->action) {
        case Options::Action::Run: return runProgram(*options);
        case Options::Action::Check: return checkProgram(*options);
        case Options::Action::Lab: return measureProgram(*options, gamesFolder);
        case Options::Action::Serve: return serveProgram(*options);
        case Options::Action::Escape: return findEscape(*options);
        case Options::Action::Pattern: return findPattern(*options);
        case Options::Action::Route: return writeRoutes(*options);
        case Options::Action::Reference: out.write(referencePage(nova::consoleVocabulary())); break;
        case Options::Action::Help: out.write(usage()); break;
        case Options::Action::Version: out.write("nova " NOVA_VERSION "\n"); break;
    }
    return out.close() ? kSuccess : kWrongCall;
}
