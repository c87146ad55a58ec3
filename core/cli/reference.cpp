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

std::string rowOf(const CommandForm& form) {
    std::string usage = form.usage();
    if (const std::size_t bar = usage.find('|'); bar != std::string::npos) usage.insert(bar, "\\");
    return "| `" + usage + "` | " + std::string(form.command->help) + " | " + rangesOf(form) +
           " |\n";
}

}  // namespace

std::string referencePage(const Vocabulary& vocabulary) {
    std::string page(kIntroduction);
    for (const CommandGroup& group : vocabulary.groups()) {
        page.append("\n## ")
            .append(group.title)
            .append("\n\n| Form | Effect | Ranges |\n|---|---|---|\n");
        for (const Command& command : group.commands) {
            page += rowOf(*std::ranges::find(vocabulary.forms(), &command, &CommandForm::command));
        }
    }
    return page;
}

}  // namespace nova::cli
