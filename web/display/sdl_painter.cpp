#include "display/sdl_painter.h"

#include <imgui_impl_sdlrenderer2.h>

#include <utility>

namespace nova::web {
namespace {

/// It is made anew whenever it needs another size, and goes with its renderer.
class SizedTexture {
public:
    SizedTexture(SDL_TextureAccess access, SDL_ScaleMode scaling)
        : access_(access), scaling_(scaling) {}

    SDL_Texture* get(SDL_Renderer* renderer, Size size) {
        if (std::exchange(size_, size) == size) return texture_;
        SDL_DestroyTexture(texture_);
        texture_ =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, access_, size.width, size.height);
        SDL_SetTextureScaleMode(texture_, scaling_);
        return texture_;
    }

private:
    SDL_TextureAccess access_;
    SDL_ScaleMode scaling_;
    SDL_Texture* texture_ = nullptr;
    Size size_;
};

class SdlPainter final : public Painter {
public:
    explicit SdlPainter(SDL_Renderer* renderer) : renderer_(renderer) {}

    ~SdlPainter() override {
        if (hasBackEnd_) ImGui_ImplSDLRenderer2_Shutdown();
        SDL_DestroyRenderer(renderer_);
    }

    void takeFonts() override {
        if (!std::exchange(hasBackEnd_, true)) ImGui_ImplSDLRenderer2_Init(renderer_);
        ImGui_ImplSDLRenderer2_DestroyFontsTexture();
        ImGui_ImplSDLRenderer2_CreateFontsTexture();
    }

    void paint(const Canvas& canvas) override {
        const auto& [border, picture, place, overlay] = canvas;
        SDL_Texture* texture = textureOf(*picture, place.size);
        SDL_SetRenderDrawColor(renderer_, border.red, border.green, border.blue, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer_);
        const SDL_Rect target{place.x, place.y, place.size.width, place.size.height};
        SDL_RenderCopy(renderer_, texture, nullptr, &target);
        if (overlay != nullptr) ImGui_ImplSDLRenderer2_RenderDrawData(overlay);
        SDL_RenderPresent(renderer_);
    }

private:
    /// The picture, ready to be copied at that size: see repeatsFor.
    SDL_Texture* textureOf(const video::Picture& picture, Size size) {
        SDL_Texture* plain = plain_.get(renderer_, {picture.width, picture.height});
        SDL_UpdateTexture(plain, nullptr, picture.pixels.data(), picture.width * 4);
        const int repeats = repeatsFor(picture.height, size.height);
        const Size whole{picture.width * repeats, picture.height * repeats};
        // A graphics card may have no texture that large.
        SDL_Texture* repeated = whole == size ? nullptr : repeated_.get(renderer_, whole);
        if (repeated == nullptr) return plain;
        SDL_SetRenderTarget(renderer_, repeated);
        SDL_RenderCopy(renderer_, plain, nullptr, nullptr);
        SDL_SetRenderTarget(renderer_, nullptr);
        return repeated;
    }

    SDL_Renderer* renderer_;
    SizedTexture plain_{SDL_TEXTUREACCESS_STATIC, SDL_ScaleModeNearest};
    SizedTexture repeated_{SDL_TEXTUREACCESS_TARGET, SDL_ScaleModeLinear};
    bool hasBackEnd_ = false;
};

}  // namespace

std::unique_ptr<Painter> makeSdlPainter(SDL_Window* window) {
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, 0);
    if (renderer == nullptr) return nullptr;
    return std::make_unique<SdlPainter>(renderer);
}

}  // namespace nova::web
