// A static file server on loopback, for `npm run serve` and the browser tests.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

const HOST = "127.0.0.1";
const CONTENT_TYPES = {
  ".bas": "text/plain; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Has the service worker ask for the page first, so that a rebuild shows on the next load. */
export const WORK_IN_PROGRESS = { "Nova-Work-In-Progress": "1" };

/** The file under `root` that a request names. Normalising first keeps it from leaving `root`. */
function fileFor(root, address) {
  const { pathname } = new URL(address, `http://${HOST}`);
  const path = posix.normalize(decodeURIComponent(pathname).replaceAll("\\", "/"));
  return join(root, path.endsWith("/") ? `${path}index.html` : path);
}

async function answer(root, request, response) {
  try {
    const file = fileFor(root, request.url);
    const body = await readFile(file);
    const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  }
}

export const addressOf = (port) => `http://${HOST}:${port}/`;

/** Serves `root` on `port`, and rejects if that is taken. Port 0 stands for any free one. */
export async function serve(root, port = 0, headers = {}) {
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(headers));
    answer(root, request, response);
  });
  await once(server.listen(port, HOST), "listening");
  return { server, address: addressOf(server.address().port) };
}
