#include "debug/reload.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "lang/extension.h"
#include "lang/limits.h"
#include "lang/text.h"
#include "lang/vm/snapshot.h"

namespace nova::debug {
namespace {

constexpr std::array<std::string_view, 2> kRowCommands{"SPRITEDATA", "TILEDATA"};
/// Each may take as long as a statement that is typed into the debugger.
constexpr std::size_t kMostReloads = 16;

/// A statement that loads something, and all the text on which the result depends.
struct Loader {
    std::string statement;
    std::string art;
    Location at;
    std::uint32_t lastLine = 0;  // of a comment's DATA

    [[nodiscard]] bool covers(Location place) const {
        if (place.file != at.file) return false;
        return place.line == at.line ? place.offset == at.offset
                                     : place.line > at.line && place.line <= lastLine;
    }
};

/// Removes `word` and the blanks after it, if `text` starts with it in any letter case.
bool takeWord(std::string_view& text, std::string_view word) {
    if (upperCased(text.substr(0, word.size())) != word) return false;
    text = trimmed(text.substr(word.size()));
    return true;
}

std::string_view withoutNumberOrLabel(std::string_view line) {
    line = trimmed(line);
    if (const std::size_t digits = skipWhile(line, 0, isDigit); digits > 0)
        return trimmed(line.substr(digits));
    const std::size_t name =
        skipWhile(line, 0, [](char c) { return isAlphanumeric(c) || c == '_'; });
    return charAt(line, name) == ':' ? trimmed(line.substr(name + 1)) : line;
}

/// A comment stands for the DATA below it, as far as the next statement or group of such comments.
std::vector<Loader> commentsOf(const Program& program) {
    std::vector<Loader> loaders;
    for (std::uint32_t file = 0; file < program.files.size(); ++file) {
        std::size_t firstOpen = loaders.size();
        for (std::uint32_t line = 1; line <= program.files[file].lineCount(); ++line) {
            std::string_view text = withoutNumberOrLabel(program.files[file].line(line));
            if (takeWord(text, "'") || takeWord(text, "REM")) {
                if (!takeWord(text, "RELOAD:")) continue;
                if (!loaders.empty() && !loaders.back().art.empty()) firstOpen = loaders.size();
                if (loaders.size() - firstOpen < kMostReloads)
                    loaders.push_back({std::string(text), "", {.file = file, .line = line}});
            } else if (takeWord(text, "DATA")) {
                for (std::size_t i = firstOpen; i < loaders.size(); ++i) {
                    loaders[i].art.append(text).push_back('\n');
                    loaders[i].lastLine = line;
                }
            } else if (!text.empty()) {
                firstOpen = loaders.size();
            }
        }
    }
    return loaders;
}

bool isFixed(const Program& program, std::string_view argument) {
    if (skipWhile(argument, 0, isDigit) == argument.size()) return true;
    const auto symbol = program.globals.find(upperCased(argument));
    return symbol != program.globals.end() && symbol->second.kind == Symbol::Kind::Constant;
}

/// The statement that `text` starts with, if it is like `SPRITEDATA 0, 3, "0077..."`.
std::optional<std::string_view> fixedRowAt(const Program& program, std::string_view text) {
    std::string_view rest = text;
    const auto takesCommand = [&rest](std::string_view name) { return takeWord(rest, name); };
    if (std::ranges::none_of(kRowCommands, takesCommand)) return std::nullopt;
    while (!rest.starts_with('"')) {
        if (rest.empty() || !isFixed(program, trimmed(takeUntil(rest, ',')))) return std::nullopt;
        rest = trimmed(rest);
    }
    const std::size_t close = text.find('"', text.find('"') + 1);
    if (close == std::string_view::npos || trimmed(text.substr(close + 1)).starts_with('+'))
        return std::nullopt;
    return text.substr(0, close + 1);
}

/// A row that is spelled out twice is an animation, and the program knows best which to show.
std::vector<Loader> fixedRowsOf(const Program& program) {
    std::map<std::string_view, std::vector<Loader>> byRow;
    for (const StatementInfo& statement : program.statements) {
        const Location at = statement.at;
        if (at.line == 0) continue;
        const std::string_view line = program.files[at.file].line(at.line);
        if (const auto text =
                fixedRowAt(program, line.substr(std::min<std::size_t>(at.offset, line.size()))))
            byRow[text->substr(0, text->find('"'))].push_back({std::string(*text), "", at});
    }
    std::vector<Loader> loaders;
    for (const auto& [row, writers] : byRow) {
        if (writers.size() == 1) loaders.push_back(writers.front());
    }
    return loaders;
}

std::vector<Loader> changedAmong(std::vector<Loader> now, const std::vector<Loader>& before) {
    std::set<std::pair<std::string_view, std::string_view>> known;
    for (const Loader& loader : before) known.emplace(loader.statement, loader.art);
    std::erase_if(now, [&known](const Loader& loader) {
        return known.contains({loader.statement, loader.art});
    });
    return now;
}

std::vector<Loader> withoutRepeats(std::vector<Loader> loaders) {
    std::set<std::string> taken;
    std::erase_if(loaders,
                  [&](const Loader& loader) { return !taken.insert(loader.statement).second; });
    return loaders;
}

swap::Note failureOf(const Loader& loader, const std::string& hint) {
    return {loader.at, "This could not be loaded again. " + hint};
}

/// READ keeps its place.
std::optional<swap::Note> runStructured(Console& console, const std::vector<Loader>& loaders) {
    const Vm before = console.vm();
    const auto extended = std::make_shared<Program>(*before.program());
    std::vector<Query> queries;
    queries.reserve(loaders.size());
    for (const Loader& loader : loaders) queries.push_back(appendEdit(*extended, loader.statement));
    console.adopt(extended);
    for (std::size_t i = 0; i < loaders.size(); ++i) {
        const Vm::Answer answer = console.evaluate(queries[i]);
        if (const Fault* fault = std::get_if<Fault>(&answer))
            return failureOf(loaders[i], fault->hint);
    }
    Snapshot snapshot = takeSnapshot(console.vm());
    snapshot.nextDataItem = takeSnapshot(before).nextDataItem;
    console.replaceVm(restoreSnapshot(before.program(), snapshot).value_or(before));
    return std::nullopt;
}

/// Each is run like a line at the prompt, so it can have loops and GOSUBs. Their variables are the
/// game's own, and so only what they do to the devices is kept.
std::optional<swap::Note> runNumbered(Console& console, const std::vector<Loader>& loaders) {
    const Vm before = console.vm();
    const auto extended = std::make_shared<Program>(*before.program());
    std::vector<CodeIndex> entries;
    entries.reserve(loaders.size());
    for (const Loader& loader : loaders)
        entries.push_back(appendDirectLine(*extended, loader.statement));
    for (std::size_t i = 0; i < loaders.size(); ++i) {
        Vm vm = before;
        vm.adopt(extended);
        vm.startAt(entries[i]);
        vm.grant(limits::kFrameBudget);
        console.replaceVm(std::move(vm));
        console.runFor(limits::kFrameBudget);
        if (console.fault()) return failureOf(loaders[i], console.fault()->hint);
        if (console.vm().state() != Vm::State::Ended)
            return failureOf(loaders[i], "It must finish within one frame, without waiting.");
    }
    console.replaceVm(before);
    return std::nullopt;
}

/// Runs them all or none.
std::optional<swap::Note> run(Console& console, const std::vector<Loader>& loaders) {
    if (loaders.empty()) return std::nullopt;
    const auto loaded = std::make_unique<Console>(console);
    const bool isNumbered = console.vm().program()->form == SourceForm::Numbered;
    std::optional<swap::Note> failure =
        isNumbered ? runNumbered(*loaded, loaders) : runStructured(*loaded, loaders);
    if (!failure) console = *loaded;
    return failure;
}

void dropNotesOn(const std::vector<Loader>& loaders, std::vector<swap::Note>& notes) {
    std::erase_if(notes, [&loaders](const swap::Note& note) {
        return std::ranges::any_of(loaders, [&](const Loader& it) { return it.covers(note.at); });
    });
}

}  // namespace

void reloadArt(Console& console, const Program& before, std::vector<swap::Note>& notes) {
    const std::shared_ptr<const Program> now = console.vm().program();
    const std::vector<Loader> rows = changedAmong(fixedRowsOf(*now), fixedRowsOf(before));
    if (!run(console, rows)) dropNotesOn(rows, notes);

    const std::vector<Loader> changed = changedAmong(commentsOf(*now), commentsOf(before));
    dropNotesOn(changed, notes);
    std::vector<Loader> comments = withoutRepeats(changed);
    if (comments.size() > kMostReloads) {
        notes.push_back({comments[kMostReloads].at,
                         "Apply runs " + std::to_string(kMostReloads) +
                             " reload comments at most, so this change shows after a restart."});
        comments.resize(kMostReloads);
    }
    if (auto failure = run(console, comments)) notes.push_back(std::move(*failure));
}

}  // namespace nova::debug
