// The manual adds links and code marks to the core's table of statements, and must say the same.

#include <string>
#include <string_view>

#include "lang/syntax/reserved_words.h"
#include "lang/syntax/statements.h"
#include "lang/text.h"
#include "support/machine.h"

namespace nova::test {
namespace {

std::string sectionOf(const std::string& page, const std::string& heading) {
    const std::string text = readProjectFile("docs/make/" + page);
    const std::size_t start = text.find("\n## " + heading + "\n");
    REQUIRE_MESSAGE(start != std::string::npos, heading);
    return text.substr(start, text.find("\n## ", start + 1) - start);
}

std::string withoutMarkdown(std::string text) {
    std::erase(text, '`');
    for (std::size_t link = text.find("]("); link != std::string::npos; link = text.find("](")) {
        text.erase(link, text.find(')', link) + 1 - link);
        text.erase(text.rfind('[', link), 1);
    }
    return text;
}

/// The rows of its tables that start with code.
std::string rowsIn(std::string_view section) {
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
        rows.append("| ").append(statement.usage).append(" | ").append(statement.help) += " |\n";
    }
    return rows;
}

TEST_CASE("the manual's tables of statements are the core's") {
    using enum words::Forms;
    CHECK(rowsIn(sectionOf("language.md", "Statements of both forms")) == rowsOf(Both));
    CHECK(rowsIn(sectionOf("language.md", "The structured form")) == rowsOf(Structured));
    CHECK(rowsIn(sectionOf("numbered.md", "The numbered form")) == rowsOf(Numbered));
}

TEST_CASE("the manual lists the structured form's keywords") {
    std::string section = sectionOf("language.md", "Reserved words");
    for (std::size_t at = section.find("\n    "); at != std::string::npos;
         at = section.find("\n    "))
        section.replace(at, 5, " ");
    std::string keywords = "as names:\n";
    for (const std::string_view keyword : words::kStructured) keywords.append(" ").append(keyword);
    CHECK_MESSAGE(section.find(keywords + "\n") != std::string::npos, keywords);
}

}  // namespace
}  // namespace nova::test
