import type { Bytes } from "./bytes";
import { within } from "./patience";
import { Problem } from "./problem";

/** A download may take any time, as long as it is never silent for this long. */
const SILENCE_MS = 15_000;

/** Consoles that ask for a file at the same time share one request. */
const underWay = new Map<string, Promise<Bytes>>();

/** Resolves what a page has written as an address. */
export function addressOf(text: string, what: string): URL {
  try {
    const url = new URL(text, document.baseURI);
    url.hash = "";
    return url;
  } catch {
    throw new Problem(`Could not load ${what}`, `"${text}" is not a valid address.`);
  }
}

/**
 * A failed fetch does not say why. So this asks again for no more than an answer, which needs no
 * permission from the server, and watches for the page's policy to object.
 */
async function whyUnreachable(url: URL): Promise<string> {
  if (url.protocol === "file:") {
    return "Browsers do not let a page read local files. Put the folder on a web server.";
  }
  const seen = { objection: false };
  const onViolation = (event: SecurityPolicyViolationEvent) => {
    seen.objection ||=
      event.disposition === "enforce" && event.effectiveDirective === "connect-src";
  };
  document.addEventListener("securitypolicyviolation", onViolation);
  const asking = fetch(url, { method: "HEAD", mode: "no-cors" });
  const answers = await within(SILENCE_MS, asking).then(Boolean, () => false);
  // The objection comes a moment after the failure.
  await new Promise((resolve) => setTimeout(resolve, 50));
  document.removeEventListener("securitypolicyviolation", onViolation);

  if (seen.objection) {
    return `This page's Content-Security-Policy forbids it. Add ${url.origin} to its connect-src.`;
  }
  // A sandboxed frame has an origin of its own, which is not that of its address.
  if (answers && url.origin !== origin) {
    return "Its server does not let other sites read it (CORS). Have it send the header Access-Control-Allow-Origin: *, and check that the file is there.";
  }
  if (url.protocol === "http:" && location.protocol === "https:") {
    return "A secure page may not read from http. Use an https address.";
  }
  return "Check your connection, then try again.";
}

function remedyFor(status: number): string {
  if (status === 404) return "Check the address, and that the file has been uploaded.";
  return status === 401 || status === 403 ? "Let everybody read that file." : "Try again later.";
}

async function readBody({ body }: Response): Promise<Bytes> {
  const reader = body?.getReader();
  const chunks: Bytes[] = [];
  while (reader) {
    const { value } = await within(SILENCE_MS, reader.read());
    if (!value) break;
    chunks.push(value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function fetchBytes(url: URL, what: string, cache: RequestCache): Promise<Bytes> {
  const request = new AbortController();
  let explanation: string;
  try {
    const response = await within(SILENCE_MS, fetch(url, { cache, signal: request.signal }));
    if (response.ok) return await readBody(response);
    const { status } = response;
    explanation = `The server answered ${status} for ${url.href}. ${remedyFor(status)}`;
  } catch (error) {
    request.abort();
    const hasStalled = error instanceof DOMException && error.name === "AbortError";
    explanation = hasStalled
      ? `${url.href} stopped arriving. Check your connection, then try again.`
      : `${url.href} could not be reached. ${await whyUnreachable(url)}`;
  }
  throw new Problem(`Could not load ${what}`, explanation);
}

/** Fetches a file. If that fails, the Problem names `what` it was, the cause and the remedy. */
export function download(url: URL, what: string, cache: RequestCache = "default"): Promise<Bytes> {
  const bytes =
    underWay.get(url.href) ?? fetchBytes(url, what, cache).finally(() => underWay.delete(url.href));
  underWay.set(url.href, bytes);
  return bytes;
}
