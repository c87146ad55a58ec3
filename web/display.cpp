#include "display.h"

namespace nova::web {

std::unique_ptr<Display> Display::open() {
    // Left to itself, SDL takes the keys of the whole page.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    if (SDL_VideoInit(nullptr) != 0) return nullptr;
    SDL_EventState(SDL_MOUSEWHEEL, SDL_IGNORE);

    std::unique_ptr<Display> display(new Display);
    // A title would replace the page's.
    display->window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, 0);
    if (display->window_ == nullptr) return nullptr;
    display->renderer_ = SDL_CreateRenderer(display->window_, -1, 0);
    if (display->renderer_ == nullptr) return nullptr;
    return display;
}

Display::~Display() {
    overlay_.reset();
    if (renderer_ != nullptr) SDL_DestroyRenderer(renderer_);
    SDL_VideoQuit();
}

void Display::resize(Size size) {
    shown_ = {};
    if (size.width > 0 && size.height > 0) SDL_SetWindowSize(window_, size.width, size.height);
}

void Display::prepareOverlay() {
    if (!overlay_) overlay_.emplace(renderer_);
}

void Display::dropOverlay() {
    overlay_.reset();
    shown_ = {};
}

void Display::show(const video::Picture& picture, video::Rgb border, Rect area) {
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    const bool hasOverlayChanged = overlay_ && overlay_->takeChange();
    if (!hasOverlayChanged && picture == shown_ && border == shownBorder_) return;
    const Rect place = placePicture({picture.width, picture.height}, area);
    if (place.size.width <= 0 || place.size.height <= 0) return;

    SDL_Texture* texture = upload(picture, place.size);
    const SDL_Rect target{place.x, place.y, place.size.width, place.size.height};
    SDL_SetRenderDrawColor(renderer_, border.red, border.green, border.blue, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_);
    SDL_RenderCopy(renderer_, texture, nullptr, &target);
    if (overlay_) OverlayPainter::paint();
    SDL_RenderPresent(renderer_);

    shown_ = picture;
    shownBorder_ = border;
}

SDL_Texture* Display::prepare(Texture& texture, Size size, SDL_TextureAccess access,
                              SDL_ScaleMode mode) {
    if (texture.size != size) {
        if (texture.handle != nullptr) SDL_DestroyTexture(texture.handle);
        texture = {
            SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, access, size.width, size.height),
            size};
    }
    if (texture.handle != nullptr) SDL_SetTextureScaleMode(texture.handle, mode);
    return texture.handle;
}

/// Returns a texture that looks sharp when stretched to `target`. At a scale such as 2.5, repeating
/// pixels would make them uneven and blending would blur them. So they are repeated up to the next
/// whole scale and blended down from there, which softens only the seams between them.
SDL_Texture* Display::upload(const video::Picture& picture, Size target) {
    const Size size{picture.width, picture.height};
    const int factor = (target.height + size.height - 1) / size.height;
    const Size whole{size.width * factor, size.height * factor};
    const bool shrinks = target.height < size.height;

    SDL_Texture* source = prepare(source_, size, SDL_TEXTUREACCESS_STATIC,
                                  shrinks ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    const int pitch = size.width * static_cast<int>(video::Picture::kBytesPerPixel);
    SDL_UpdateTexture(source, nullptr, picture.pixels.data(), pitch);
    if (shrinks || whole == target) return source;

    SDL_Texture* enlarged =
        prepare(enlarged_, whole, SDL_TEXTUREACCESS_TARGET, SDL_ScaleModeLinear);
    if (enlarged == nullptr) return source;  // larger than this GPU allows
    SDL_SetRenderTarget(renderer_, enlarged);
    SDL_RenderCopy(renderer_, source, nullptr, nullptr);
    SDL_SetRenderTarget(renderer_, nullptr);
    return enlarged;
}

}  // namespace nova::web
