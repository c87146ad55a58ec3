#include "console/save/save.h"

#include <functional>
#include <memory>

#include "console/save/checksum.h"
#include "console/save/program_blocks.h"

namespace nova::save {

/// The one list of a console's blocks, for writing and for reading.
class ConsoleBlocks {
public:
    /// One list of fields serves both ways, so it needs copies to work on. The VM, which may hold
    /// megabytes, is not among them.
    static void write(const Console& console, Container& container) {
        std::shared_ptr<const Program> program = console.vm_.program();
        Snapshot snapshot = takeSnapshot(console.vm_);
        transferProgram(program, snapshot, container);

        const auto devices = std::make_unique<Devices>(console.devices_);
        Speed speed = console.speed_;
        LineEditor editor = console.editor_;
        std::optional<Prompt> prompt = console.prompt_;
        transferRest({console.vm_, *devices, speed, editor, prompt}, container);
    }

    /// Gives the part that is missing or bad, or null.
    static const char* read(Console& console, Container& container) {
        std::shared_ptr<const Program> program;
        Snapshot snapshot;
        if (const char* part = transferProgram(program, snapshot, container)) return part;
        std::optional<Vm> vm = restoreSnapshot(program, snapshot);
        if (!vm) return "variables";
        console.vm_ = std::move(*vm);
        return transferRest(
            {console.vm_, console.devices_, console.speed_, console.editor_, console.prompt_},
            container);
    }

private:
    /// All that is saved after the program and its variables.
    struct Rest {
        const Vm& vm;
        Devices& devices;
        Speed& speed;
        LineEditor& editor;
        std::optional<Prompt>& prompt;
    };

    static const char* transferProgram(std::shared_ptr<const Program>& program, Snapshot& snapshot,
                                       Container& container) {
        if (!container.transfer("SRCE", [&](Archive& a) { serializeSource(a, program); }))
            return "program";
        if (!container.transfer("VARS", [&](Archive& a) { serializeSnapshot(a, snapshot); }))
            return "variables";
        // Without this block, the generator's state stands in. At power-on the two are the same.
        if (!container.transfer("SEED", [&](Archive& a) { a.bits(snapshot.seed); }))
            snapshot.seed = snapshot.random.state;
        return nullptr;
    }

    static const char* transferRest(const Rest& rest, Container& container) {
        Devices& devices = rest.devices;
        if (!container.transfer("VIDE", [&](Archive& a) { devices.video.serialize(a); }))
            return "picture";
        if (!container.transfer("SOUN", [&](Archive& a) { devices.sound.serialize(a); }))
            return "sound";
        if (!container.transfer("MEMO", [&](Archive& a) { a.bytes(devices.ram.write()); }))
            return "memory";
        if (!container.transfer("CONS", [&](Archive& a) { serializeSettings(a, rest); }))
            return "settings";
        return transferExtras(devices, container);
    }

    /// The blocks that are written only for a program that has used their device.
    static const char* transferExtras(Devices& devices, Container& container) {
        const char* badPart = nullptr;
        const auto transfer = [&](const char* tag, const char* part, bool isInUse,
                                  const std::function<void(Archive&)>& serialize) {
            const bool isThere = container.isParsed() ? container.has(tag) : isInUse;
            if (isThere && !container.transfer(tag, serialize)) badPart = part;
        };
        video::Tiles& tiles = devices.video.tiles();
        video::Copper& copper = devices.video.copper();
        transfer("KEPT", "stored values", devices.storage.hasMore(),
                 [&](Archive& a) { devices.storage.serializeMore(a); });
        transfer("PADS", "second controller", devices.controls.usesSecond(),
                 [&](Archive& a) { devices.controls.serializeSecond(a); });
        transfer("TILE", "tiles", tiles.isInUse(), [&](Archive& a) { tiles.serialize(a); });
        transfer("COPP", "copper", copper.isInUse(), [&](Archive& a) { copper.serialize(a); });
        transfer("XRAM", "expansion memory", devices.xram.isInUse(),
                 [&](Archive& a) { devices.xram.serialize(a); });
        transfer("BLIT", "blitter", devices.lastDma.isInUse() || devices.lastBlit.isInUse(),
                 [&](Archive& a) {
                     devices.lastDma.serialize(a);
                     devices.lastBlit.serialize(a);
                 });
        return badPart;
    }

    static void serializeSettings(Archive& archive, const Rest& rest) {
        archive.choice(rest.speed, Speed::Original);
        rest.devices.controls.serialize(archive);
        rest.devices.storage.serialize(archive);
        rest.editor.serialize(archive);
        serializePrompt(archive, rest);
        serializeAdditions(archive, rest.devices);
    }

    /// What the first release did not have is left out unless it is in use. So a run without it has
    /// the same checksum in every release.
    static void serializeAdditions(Archive& archive, Devices& devices) {
        const bool isInUse = devices.storage.isHelped() || devices.controls.pointer();
        if (archive.isReading() ? archive.hasEnded() : !isInUse) return;
        devices.storage.serializeHelp(archive);
        devices.controls.serializePointer(archive);
    }

    static void serializePrompt(Archive& archive, const Rest& rest) {
        bool hasPrompt = rest.prompt.has_value();
        archive.flag(hasPrompt);
        const Program& program = *rest.vm.program();
        archive.require(!hasPrompt || program.form == SourceForm::Numbered);
        archive.require(hasPrompt || !rest.editor.isOpen() ||
                        rest.vm.state() == Vm::State::AwaitingLine);
        archive.require(!rest.editor.isOpen() || rest.vm.state() != Vm::State::Running);
        if (!hasPrompt || !archive.isGood()) {
            rest.prompt.reset();
            return;
        }
        if (archive.isReading()) rest.prompt.emplace(program);
        rest.prompt->serialize(archive);
    }
};

void writeConsole(const Console& console, Container& container) {
    ConsoleBlocks::write(console, container);
}

Loaded<Console> readConsole(Container& container, FileKind kind) {
    const auto console =
        std::make_unique<Console>(compileListing(SourceFile("", ""), consoleVocabulary()));
    if (const char* part = ConsoleBlocks::read(*console, container)) {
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
    for (const char* tag :
         {"VARS", "VIDE", "SOUN", "MEMO", "CONS", "KEPT", "PADS", "TILE", "COPP", "XRAM", "BLIT"}) {
        if (!container.has(tag)) continue;
        std::uint32_t checksum = container.checksumOf(tag);
        checksums.bits(checksum);
    }
    return crc32(checksums.written());
}

}  // namespace nova::save
