Module["preRun"] = [
  () => {
    // SDL looks for "#canvas" in the document, which cannot see into a shadow root. The shell may
    // put another canvas in its place while the display is closed.
    Object.defineProperty(specialHTMLTargets, "#canvas", { get: () => Module["canvas"] });
  },
];

// SDL asks for this when it has no WebGL. Emscripten's own would leave a listener on the document,
// which would keep a removed console's memory for ever.
Module["createContext"] = (canvas) => canvas.getContext("2d");
