// Runs the examples in the README and docs/. The fences that it knows:
//
//   basic            a program. It must give no warning or error, unless a report follows
//     input          directly after it: the replies to INPUT
//     output         all that it prints
//     report         the warnings and errors that it is meant to give, as a host shows them
//   basic file=PATH  a file that later programs on the page may INCLUDE
//   basic from=PATH  an excerpt, which must stand word for word in that file of the project
//   session          the screen at the Ready prompt. Each line at which the console waits is typed

#include <algorithm>
#include <filesystem>
#include <map>

#include "cli/reference.h"
#include "docs/markdown.h"
#include "support/machine.h"

namespace nova::test {
namespace {

using Texts = std::map<std::string, std::string>;

constexpr int kFrames = 600;

std::vector<std::string> pagePaths() {
    std::vector<std::string> paths{"README.md", "CHANGELOG.md"};
    for (const auto& entry : std::filesystem::recursive_directory_iterator("docs")) {
        if (entry.path().extension() == ".md") paths.push_back(entry.path().string());
    }
    std::ranges::sort(paths);
    return paths;
}

/// A fence cannot show whether its last line is ended.
std::string withEndedLine(const std::string& text) {
    return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

/// `results` has the blocks that follow the program, by kind.
void checkProgram(const std::string& source, Texts results, const Texts& files) {
    const Compilation compiled =
        compileProgram("example.bas", source, [&](const std::string& path) {
            return files.contains(path) ? files.at(path) : cli::readFile(path);
        });
    std::string report = reportOf(compiled.diagnostics);
    std::string output;
    if (compiled.program) {
        Machine machine{Console(compiled.program)};
        std::string_view replies = results["input"];
        for (int frame = 0; frame < kFrames; ++frame) {
            if (machine.console().status() == Console::Status::AwaitingLine && !replies.empty()) {
                machine.console().reply(takeUntil(replies, '\n'));
            }
            machine.step();
        }
        CHECK_MESSAGE(replies.empty(), "some replies were never asked for");
        (void)machine.probes();  // fails on a probe that cannot be read
        if (report.empty()) report = machine.faultReport();
        output = machine.output();
    }
    CHECK(report == results["report"]);
    if (results.contains("output")) CHECK(withEndedLine(output) == results["output"]);
}

void checkSession(const std::string& expected) {
    Machine machine{Console()};
    const std::size_t greeting = machine.finish().size();
    std::string shown;
    while (shown.size() < expected.size() && expected.starts_with(shown)) {
        std::string_view rest = std::string_view(expected).substr(shown.size());
        machine.step({.keys = std::string(takeUntil(rest, '\n')) + key::kEnter});
        shown = machine.finish().substr(greeting);
    }
    CHECK(shown == expected);
}

/// Returns how many examples it checked.
int checkPage(const std::string& path) {
    const std::vector<Block> blocks = blocksOf(readProjectFile(path));
    Texts files;
    int count = 0;
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        INFO(path, ":", block->line);
        const auto isResult = [](const Block& other) {
            return other.kind == "input" || other.kind == "output" || other.kind == "report";
        };
        std::string_view value = block->attribute;
        const std::string_view attribute = takeUntil(value, '=');
        if (block->kind == "session") {
            checkSession(block->text);
        } else if (block->kind != "basic") {
            CHECK_MESSAGE(!isResult(*block), "this block does not directly follow a program");
            continue;
        } else if (attribute == "from") {
            CHECK(readProjectFile(std::string(value)).find(block->text) != std::string::npos);
        } else {
            const std::string& source = block->text;
            if (attribute == "file") files[std::string(value)] = source;
            Texts results;
            while (block + 1 != blocks.end() && block[1].followsBlock && isResult(block[1])) {
                ++block;
                results[block->kind] = block->text;
            }
            checkProgram(source, results, files);
        }
        ++count;
    }
    return count;
}

TEST_CASE("every example in the manual does what its page says") {
    int count = 0;
    for (const std::string& path : pagePaths()) count += checkPage(path);
    CHECK(count > 0);
}

TEST_CASE("the command reference is up to date") {
    CHECK_MESSAGE(
        readProjectFile("docs/make/commands.md") == cli::referencePage(consoleVocabulary()),
        "run: nova reference > docs/make/commands.md");
}

TEST_CASE("blocks are found with their kind, place and indentation") {
    const std::vector<Block> blocks =
        blocksOf("```basic file=a\nA\n\n```\n\n```output\n```\n- item\n  ```sh\n   B\n  ```\n");
    REQUIRE(blocks.size() == 3);
    CHECK(blocks[0].kind == "basic");
    CHECK(blocks[0].attribute == "file=a");
    CHECK(blocks[0].text == "A\n\n");
    CHECK(blocks[1].followsBlock);
    CHECK(blocks[1].line == 6);
    CHECK_FALSE(blocks[2].followsBlock);
    CHECK(blocks[2].text == " B\n");
}

}  // namespace
}  // namespace nova::test
