#include "lang/compile.h"

#include <algorithm>
#include <deque>
#include <tuple>
#include <utility>

#include "lang/compiler/linking.h"
#include "lang/compiler/numbered_compiler.h"
#include "lang/compiler/structured_compiler.h"
#include "lang/inlining/inlined_code.h"
#include "lang/limits.h"
#include "lang/source/cleaning.h"
#include "lang/syntax/structured_parser.h"
#include "lang/text.h"
#include "lang/vm/shortcuts.h"

namespace nova {
namespace {

std::string resolvePath(std::string_view includer, std::string name) {
    std::ranges::replace(name, '\\', '/');
    if (!name.starts_with('/')) name.insert(0, includer.substr(0, includer.rfind('/') + 1));
    std::vector<std::string_view> parts;
    for (std::string_view rest = name; !rest.empty();) {
        const std::string_view part = takeUntil(rest, '/');
        if (part == ".." && !parts.empty() && parts.back() != "..") {
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(part);
        }
    }
    std::string path;
    for (const std::string_view part : parts) path.append("/").append(part);
    return name.starts_with('/') || path.empty() ? path : path.substr(1);
}

/// A title such as "3D MAZE" cannot be told from line 3 with a fault in it.
void suggestTitle(ParsedLine& line) {
    if (line.statements.empty() || line.listed.find_first_of("=\"") != std::string::npos) return;
    auto* simple = std::get_if<syntax::SimpleStatement>(&line.statements.front().action);
    auto* faulty = std::get_if<syntax::Faulty>(simple);
    if (faulty == nullptr || faulty->fault.error != Error::Syntax) return;
    faulty->fault.hint += " If this line is a title, put REM before its number.";
}

void compileLines(const Listing& listing, Program& program, std::vector<Diagnostic>& diagnostics) {
    std::vector<ParsedLine> lines = parseListing(listing, *program.vocabulary);
    if (lines.size() > 1) {
        suggestTitle(
            *std::ranges::min_element(lines, {}, [](const auto& line) { return line.at.line; }));
    }
    Emitter emitter(program, diagnostics);
    compileNumbered(emitter, lines);
    priceJumps(program);
    shortcuts::choose(program.code);
}

void keepWarnings(const std::vector<Diagnostic>& diagnostics, Program& program) {
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::Warning) program.warnings.push_back(diagnostic);
    }
}

/// Reads a program's files and hands them to the parser and compiler of their form.
class Loader {
public:
    Loader(const Vocabulary& vocabulary, const FileReader& readFile)
        : vocabulary_(&vocabulary), readFile_(&readFile) {}

    Compilation load(const std::string& name, std::string_view bytes) {
        if (const MaybeFault fault = addFile(name, bytes)) {
            result_.isUnreadable = true;
            result_.diagnostics.push_back(
                {.message = "This file cannot be read", .hint = fault->hint, .file = name});
            return std::move(result_);
        }
        auto program = std::make_shared<Program>();
        program->vocabulary = vocabulary_;
        program->form = isNumbered(files_.front()) ? SourceForm::Numbered : SourceForm::Structured;
        const bool canStart =
            !hasErrors() && (program->form == SourceForm::Numbered ? loadNumbered(*program)
                                                                   : loadStructured(*program));
        sortDiagnostics();
        keepWarnings(result_.diagnostics, *program);
        if (canStart) result_.program = std::move(program);
        return std::move(result_);
    }

private:
    [[nodiscard]] bool hasErrors() const {
        return std::ranges::count(result_.diagnostics, Severity::Error, &Diagnostic::severity) > 0;
    }

    void sortDiagnostics() {
        std::vector<Diagnostic> sorted;
        const auto rank = [this](const Diagnostic& diagnostic) {
            const auto file = std::ranges::find(files_, diagnostic.file, &SourceFile::name);
            return std::tuple(diagnostic.severity != Severity::Error, file - files_.begin(),
                              diagnostic.line, diagnostic.column);
        };
        for (Diagnostic& diagnostic : result_.diagnostics) {
            const auto position = std::ranges::upper_bound(sorted, rank(diagnostic), {}, rank);
            sorted.insert(position, std::move(diagnostic));
        }
        result_.diagnostics = std::move(sorted);
    }

