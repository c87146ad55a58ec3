// The language guide adds links and code marks to the table of statements, and must say the same.

#include <string>

#include "lang/syntax/reserved_words.h"
#include "lang/text.h"
#include "support/machine.h"

namespace nova::test {
namespace {

std::string sectionOfGuide(const std::string& heading) {
    const std::string guide = readProjectFile("docs/make/language.md");
    const std::size_t start = guide.find("\n## " + heading + "\n");
    REQUIRE_MESSAGE(start != std::string::npos, heading);
    return guide.substr(start, guide.find("\n## ", start + 1) - start);
}

std::string withoutMarkdown(std::string text) {
    std::erase(text, '`');
    for (std::size_t link = text.find("](#"); link != std::string::npos; link = text.find("](#")) {
        text.erase(link, text.find(')', link) + 1 - link);
        text.erase(text.rfind('[', link), 1);
    }
    return text;
}

/// The rows of its tables that start with code.
std::string rowsOf(std::string_view section) {
    std::string rows;
    while (!section.empty()) {
        const std::string_view line = takeUntil(section, '\n');
        if (line.starts_with("| `")) rows += withoutMarkdown(std::string(line)) + "\n";
    }
    return rows;
}

std::string rowsOf(words::Forms forms) {
    std::string rows;
    for (const words::StatementHelp& statement : words::kStatements) {
        if (statement.forms != forms) continue;
        rows.append("| ")
            .append(statement.usage)
            .append(" | ")
            .append(statement.help)
            .append(" |\n");
    }
    return rows;
}

TEST_CASE("the guide's tables of statements are the core's") {
    CHECK(rowsOf(sectionOfGuide("Statements of both forms")) == rowsOf(words::Forms::Both));
    CHECK(rowsOf(sectionOfGuide("The numbered form")) == rowsOf(words::Forms::Numbered));
    CHECK(rowsOf(sectionOfGuide("The structured form")) == rowsOf(words::Forms::Structured));
}

TEST_CASE("the guide lists the structured form's keywords") {
    std::string section = sectionOfGuide("The structured form");
    for (std::size_t at = section.find("\n    "); at != std::string::npos;
         at = section.find("\n    "))
        section.replace(at, 5, " ");
    std::string keywords = "cannot be names:\n";
    for (const std::string_view keyword : words::kStructured) keywords.append(" ").append(keyword);
    CHECK_MESSAGE(section.find(keywords + "\n") != std::string::npos, keywords);
}

}  // namespace
}  // namespace nova::test
