#include "overlay/maze_layers.h"

#include "debug/game_probes.h"
#include "overlay/maze_labels.h"
#include "overlay/paint.h"
#include "overlay/transcript.h"
#include "overlay/wording.h"

namespace nova::web {
namespace {

using colour::faded;
using debug::Reading;

/// In frames: how long a decision's scores stay up, and how much of that they spend fading.
constexpr float kDecisionLife = 60;
constexpr float kDecisionFade = 15;
constexpr double kMostGridLines = 320;

float numberOr(const Reading& reading, float otherwise) {
    return reading.kind == Reading::Kind::Number ? static_cast<float>(reading.number) : otherwise;
}

void noteMark(const std::string& label, const Box& box) {
    transcript().note(Transcript::Kind::MazeMark, label, box);
}

class MazePainter {
public:
    MazePainter(const Reading& board, const video::Screen& screen, const Box& picture)
        : board_(board),
          picture_(picture),
          scale_(picture.width() / static_cast<float>(screen.width)),
          tile_(std::clamp(numberOr(board["tile"], 8), 1.F, 256.F) * scale_),
          origin_(ofPixel({numberOr(board["left"], 0), numberOr(board["top"], 0)})),
          stroke_(std::clamp(picture.height() / 290, px(1) * 1.25F, px(1) * 2.5F)),
          labels_(Box::sized(ImGui::GetWindowPos(), ImGui::GetWindowSize())) {}

    void grid() const;
    void zones();
    void path(const Actor& actor, const std::vector<debug::LookAhead::Point>& points,
              float lane) const;
    void route(const Actor& actor) const;
    void aim(const Actor& actor) const;
    void target(const Actor& actor, float nesting) const;
    void heading(const Actor& actor) const;
    void exits(const Actor& actor);
    void keepClear(const Actor& actor);
    void finish() { labels_.paint(); }

private:
    [[nodiscard]] ImVec2 ofPixel(ImVec2 pixel) const { return picture_.min + (pixel * scale_); }
    [[nodiscard]] ImVec2 cornerOf(ImVec2 tile) const { return origin_ + (tile * tile_); }
    [[nodiscard]] ImVec2 centreOf(ImVec2 tile) const { return cornerOf(tile + anchor::kCentre); }
    [[nodiscard]] Box boxOf(ImVec2 tile) const {
        return Box::around(centreOf(tile), {std::round(tile_), std::round(tile_)});
    }
    /// The share of a sprite that is usually drawn on.
    [[nodiscard]] float bodyRadius() const { return 7 * scale_; }

