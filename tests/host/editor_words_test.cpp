#include "host/editor_words.h"

#include "host/fixtures.h"

namespace nova::test {
namespace {

TEST_CASE("the editor gets every form of every command, with its ranges") {
    const debug::Reading commands = host::editorWords(consoleVocabulary())["commands"];
    CHECK(commands.items.size() == consoleVocabulary().forms().size());
    const std::string json = commands.toJson();
    CHECK(says(json, R"json({"name": "GAMECOUNTS", "usage": "GAMECOUNTS()", "help": "True )json"));
    CHECK(says(json, R"("usage": "PLAYING",)"));
    CHECK(says(json, "the second controller. (n: 0 to 255)"));
}

TEST_CASE("the editor gets a statement under each of its keywords, in its own form only") {
    const debug::Reading words = host::editorWords(consoleVocabulary());
    const std::string wend = R"({"name": "WEND", "usage": "WHILE x ... WEND")";
    CHECK(says(words["statements"]["structured"].toJson(), wend));
    CHECK_FALSE(says(words["statements"]["numbered"].toJson(), wend));
    CHECK(says(words["structuredKeywords"].toJson(), R"("WEND")"));
    CHECK(says(words["structuredKeywords"].toJson(), R"("CONTINUE")"));
    CHECK_FALSE(says(words["numberedKeywords"].toJson(), R"("WEND")"));
}

}  // namespace
}  // namespace nova::test
