#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "overlay/box.h"

namespace nova::web {

/// Words on the maze. Each goes as near its place as it can without covering another.
class MazeLabels {
public:
    struct Label {
        std::string text;
        ImVec2 from;       // what it speaks of
        ImVec2 direction;  // the side on which it belongs, of length 1
        ImU32 colour = 0;
        bool isFilled = false;
        float opacity = 1;
    };

    explicit MazeLabels(const Box& bounds) : bounds_(bounds) {}

    void keepClear(const Box& box) { taken_.push_back(box); }
    /// Earlier labels get the better places.
    void add(Label label) { labels_.push_back(std::move(label)); }
    void paint();

private:
    [[nodiscard]] Box place(const Label& label) const;

    Box bounds_;
    std::vector<Box> taken_;
    std::vector<Label> labels_;
};

}  // namespace nova::web
