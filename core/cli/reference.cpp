#include "cli/reference.h"

#include <algorithm>

#include "lang/command_ranges.h"

namespace nova::cli {
namespace {

constexpr std::string_view kIntroduction = R"(# Commands and functions

Look up any built-in command or function here. Statements such as `PRINT`, `IF` and `FOR` are in
[Nova BASIC](language.md). The pages on [video](video.md), [tiles](tiles.md), [the copper](copper.md),
[memory](memory.md) and [sound](sound.md) have examples.

A name that ends in `$` is a string, and you may leave out the parts in `[ ]`. An argument listed
under Ranges must be in that range, or the program stops with a `Function call Error`. Its fraction
is dropped. Some commands use only part of the range: there are 16 sprites, for example.

`nova reference` prints this page from the console's
[command tables](../console/extending.md#adding-a-command), so make any correction there.
)";

std::string rowOf(const CommandForm& form, bool hasRanges) {
    std::string usage = form.usage();
    if (const std::size_t bar = usage.find('|'); bar != std::string::npos) usage.insert(bar, "\\");
    return "| `" + usage + "` | " + std::string(form.command->help) +
           (hasRanges ? " | " + rangesOf(form) : "") + " |\n";
}

std::string tableOf(const CommandGroup& group, const Vocabulary& vocabulary) {
    const auto formOf = [&](const Command& command) -> const CommandForm& {
        return *std::ranges::find(vocabulary.forms(), &command, &CommandForm::command);
    };
    const bool hasRanges = std::ranges::any_of(
        group.commands, [&](const Command& command) { return !rangesOf(formOf(command)).empty(); });
    std::string table = hasRanges ? "| Form | Effect | Ranges |\n|---|---|---|\n"
                                  : "| Form | Effect |\n|---|---|\n";
    for (const Command& command : group.commands) table += rowOf(formOf(command), hasRanges);
    return table;
}

}  // namespace

std::string referencePage(const Vocabulary& vocabulary) {
    std::string page(kIntroduction);
    for (const CommandGroup& group : vocabulary.groups()) {
        page.append("\n## ").append(group.title).append("\n\n").append(tableOf(group, vocabulary));
    }
    return page;
}

}  // namespace nova::cli
