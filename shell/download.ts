import { Problem } from "./problem";

function whyUnreachable(url: URL): string {
  if (url.protocol === "file:") {
    return "Browsers do not let a page read local files. Put the folder on a web server.";
  }
  if (url.origin !== location.origin) {
    return "Check your connection. A file on another site must also be sent with an Access-Control-Allow-Origin header.";
  }
  return "Check your connection, then try again.";
}

/** Fetches a file. If that fails, the Problem names `what` it was, the cause and the remedy. */
export async function download(url: URL, what: string): Promise<Uint8Array<ArrayBuffer>> {
  const title = `Could not load ${what}`;
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    const remedy =
      response.status === 404
        ? "Check the address, and that the file is there."
        : "Try again later.";
    throw new Problem(title, `The server answered ${response.status} for ${url.href}. ${remedy}`);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(title, `${url.href} could not be reached. ${whyUnreachable(url)}`);
  }
}
