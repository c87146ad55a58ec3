#include "overlay/arrangement.h"

#include "overlay/time_panel.h"

namespace nova::web {
namespace {

constexpr float kNarrowestColumn = 330;
constexpr float kWidestColumn = 430;
constexpr float kWidePanels = 540;
/// Less than this for the maze is not worth a second column.
constexpr float kFairMazeWidth = 520;
constexpr float kMazeShareInPortrait = 0.52F;
constexpr float kShortestPanels = 100;
/// The least canvas that has room for the time controls under the maze.
constexpr ImVec2 kLeastForTime{300, 320};

/// For a canvas that has no room for panels.
Arrangement withoutPanels(ImVec2 canvas) {
    Arrangement parts;
    parts.maze = {{}, canvas};
    if (canvas.x >= px(kLeastForTime.x) && canvas.y >= px(kLeastForTime.y)) {
        parts.maze.max.y -= TimePanel::height(canvas.x);
        parts.time = Box{{0, parts.maze.max.y}, canvas};
    }
    return parts;
}

/// One column, which reaches the canvas's far corner: the time controls, and the panels below them.
Arrangement withColumn(const Box& maze, const Box& column) {
    const float split = column.min.y + TimePanel::height(column.width());
    if (column.max.y - split < px(kShortestPanels) || column.width() < px(kLeastForTime.x)) {
        return withoutPanels(column.max);
    }
    return {.maze = maze,
            .time = Box{column.min, {column.max.x, split}},
            .panels = Box{{column.min.x, split}, column.max},
            .actors = std::nullopt};
}

}  // namespace

Arrangement arrange(ImVec2 canvas, ImVec2 picture, bool wantsWidePanels) {
    const float shape = picture.x / picture.y;
    if (canvas.x < canvas.y || canvas.x < px(kNarrowestColumn) * 1.7F) {
        const float height =
            std::floor(std::min((canvas.x / shape) + px(8), canvas.y * kMazeShareInPortrait));
        return withColumn({{}, {canvas.x, height}}, {{0, height}, canvas});
    }

    const float top = canvas.y - TimePanel::height(canvas.x);
    const float fullWidth = (top * shape) + px(32);
    const float fairWidth = std::min(fullWidth, px(kFairMazeWidth));
    const auto columnIn = [](float room, float widest) {
        return std::floor(std::clamp(room, px(kNarrowestColumn), px(widest)));
    };
    if (canvas.x - fairWidth < 2 * px(kNarrowestColumn) || top < px(400)) {
        const float width = wantsWidePanels
                                ? columnIn(canvas.x / 2, kWidePanels)
                                : columnIn(canvas.x - (canvas.y * shape), kWidestColumn);
        const float split = canvas.x - width;
        return withColumn({{}, {split, canvas.y}}, {{split, 0}, canvas});
    }

    float left = columnIn((canvas.x - fullWidth) / 2, kWidestColumn);
    float right = left;
    if (wantsWidePanels) {
        right = columnIn(canvas.x - fairWidth - px(kNarrowestColumn), kWidePanels);
        left = columnIn(canvas.x - fullWidth - right, kWidestColumn);
    }
    return {.maze = {{left, 0}, {canvas.x - right, top}},
            .time = Box{{0, top}, canvas},
            .panels = Box{{canvas.x - right, 0}, {canvas.x, top}},
            .actors = Box{{}, {left, top}}};
}

}  // namespace nova::web
