#pragma once

#include <cstdint>

namespace nova {

struct Devices;

/// A copy or a fill of rows of bytes, in or between the machine's memories. DMA, the blitter and
/// XRAM's commands each describe their work as one.
struct Transfer {
    // The other spaces are the video device's planes.
    static constexpr int kRam = 0;
    static constexpr int kXram = 5;
    /// Rows may lie on top of each other, so the memories' sizes are no limit on the work.
    static constexpr std::int64_t kMostBytes = 0x80000;

    enum class Kind : std::uint8_t {
        Copy,    // each row is read whole before it is written
        Stream,  // a byte at a time, so that a copy to just above its source repeats itself
        Keyed,   // as Copy, without the bytes that equal `value`
        Fill,
    };

    struct Place {
        int space = kRam;
        int address = 0;
        int stride = 0;  // from one row to the next
    };

    Kind kind = Kind::Copy;
    Place source{};
    Place target{};
    int width = 0;
    int height = 1;
    std::uint8_t value = 0;
};

/// How a transfer went, in the numbers that programs read.
struct TransferResult {
    enum class Status : std::uint8_t { Unused = 0, Done = 2, Failed = 3 };
    enum class Problem : std::uint8_t { None = 0, Space = 2, Range = 3, Size = 4, Protected = 5 };

    Status status = Status::Unused;
    Problem problem = Problem::None;
    int count = 0;  // of the bytes written

    [[nodiscard]] bool isInUse() const { return status != Status::Unused; }

    void serialize(auto& archive) {
        archive.choice(status, Status::Failed);
        archive.choice(problem, Problem::Protected);
        archive.whole(count, 0, Transfer::kMostBytes);
    }
};

/// Carries it out, or else changes no memory. Returns the cost, in statements.
std::int32_t perform(const Transfer& transfer, Devices& devices, TransferResult& result);

}  // namespace nova
