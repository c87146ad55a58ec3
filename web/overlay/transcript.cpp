#include "overlay/transcript.h"

#include <array>

namespace nova::web {

void Transcript::note(Kind kind, std::string_view label, const Box& box, bool isOn) {
    const bool scrolls = kind == Kind::Text || kind == Kind::Control;
    const bool isInView = !scrolls || ImGui::IsRectVisible(box.centre(), box.centre());
    entries_.push_back({kind, std::string(label), box, isOn, isInView});
}

debug::Reading Transcript::read() const {
    using debug::Reading;
    constexpr std::array kKinds{"text", "control", "region", "label", "mark", "cursor"};
    Reading list{.kind = Reading::Kind::List};
    for (const Entry& entry : entries_) {
        Reading& item = list.items.emplace_back();
        const float ratio = theme().medium.pixelRatio;
        item.set("kind", Reading::ofText(kKinds[static_cast<std::size_t>(entry.kind)]));
        item.set("label", Reading::ofText(entry.label));
        item.set("x", Reading::ofNumber(entry.box.min.x / ratio));
        item.set("y", Reading::ofNumber(entry.box.min.y / ratio));
        item.set("width", Reading::ofNumber(entry.box.width() / ratio));
        item.set("height", Reading::ofNumber(entry.box.height() / ratio));
        item.set("on", Reading::ofNumber(entry.isOn ? 1 : 0));
        item.set("inView", Reading::ofNumber(entry.isInView ? 1 : 0));
    }
    return list;
}

std::string Transcript::plainText() const {
    std::string text;
    const Entry* last = nullptr;
    for (const Entry& entry : entries_) {
        if (entry.kind != Kind::Text) continue;
        if (last != nullptr) {
            const float middle = entry.box.centre().y;
            const bool isOnSameLine = middle > last->box.min.y && middle < last->box.max.y;
            if (!isOnSameLine) text += '\n';
            if (isOnSameLine && !text.ends_with(' ')) text += ' ';
        }
        text += entry.label;
        last = &entry;
    }
    return text + '\n';
}

Transcript& transcript() {
    static Transcript theTranscript;
    return theTranscript;
}

}  // namespace nova::web
