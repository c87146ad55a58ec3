#include "overlay/maze_labels.h"

#include <cfloat>

#include "overlay/paint.h"
#include "overlay/transcript.h"

namespace nova::web {

Box MazeLabels::place(const Label& label) const {
    constexpr int kReach = 12;         // steps outward, and to each side
    constexpr float kSideCost = 1.5F;  // a label to the side is harder to match with its exit
    const ImVec2 size = sizeOf(label.text, Font::Tag) + px(8, 2);
    const Box room = bounds_.grown(size / -2);
    const ImVec2 ideal = label.from + (label.direction * size / 2);
    const ImVec2 outward = label.direction * px(6);
    const ImVec2 sideways(-outward.y, outward.x);

    Box best = Box::around(room.nearest(ideal), size);
    float leastCost = FLT_MAX;
    for (int out = 0; out <= kReach; ++out) {
        for (int side = -kReach; side <= kReach; ++side) {
            const ImVec2 steps(static_cast<float>(out), static_cast<float>(side));
            const float cost = steps.x + (kSideCost * std::abs(steps.y));
            if (cost >= leastCost) continue;
            const ImVec2 centre = ideal + (outward * steps.x) + (sideways * steps.y);
            const Box box = Box::around(room.nearest(centre), size);
            const auto isCovered = [&](const Box& other) { return box.overlaps(other); };
            if (std::ranges::any_of(taken_, isCovered)) continue;
            best = box;
            leastCost = cost;
        }
    }
    return best;
}

void MazeLabels::paint() {
    std::vector<Box> boxes;
    for (const Label& label : labels_) {
        const Box& box = boxes.emplace_back(place(label));
        taken_.push_back(box.grown(px(1)));
        pen().AddLine(label.from, box.nearest(label.from),
                      colour::faded(label.colour, label.opacity * 0.8F), px(1));
    }
    for (std::size_t i = 0; i < labels_.size(); ++i) {
        const Label& label = labels_[i];
        const ImU32 bright = colour::faded(label.colour, label.opacity);
        const ImU32 dark = colour::faded(colour::kWell, label.opacity);
        paintBox(boxes[i], label.isFilled ? bright : dark, px(4));
        if (!label.isFilled) paintFrame(boxes[i], colour::faded(bright, 0.7F), px(4), px(1));
        paintText(boxes[i].centre(), anchor::kCentre, label.text, Font::Tag,
                  label.isFilled ? dark : bright);
        transcript().note(Transcript::Kind::MazeLabel, label.text, boxes[i], label.isFilled);
    }
}

}  // namespace nova::web
