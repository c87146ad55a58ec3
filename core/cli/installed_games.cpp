#include "cli/installed_games.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "lang/text.h"

namespace nova::cli {
namespace {

/// True of a pipe or a device too, from which a program can also be read.
bool isFile(const std::string& path) {
    struct stat facts{};
    return stat(path.c_str(), &facts) == 0 && !S_ISDIR(facts.st_mode);
}

/// As a shell does it.
std::string findCommand(const std::string& name) {
    const char* const variable = std::getenv("PATH");
    if (name.find('/') != std::string::npos || variable == nullptr) return name;
    for (std::string_view folders = variable; !folders.empty();) {
        const std::string folder(takeUntil(folders, ':'));
        std::string path = folder.empty() ? "./" : folder + "/";
        path += name;
        if (isFile(path) && access(path.c_str(), X_OK) == 0) return path;
    }
    return name;
}

}  // namespace

std::string executableFolder(const std::string& invokedAs) {
    std::array<char, PATH_MAX> resolved{};
    if (realpath(findCommand(invokedAs).c_str(), resolved.data()) == nullptr) return {};
    const std::string_view path = resolved.data();
    return std::string(path.substr(0, path.rfind('/')));
}

std::string findProgram(const std::string& name, const std::string& gamesFolder) {
    const std::string game = gamesFolder + "/" + name + ".bas";
    return !name.empty() && !isFile(name) && isFile(game) ? game : name;
}

std::vector<std::string> programsIn(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code failure;  // a folder that cannot be read has no programs
    for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        if (entry->path().extension() == ".bas") names.push_back(entry->path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace nova::cli
