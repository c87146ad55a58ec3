#include "games/support/board.h"

#include <utility>

namespace nova::test {
namespace {

using Rows = std::vector<std::string>;

/// The first `count` quoted texts after a landmark.
Rows rowsAfter(const std::string& path, std::string_view landmark, int count) {
    const std::string source = readProjectFile(path);
    Rows rows;
    for (std::size_t end = source.find(landmark); std::ssize(rows) < count;) {
        const std::size_t start = source.find('"', end + 1) + 1;
        end = source.find('"', start);
        rows.emplace_back(source, start, end - start);
    }
    return rows;
}

/// With each symbol of `from` made that of `to`.
Rows translated(Rows rows, std::string_view from, const std::string& to) {
    for (std::string& row : rows) {
        for (char& symbol : row) {
            if (const std::size_t index = from.find(symbol); index < to.size()) symbol = to[index];
        }
    }
    return rows;
}

/// From a maze of the full size, in the engine's letters.
Rows asBoard(Rows maze, char house) {
    Rows rows = translated(std::move(maze), "=hPF^:*", std::string(2, house) + "___.#");
    for (std::string& row : rows) {
        const std::string hidden(kHiddenColumns, row.front());
        row.insert(0, hidden).append(hidden);
    }
    rows.insert(rows.begin(), 3, std::string(rows[0].size(), '#'));
    return rows;
}

}  // namespace

std::vector<std::string> boardRows(Game game, char house) {
    if (game == Game::Nova) {
        return translated(rowsAfter("basic/pacman.bas", "REM W wall", 12), "WOXD_",
                          "#o_" + std::string(2, house));
    }
    return asBoard(rowsAfter("basic/" + nameOf(game) + "/board.bas", "\nMazes:", 31), house);
}

std::vector<std::string> boardRows(const Cabinet& game, char house) {
    if (game.game() != Game::Labyrinth) return boardRows(game.game(), house);
    const debug::Reading probes = game.probes();
    std::vector<std::string> rows;
    for (const debug::Reading& row : probes["board"]["source"].items) rows.push_back(row.text);
    return asBoard(std::move(rows), house);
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
