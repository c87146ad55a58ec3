#include "display/software/triangles.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace nova::web {
namespace {

using Corners = std::array<ImDrawVert, 3>;

/// A quantity that changes evenly across a triangle.
struct Slope {
    float atOrigin;  // the triangle's first corner
    float perX;
    float perY;

    [[nodiscard]] float at(ImVec2 offset) const {
        return atOrigin + (perX * offset.x) + (perY * offset.y);
    }
};

/// The first pixel whose centre is not before `edge`, kept between two others.
int pixelAfter(float edge, float lowest, float highest) {
    return static_cast<int>(std::ceil(std::clamp(edge - 0.5F, lowest, highest)));
}

/// The same for both triangles of an edge, since each gives the upper end first.
float edgeAt(ImVec2 upper, ImVec2 lower, float y) {
    return upper.x + ((lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y));
}

std::uint32_t shareOf(std::uint32_t alpha) {
    return alpha + (alpha / 128);
}

class Triangle {
public:
    Triangle(const Corners& corners, const FontTexture& fonts)
        : corners_(corners), fonts_(&fonts) {}

    void paint(const Surface& surface, ImVec4 clip) {
        const auto order = [](ImDrawVert& a, ImDrawVert& b) {
            if (b.pos.y < a.pos.y) std::swap(a, b);
        };
        auto& [top, middle, bottom] = corners_;
        order(top, middle);
        order(middle, bottom);
        order(top, middle);
        const ImVec2 toMiddle = middle.pos - top.pos;
        const ImVec2 toBottom = bottom.pos - top.pos;
        const float area = (toMiddle.x * toBottom.y) - (toBottom.x * toMiddle.y);
        if (!std::isnormal(area)) return;

        const auto slopeOf = [&](auto valueAt) {
            const float origin = valueAt(corners_[0]);
            const float first = valueAt(corners_[1]) - origin;
            const float second = valueAt(corners_[2]) - origin;
            return Slope{origin, ((first * toBottom.y) - (second * toMiddle.y)) / area,
                         ((second * toMiddle.x) - (first * toBottom.x)) / area};
        };
        isTextured_ = top.uv != bottom.uv || top.uv != middle.uv;
        isShaded_ = top.col != bottom.col || top.col != middle.col;
        if (isTextured_) {
            u_ = slopeOf([&](const ImDrawVert& corner) {
                return corner.uv.x * static_cast<float>(fonts_->size.width);
            });
            v_ = slopeOf([&](const ImDrawVert& corner) {
                return corner.uv.y * static_cast<float>(fonts_->size.height);
            });
        }
        for (std::size_t i = 0; isShaded_ && i < channels_.size(); ++i) {
            channels_[i] = slopeOf([i](const ImDrawVert& corner) {
                return static_cast<float>((corner.col >> (8 * i)) & 255);
            });
        }

        const int endY = pixelAfter(bottom.pos.y, clip.y, clip.w);
        for (int y = pixelAfter(top.pos.y, clip.y, clip.w); y < endY; ++y) {
            const float centre = static_cast<float>(y) + 0.5F;
            const float longEdge = edgeAt(top.pos, bottom.pos, centre);
            const float shortEdge = centre < middle.pos.y ? edgeAt(top.pos, middle.pos, centre)
                                                          : edgeAt(middle.pos, bottom.pos, centre);
            const int x = pixelAfter(std::min(longEdge, shortEdge), clip.x, clip.z);
            const int endX = pixelAfter(std::max(longEdge, shortEdge), clip.x, clip.z);
            paintSpan({surface.row(y) + x, surface.row(y) + endX},
                      ImVec2(static_cast<float>(x) + 0.5F, centre) - top.pos);
        }
    }

private:
    void paintSpan(std::span<Pixel> span, ImVec2 offset) const {
        const Pixel flat = corners_.front().col;
        if (!isTextured_ && !isShaded_ && flat >= IM_COL32_A_MASK) {
            std::ranges::fill(span, flat);
            return;
        }
        for (Pixel& pixel : span) {
            const Pixel colour = isShaded_ ? colourAt(offset) : flat;
            std::uint32_t share = shareOf(colour >> IM_COL32_A_SHIFT);
            if (isTextured_) share = share * shareOf(coverageAt(offset)) / kWholeShare;
            pixel = blend(pixel, colour, share);
            offset.x += 1;
        }
    }

    [[nodiscard]] Pixel colourAt(ImVec2 offset) const {
        Pixel colour = 0;
        for (std::size_t i = 0; i < channels_.size(); ++i) {
            const int level = static_cast<int>(std::nearbyint(channels_[i].at(offset)));
            colour |= static_cast<Pixel>(std::clamp(level, 0, 255)) << (8 * i);
        }
        return colour;
    }

    /// The nearest texel will do, since letters are drawn at their own size.
    [[nodiscard]] std::uint32_t coverageAt(ImVec2 offset) const {
        const auto [width, height] = fonts_->size;
        const int x = std::clamp(static_cast<int>(u_.at(offset)), 0, width - 1);
        const int y = std::clamp(static_cast<int>(v_.at(offset)), 0, height - 1);
        return fonts_->coverage[(y * width) + x];
    }

    Corners corners_;
    const FontTexture* fonts_;
    bool isTextured_ = false;
    bool isShaded_ = false;
    Slope u_{};
    Slope v_{};
    std::array<Slope, 4> channels_{};
};

}  // namespace

void paintTriangles(const Surface& surface, const ImDrawData& frame, const FontTexture& fonts) {
    const auto within = [](float edge, int length) {
        return std::floor(std::clamp(edge, 0.0F, static_cast<float>(length)));
    };
    const auto [width, height] = surface.size;
    for (const ImDrawList* list : frame.CmdLists) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const auto [left, top, right, bottom] = command.ClipRect;
            const ImVec4 clip{within(left, width), within(top, height), within(right, width),
                              within(bottom, height)};
            if (clip.x >= clip.z || clip.y >= clip.w) continue;
            const ImDrawVert* vertices = list->VtxBuffer.Data + command.VtxOffset;
            const ImDrawIdx* indexes = list->IdxBuffer.Data + command.IdxOffset;
            for (unsigned i = 0; i < command.ElemCount; i += 3) {
                const Corners corners{vertices[indexes[i]], vertices[indexes[i + 1]],
                                      vertices[indexes[i + 2]]};
                Triangle(corners, fonts).paint(surface, clip);
            }
        }
    }
}

}  // namespace nova::web
