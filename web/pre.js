Module["preRun"] = [
  () => {
    // SDL looks for "#canvas" in the document, which cannot see into a shadow root. The shell may
    // put another canvas in its place while the display is closed.
    Object.defineProperty(specialHTMLTargets, "#canvas", { get: () => Module["canvas"] });
  },
];