    const Reading& board_;
    Box picture_;
    float scale_;  // device pixels to a bitmap pixel
    float tile_;
    ImVec2 origin_;
    float stroke_;
    MazeLabels labels_;
};

void MazePainter::grid() const {
    const auto count = [&](const char* name) {
        return static_cast<int>(std::clamp(board_[name].number, 0.0, kMostGridLines));
    };
    const int columns = count("columns");
    const int rows = count("rows");
    const Box whole{origin_, cornerOf({static_cast<float>(columns), static_cast<float>(rows)})};
    const ImU32 ink = faded(colour::kText, 0.14F);
    for (int column = 0; column <= columns; ++column) {
        const float x = std::round(cornerOf({static_cast<float>(column), 0}).x);
        paintBox({{x, whole.min.y}, {x + px(1), whole.max.y}}, ink);
    }
    for (int row = 0; row <= rows; ++row) {
        const float y = std::round(cornerOf({0, static_cast<float>(row)}).y);
        paintBox({{whole.min.x, y}, {whole.max.x, y + px(1)}}, ink);
    }
    noteMark("grid", whole);
}

void MazePainter::zones() {
    std::size_t index = 2;  // the series' first colours are a schedule's
    for (const Reading& zone : board_["zones"].items) {
        const ImU32 tint = colour::series(index++);
        for (std::size_t first = 0; first < zone.items.size(); first += 4) {
            const auto corner = pointOf(zone, first);
            const auto size = pointOf(zone, first + 2);
            if (!corner || !size) continue;
            const Box box{picture_.nearest(cornerOf(*corner)),
                          picture_.nearest(cornerOf(*corner + *size))};
            paintBox(box, faded(tint, 0.25F));
            paintFrame(box, faded(tint, 0.7F), 0, px(1));
            noteMark("zone " + zone.name, box);
            if (first == 0) labels_.add({wordsOf(zone.name), box.at(0.5F, 1), {0, 1}, tint});
        }
    }
}

/// Each actor keeps to a lane of its own, so that paths along one corridor all show.
void MazePainter::path(const Actor& actor, const std::vector<debug::LookAhead::Point>& points,
                       float lane) const {
    const auto start = pointOf(actor.probes["pos"]);
    if (!start) return;
    const ImVec2 shift = ImVec2(lane, lane) * (stroke_ + 1);
    const ImVec2 body = ofPixel(*start);
    ImVec2 last = body;
    ImVec2 direction;
    bool hasLeftBody = false;
    Box extent{body, body};

    std::vector<ImVec2> corners;
    const auto flush = [&] {
        // Leg by leg, since a polyline grows a spike where it turns back on itself.
        for (std::size_t leg = 1; leg < corners.size(); ++leg) {
            const ImVec2 way = corners[leg] - corners[leg - 1];
            const ImVec2 overrun = way * (stroke_ / 2 / std::max(lengthOf(way), 1.F));
            pen().PathLineTo(corners[leg - 1] - overrun);
            pen().PathLineTo(corners[leg] + overrun);
            pen().PathStroke(actor.colour, 0, stroke_);
        }
        if (corners.size() > 1) {
            paintArrowhead(corners.back() + (direction * stroke_ * 3), direction, stroke_ * 4,
                           actor.colour);
            noteMark(actor.name + " path", extent);
        }
        corners.clear();
    };
    for (const auto& point : points) {
        const ImVec2 next = ofPixel({point.x, point.y});
        const float distance = lengthOf(next - last);
        if (distance == 0) continue;
        // No actor runs this fast: it has gone out at one edge and come in at another.
        if (distance > 2 * tile_) flush();
        const ImVec2 step = (next - last) / distance;
        last = next;
        hasLeftBody = hasLeftBody || lengthOf(next - body) > bodyRadius();
        if (!hasLeftBody) continue;
        if (corners.empty()) extent = {next, next};
        if (corners.size() > 1 && lengthOf(step - direction) < 0.01F) corners.pop_back();
        corners.push_back(next + shift);
        direction = step;
        extent = extent.including(next);
    }
    flush();
}

/// A plan may change at any tile, so it is a row of rings where a path is a line.
void MazePainter::route(const Actor& actor) const {
    const Reading& tiles = actor.probes["route"];
    std::optional<Box> extent;
    for (std::size_t first = 0; first < tiles.items.size(); first += 2) {
        const auto tile = pointOf(tiles, first);
        if (!tile) continue;
        const ImVec2 centre = centreOf(*tile);
        pen().AddCircle(centre, tile_ * 0.3F, actor.colour, 0, stroke_ * 0.8F);
        extent = extent.value_or(Box{centre, centre}).including(centre);
    }
    if (extent) noteMark(actor.name + " route", *extent);
}

void MazePainter::aim(const Actor& actor) const {
    const ImU32 ink = colour::mixed(actor.colour, colour::kText, 0.3F);
    for (const Reading& circle : actor.probes["circles"].items) {
        const auto centre = pointOf(circle);
        const float radius = std::min(numberOr(circle.at(2), 0) * tile_, picture_.width() * 4);
        if (!centre || radius <= 0) continue;
        constexpr int kSides = 72;
        pen().AddCircleFilled(centreOf(*centre), radius, faded(actor.colour, 0.08F), kSides);
        pen().AddCircle(centreOf(*centre), radius, faded(ink, 0.75F), kSides, stroke_ * 0.7F);
        noteMark(actor.name + " " + circle.name,
                 Box::around(centreOf(*centre), {2 * radius, 2 * radius}));
    }
    for (const Reading& line : actor.probes["lines"].items) {
        const auto from = pointOf(line);
        const auto to = pointOf(line, 2);
        if (!from || !to) continue;
        const ImVec2 start = centreOf(*from);
        const ImVec2 end = centreOf(*to);
        pen().AddLine(start, end, faded(colour::kWell, 0.6F), stroke_ * 2.4F);
        paintArrow(start, end, ink, stroke_);
        pen().AddCircleFilled(start, stroke_ * 1.5F, ink);
        noteMark(actor.name + " " + line.name, {start, end});
    }
}

/// Actors may share a target, so each one's mark is `nesting` sizes larger than the tile.
void MazePainter::target(const Actor& actor, float nesting) const {
    const auto tile = pointOf(actor.probes["target"]);
    if (!tile) return;
    const ImVec2 place = centreOf(*tile);
    const bool isInSight = picture_.contains(place);
    const ImVec2 shown = isInSight ? place : picture_.grown(-px(2)).nearest(place);
    if (const auto pos = pointOf(actor.probes["pos"])) {
        paintDashes(shown, ofPixel(*pos), faded(actor.colour, 0.75F), stroke_ * 0.6F);
    }

    if (isInSight) {
        const Box box = boxOf(*tile).grown(std::round(nesting * stroke_ * 1.5F));
        paintBox(box, faded(actor.colour, 0.22F), px(2));
        paintFrame(box, actor.colour, px(2), stroke_);
        for (const ImVec2 side : {ImVec2(1, 0), ImVec2(0, 1), ImVec2(-1, 0), ImVec2(0, -1)}) {
            const ImVec2 edge = box.centre() + (side * box.size() / 2);
            const ImVec2 size = ImVec2(stroke_, stroke_) + (side * side * stroke_ * 2.5F);
            paintBox(Box::around(edge, size), actor.colour);
        }
        noteMark(actor.name + " target", box);
        return;
    }
    const ImVec2 outward = (place - shown) / lengthOf(place - shown);
    const float length = stroke_ * 6;
    const ImVec2 centre = shown - (outward * length * 1.4F);
    pen().AddCircleFilled(centre, length * 0.75F, colour::kWell);
    paintArrowhead(shown, outward, length * 0.8F, actor.colour);
    pen().AddCircle(centre, length * 0.55F, actor.colour, 0, stroke_);
    pen().AddCircleFilled(centre, stroke_, actor.colour);
    noteMark(actor.name + " target beyond the edge", Box::around(shown, {length, length}));
}

void MazePainter::heading(const Actor& actor) const {
    if (const auto tile = pointOf(actor.probes["tile"])) {
        paintFrame(boxOf(*tile), faded(actor.colour, 0.6F), 0, px(1));
        noteMark(actor.name + " tile", boxOf(*tile));
    }
    const auto pos = pointOf(actor.probes["pos"]);
    const auto step = stepOf(actor.probes["dir"].text);
    if (!pos || !step) return;
    const float length = stroke_ * 3;
    paintArrowhead(ofPixel(*pos) + (*step * (bodyRadius() + (length * 1.4F))), *step, length,
                   colour::kText);
}

void MazePainter::exits(const Actor& actor) {
    const Reading& decision = actor.decision;
    const auto tile = pointOf(decision["tile"]);
    const float life = kDecisionLife - static_cast<float>(actor.decisionAge);
    if (!tile || life <= 0 || !debug::isChoice(decision)) return;
    const float opacity = std::min(life / kDecisionFade, 1.F);
    const Box box = boxOf(*tile);
    const ImVec2 centre = box.centre();
    const float reach = (tile_ / 2) + (stroke_ * 3.5F);
    paintBox(box, faded(actor.colour, 0.2F * opacity), px(2));
    labels_.keepClear(box);
    noteMark(actor.name + " decision", box);

    for (const Reading& exit : decision["barred"].items) {
        const auto step = stepOf(exit.name);
        if (!step) continue;
        const ImVec2 edge = centre + (*step * tile_ / 2);
        const ImU32 ink = faded(colour::kText, (exit.text == "wall" ? 0.45F : 0.9F) * opacity);
        if (exit.text == "wall") {
            const ImVec2 along(step->y * tile_ / 2, step->x * tile_ / 2);
            pen().AddLine(edge - along, edge + along, ink, stroke_);
        } else {
            paintCross(edge, stroke_ * 1.7F, ink, stroke_ * 0.8F);
        }
        if (exit.text != "wall" && exit.text != "reverse") {
            labels_.add({readingText(exit), centre + (*step * reach), *step, colour::kQuiet, false,
                         opacity});
        }
        noteMark(actor.name + " barred " + exit.name, Box::around(edge, {}));
    }
    if (const auto step = stepOf(decision["chosen"].text)) {
        paintArrow(centre, centre + (*step * reach), faded(colour::kText, opacity), stroke_);
    }
    for (const Reading& exit : decision["exits"].items) {
        const auto step = stepOf(exit.name);
        if (!step) continue;
        const bool isChosen = exit.name == decision["chosen"].text;
        const ImVec2 tip = centre + (*step * reach);
        if (!isChosen) pen().AddLine(centre, tip, faded(actor.colour, 0.8F * opacity), px(1));
        labels_.add({readingText(exit), tip, *step, actor.colour, isChosen, opacity});
    }
}

void MazePainter::keepClear(const Actor& actor) {
    const auto pos = pointOf(actor.probes["pos"]);
    if (pos) labels_.keepClear(Box::around(ofPixel(*pos), ImVec2(2, 2) * bodyRadius()));
}

}  // namespace

void drawMazeLayers(debug::Session& session, const Scene& scene, const Layers& layers,
                    const Box& picture) {
    if (!isPlayedOnBoard(scene.probes()["values"]["phase"].text)) return;
    MazePainter painter(scene.probes()["board"], session.console().video().screen(), picture);
    std::vector<const Actor*> shown;
    for (const Actor& actor : scene.actors()) {
        painter.keepClear(actor);
        if (actor.thinks() && layers.include(actor)) shown.push_back(&actor);
    }

    pen().PushClipRect(picture.min, picture.max, true);
    if (layers.grid) painter.grid();
    if (layers.zones) painter.zones();
    if (layers.paths && !shown.empty()) {
        const debug::LookAhead& future = session.lookAhead();
        float lane = static_cast<float>(shown.size() - 1) / -2;
        for (const Actor* actor : shown) {
            const float ownLane = std::clamp(lane++, -2.F, 2.F);
            if (actor->probes.has("route")) {
                painter.route(*actor);
            } else {
                painter.path(*actor, future.pathOf(actor->name), ownLane);
            }
        }
    }
    for (const Actor* actor : shown) {
        if (layers.aim) painter.aim(*actor);
    }
    pen().PopClipRect();

    for (auto actor = shown.begin(); layers.targets && actor != shown.end(); ++actor) {
        const auto sharesTarget = [&](const Actor* other) {
            return other->probes["target"] == (*actor)->probes["target"];
        };
        const auto nesting = std::count_if(shown.begin(), actor, sharesTarget);
        painter.target(**actor, static_cast<float>(nesting));
        painter.heading(**actor);
    }
    for (const Actor* actor : shown) {
        if (layers.exits) painter.exits(*actor);
    }
    painter.finish();
}

}  // namespace nova::web
