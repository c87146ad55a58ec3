#include "console/save/program_blocks.h"

#include <algorithm>
#include <span>

#include "console/save/container.h"
#include "console/vocabulary.h"
#include "lang/extension.h"
#include "lang/limits.h"

namespace nova::save {
namespace {

constexpr std::size_t kLongestName = limits::kLineBytes;
/// Every line typed at the prompt since the last change to the program counts as a file.
constexpr std::size_t kMostFiles = std::max(limits::kSourceFiles, 1 + limits::kTypedLines);

struct SavedFile {
    std::string name;
    std::string text;
};

std::shared_ptr<const Program> compileNumberedFiles(std::span<const SavedFile> files) {
    std::vector<std::string_view> typedLines;
    std::size_t typedBytes = 0;
    for (const SavedFile& typed : files.subspan(1)) {
        typedBytes += typed.text.size();
        if (typed.text.size() > limits::kLineBytes || typedBytes > limits::kTypedBytes)
            return nullptr;
        typedLines.emplace_back(typed.text);
    }
    auto program = std::make_shared<Program>(
        *compileListing(SourceFile(files.front().name, files.front().text), consoleVocabulary()));
    if (!typedLines.empty()) appendDirectLines(*program, typedLines);
    return program;
}

std::shared_ptr<const Program> compileStructuredFiles(std::span<const SavedFile> files) {
    const FileReader readFile = [files](const std::string& path) -> std::optional<std::string> {
        const auto file = std::ranges::find(files, path, &SavedFile::name);
        if (file == files.end()) return std::nullopt;
        return file->text;
    };
    return compileProgram(files.front().name, files.front().text, readFile).program;
}

void serialize(Archive& archive, Snapshot::Position& position) {
    archive.choice(position.kind, Snapshot::Position::Kind::AtInput);
    for (std::uint32_t* field : {&position.at.file, &position.at.line, &position.at.offset,
                                 &position.ordinal, &position.item}) {
        archive.bits(*field);
    }
}

/// How many more of each a snapshot may have. They take far more memory than their bytes in a file.
struct Room {
    std::size_t names = limits::kNumberCells + limits::kProgramTokens;
    std::size_t strings = std::size_t{3} * limits::kStringCells;
};

void serialize(Archive& archive, Snapshot::Variable& variable, Room& room) {
    archive.text(variable.name, kLongestName);
    archive.list(variable.extents, limits::kDimensions,
                 [&](auto& extent) { archive.bits(extent); });
    archive.numbers(variable.numbers, limits::kNumberCells);
    archive.list(variable.strings, room.strings,
                 [&](std::string& text) { archive.text(text, limits::kStringBytes); });
    room.strings -= variable.strings.size();
}

void serialize(Archive& archive, Snapshot::Frame& frame, Room& room) {
    serialize(archive, frame.position);
    archive.list(frame.variables, room.names,
                 [&](auto& variable) { serialize(archive, variable, room); });
    room.names -= frame.variables.size();
    archive.list(frame.records, room.names, [&](Snapshot::RecordParameter& record) {
        archive.text(record.name, kLongestName);
        archive.bits(record.owner);
        archive.text(record.path, limits::kSourceBytes);
    });
    room.names -= frame.records.size();
    archive.list(frame.controls, limits::kStackEntries, [&](Snapshot::Control& control) {
        archive.choice(control.kind, ControlEntry::Kind::Gosub);
        serialize(archive, control.position);
        archive.number(control.limit);
        archive.number(control.step);
    });
}

void serialize(Archive& archive, Diagnostic& fault) {
    for (std::string* text : {&fault.message, &fault.hint, &fault.file, &fault.sourceLine}) {
        archive.text(*text, limits::kSourceBytes);
    }
    archive.bits(fault.line);
    archive.whole(fault.column, 0, limits::kLineBytes + 1);
}

/// Every number of the snapshot, in the order in which they are written.
void forEachNumber(Snapshot& snapshot, const auto& visit) {
    for (Snapshot::Frame& frame : snapshot.frames) {
        for (Snapshot::Variable& variable : frame.variables) {
            for (double& number : variable.numbers) visit(number);
        }
        for (Snapshot::Control& control : frame.controls) {
            visit(control.limit);
            visit(control.step);
        }
    }
}

/// The values that were rounded when they were written as plain numbers. Where there are none, this
/// is left out, so that the state has the checksum that it has in every release.
void serializeWideNumbers(Archive& archive, Snapshot& snapshot) {
    struct Wide {
        std::uint32_t ordinal = 0;
        double value = 0;
    };
    std::vector<Wide> list;
    std::uint32_t ordinal = 0;
    forEachNumber(snapshot, [&](double number) {
        if (toNumber(number) != number) list.push_back({ordinal, number});
        ++ordinal;
    });
    if (archive.isReading() ? archive.hasEnded() : list.empty()) return;
    archive.list(list, ordinal, [&](Wide& wide) {
        archive.bits(wide.ordinal);
        archive.real(wide.value);
    });
    auto next = list.begin();
    ordinal = 0;
    forEachNumber(snapshot, [&](double& number) {
        if (next != list.end() && next->ordinal == ordinal) number = next++->value;
        ++ordinal;
    });
    archive.require(next == list.end());
}

}  // namespace

void serializeSource(Archive& archive, std::shared_ptr<const Program>& program) {
    SourceForm form = SourceForm::Numbered;
    std::vector<SavedFile> files;
    if (!archive.isReading()) {
        form = program->form;
        for (const SourceFile& file : program->files) files.push_back({file.name(), file.text()});
    }
    archive.choice(form, SourceForm::Structured);
    std::size_t totalBytes = 0;
    archive.list(files, kMostFiles, [&](SavedFile& file) {
        archive.text(file.name, kLongestName);
        archive.text(file.text, kMostBytes);
        totalBytes += file.text.size();
    });
    if (!archive.isReading()) return;

    // Twice the limit leaves room for line numbers, and for Latin-1 that has become UTF-8.
    archive.require(!files.empty() && totalBytes <= 2 * limits::kSourceBytes);
    if (!archive.isGood()) return;
    program =
        form == SourceForm::Numbered ? compileNumberedFiles(files) : compileStructuredFiles(files);
    archive.require(program != nullptr && program->form == form);
}

void serializeSnapshot(Archive& archive, Snapshot& snapshot) {
    const auto serializeItem = [&archive](auto& item) { serialize(archive, item); };
    archive.choice(snapshot.state, Vm::State::Failed);
    Room room;
    archive.list(snapshot.frames, limits::kStackEntries + 1,
                 [&](Snapshot::Frame& frame) { serialize(archive, frame, room); });
    archive.list(snapshot.definitions, limits::kStackEntries, serializeItem);
    archive.maybe(snapshot.continueAt, serializeItem);
    archive.maybe(snapshot.fault, serializeItem);
    archive.flag(snapshot.hasHadReply);
    archive.bits(snapshot.nextDataItem);
    archive.bits(snapshot.random.state);
    archive.whole(snapshot.printer.column, 0, 0xFFFF'FFFF);
    archive.whole(snapshot.printer.width, 0, 255);
    archive.whole(snapshot.printer.zone, 1, 255);
    serializeWideNumbers(archive, snapshot);
}

}  // namespace nova::save
