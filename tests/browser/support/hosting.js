import { once } from "node:events";
import { appendFile, cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { sealRelease } from "../../../tools/site/offline.js";
import { serve } from "../../../tools/site/server.js";
import { DIST } from "./site.js";

const FOLDER = "games/nova/";
const MANUAL = join(DIST, "manual");

/** A real server with a copy of dist/ in a subfolder, which a test can change and switch off. */
export class Hosting {
  /** The paths that the server has been asked for, within the site. */
  requests = [];

  /** Unless `hasManual`, the copy has only the manual's contents page, which makes a test much quicker. */
  static async start(headers, { hasManual = false } = {}) {
    const hosting = new Hosting();
    hosting.root = await mkdtemp(join(tmpdir(), "nova-hosting-"));
    hosting.site = join(hosting.root, FOLDER);
    const filter = (path) =>
      hasManual || dirname(path) !== MANUAL || basename(path) === "index.html";
    await cp(DIST, hosting.site, { recursive: true, filter });
    if (!hasManual) await sealRelease(hosting.site);
    const { server, address } = await serve(hosting.root, 0, headers);
    server.on("request", ({ url }) => hosting.requests.push(url.replace(`/${FOLDER}`, "")));
    return Object.assign(hosting, { server, address: address + FOLDER });
  }

  async upload(files) {
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(this.site, path)), { recursive: true });
      await writeFile(join(this.site, path), text);
    }
  }

  /** Makes a release whose page has `window.release` set to `name`, and that has these files. */
  async release(name, files = {}) {
    await this.upload(files);
    await appendFile(join(this.site, "play.js"), `\nwindow.release = "${name}";`);
    await sealRelease(this.site);
  }

  /** Unlike a browser's offline mode, this reaches the service worker too. */
  async switchOff() {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }

  async remove() {
    await this.switchOff();
    await rm(this.root, { recursive: true });
  }
}
