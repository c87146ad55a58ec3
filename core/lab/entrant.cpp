#include "lab/entrant.h"

#include <algorithm>
#include <vector>

#include "console/vocabulary.h"
#include "debug/probe_syntax.h"
#include "lang/text.h"

namespace nova::lab {
namespace {

/// The main file must name the folder itself, or else a game that is kept in a folder called bots
/// would take its first INCLUDE for its bot.
bool isBotFile(const std::string& path, std::string mainText) {
    const std::string tail = "bots/" + path.substr(path.rfind('/') + 1);
    if (path != tail && !path.ends_with("/" + tail)) return false;
    std::ranges::replace(mainText, '\\', '/');
    return mainText.find(tail + '"') != std::string::npos;
}

}  // namespace

bool isBot(std::string_view text) {
    const std::string capitals = upperCased(text);
    if (capitals.find("@VALUE AUTOPLAY") != std::string::npos) return false;
    constexpr std::string_view kKeyword = "FUNCTION";
    for (std::size_t at = 0; (at = capitals.find(kKeyword, at)) != std::string::npos;) {
        at = skipWhile(capitals, at + kKeyword.size(), isBlank);
        if (capitals.substr(at, skipWhile(capitals, at, isAlphanumeric) - at) == "BOTWAY")
            return true;
    }
    return false;
}

Entrant::Entrant(const std::string& mainFile, std::string_view text, const FileReader& readFile,
                 const std::optional<Bot>& bot) {
    if (bot) guestFile_ = bot->file;
    compilation_ = compileProgram(mainFile, text, [&](const std::string& path) {
        if (botFile_.empty() && isBotFile(path, std::string(text))) botFile_ = path;
        return bot && path == botFile_ ? bot->text : readFile(path);
    });
    for (Diagnostic& fault : compilation_.diagnostics) attribute(fault);
}

std::optional<std::string> Entrant::refusal() const {
    std::vector<debug::ProbeProblem> problems;
    const std::vector<debug::ProbeText> probes =
        debug::parseProbes(compilation_.program->annotations, problems);
    for (const std::string name : {"autoplay", "phase", "score"}) {
        const debug::ProbePath path = {"values", name};
        if (std::ranges::find(probes, path, &debug::ProbeText::path) == probes.end())
            return "The lab needs a game that can play itself, and this has no probe called "
                   "values." +
                   name + ".";
    }
    return guestFile_ ? refusalOfBots() : std::nullopt;
}

std::optional<std::string> Entrant::refusalOfBots() const {
    if (!botFile_.empty()) return std::nullopt;
    return "This game includes no file from a folder called bots, so it takes no other bot.";
}

void Entrant::attribute(Diagnostic& fault) const {
    if (!guestFile_ || botFile_.empty() || fault.file != botFile_) return;
    if (fault.message.ends_with(botFile_))
        fault.message.replace(fault.message.size() - botFile_.size(), botFile_.size(), *guestFile_);
    fault.file = *guestFile_;
}

}  // namespace nova::lab
