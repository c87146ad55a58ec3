// The shell's layers, which docs/console/architecture.md explains. Each imports only those before it.
const LAYERS = [
  "base",
  "cartridge",
  "machine",
  "devices",
  "runtime",
  "element",
  "editor",
  "lab",
  "pages",
];

const folders = (names) => `^shell/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-a-later-layer`,
        { path: folders([layer]) },
        { path: folders(LAYERS.slice(index + 1)) },
      ),
    ),
    forbid("outside-every-layer", { path: "^shell/.*/", pathNot: folders(LAYERS) }, {}),
    forbid("public-types-stand-alone", { path: "^shell/public[.]ts$" }, {}),
    forbid("import-circle", {}, { circular: true }),
    forbid(
      "only-machine-calls-the-webassembly",
      { pathNot: folders(["machine"]) },
      { path: "^shell/machine/(bridge|nova-core)|^nova-(core|headless)$" },
    ),
    forbid(
      "tools-reach-the-machine-through-a-run",
      { path: folders(["editor", "lab", "pages"]) },
      { path: folders(["machine"]), dependencyTypesNot: ["type-only"] },
    ),
    forbid(
      "tools-are-fetched-late",
      { path: folders(["pages"]) },
      { path: folders(["editor", "lab"]), dependencyTypesNot: ["type-only", "type-import"] },
    ),
    forbid("the-shell-ships-no-tooling", {}, { path: "^(tools|tests|bench)/" }),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
