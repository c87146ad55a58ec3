// The debugger's fonts, which are fetched when a debugger first opens.
import { assetUrl } from "../base/assets";
import { download } from "../base/download";
import names from "./fonts.json";

/** How a TrueType file begins. Some servers answer any address with a page. */
const TRUETYPE = "0,1,0,0";

let fonts: Uint8Array[] | undefined;

/** In the order of Typefaces, in web/overlay/theme.h. Undefined until they have arrived. */
export const loadedFonts = () => fonts;

/** It never rejects: without them the debugger has a plainer font, and the next call tries again. */
export async function loadFonts(): Promise<void> {
  if (fonts) return;
  const downloads = Object.keys(names).map((name) => download(assetUrl(name), name));
  const files = await Promise.all(downloads).catch(() => undefined);
  if (files?.every((file) => file.subarray(0, 4).join() === TRUETYPE)) fonts = files;
}
