declare const self: ServiceWorkerGlobalScope;

/** One build of the site. */
export interface Contents {
  id: string;
  /** Each file's subresource integrity, by its path. */
  digests: Partial<Record<string, string>>;
  /** The pages that work offline. Older releases, which an open tab may still use, list none. */
  pages?: string[];
}

export const PAGE = "index.html";

const { scope } = self.registration;
/** Caches belong to the whole origin, which may hold other sites, and other copies of this one. */
const CACHE_PREFIX = `nova-console ${scope} `;

// Beside its files, a cache has its Contents and a pin for each open page that it serves.
const CONTENTS_KEY = `${scope}?contents`;
const PIN_PREFIX = `${scope}?pin=`;

/** The path of an address within the site, or undefined for one outside it. */
export function pathOf(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  const plain = origin + pathname;
  if (!plain.startsWith(scope)) return undefined;
  return plain.slice(scope.length) + (plain.endsWith("/") ? PAGE : "");
}

/** The files of one release, as far as they are kept. It never gives a file of any other. */
export class Release {
  readonly #cache: Cache;

  private constructor(
    readonly id: string,
    cache: Cache,
  ) {
    this.#cache = cache;
  }

  static async open(id: string): Promise<Release> {
    return new Release(id, await caches.open(CACHE_PREFIX + id));
  }

  static async all(): Promise<Release[]> {
    const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
    return Promise.all(names.map((name) => Release.open(name.slice(CACHE_PREFIX.length))));
  }

  /** The release that an open page came from, if that page works offline. */
  static async pinnedBy(clientId: string): Promise<Release | undefined> {
    for (const release of await Release.all()) {
      if (await release.#cache.match(PIN_PREFIX + clientId)) return release;
    }
    return undefined;
  }

  /** Keeps these files and then the play page, so that to have the play page is to have them all. */
  async fill(contents: Contents, paths: string[]): Promise<void> {
    await this.#cache.put(CONTENTS_KEY, new Response(JSON.stringify(contents)));
    await Promise.all(paths.filter((path) => path !== PAGE).map((path) => this.keep(path)));
    await this.keep(PAGE);
  }

  /** Fails, and keeps nothing, unless the file is kept already or the server has this release's. */
  async keep(path: string): Promise<void> {
    if (!(await this.kept(path))) await this.#cache.put(scope + path, await this.download(path));
  }

  kept(path: string): Promise<Response | undefined> {
    return this.#cache.match(scope + path, { ignoreVary: true });
  }

  async download(path: string): Promise<Response> {
    const contents = (await (await this.#cache.match(CONTENTS_KEY))?.json()) as
      Contents | undefined;
    if (contents?.pages?.includes(path)) return this.#downloadPage(path);
    const integrity = contents?.digests[path];
    if (!integrity) throw new Error(`Release ${this.id} has no ${path}`);
    const response = await fetch(scope + path, { integrity, cache: "no-cache" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response;
  }

  /** Some hosts add to the HTML that they serve, so it is known by its stamp and not by a digest. */
  async #downloadPage(path: string): Promise<Response> {
    const response = await fetch(scope + path, { cache: "no-cache" });
    const html = await response.text();
    if (!html.includes(this.id)) throw new Error(`${path} is not of release ${this.id}`);
    return new Response(html, response);
  }

  async keptPaths(): Promise<string[]> {
    return (await this.#cache.keys()).flatMap(({ url }) => pathOf(url) ?? []);
  }

  /** Pins are stored, since the browser stops an idle worker while its pages stay open. */
  pin(clientId: string): Promise<void> {
    return this.#cache.put(PIN_PREFIX + clientId, new Response());
  }

  /** Forgets the pages that have closed, and tells whether any is left. */
  async hasOpenPages(): Promise<boolean> {
    let found = false;
    for (const { url } of await this.#cache.keys()) {
      if (!url.startsWith(PIN_PREFIX)) continue;
      if (await self.clients.get(url.slice(PIN_PREFIX.length))) found = true;
      else await this.#cache.delete(url);
    }
    return found;
  }

  async delete(): Promise<void> {
    await caches.delete(CACHE_PREFIX + this.id);
  }
}
