#include "debug/marks.h"

#include <utility>

namespace nova::debug {
namespace {

bool namesAState(const ProbePath& path) {
    return path.size() == 3 ? path[2] == "state" : path.size() == 2 && path[1] == "phase";
}

}  // namespace

MarkLog::MarkLog() : states_(namesAState) {}

void MarkLog::continueFrom(const Console& console) {
    while (!marks_.empty() && marks_.back().frame > console.frame()) marks_.pop_back();
    latest_ = states_.read(console);
}

void MarkLog::observe(const Console& console) {
    const Reading before = std::exchange(latest_, states_.read(console));
    const auto compare = [&](Mark::Kind kind, const std::string& subject, const Reading& from,
                             const Reading& to) {
        if (from.text == to.text || from.text.empty() || to.text.empty()) return;
        if (marks_.size() == kMostMarks) marks_.pop_front();
        marks_.push_back({console.frame(), kind, subject, from.text, to.text});
    };
    compare(Mark::Kind::Phase, "", before["values"]["phase"], latest_["values"]["phase"]);
    for (const auto& [kind, section] :
         {std::pair(Mark::Kind::Timer, "timers"), std::pair(Mark::Kind::Actor, "actors")}) {
        for (const Reading& member : latest_[section].items) {
            compare(kind, member.name, before[section][member.name]["state"], member["state"]);
        }
    }
}

void MarkLog::dropBefore(std::uint32_t frame) {
    while (!marks_.empty() && marks_.front().frame < frame) marks_.pop_front();
}

}  // namespace nova::debug
