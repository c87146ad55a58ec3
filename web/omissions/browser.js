// Emscripten's `Browser` has fullscreen, pointer lock and mouse handling, none of which the console
// uses, and whose listeners would outlive it. This is the little of it that EGL and SDL's surface call on.
addToLibrary({
  $Browser__deps: [],
  $Browser: {
    moduleContextCreatedCallbacks: [],
    getCanvas: () => Module["canvas"],
    createContext: (canvas) => canvas.getContext("2d"),
  },
});
