// The manual explains the language in its own words, but must list what the core's tables have.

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

/// The first cell of each table row that starts with code, a line for each.
std::string usagesIn(std::string_view section) {
    std::string usages;
    while (!section.empty()) {
        const std::string_view line = takeUntil(section, '\n');
        if (line.starts_with("| `")) usages.append(line.substr(2, line.find(" | ") - 2)) += '\n';
    }
    std::erase(usages, '`');
    return usages;
}

std::string usagesOf(words::Forms forms) {
    std::string usages;
    for (const words::StatementHelp& statement : words::kStatements) {
        if (statement.forms == forms) usages.append(statement.usage) += '\n';
    }
    return usages;
}

TEST_CASE("the manual's tables have every statement, written as the core writes it") {
    using enum words::Forms;
    CHECK(usagesIn(sectionOf("language.md", "Statements of both forms")) == usagesOf(Both));
    CHECK(usagesIn(sectionOf("language.md", "The structured form")) == usagesOf(Structured));
    CHECK(usagesIn(sectionOf("numbered.md", "The numbered form")) == usagesOf(Numbered));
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
