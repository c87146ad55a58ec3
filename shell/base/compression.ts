// Raw DEFLATE, by the browser.
import type { Bytes } from "./bytes";

const FORMAT = "deflate-raw";
/** A browser inflates all of a chunk at once, to as much as a thousand times its size. */
const CHUNK_BYTES = 1024;

const bytesOf = async (body: BodyInit) => new Uint8Array(await new Response(body).arrayBuffer());

function streamOf(bytes: Bytes, chunkBytes: number): ReadableStream<Bytes> {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      if (at < bytes.length) stream.enqueue(bytes.subarray(at, (at += chunkBytes)));
      else stream.close();
    },
  });
}

export function deflate(bytes: Bytes): Promise<Bytes> {
  return bytesOf(streamOf(bytes, bytes.length).pipeThrough(new CompressionStream(FORMAT)));
}

/** Gives up as soon as there are more than `limit` bytes. */
export async function inflate(
  bytes: Bytes,
  limit: number,
): Promise<Bytes | "damaged" | "oversized"> {
  const inflater = new DecompressionStream(FORMAT);
  const reader = streamOf(bytes, CHUNK_BYTES).pipeThrough(inflater).getReader();
  const chunks: Bytes[] = [];
  try {
    for (let size = 0; size <= limit;) {
      const { done, value } = await reader.read();
      if (done) return await bytesOf(new Blob(chunks));
      chunks.push(value);
      size += value.length;
    }
    await reader.cancel();
    return "oversized";
  } catch {
    return "damaged";
  }
}
