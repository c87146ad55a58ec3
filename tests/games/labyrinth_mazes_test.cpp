// Labyrinth's designer on its own, judged only by the letters that it writes.
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "games/support/maze_survey.h"
#include "support/machine.h"

namespace nova::test {
namespace {

constexpr const char* kDesignerAlone = R"(
INCLUDE "basic/engine/basics.bas"
DIM mazeRow$(1 TO 31), mazeHeight
INCLUDE "basic/labyrinth/designer.bas"
UnpackPieces
SUB Show(name$)
  VSYNC
  DesignMaze name$
  FOR row = 1 TO mazeHeight: PRINT mazeRow$(row);: NEXT
  PRINT
END SUB
)";

std::vector<std::string> linesOf(const std::string& text) {
    std::istringstream stream(text);
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

TEST_CASE("labyrinth: thousands of mazes are sound and varied, and each is made within a frame") {
    constexpr int kMazes = 2000;
    Machine designer(kDesignerAlone + ("FOR n = 1 TO " + std::to_string(kMazes)) +
                     ": Show STR$(n \\ 4) + STR$(n MOD 4): NEXT");
    const std::vector<std::string> mazes = linesOf(designer.finish(2 * kMazes));
    REQUIRE(mazes.size() == kMazes);
    CHECK(designer.console().frame() == kMazes + 1);
    CHECK(std::set(mazes.begin(), mazes.end()).size() > kMazes * 0.99);

    std::map<std::string, int> mazesWith;
    for (const std::string& letters : mazes) {
        const MazeSurvey survey = surveyMaze(letters);
        REQUIRE_MESSAGE(survey.flaw == "", letters);
        REQUIRE_MESSAGE(survey.shapes.size() >= 3, letters);
        for (const std::string& shape : survey.shapes) ++mazesWith[shape];
        ++mazesWith[survey.tunnels == 1 ? "one tunnel" : "two tunnels"];
    }
    for (const char* feature : {"bar", "L", "T"})
        CHECK_MESSAGE(mazesWith[feature] > kMazes * 0.95, feature);
    for (const char* feature : {"plus", "one tunnel", "two tunnels"})
        CHECK_MESSAGE(mazesWith[feature] > kMazes * 0.4, feature);
}

TEST_CASE("labyrinth: a maze depends on its name alone") {
    const std::string program = std::string(kDesignerAlone) + R"(Show "a": Show "b": Show "a")";
    const std::string output = Machine(program, {.seed = 1}).finish();
    const std::vector<std::string> mazes = linesOf(output);
    CHECK(mazes.at(0) != mazes.at(1));
    CHECK(mazes.at(0) == mazes.at(2));
    CHECK(Machine(program, {.seed = 2}).finish() == output);
}

}  // namespace
}  // namespace nova::test
