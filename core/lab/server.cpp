#include "lab/server.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "debug/footprint.h"
#include "lang/source/charset.h"

namespace nova::lab {
namespace {

using Verb = Request::Verb;

Choice everyProbe() {
    return {{"*"}};
}

Reading refusal(std::string why) {
    return objectOf({{"error", std::move(why)}});
}

/// Whether they are the same as far as both go. So to choose a probe is to choose all that is under
/// it, and the switches above it.
bool agree(const ProbePath& chosen, const ProbePath& declared) {
    for (std::size_t i = 0; i < std::min(chosen.size(), declared.size()); ++i) {
        if (chosen[i] != "*" && chosen[i] != declared[i]) return false;
    }
    return true;
}

const char* nameOf(Console::Status status) {
    switch (status) {
        case Console::Status::Running: return "running";
        case Console::Status::AwaitingLine: return "typing";
        case Console::Status::Failed: return "failed";
        default: return "ended";
    }
}

/// In UTF-8, with LF for its line ends.
Reading describePrinted(const std::string& printed) {
    std::string text = printed.substr(0, Server::kMostPrintedBytes);
    std::erase(text, '\r');
    return Reading::ofText(toUtf8(text));
}

}  // namespace

Server::Server(std::shared_ptr<const Program> program)
    : program_(std::move(program)),
      console_(std::make_unique<Console>(program_)),
      usualChoice_(everyProbe()),
      latestChoice_(everyProbe()) {
    probes_.prepare(program_);
}

std::string Server::answer(std::string_view line) {
    if (line.size() > kMostRequestBytes) {
        const std::string most = std::to_string(kMostRequestBytes);
        return refusal("A request may have " + most + " bytes at most.").toJson();
    }
    std::variant<Request, std::string> parsed = parseRequest(line);
    if (const auto* problem = std::get_if<std::string>(&parsed)) return refusal(*problem).toJson();
    return perform(std::move(std::get<Request>(parsed))).toJson();
}

Reading Server::perform(Request request) {
    if (request.probes && request.probes != latestChoice_) {
        if (const std::optional<std::string> unknown = findUnknown(*request.probes))
            return refusal("The program has no probe called " + *unknown + ".");
    }
    const auto kept = copies_.find(request.copy);
    if ((request.verb == Verb::Restore || request.verb == Verb::Forget) && kept == copies_.end())
        return refusal("There is no copy " + std::to_string(request.copy) + ".");

    switch (request.verb) {
        case Verb::Reset:
            console_ = std::make_unique<Console>(program_, request.options);
            usualChoice_ = request.probes.value_or(everyProbe());
            break;
        case Verb::Step: return step(std::move(request));
        case Verb::Read: break;
        case Verb::Copy: return copy();
        case Verb::Restore: *console_ = kept->second; break;
        case Verb::Forget:
            copyBytes_ -= debug::bytesOf(kept->second);
            copies_.erase(kept);
            return objectOf({});
    }
    return observe(request.probes);
}

Reading Server::step(Request request) {
    std::string printed;
    for (std::uint32_t i = 0; i < request.frames && !console_->fault(); ++i) {
        console_->step(request.input);
        request.input.keys.clear();
        if (printed.size() < kMostPrintedBytes) printed += console_->printed();
    }
    Reading state = observe(request.probes);
    if (!printed.empty()) state.set("printed", describePrinted(printed));
    return state;
}

Reading Server::copy() {
    const auto made = copies_.emplace(lastCopy_ + 1, *console_).first;
    const std::size_t bytes = debug::bytesOf(made->second);
    if (copyBytes_ + bytes > kMostCopyBytes) {
        copies_.erase(made);
        return refusal("The copies may take " + std::to_string(kMostCopyBytes >> 20) +
                       " MB at most. Forget one that you no longer need.");
    }
    copyBytes_ += bytes;
    return objectOf({{"copy", static_cast<double>(++lastCopy_)}});
}

Reading Server::observe(const std::optional<Choice>& asked) {
    const Choice& choice = asked ? *asked : usualChoice_;
    if (choice != latestChoice_) {
        latestChoice_ = choice;
        probes_.choose([&](const ProbePath& declared) {
            return std::ranges::any_of(
                choice, [&](const ProbePath& chosen) { return agree(chosen, declared); });
        });
    }
    Reading state = probes_.readInPlace(*console_);
    state.set("status", Reading::ofText(nameOf(console_->status())));
    if (console_->fault()) state.set("fault", Reading::ofDiagnostic(*console_->fault()));
    return state;
}

std::optional<std::string> Server::findUnknown(const Choice& choice) const {
    for (const ProbePath& chosen : choice) {
        const auto isUnderIt = [&](const debug::CompiledProbe& probe) {
            return probe.text.path.size() >= chosen.size() && agree(chosen, probe.text.path);
        };
        const bool isEveryProbe = chosen == everyProbe().front();
        if (isEveryProbe || std::ranges::any_of(probes_.compiled().probes, isUnderIt)) continue;
        std::string name = chosen.front();
        for (std::size_t i = 1; i < chosen.size(); ++i) name += "." + chosen[i];
        return '"' + name + '"';
    }
    return std::nullopt;
}

}  // namespace nova::lab
