#include "overlay/probe_warnings.h"

#include "overlay/widgets.h"

namespace nova::web {

void drawProbeWarnings(const debug::Session& session) {
    if (session.probeWarnings().empty()) return;
    gap(6);
    const Card card(colour::kAlarm);
    for (const Diagnostic& warning : session.probeWarnings()) {
        text(
            "The probe at " + warning.file + ":" + std::to_string(warning.line) + " cannot be read",
            Font::Tag, colour::kAlarm);
        text(warning.hint.empty() ? warning.message : warning.hint, Font::Small, colour::kQuiet);
    }
}

}  // namespace nova::web
