Module["preRun"] = [
  () => {
    // SDL looks for "#canvas" in the document, which cannot see into a shadow root. The shell may
    // put another canvas in its place while the display is closed.
    Object.defineProperty(specialHTMLTargets, "#canvas", { get: () => Module["canvas"] });
    // Browser.init only prepares for pointer lock, with listeners on the document that are never
    // removed. They would keep this instance and its memory for as long as the page lasts.
    Browser.initted = true;
  },
];
