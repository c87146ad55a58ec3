#include "fuzz/targets/material.h"

#include <filesystem>
#include <set>

#include "cli/files.h"
#include "console/vocabulary.h"
#include "lang/syntax/reserved_words.h"

namespace nova::fuzz {
namespace {

std::string_view argumentFor(const Parameter& parameter) {
    switch (parameter.type) {
        case Parameter::Type::Keyword: return parameter.name;
        case Parameter::Type::String: return "\"C\"";
        case Parameter::Type::Switch: return "ON";
        default: return "1";
    }
}

/// With its arguments, so that one insertion is enough to reach a command's handler.
std::string useOf(const CommandForm& form) {
    std::string arguments;
    for (const Parameter& parameter : form.parameters) {
        arguments += argumentFor(parameter);
        const bool isFirstWord =
            parameter.type == Parameter::Type::Keyword && &parameter == form.parameters.data();
        if (&parameter != &form.parameters.back()) arguments += isFirstWord ? " " : ",";
    }
    const std::string name(form.command->name);
    if (!form.command->isFunction()) return ":" + name + " " + arguments + ":";
    return arguments.empty() ? name : name + "(" + arguments + ")";
}

void append(Texts& texts, const auto& more) {
    for (const auto& text : more) texts.emplace_back(text);
}

}  // namespace

Texts filesIn(const std::string& folder, const std::string& extension) {
    std::set<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == extension) paths.insert(entry.path().string());
    }
    Texts files;
    for (const std::string& path : paths) files.push_back(cli::readFile(path).value_or(""));
    return files;
}

Texts examplesInDocs(const std::string& language) {
    Texts examples;
    for (const std::string& page : filesIn("docs", ".md")) {
        for (const std::string& stretch : split(page, "```")) {
            if (stretch.starts_with(language + "\n"))
                examples.push_back(stretch.substr(language.size() + 1));
        }
    }
    return examples;
}

Texts smallPrograms(SourceForm form) {
    Texts programs = filesIn("tests/cases", ".bas");
    append(programs, filesIn("basic/examples", ".bas"));
    append(programs, examplesInDocs("basic"));
    std::erase_if(programs, [form](const std::string& text) {
        return isNumbered(SourceFile("", text)) != (form == SourceForm::Numbered);
    });
    return programs;
}

Texts basicWords() {
    Texts all = split(
        "<=|>=|<>|<<|>>|^|\\|$(|()|\"\"|:|;|, |.x| _\n|\n10 |\n20 |FN A(|END IF|END SUB|END TYPE|"
        "END FUNCTION|END SELECT|CASE ELSE| AS STRING|-1|.5|255|256|32767|32768|65535|65536|63999|"
        "16777216|2147483648|4294967296|1.7E38|1E-38|$FFFF|%101|512|40974|40975|40960|47696|54272",
        "|");
    append(all, words::kAnywhere);
    append(all, words::kBeforeBracket);
    for (const std::string_view word : words::kStructured) all.push_back(std::string(word) + " ");
    for (const CommandForm& form : consoleVocabulary().forms()) all.push_back(useOf(form));
    return all;
}

}  // namespace nova::fuzz
