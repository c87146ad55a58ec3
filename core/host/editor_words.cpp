#include "host/editor_words.h"

#include <string>

#include "lang/command_ranges.h"
#include "lang/syntax/reserved_words.h"

namespace nova::host {
namespace {

using debug::Reading;

Reading textOf(std::string_view text) {
    return Reading::ofText(std::string(text));
}

Reading usageOf(std::string_view name, std::string_view usage, std::string_view help) {
    Reading object;
    object.set("name", textOf(name));
    object.set("usage", textOf(usage));
    object.set("help", textOf(help));
    return object;
}

Reading commandsOf(const Vocabulary& vocabulary) {
    Reading list{.kind = Reading::Kind::List};
    for (const CommandForm& form : vocabulary.forms()) {
        std::string help(form.command->help);
        if (const std::string ranges = rangesOf(form); !ranges.empty()) help += " (" + ranges + ")";
        list.items.push_back(usageOf(form.command->name, form.usage(), help));
    }
    return list;
}

Reading statementsOf(words::Forms forms) {
    Reading list{.kind = Reading::Kind::List};
    for (const words::StatementHelp& statement : words::kStatements) {
        if (statement.forms != forms) continue;
        statement.forEachKeyword([&](std::string_view keyword) {
            list.items.push_back(usageOf(keyword, statement.usage, statement.help));
        });
    }
    return list;
}

Reading listOf(std::span<const std::string_view> keywords) {
    Reading list{.kind = Reading::Kind::List};
    for (const std::string_view keyword : keywords) list.items.push_back(textOf(keyword));
    return list;
}

/// With those that give way to a program's own names.
Reading structuredKeywords() {
    Reading list = listOf(words::kStructured);
    for (const words::StatementHelp& statement : words::kStatements) {
        if (statement.isReserved || statement.forms != words::Forms::Structured) continue;
        statement.forEachKeyword(
            [&](std::string_view word) { list.items.push_back(textOf(word)); });
    }
    return list;
}

}  // namespace

Reading editorWords(const Vocabulary& vocabulary) {
    Reading object;
    object.set("commands", commandsOf(vocabulary));
    Reading& statements = object.member("statements");
    statements.set("both", statementsOf(words::Forms::Both));
    statements.set("numbered", statementsOf(words::Forms::Numbered));
    statements.set("structured", statementsOf(words::Forms::Structured));
    object.set("structuredKeywords", structuredKeywords());
    object.set("numberedKeywords", listOf(words::kAnywhere));
    return object;
}

}  // namespace nova::host
