#pragma once

#include <string>

#include "host/host.h"
#include "host/replies.h"
#include "support/machine.h"

namespace nova::test {

/// Scores a point in every frame. N begins a fresh game.
inline const std::string kScorer = R"(DIM score, key$
DO
  GET key$
  IF key$ = "n" THEN NEWGAME: score = 1000
  INC score
  STOREMAX "best", score
  STORE "last", score
  VSYNC
LOOP
)";

inline host::Setup setupOf(const std::string& source, const ConsoleOptions& options = {}) {
    return {.files = {{"main.bas", source}}, .mainFile = "main.bas", .options = options};
}

/// A host with the conveniences that tests want.
class TestHost : public host::Host {
public:
    explicit TestHost(host::Setup setup) { REQUIRE_FALSE(boot(std::move(setup)).has_value()); }
    explicit TestHost(const std::string& source, const ConsoleOptions& options = {})
        : TestHost(setupOf(source, options)) {}

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) tick({}, 0);
    }
    /// Gives the reply to the tick in which the keys are typed.
    std::string type(const std::string& keys) {
        tick({.keys = keys}, 0);
        return host::frameReply(*this);
    }
    void rewind(int ticks) {
        setRewinding(true);
        run(ticks);
        setRewinding(false);
    }
    void load(const std::string& bytes, bool isHelped) {
        REQUIRE(open(bytes, isHelped).value_or("") == "");
    }

    [[nodiscard]] double recall(const std::string& name) const {
        return console().storage().recall(name);
    }
};

inline bool says(const std::string& reply, const std::string& part) {
    return reply.find(part) != std::string::npos;
}

}  // namespace nova::test
