#include "replies.h"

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
    if (outcome.lesson) object.set("lesson", Reading::ofNumber(*outcome.lesson));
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

std::string screenText(const video::TextLayer& text) {
    std::string lines;
    for (int row = 0; row < text.rows(); ++row) {
        std::string line;
        for (int column = 0; column < text.columns(); ++column) {
            line += static_cast<char>(text.characterAt(column, row));
        }
        line.erase(line.find_last_not_of(' ') + 1);
        lines += toUtf8(line) + '\n';
    }
    return lines;
}

}  // namespace nova::web
