#include "host/replies.h"

#include <utility>
#include <vector>

#include "console/save/save.h"
#include "host/inquest_reply.h"
#include "lang/source/charset.h"
#include "lang/source/cleaning.h"

namespace nova::host {
namespace {

using debug::Reading;

Reading describe(const std::string& text) {
    return Reading::ofText(text);
}

Reading describe(const Diagnostic& fault) {
    return Reading::ofDiagnostic(fault);
}

Reading describe(const StoreRequest& request) {
    Reading object;
    object.set("name", describe(request.name));
    if (request.text) {
        object.set("text", describe(*request.text));
        return object;
    }
    object.set("value", Reading::ofNumber(request.value));
    object.set("max", Reading::ofFlag(request.onlyIfHigher));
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

Reading describe(const SourceFile& file) {
    return {.kind = Reading::Kind::List, .items = {describe(file.name()), describe(file.text())}};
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

Reading statusOf(Host& host) {
    const Console& console = host.console();
    const debug::Session& session = host.session();
    const std::optional<debug::Trouble>& trouble = session.trouble();
    Reading object;
    object.set("status", describe(console.status()));
    object.set("hasPrompt", Reading::ofFlag(console.hasPrompt()));
    object.set("readsPointer", Reading::ofFlag(console.readsPointer()));
    object.set("controllers", Reading::ofNumber(console.controllers()));
    object.set("hasFault", Reading::ofFlag(console.fault().has_value()));
    object.set("keepsHighScore", Reading::ofFlag(console.keepsHighScore()));
    object.set("helped", Reading::ofFlag(session.isHelped()));
    object.set("slow", Reading::ofFlag(session.rate() < 1));
    object.set("paused", Reading::ofFlag(session.isPaused()));
    object.set("working", Reading::ofFlag(session.isWorking()));
    if (const auto end = session.replayEnd()) object.set("replay", replayProgress(host, *end));
    object.set("codeStamp", describe(std::to_string(host.codeStamp())));
    object.set("underWay", Reading::ofFlag(trouble || debug::isUnderWay(console)));
    object.set("retaking", Reading::ofFlag(session.isRetaking()));
    if (trouble) object.set("trouble", describe(trouble->diagnostic));
    object.set("beforeTrouble",
               Reading::ofFlag(trouble && console.frame() <= session.lastGoodFrame()));
    addInquestStatus(object, host);
    return object;
}

std::string contentsReply(const char* kind, const Console& console) {
    Reading object;
    object.set("kind", Reading::ofText(kind));
    object.set("hasPrompt", Reading::ofFlag(console.hasPrompt()));
    object.set("files", describe(HeldSource::of(console).files()));
    return object.toJson();
}

}  // namespace

std::string statusReply(Host& host) {
    return statusOf(host).toJson();
}

std::string frameReply(Host& host, std::optional<bool> hasStopped) {
    Reading object = statusOf(host);
    object.set("stores", describe(host.takeStoreRequests()));
    if (const auto newFault = host.takeFault()) object.set("newFault", describe(*newFault));
    if (const std::vector<Diagnostic> warnings = host.takeWarnings(); !warnings.empty())
        object.set("warnings", describe(warnings));
    object.set("hasEnded", Reading::ofFlag(host.session().takeEnding()));
    if (hasStopped) object.set("hasStopped", Reading::ofFlag(*hasStopped));
    return object.toJson();
}

std::string bootReply(const std::optional<BootRefusal>& refusal) {
    Reading object;
    if (refusal) {
        object.set("fault", describe(refusal->fault));
        object.set("missingFiles", describe(refusal->missingFiles));
    }
    return object.toJson();
}

std::string openReply(const std::optional<std::string>& refusal) {
    Reading object{.kind = Reading::Kind::Object};
    if (refusal) object.set("refusal", describe(*refusal));
    return object.toJson();
}

std::string stateReply(std::string_view bytes) {
    if (save::kindOf(bytes) == save::FileKind::Replay) {
        const save::Loaded<save::Replay> replay = save::readReplay(bytes);
        return replay.value ? contentsReply("replay", replay.value->start)
                            : openReply(replay.problem);
    }
    const save::Loaded<Console> saved = save::readSave(bytes);
    return saved.value ? contentsReply("save", *saved.value) : openReply(saved.problem);
}

std::string decodeReply(std::string_view bytes) {
    const std::optional<std::string> text = cleanText(bytes);
    return (text ? describe(*text) : Reading()).toJson();
}

std::string checkReply(Compilation compiled) {
    if (compiled.program) {
        debug::ProbeReader probes;
        probes.prepare(compiled.program);
        for (Diagnostic& warning : probes.takeWarnings())
            compiled.diagnostics.push_back(std::move(warning));
    }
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
    return describe(HeldSource::of(host.session()).files()).toJson();
}

std::string screenText(const video::TextLayer& text) {
    std::string lines;
    for (int row = 0; row < text.rows(); ++row) lines += toUtf8(text.textOfRows(row)) + '\n';
    return lines;
}

}  // namespace nova::host
