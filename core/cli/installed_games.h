#pragma once

#include <string>
#include <vector>

namespace nova::cli {

/// The folder of the running executable, given its argv[0], with links followed. Empty if unknown.
[[nodiscard]] std::string executableFolder(const std::string& invokedAs);

/// The file that a program's name stands for: itself if there is such a file, or else an installed
/// game, so that "arcade" means `gamesFolder`/arcade.bas.
[[nodiscard]] std::string findProgram(const std::string& name, const std::string& gamesFolder);

/// The names that findProgram() knows in a folder, in alphabetical order.
[[nodiscard]] std::vector<std::string> programsIn(const std::string& folder);

}  // namespace nova::cli
