#include "console/save/save.h"

#include <memory>

#include "console/save/checksum.h"
#include "console/save/program_blocks.h"

namespace nova::save {

/// The one list of a console's blocks, for writing and for reading.
class ConsoleBlocks {
public:
    /// Gives the part that is missing or bad, or null.
    static const char* transfer(Console& console, Container& container, bool isReading) {
        std::shared_ptr<const Program> program = console.vm_.program();
        Snapshot snapshot = isReading ? Snapshot() : takeSnapshot(console.vm_);
        if (!container.transfer("SRCE", [&](Archive& a) { serializeSource(a, program); }))
            return "program";
        if (!container.transfer("VARS", [&](Archive& a) { serializeSnapshot(a, snapshot); }))
            return "variables";
        if (isReading) {
            std::optional<Vm> vm = restoreSnapshot(program, snapshot);
            if (!vm) return "variables";
            console.vm_ = std::move(*vm);
        }
        Devices& devices = console.devices_;
        if (!container.transfer("VIDE", [&](Archive& a) { devices.video.serialize(a); }))
            return "picture";
        if (!container.transfer("SOUN", [&](Archive& a) { devices.sound.serialize(a); }))
            return "sound";
        if (!container.transfer("MEMO", [&](Archive& a) { a.bytes(devices.ram); })) return "memory";
        if (!container.transfer("CONS", [&](Archive& a) { serializeRest(a, console); }))
            return "settings";
        return nullptr;
    }

private:
    static void serializeRest(Archive& archive, Console& console) {
        archive.choice(console.speed_, Speed::Original);
        console.devices_.controls.serialize(archive);
        console.devices_.storage.serialize(archive);
        console.editor_.serialize(archive);
        serializePrompt(archive, console);
        console.devices_.storage.serializeHelp(archive);
    }

    static void serializePrompt(Archive& archive, Console& console) {
        bool hasPrompt = console.prompt_.has_value();
        archive.flag(hasPrompt);
        const Program& program = *console.vm_.program();
        archive.require(!hasPrompt || program.form == SourceForm::Numbered);
        archive.require(hasPrompt || !console.editor_.isOpen() ||
                        console.vm_.state() == Vm::State::AwaitingLine);
        archive.require(!console.editor_.isOpen() || console.vm_.state() != Vm::State::Running);
        if (!hasPrompt || !archive.isGood()) {
            console.prompt_.reset();
            return;
        }
        if (archive.isReading()) console.prompt_.emplace(program);
        console.prompt_->serialize(archive);
    }
};

void writeConsole(const Console& console, Container& container) {
    ConsoleBlocks::transfer(*std::make_unique<Console>(console), container, false);
}

Loaded<Console> readConsole(Container& container, FileKind kind) {
    const auto console =
        std::make_unique<Console>(compileListing(SourceFile("", ""), consoleVocabulary()));
    if (const char* part = ConsoleBlocks::transfer(*console, container, true)) {
        return damaged(kind, std::string("its ") + part + " cannot be read");
    }
    return std::move(*console);
}

std::string writeSave(const Console& console) {
    Container container;
    writeConsole(console, container);
    return container.toBytes(FileKind::Save);
}

Loaded<Console> readSave(std::string_view bytes) {
    Loaded<Container> container = Container::parse(bytes, FileKind::Save);
    if (!container.value) return Refusal{container.problem};
    return readConsole(*container.value, FileKind::Save);
}

std::uint32_t stateChecksum(const Console& console) {
    Container container;
    writeConsole(console, container);
    Archive checksums;
    for (const char* tag : {"VARS", "VIDE", "SOUN", "MEMO", "CONS"}) {
        std::uint32_t checksum = container.checksumOf(tag);
        checksums.bits(checksum);
    }
    return crc32(checksums.written());
}

}  // namespace nova::save
