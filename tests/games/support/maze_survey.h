#pragma once

#include <set>
#include <string>
#include <string_view>

namespace nova::test {

/// What a designer would say of a maze.
struct MazeSurvey {
    std::string flaw;              // the first, such as "a dead end", or empty
    std::set<std::string> shapes;  // of the walls that stand free: "bar", "L", "T", "U", "plus"
    int tunnels = 0;
};

/// Takes the letters of 31 rows of 28, with nothing between the rows.
[[nodiscard]] MazeSurvey surveyMaze(std::string_view letters);

}  // namespace nova::test
