#include "console/transfer.h"

#include <algorithm>
#include <span>
#include <vector>

#include "console/devices.h"

namespace nova {
namespace {

using Problem = TransferResult::Problem;
using Place = Transfer::Place;
using Kind = Transfer::Kind;

// Where the original had its ROM.
constexpr int kFirstProtected = 0xC000;
constexpr int kLastProtected = 0xFFF9;

/// 0 if there is no such space.
std::int64_t sizeOf(const Devices& devices, int space) {
    if (space == Transfer::kRam) return std::ssize(devices.ram.read());
    if (space == Transfer::kXram) return Xram::kSize;
    return static_cast<std::int64_t>(devices.video.planeSize(space));
}

void read(const Devices& devices, int space, int address, std::span<std::uint8_t> bytes) {
    if (space == Transfer::kRam) {
        std::copy_n(&devices.ram.read()[address], bytes.size(), bytes.begin());
    } else if (space == Transfer::kXram) {
        devices.xram.memory().read(address, bytes);
    } else {
        devices.video.readPlane(space, address, bytes);
    }
}

void write(Devices& devices, int space, int address, std::span<const std::uint8_t> bytes) {
    if (space == Transfer::kRam) {
        std::ranges::copy(bytes, &devices.ram.write()[address]);
    } else if (space == Transfer::kXram) {
        devices.xram.write(address, bytes);
    } else {
        devices.video.writePlane(space, address, bytes);
    }
}

Problem check(const Transfer& transfer, const Devices& devices) {
    const Place& target = transfer.target;
    const Place& source = transfer.kind == Kind::Fill ? target : transfer.source;
    const auto endOf = [&](const Place& place) {
        return place.address + (std::int64_t{transfer.height - 1} * place.stride) + transfer.width;
    };
    const std::int64_t sourceSize = sizeOf(devices, source.space);
    const std::int64_t targetSize = sizeOf(devices, target.space);
    const std::int64_t bytes = std::int64_t{transfer.width} * transfer.height;

    if (bytes == 0) return Problem::Size;
    if (sourceSize == 0 || targetSize == 0) return Problem::Space;
    if (endOf(source) > sourceSize || endOf(target) > targetSize || bytes > Transfer::kMostBytes)
        return Problem::Range;
    const bool isProtected = target.space == Transfer::kRam && target.address <= kLastProtected &&
                             endOf(target) > kFirstProtected;
    return isProtected ? Problem::Protected : Problem::None;
}

/// Returns the count of bytes written.
int moveRows(const Transfer& transfer, Devices& devices) {
    const auto& [kind, source, target, width, height, value] = transfer;
    std::vector<std::uint8_t> row(width, value);
    std::vector<std::uint8_t> under(kind == Kind::Keyed ? width : 0);
    int count = width * height;
    for (int y = 0; y < height; ++y) {
        const int to = target.address + (y * target.stride);
        if (kind != Kind::Fill) {
            const int from = source.address + (y * source.stride);
            read(devices, source.space, from, row);
            if (kind == Kind::Stream && source.space == target.space && to > from) {
                for (int done = to - from; done < width; done *= 2)
                    std::copy_n(row.begin(), std::min(done, width - done), row.begin() + done);
            }
        }
        if (kind == Kind::Keyed) {
            read(devices, target.space, to, under);
            for (int x = 0; x < width; ++x) {
                if (row[x] != value) continue;
                row[x] = under[x];
                --count;
            }
        }
        write(devices, target.space, to, row);
    }
    return count;
}

/// Replays depend on these figures, so they never change.
std::int32_t costOf(const Transfer& transfer) {
    constexpr int kBytesInBulk = 32;  // that cost as much as a statement
    constexpr int kBytesOneByOne = 4;
    const bool isOneByOne =
        transfer.kind == Kind::Keyed || video::Video::isTextPlane(transfer.target.space) ||
        (transfer.kind != Kind::Fill && video::Video::isTextPlane(transfer.source.space));
    return transfer.height +
           (transfer.width * transfer.height / (isOneByOne ? kBytesOneByOne : kBytesInBulk));
}

}  // namespace

std::int32_t perform(const Transfer& transfer, Devices& devices, TransferResult& result) {
    result = {.status = TransferResult::Status::Failed, .problem = check(transfer, devices)};
    if (result.problem != Problem::None) return 0;
    devices.connectXram();
    result = {.status = TransferResult::Status::Done, .count = moveRows(transfer, devices)};
    return costOf(transfer);
}

}  // namespace nova
