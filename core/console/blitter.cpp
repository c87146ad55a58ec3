#include "console/blitter.h"

#include "console/devices.h"

namespace nova::blitter {
namespace {

/// The low byte comes first.
struct Register {
    int offset;
    int size;
};

struct PlaceRegisters {
    Register space;
    Register address;
    Register stride;
};

constexpr Register kStatus{1, 1};
constexpr Register kError{2, 1};
constexpr PlaceRegisters kSource{.space = {3, 1}, .address = {5, 3}, .stride = {15, 2}};
constexpr PlaceRegisters kTarget{.space = {4, 1}, .address = {8, 3}, .stride = {17, 2}};
constexpr Register kWidth{11, 2};
constexpr Register kHeight{13, 2};
constexpr Register kMode{19, 1};
constexpr Register kFillValue{20, 1};
constexpr Register kKey{21, 1};
constexpr Register kCount{22, 3};

// The bits of kMode.
constexpr int kFills = 1;
constexpr int kSkipsKey = 2;

int get(const Devices& devices, Register reg) {
    int value = 0;
    for (int i = 0; i < reg.size; ++i)
        value |= devices.ram.read()[kStartAddress + reg.offset + i] << (8 * i);
    return value;
}

void set(Devices& devices, Register reg, int value) {
    devices.putInRam(kStartAddress + reg.offset, reg.size, value);
}

Transfer::Place get(const Devices& devices, const PlaceRegisters& place) {
    return {get(devices, place.space), get(devices, place.address), get(devices, place.stride)};
}

void set(Devices& devices, const PlaceRegisters& registers, const Transfer::Place& place) {
    set(devices, registers.space, place.space);
    set(devices, registers.address, place.address);
    set(devices, registers.stride, place.stride);
}

}  // namespace

void describe(const Transfer& transfer, Devices& devices) {
    const bool fills = transfer.kind == Transfer::Kind::Fill;
    if (fills) {
        set(devices, kFillValue, transfer.value);
    } else {
        set(devices, kSource, transfer.source);
    }
    set(devices, kTarget, transfer.target);
    set(devices, kWidth, transfer.width);
    set(devices, kHeight, transfer.height);
    set(devices, kMode, fills ? kFills : 0);
}

std::int32_t start(Devices& devices) {
    constexpr std::int32_t kStartingCost = 4;
    const int mode = get(devices, kMode);
    Transfer transfer{.source = get(devices, kSource),
                      .target = get(devices, kTarget),
                      .width = get(devices, kWidth),
                      .height = get(devices, kHeight)};
    if ((mode & (kFills | kSkipsKey)) != 0) {
        const bool fills = (mode & kFills) != 0;
        transfer.kind = fills ? Transfer::Kind::Fill : Transfer::Kind::Keyed;
        transfer.value = static_cast<std::uint8_t>(get(devices, fills ? kFillValue : kKey));
    }
    TransferResult& result = devices.lastBlit;
    const std::int32_t cost = perform(transfer, devices, result);
    set(devices, kStatus, static_cast<int>(result.status));
    set(devices, kError, static_cast<int>(result.problem));
    set(devices, kCount, result.count);
    return kStartingCost + cost;
}

}  // namespace nova::blitter
