#include "replies.h"

#include <utility>

#include "lang/source/charset.h"

namespace nova::web {
namespace {

using debug::Reading;

void put(Reading& object, std::string_view name, Reading value) {
    value.name = name;
    object.member(name) = std::move(value);
}

Reading flag(bool value) {
    return Reading::ofNumber(value ? 1 : 0);
}

Reading describe(const std::string& text) {
    return Reading::ofText(text);
}

Reading describe(const Diagnostic& fault) {
    Reading object;
    put(object, "message", describe(fault.message));
    put(object, "hint", describe(fault.hint));
    put(object, "file", describe(fault.file));
    put(object, "line", Reading::ofNumber(fault.line));
    put(object, "column", Reading::ofNumber(fault.column));
    put(object, "sourceLine", describe(fault.sourceLine));
    return object;
}

Reading describe(const StoreRequest& request) {
    Reading object;
    put(object, "name", describe(request.name));
    put(object, "value", Reading::ofNumber(request.value));
    put(object, "max", flag(request.onlyIfHigher));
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

}  // namespace

std::string frameReply(const Console& console, const std::optional<Diagnostic>& newFault) {
    Reading object;
    put(object, "status", describe(console.status()));
    put(object, "hasFault", flag(console.fault().has_value()));
    put(object, "stores", describe(console.storeRequests()));
    if (newFault) put(object, "newFault", describe(*newFault));
    return object.toJson();
}

std::string bootReply(const std::optional<Refusal>& refusal) {
    Reading object;
    if (refusal) {
        put(object, "fault", describe(refusal->fault));
        put(object, "missingFiles", describe(refusal->missingFiles));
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
