#include "console/save/replay.h"

#include <algorithm>
#include <utility>

#include "console/save/save.h"

namespace nova::save {
namespace {

constexpr std::size_t kMostChanges = 1'000'000;
constexpr std::size_t kMostKeysInAFrame = 0x10000;  // far more than the console would queue

/// Only if they differ from `latest`, those of the change before, which they then replace.
void serializeKeyNames(Archive& archive, const KeyNames::List& names, KeyNames::List& latest) {
    std::optional<KeyNames::List> changed;
    if (!archive.isReading() && names != latest) changed = names;
    archive.maybe(changed, [&](KeyNames::List& list) {
        for (std::string& name : list) archive.text(name, KeyNames::kLongest);
    });
    if (changed) latest = std::move(*changed);
}

/// Left out unless it is in use, so a replay of one player is as earlier releases wrote it.
void serializeSecondPlayer(Archive& archive, std::vector<InputLog::Change>& changes) {
    KeyNames::List latest = KeyNames().secondList();
    const auto isInUse = [&](const InputLog::Change& change) {
        return change.input.second.held() != 0 || change.input.keyNames.secondList() != latest;
    };
    if (archive.isReading() ? archive.hasEnded() : std::ranges::none_of(changes, isInUse)) return;
    KeyNames shared;
    for (InputLog::Change& change : changes) {
        KeyNames& names = change.input.keyNames;
        change.input.second.serialize(archive);
        serializeKeyNames(archive, names.secondList(), latest);
        if (names.list() != shared.list() || latest != shared.secondList())
            shared = KeyNames(names.list(), latest);
        names = shared;
    }
}

void serialize(Archive& archive, Recording& recording, std::uint32_t firstFrame) {
    archive.whole(recording.lastFrame, firstFrame, 0xFFFF'FFFF);
    archive.bits(recording.endChecksum);
    archive.list(recording.inputs.changes, kMostChanges, [&](InputLog::Change& change) {
        archive.bits(change.frame);
        archive.byte(change.input.keyButtons);
        archive.byte(change.input.padButtons);
        archive.byte(change.input.swipeButtons);
        archive.text(change.input.keys, kMostKeysInAFrame);
    });
    archive.require(std::ranges::is_sorted(recording.inputs.changes, {}, &InputLog::Change::frame));
    for (InputLog::Change& change : recording.inputs.changes)
        archive.byte(change.input.preferences);
    if (archive.hasEnded()) return;  // as the first release's do
    std::size_t room = kMostChanges;
    KeyNames shared;
    KeyNames::List latest = shared.list();
    for (InputLog::Change& change : recording.inputs.changes) {
        archive.choice(change.input.help, Help::DuringFrame);
        archive.list(change.input.storedChanges, room, [&](StoredChange& stored) {
            archive.text(stored.name, Storage::kMostNameBytes);
            archive.maybe(stored.value, [&](double& value) { archive.real(value); });
            archive.maybe(stored.text,
                          [&](std::string& text) { archive.text(text, Storage::kMostTextBytes); });
        });
        room -= std::min(room, change.input.storedChanges.size());
        archive.maybe(change.input.pointer, [&](Pointer& pointer) { pointer.serialize(archive); });
        serializeKeyNames(archive, change.input.keyNames.list(), latest);
        if (latest != shared.list()) shared = KeyNames(latest);
        if (archive.isReading()) change.input.keyNames = shared;
    }
    serializeSecondPlayer(archive, recording.inputs.changes);
}

}  // namespace

Input Recording::inputOf(std::uint32_t frame) const {
    return frame <= lastFrame ? inputs.at(frame) : Input{};
}

bool Recording::endsIn(const Console& console) const {
    return stateChecksum(console) == endChecksum;
}

std::string writeReplay(const Replay& replay) {
    Container container;
    writeConsole(replay.start, container);
    Recording copy = replay.recording;
    container.transfer("PLAY",
                       [&](Archive& archive) { serialize(archive, copy, replay.start.frame()); });
    return container.toBytes(FileKind::Replay);
}

Loaded<Replay> readReplay(std::string_view bytes) {
    Loaded<Container> container = Container::parse(bytes, FileKind::Replay);
    if (!container.value) return Refusal{container.problem};
    Loaded<Console> start = readConsole(*container.value, FileKind::Replay);
    if (!start.value) return Refusal{start.problem};
    Replay replay{.start = std::move(*start.value)};
    const auto readRecording = [&](Archive& archive) {
        serialize(archive, replay.recording, replay.start.frame());
    };
    if (!container.value->transfer("PLAY", readRecording)) {
        return damaged(FileKind::Replay, "its inputs cannot be read");
    }
    return replay;
}

}  // namespace nova::save
