#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "debug/probes.h"
#include "debug/session.h"

namespace nova::debug {

/// Each actor's latest choice between exits. A corridor's "decisions" follow too quickly to read,
/// so the last real one stays.
class ChoiceLog {
public:
    struct Choice {
        Reading decision;  // failing a real choice, the latest decision of any kind
        std::uint32_t frame = 0;
    };

    ChoiceLog();

    /// Call for each frame shown. After a jump in time, it looks through the frames before.
    void follow(Session& session);
    [[nodiscard]] const Choice& of(const std::string& actor) { return choices_[actor]; }

private:
    void observe(const Reading& probes, std::uint32_t frame);
    void lookBack(const Timeline& timeline, std::uint32_t frame);

    ProbeReader decisions_;
    std::map<std::string, Choice> choices_;
    std::uint32_t frame_ = 0;  // the last that was observed
};

}  // namespace nova::debug
