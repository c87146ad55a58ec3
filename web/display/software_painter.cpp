#include "display/software_painter.h"

#include <algorithm>

#include "display/software/scaling.h"
#include "display/software/triangles.h"

namespace nova::web {
namespace {

class SoftwarePainter final : public Painter {
public:
    explicit SoftwarePainter(SDL_Window* window) : window_(window) {}

    void takeFonts() override {
        ImGuiIO& io = ImGui::GetIO();
        io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
        io.Fonts->GetTexDataAsAlpha8(&fonts_.coverage, &fonts_.size.width, &fonts_.size.height);
    }

    void paint(const Canvas& canvas) override {
        const auto& [border, picture, place, overlay] = canvas;
        const SDL_Surface* surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) return;
        const Surface target{static_cast<Pixel*>(surface->pixels), {surface->w, surface->h}};
        std::fill(target.row(0), target.row(surface->h),
                  IM_COL32(border.red, border.green, border.blue, 255));
        paintScaled(target, *picture, place);
        if (overlay != nullptr) paintTriangles(target, *overlay, fonts_);
        SDL_UpdateWindowSurface(window_);
    }

private:
    SDL_Window* window_;
    FontTexture fonts_;
};

}  // namespace

std::unique_ptr<Painter> makeSoftwarePainter(SDL_Window* window) {
    return std::make_unique<SoftwarePainter>(window);
}

}  // namespace nova::web
