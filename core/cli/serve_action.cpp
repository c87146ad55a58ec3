#include <optional>
#include <string>

#include "cli/actions.h"
#include "cli/files.h"
#include "cli/loading.h"
#include "cli/output.h"
#include "lab/server.h"

namespace nova::cli {

int serveProgram(const Options& options) {
    const Compilation compiled = load(options.program);
    if (!compiled.program) return reportFailure(compiled);
    lab::Server server(compiled.program);
    Output out;
    while (!out.hasFailed()) {
        const std::optional<std::string> line = readInputLine(lab::Server::kMostRequestBytes);
        if (!line) break;
        out.write(server.answer(*line) + "\n");
        out.flush();
    }
    return out.close() ? kSuccess : kWrongCall;
}

}  // namespace nova::cli
