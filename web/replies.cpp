#include "replies.h"

#include <functional>

#include "lang/source/charset.h"

namespace nova::web {
namespace {

using debug::Reading;

Reading flag(bool value) {
    return Reading::ofNumber(value ? 1 : 0);
}

Reading describe(const std::string& text) {
    return Reading::ofText(text);
}

Reading describe(const Diagnostic& fault) {
    Reading object;
    object.set("message", describe(fault.message));
    object.set("hint", describe(fault.hint));
    object.set("file", describe(fault.file));
    object.set("line", Reading::ofNumber(fault.line));
    object.set("column", Reading::ofNumber(fault.column));
    object.set("sourceLine", describe(fault.sourceLine));
    return object;
}

Reading describe(const StoreRequest& request) {
    Reading object;
    object.set("name", describe(request.name));
    object.set("value", Reading::ofNumber(request.value));
    object.set("max", flag(request.onlyIfHigher));
    return object;
}

Reading describe(Console::Status status) {
    switch (status) {
        case Console::Status::Running: return Reading::ofText("running");
        case Console::Status::AwaitingLine:
        case Console::Status::Ready: return Reading::ofText("typing");
        default: return Reading::ofText("ended");
    }
}

template <typename Item>
Reading describe(const std::vector<Item>& items) {
    Reading list;
    list.kind = Reading::Kind::List;
    for (const Item& item : items) list.items.push_back(describe(item));
    return list;
}

Reading replayProgress(const Host& host, std::uint32_t lastFrame) {
    const std::uint32_t frame = host.console().frame();
    Reading object;
    object.set("played", Reading::ofNumber(frame - host.startFrame()));
    object.set("length", Reading::ofNumber(lastFrame - host.startFrame()));
    object.set("verdict", describe(frame == lastFrame ? host.session().pauseReason() : ""));
    return object;
}

/// Paths and texts.
std::vector<std::vector<std::string>> runningFiles(const Host& host) {
    const Console& console = host.console();
    const Program& code = host.session().code();
    if (console.hasPrompt()) {
        // Lines may have been typed since the program was compiled.
        const bool isTypedOver = console.status() == Console::Status::Ready &&
                                 Prompt(code).listing().text() != console.listing();
        if (isTypedOver) return {{Prompt::kFileName, console.listing()}};
        return {{code.files.front().name(), code.files.front().text()}};
    }
    std::vector<std::vector<std::string>> files;
    files.reserve(code.files.size());
    for (const SourceFile& file : code.files) files.push_back({file.name(), file.text()});
    return files;
}

}  // namespace

std::string frameReply(Host& host) {
    const Console& console = host.console();
    const std::optional<Diagnostic> newFault = host.takeFault();
    Reading object;
    object.set("status", describe(console.status()));
    object.set("hasFault", flag(console.fault().has_value()));
    object.set("stores", describe(host.takeStoreRequests()));
    object.set("tampered", flag(host.session().isTamperedWith()));
    object.set("slow", flag(host.session().rate() < 1));
    if (const auto end = host.session().replayEnd())
        object.set("replay", replayProgress(host, *end));
    if (newFault) object.set("newFault", describe(*newFault));
    return object.toJson();
}

std::string overlayReply(const Overlay::Outcome& outcome) {
    Reading object;
    Reading& maze = object.member("maze");
    maze.set("x", Reading::ofNumber(outcome.maze.x));
    maze.set("y", Reading::ofNumber(outcome.maze.y));
    maze.set("width", Reading::ofNumber(outcome.maze.size.width));
    maze.set("height", Reading::ofNumber(outcome.maze.size.height));
    object.set("wantsText", flag(outcome.wantsText));
    object.set("pointsAtControl", flag(outcome.pointsAtControl));
    const auto& [lesson, code] = outcome.requests;
    if (lesson) object.set("lesson", Reading::ofNumber(*lesson));
    if (code) object.set("code", describe(*code));
    return object.toJson();
}

std::string bootReply(const std::optional<Refusal>& refusal) {
    Reading object;
    if (refusal) {
        object.set("fault", describe(refusal->fault));
        object.set("missingFiles", describe(refusal->missingFiles));
    }
    return object.toJson();
}

std::string openReply(const Host& host, const std::optional<std::string>& refusal) {
    Reading object;
    if (refusal) {
        object.set("refusal", describe(*refusal));
    } else {
        const auto& files = host.console().vm().program()->files;
        object.set("kind", Reading::ofText(host.session().replayEnd() ? "replay" : "save"));
        object.set("mainFile", describe(files.empty() ? "" : files.front().name()));
    }
    return object.toJson();
}

std::string checkReply(const Compilation& compiled) {
    std::vector<Diagnostic> errors;
    std::vector<Diagnostic> warnings;
    for (const Diagnostic& found : compiled.diagnostics)
        (found.severity == Severity::Error ? errors : warnings).push_back(found);
    Reading object;
    object.set("errors", describe(errors));
    object.set("warnings", describe(warnings));
    object.set("missingFiles", describe(compiled.missingFiles));
    return object.toJson();
}

std::string swapReply(const debug::SwapReport& report) {
    Reading object;
    if (report.refusal) object.set("refusal", describe(*report.refusal));
    object.set("notes", describe(report.notes));
    return object.toJson();
}

std::string codeReply(const Host& host) {
    return describe(runningFiles(host)).toJson();
}

std::string runStatusReply(const Host& host) {
    std::size_t checksum = 0;
    for (const auto& file : runningFiles(host))
        checksum = (checksum * 31) + std::hash<std::string>{}(file.back());
    const debug::Session& session = host.session();
    const std::optional<debug::Trouble>& trouble = session.trouble();
    Reading object;
    object.set("checksum", describe(std::to_string(checksum)));
    object.set("underWay", flag(trouble || debug::isUnderWay(host.console())));
    object.set("retaking", flag(session.isRetaking()));
    if (trouble) object.set("trouble", describe(trouble->diagnostic));
    object.set("beforeTrouble", flag(trouble && host.console().frame() <= session.lastGoodFrame()));
    return object.toJson();
}

std::string screenText(const video::TextLayer& text) {
    std::string lines;
    for (int row = 0; row < text.rows(); ++row) lines += toUtf8(text.textOfRows(row)) + '\n';
    return lines;
}

}  // namespace nova::web