    MaybeFault addFile(const std::string& name, std::string_view bytes) {
        totalBytes_ += bytes.size();
        if (totalBytes_ > limits::kSourceBytes || files_.size() == limits::kSourceFiles) {
            return Fault(Error::OutOfMemory, "A program may have " +
                                                 std::to_string(limits::kSourceBytes >> 20) +
                                                 " MB of source in " +
                                                 std::to_string(limits::kSourceFiles) + " files.");
        }
        std::optional<std::string> text = cleanText(bytes);
        if (!text) return Fault(Error::InputOutput, name + " " + whyNotText(bytes));

        const SourceFile& file = files_.emplace_back(name, std::move(*text));
        for (std::uint32_t line = 1; line <= file.lineCount(); ++line) {
            if (file.line(line).size() <= limits::kLineBytes) continue;
            result_.diagnostics.push_back(file.diagnoseLongLine(line));
            break;
        }
        return {};
    }

    bool loadNumbered(Program& program) {
        const Listing listing = readListing(files_.front(), result_.diagnostics);
        if (hasErrors()) return false;
        program.files = {files_.front()};
        compileLines(listing, program, result_.diagnostics);
        return true;
    }

    bool loadStructured(Program& program) {
        parseLatestFile();
        if (module_.ownsEndIf) {
            module_ = {.ownsEndIf = true};
            files_.erase(files_.begin() + 1, files_.end());
            totalBytes_ = files_.front().text().size();
            result_.missingFiles.clear();
            parseLatestFile();
        }
        program.files.assign(files_.begin(), files_.end());
        program.annotations = std::move(module_.annotations);
        Emitter emitter(program, result_.diagnostics);
        for (const auto& [fault, at] : module_.faults) {
            emitter.beginDeclaration();
            emitter.fault(fault, at);
        }
        // Compiling a tree with holes in it would only add misleading messages.
        if (!hasErrors()) compileStructured(emitter, module_.statements);
        if (hasErrors()) return false;
        priceJumps(program);
        shortcuts::choose(program.code);
        program.inlined = inlineRoutines(program);
        return true;
    }

    void parseLatestFile() {
        if (hasErrors()) return;
        const auto index = static_cast<std::uint32_t>(files_.size() - 1);
        const IncludeHandler handler = [this](const std::string& name, Location at) {
            if (MaybeFault fault = include(resolvePath(files_[at.file].name(), name))) {
                module_.faults.push_back({.fault = std::move(*fault), .at = at});
            }
        };
        beingRead_.push_back(resolvePath("", files_.back().name()));
        parseStructuredFile(files_.back(), index, *vocabulary_, handler, module_);
        beingRead_.pop_back();
    }

    /// A file that was included before is skipped.
    MaybeFault include(const std::string& path) {
        if (std::ranges::count(beingRead_, path) > 0) {
            return Fault(Error::Syntax, path + " would include itself.");
        }
        if (std::ranges::count(files_, path, &SourceFile::name) > 0) return {};
        const std::optional<std::string> bytes = *readFile_ ? (*readFile_)(path) : std::nullopt;
        if (!bytes) {
            if (result_.missingFiles.size() < limits::kSourceFiles)
                result_.missingFiles.push_back(path);
            return Fault(Error::InputOutput, "The file " + path + " cannot be found.");
        }
        if (MaybeFault fault = addFile(path, *bytes)) return fault;
        parseLatestFile();
        return {};
    }

    const Vocabulary* vocabulary_;
    const FileReader* readFile_;
    std::deque<SourceFile> files_;  // a parser keeps its file while others are added
    std::size_t totalBytes_ = 0;
    std::vector<std::string> beingRead_;
    ParsedModule module_;
    Compilation result_;
};

}  // namespace

Compilation compile(const std::string& name, std::string_view bytes, const Vocabulary& vocabulary,
                    const FileReader& readFile) {
    return Loader(vocabulary, readFile).load(name, bytes);
}

std::shared_ptr<const Program> compileListing(const SourceFile& file,
                                              const Vocabulary& vocabulary) {
    auto program = std::make_shared<Program>();
    program->vocabulary = &vocabulary;
    program->files = {file};
    std::vector<Diagnostic> diagnostics;  // each fault is reported if the program reaches it
    compileLines(readListing(file, diagnostics), *program, diagnostics);
    keepWarnings(diagnostics, *program);
    return program;
}

}  // namespace nova
