// The files that the element fetches. A web developer's bundler copies one only if the script
// holds `new URL("./its/path", import.meta.url)` word for word, so the build writes those out.
import { FONT_NAMES } from "./fonts.js";
import { packPaths } from "./game-packs.js";

/** What any program may need. */
export const CONSOLE_FILES = ["nova-core.wasm", "nova-audio-worklet.js", ...FONT_NAMES];

function entryFor(path) {
  // Vite would make a small script a data: address, which a Content-Security-Policy refuses.
  const address = path.endsWith(".js") ? `./${path}?no-inline` : `./${path}`;
  return `${JSON.stringify(path)}: () => new URL(${JSON.stringify(address)}, import.meta.url)`;
}

/** Supplies the module "listed-assets", with the games and `files`. */
export function listAssets({ games }, files = CONSOLE_FILES) {
  const paths = [...files, ...packPaths(games)];
  return {
    name: "listed-assets",
    setup(bundler) {
      const namespace = "generated";
      bundler.onResolve({ filter: /^listed-assets$/ }, ({ path }) => ({ path, namespace }));
      bundler.onLoad({ filter: /^listed-assets$/, namespace }, () => ({
        contents: `export default { ${paths.map(entryFor).join(", ")} };`,
      }));
    },
  };
}
