#include "games/support/board.h"

namespace nova::test {
namespace {

/// The first `count` quoted texts after a landmark, with each symbol of `from` made that of `to`.
std::vector<std::string> rowsAfter(const std::string& path, std::string_view landmark, int count,
                                   std::string_view from, const std::string& to) {
    const std::string source = readProjectFile(path);
    std::vector<std::string> rows;
    for (std::size_t end = source.find(landmark); std::ssize(rows) < count;) {
        const std::size_t start = source.find('"', end + 1) + 1;
        end = source.find('"', start);
        for (char& symbol : rows.emplace_back(source, start, end - start)) {
            if (const std::size_t index = from.find(symbol); index < to.size()) symbol = to[index];
        }
    }
    return rows;
}

}  // namespace

std::vector<std::string> boardRows(Game game, char house) {
    const std::string doorAndHouse(2, house);
    if (game == Game::Nova) {
        return rowsAfter("basic/pacman.bas", "REM W wall", 12, "WOXD_", "#o_" + doorAndHouse);
    }
    std::vector<std::string> rows = rowsAfter("basic/" + nameOf(game) + "/board.bas",
                                              "\nMazes:", 31, "=hPF^:*", doorAndHouse + "___.#");
    for (std::string& row : rows) {
        const std::string hidden(kHiddenColumns, row.front());
        row.insert(0, hidden).append(hidden);
    }
    rows.insert(rows.begin(), 3, std::string(rows[0].size(), '#'));
    return rows;
}

std::vector<Point> foodIn(const std::vector<std::string>& rows) {
    std::vector<Point> food;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (rows[y][x] == '.' || rows[y][x] == 'o') food.push_back({x, y});
        }
    }
    return food;
}

}  // namespace nova::test
