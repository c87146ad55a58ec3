#include <filesystem>
#include <map>

#include "lang/text.h"
#include "support/machine.h"

namespace nova::test {
namespace {

std::string outputOfCase(const std::string& name) {
    const std::string typed = cli::readFile(name + ".in").value_or("");
    std::string_view replies = typed;
    Machine machine = Machine::fromFile(name + ".bas");
    machine.finish();
    while (machine.console().status() == Console::Status::AwaitingLine && !replies.empty()) {
        machine.console().reply(takeUntil(replies, '\n'));
        machine.finish();
    }
    return machine.output();
}

TEST_CASE("every case prints what its .out file holds") {
    namespace fs = std::filesystem;
    std::map<std::string, int> casesByFolder;
    for (const auto& entry : fs::recursive_directory_iterator("tests/cases")) {
        if (entry.path().extension() != ".bas") continue;
        const std::string name = fs::path(entry.path()).replace_extension().generic_string();
        INFO(name);
        CHECK(outputOfCase(name) == readProjectFile(name + ".out"));
        ++casesByFolder[entry.path().parent_path().filename().string()];
    }
    CHECK(casesByFolder["numbered"] > 0);
    CHECK(casesByFolder["structured"] > 0);
}

}  // namespace
}  // namespace nova::test
