#include "games/recording.h"

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <sstream>

#include "support/machine.h"

namespace nova::test {
namespace {

/// A quantity's value in each frame, from its line of changes.
std::vector<int> valuesOf(const std::string& line) {
    std::istringstream words(line.substr(line.find(' ')));
    std::vector<int> values;
    for (std::string word; words >> word;) {
        const std::size_t star = word.find('*');
        const int repeats = star == std::string::npos ? 1 : std::stoi(word.substr(star + 1));
        for (int i = 0; i < repeats; ++i) {
            std::istringstream changes(word.substr(0, star));
            for (std::string change; std::getline(changes, change, ',');) {
                values.push_back(std::stoi(change));
            }
        }
    }
    std::partial_sum(values.begin(), values.end(), values.begin());
    return values;
}

Recording read(const std::filesystem::path& path) {
    std::istringstream lines(readProjectFile(path.string()));
    std::vector<std::vector<int>> quantities;
    for (std::string line; std::getline(lines, line);) quantities.push_back(valuesOf(line));

    const std::string name = path.stem().string();
    Recording recording{.name = name,
                        .level = std::stoi(name.substr(name.find_first_of("0123456789")))};
    const std::vector<int>& lifeNumbers = quantities.at(0);
    recording.lives.resize(lifeNumbers.back());
    for (std::size_t row = 0; row < lifeNumbers.size(); ++row) {
        Recording::Frame frame{.stick = quantities.at(1).at(row)};
        for (std::size_t i = 0; i < frame.sight.size(); ++i) {
            frame.sight[i] = quantities.at(2 + i).at(row);
        }
        recording.lives.at(lifeNumbers[row] - 1).push_back(frame);
    }
    return recording;
}

}  // namespace

std::vector<Recording> Recording::all() {
    std::vector<Recording> recordings;
    for (const auto& file : std::filesystem::directory_iterator("tests/games/recordings")) {
        if (file.path().extension() == ".txt") recordings.push_back(read(file.path()));
    }
    std::ranges::sort(recordings, {}, &Recording::name);
    return recordings;
}

}  // namespace nova::test
