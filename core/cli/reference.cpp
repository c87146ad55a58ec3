#include "cli/reference.h"

#include <algorithm>

#include "lang/command_ranges.h"

namespace nova::cli {
namespace {

constexpr std::string_view kIntroduction = R"(# Commands and functions

`nova reference` writes this page from the command tables, so change those and not this file.
Statements such as `PRINT`, `IF` and `FOR` are in the [language guide](language.md). The
[video](video.md), [tiles](tiles.md), [copper](copper.md), [memory](memory.md) and [sound](sound.md)
pages say how the devices work.

A name that ends in `$` is a string, and parts in `[ ]` may be left out. An argument with a range
loses its fraction, and is a `Function call Error` outside that range.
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
