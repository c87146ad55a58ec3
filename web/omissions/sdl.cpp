// SDL gives the console a window and a WebGL context or a surface, and nothing else: the shell has
// the input and the sound. Yet SDL starts all its subsystems from one function, so the linker would
// keep them all, and they would be a quarter of the download. These definitions come first, and cut
// them off. They also keep SDL from listening to the page's keys and wheel.

#include <SDL.h>

// NOLINTBEGIN(readability-identifier-naming,readability-named-parameter): the names are SDL's
// clang-format off
extern "C" {

// Audio, joysticks, sensors and timers
int SDL_Init(Uint32) { return 0; }
void SDL_TicksInit() {}
void SDL_Delay(Uint32) {}
int SDL_InitSubSystem(Uint32) { return 0; }
void SDL_QuitSubSystem(Uint32) {}

// Events
Uint8 SDL_EventState(Uint32, int) { return SDL_IGNORE; }
int SDL_PushEvent(SDL_Event*) { return 0; }
void SDL_FilterEvents(SDL_EventFilter, void*) {}
void Emscripten_RegisterEventHandlers(void*) {}
void Emscripten_UnregisterEventHandlers(void*) {}

// The keyboard, the mouse and touch
int SDL_KeyboardInit() { return 0; }
void SDL_KeyboardQuit() {}
void SDL_SetKeyboardFocus(SDL_Window*) {}
int SDL_MousePreInit() { return 0; }
void SDL_MousePostInit() {}
void SDL_MouseQuit() {}
void SDL_SetMouseFocus(SDL_Window*) {}
int SDL_SetRelativeMouseMode(SDL_bool) { return 0; }
void Emscripten_InitMouse() {}
void Emscripten_FiniMouse() {}
int SDL_TouchInit() { return 0; }
void SDL_TouchQuit() {}

// Fullscreen and the pace of frames, which are the element's business
unsigned eglSwapInterval(void*, int) { return 0; }
int emscripten_has_asyncify() { return 0; }
int emscripten_request_fullscreen_strategy(const char*, bool, const void*) { return -1; }
int emscripten_exit_fullscreen() { return -1; }

// Its renderers, and the table of every OpenGL function that they would need
SDL_Renderer* SDL_CreateRenderer(SDL_Window*, int, Uint32) { return nullptr; }
SDL_Renderer* SDL_GetRenderer(SDL_Window*) { return nullptr; }
int SDL_GetNumRenderDrivers() { return 0; }
void SDL_DestroyRenderer(SDL_Renderer*) {}
int SDL_RenderSetViewport(SDL_Renderer*, const SDL_Rect*) { return -1; }
int SDL_RenderCopy(SDL_Renderer*, SDL_Texture*, const SDL_Rect*, const SDL_Rect*) { return -1; }
void SDL_RenderPresent(SDL_Renderer*) {}
SDL_Texture* SDL_CreateTexture(SDL_Renderer*, Uint32, int, int, int) { return nullptr; }
int SDL_UpdateTexture(SDL_Texture*, const SDL_Rect*, const void*, int) { return -1; }
void SDL_DestroyTexture(SDL_Texture*) {}
void* eglGetProcAddress(const char*) { return nullptr; }

// Settings
char* SDL_getenv(const char*) { return nullptr; }
const char* SDL_GetHint(const char*) { return nullptr; }
SDL_bool SDL_GetHintBoolean(const char*, SDL_bool default_value) { return default_value; }
SDL_bool SDL_SetHint(const char*, const char*) { return SDL_FALSE; }

// Compressed surfaces
int SDL_RLESurface(SDL_Surface*) { return -1; }
void SDL_UnRLESurface(SDL_Surface*, int) {}

// The log, and assertions, which name the folder that it was built in
SDL_AssertState SDL_ReportAssertion(SDL_AssertData*, const char*, const char*, int) { return SDL_ASSERTION_IGNORE; }
SDL_LogPriority SDL_LogGetPriority(int) { return SDL_LOG_PRIORITY_CRITICAL; }
void SDL_LogDebug(int, const char*, ...) {}

}  // extern "C"
// clang-format on
// NOLINTEND(readability-identifier-naming,readability-named-parameter)
