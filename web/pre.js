// SDL looks for "#canvas" in the document, which cannot see into a shadow root.
Module["preRun"] = [
  () => {
    specialHTMLTargets["#canvas"] = Module["canvas"];
  },
];
