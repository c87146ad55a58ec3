#include "console/save/replay.h"

#include <algorithm>
#include <utility>

#include "console/save/save.h"

namespace nova::save {
namespace {

constexpr std::size_t kMostChanges = 1'000'000;
constexpr std::size_t kMostKeysInAFrame = 0x10000;  // far more than the console would queue

void serializeRun(Archive& archive, Replay& replay) {
    archive.whole(replay.lastFrame, replay.start.frame(), 0xFFFF'FFFF);
    archive.bits(replay.endChecksum);
    archive.list(replay.inputs.changes, kMostChanges, [&](InputLog::Change& change) {
        archive.bits(change.frame);
        archive.byte(change.input.keyButtons);
        archive.byte(change.input.padButtons);
        archive.byte(change.input.swipeButtons);
        archive.text(change.input.keys, kMostKeysInAFrame);
    });
    archive.require(std::ranges::is_sorted(replay.inputs.changes, {}, &InputLog::Change::frame));
    if (archive.hasEnded()) return;
    for (InputLog::Change& change : replay.inputs.changes) archive.byte(change.input.preferences);
}

}  // namespace

std::string writeReplay(const Replay& replay) {
    Container container;
    writeConsole(replay.start, container);
    Replay copy = replay;
    container.transfer("PLAY", [&](Archive& archive) { serializeRun(archive, copy); });
    return container.toBytes(FileKind::Replay);
}

Loaded<Replay> readReplay(std::string_view bytes) {
    Loaded<Container> container = Container::parse(bytes, FileKind::Replay);
    if (!container.value) return Refusal{container.problem};
    Loaded<Console> start = readConsole(*container.value, FileKind::Replay);
    if (!start.value) return Refusal{start.problem};
    Replay replay{.start = std::move(*start.value)};
    if (!container.value->transfer("PLAY",
                                   [&](Archive& archive) { serializeRun(archive, replay); })) {
        return damaged(FileKind::Replay, "its inputs cannot be read");
    }
    return replay;
}

}  // namespace nova::save
