#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "console/console.h"

namespace nova::debug {

struct Watch {
    enum class Trigger : std::uint8_t { None, Changes, TurnsTrue };

    std::string expression;
    Trigger trigger = Trigger::None;

    bool operator==(const Watch&) const = default;
};

/// Works out watch expressions. One that names a local is seen only while its routine is running.
class WatchReader {
public:
    /// One answer for each watch. `copy` is left running an extension of its program.
    /// They share Allowance::kReading.
    [[nodiscard]] std::vector<Vm::Answer> read(const std::vector<Watch>& watches, Console& copy);
    /// What the latest reading took, in units of Vm::effort().
    [[nodiscard]] std::int32_t effort() const { return effort_; }

private:
    using Key =
        std::pair<std::string, std::optional<std::uint32_t>>;  // an expression and a routine

    std::shared_ptr<const Program> program_;
    std::shared_ptr<const Program> extended_;
    std::map<Key, Query> queries_;
    std::int32_t effort_ = 0;
};

}  // namespace nova::debug
