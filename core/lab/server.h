#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "console/console.h"
#include "debug/probes.h"
#include "lab/request.h"

namespace nova::lab {

/// A console that another program drives, with a line of JSON for each request and each answer.
/// `nova serve` and the package's headless machine are both this. See docs/make/serve.md.
class Server {
public:
    static constexpr std::size_t kMostRequestBytes = 0x10000;
    static constexpr std::size_t kMostCopyBytes = std::size_t{256} << 20;  // of all copies together
    static constexpr std::size_t kMostPrintedBytes = 0x10000;              // in one answer

    /// Switches on, as a reset with no members does.
    explicit Server(std::shared_ptr<const Program> program);

    /// Takes one line and gives one, without their line ends. A request that is refused has changed
    /// nothing.
    [[nodiscard]] std::string answer(std::string_view line);

private:
    [[nodiscard]] Reading perform(Request request);
    [[nodiscard]] Reading step(Request request);
    [[nodiscard]] Reading copy();
    /// The state of the console, with the probes that were chosen for this answer or at the reset.
    [[nodiscard]] Reading observe(const std::optional<Choice>& asked);
    [[nodiscard]] std::optional<std::string> findUnknown(const Choice& choice) const;

    std::shared_ptr<const Program> program_;
    /// Probes are read from this very console, since a copy would take longer than a frame.
    std::unique_ptr<Console> console_;
    debug::ProbeReader probes_;
    Choice usualChoice_;   // made at the latest reset
    Choice latestChoice_;  // which the reader is narrowed to
    std::map<std::uint32_t, Console> copies_;
    std::uint32_t lastCopy_ = 0;
    std::size_t copyBytes_ = 0;
};

}  // namespace nova::lab
