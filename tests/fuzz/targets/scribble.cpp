#include "fuzz/targets/scribble.h"

#include <algorithm>
#include <array>
#include <random>
#include <set>

namespace nova::fuzz {
namespace {

struct Tile {
    int x = 0;
    int y = 0;

    auto operator<=>(const Tile&) const = default;
};

class Scribbler {
public:
    explicit Scribbler(std::uint32_t seed) : random_(seed) {}

    Texts draw() {
        width_ = sizeFrom(3, 28);
        height_ = sizeFrom(5, 28);  // so that it still fits when it is turned
        const bool staysUpright = below(4) == 0;
        if (staysUpright) height_ += 3;
        scatterLetters();
        const Tile doorstep = buildHouse();
        pairTunnels();
        placeSpots(reachedFrom(doorstep));
        for (int turns = staysUpright ? 0 : below(4); turns > 0; --turns) turn();
        return rows_;
    }

private:
    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    /// A third are at a limit.
    int sizeFrom(int least, int most) {
        const int choice = below(6);
        if (choice == 0) return least;
        return choice == 1 ? most : least + below(most - least + 1);
    }
    char& at(Tile tile) { return rows_[tile.y][tile.x]; }
    bool isOpen(Tile tile) {
        return at(tile) != '#' && at(tile) != '*' && at(tile) != 'h' && at(tile) != '=';
    }

    void scatterLetters() {
        constexpr std::array<std::string_view, 8> kMixtures = {
            "###....o_t^:", "#*......", "#____________.", "o", "#oo.", "#t", "##^^^:", "."};
        const std::string_view letters = kMixtures.at(below(kMixtures.size()));
        const bool isWalled = below(2) == 0;
        rows_.assign(height_, std::string(width_, '#'));
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                const bool isEdge = x == 0 || y == 0 || x == width_ - 1 || y == height_ - 1;
                if (!isEdge || !isWalled || below(6) == 0)
                    at({x, y}) = letters[below(static_cast<int>(letters.size()))];
            }
        }
    }

    /// Its door is at the top, and its other sides may lie on the maze's edge. Gives a doorstep.
    Tile buildHouse() {
        const int wide = below(4) == 0 ? sizeFrom(1, width_) : 1 + below(std::min(width_, 7));
        const int high = below(4) == 0 ? sizeFrom(1, height_ - 3) : 1 + below(2);
        const int left = sizeFrom(0, width_ - wide);
        const int top = sizeFrom(3, height_ - high);
        for (int y = top - 1; y <= std::min(top + high, height_ - 1); ++y) {
            for (int x = std::max(left - 1, 0); x <= std::min(left + wide, width_ - 1); ++x) {
                const bool isInside = x >= left && x < left + wide && y >= top && y < top + high;
                at({x, y}) = isInside ? 'h' : '#';
            }
        }
        const int doorWidth = sizeFrom(1, wide);
        const int doorLeft = left + sizeFrom(0, wide - doorWidth);
        for (int x = doorLeft; x < doorLeft + doorWidth; ++x) {
            at({x, top - 1}) = '=';
            at({x, top - 2}) = "._^t"[below(4)];
        }
        return {doorLeft, top - 2};
    }

    void pairTunnels() {
        const auto pair = [&](Tile one, Tile other) {
            if (isOpen(one) != isOpen(other)) at(isOpen(one) ? one : other) = '#';
        };
        for (int pass = 0; pass < 2; ++pass) {  // a corner belongs to two pairs
            for (int y = 0; y < height_; ++y) pair({0, y}, {width_ - 1, y});
            for (int x = 0; x < width_; ++x) pair({x, 0}, {x, height_ - 1});
        }
    }

    std::vector<Tile> reachedFrom(Tile start) {
        std::vector<Tile> reached = {start};
        std::set<Tile> seen = {start};
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const Tile step : {Tile{-1, 0}, Tile{1, 0}, Tile{0, -1}, Tile{0, 1}}) {
                const Tile next{(reached[i].x + step.x + width_) % width_,
                                (reached[i].y + step.y + height_) % height_};
                if (isOpen(next) && seen.insert(next).second) reached.push_back(next);
            }
        }
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                if (isOpen({x, y}) && !seen.contains({x, y})) at({x, y}) = '_';
            }
        }
        return reached;
    }

    void placeSpots(const std::vector<Tile>& reached) {
        for (const char letter : {'.', 'F', 'P'}) {
            const Tile tile = reached[below(static_cast<int>(reached.size()))];
            at(tile) = letter;
            const Tile twin = below(2) == 0 ? Tile{tile.x + 1, tile.y} : Tile{tile.x, tile.y + 1};
            if (twin.x < width_ && twin.y < height_ && isOpen(twin) && below(3) == 0)
                at(twin) = letter;
        }
    }

    void turn() {
        Texts turned(rows_[0].size());
        for (const std::string& row : rows_) {
            for (std::size_t x = 0; x < row.size(); ++x) turned[x].insert(0, 1, row[x]);
        }
        rows_ = turned;
    }

    std::mt19937 random_;
    int width_ = 0;
    int height_ = 0;
    Texts rows_;
};

}  // namespace

Texts scribbleMaze(std::uint32_t seed) {
    return Scribbler(seed).draw();
}

}  // namespace nova::fuzz
