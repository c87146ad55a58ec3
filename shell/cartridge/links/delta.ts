// One text in terms of another. A delta is a row of steps, each of which is: a count, that many new
// bytes, and then the length and the offset of a piece of the base. The numbers are LEB128.
// Links that are out in the world hold deltas, so what one means must never change.
import type { Bytes } from "../../base/bytes";

/** A shorter piece costs more to name than to spell out. */
const SHORTEST_PIECE = 16;
/** How many places of the base are tried for one piece. It bounds the time on repetitive text. */
const CANDIDATES = 64;
const HASH_BITS = 18;
const NOWHERE = -1;

interface Piece {
  offset: number;
  length: number;
}

function hashAt(bytes: Uint8Array, start: number): number {
  let hash = 0;
  for (let at = start; at < start + SHORTEST_PIECE; at++) {
    hash = Math.imul(hash + (bytes[at] ?? 0), 0x9e3779b1);
  }
  return hash >>> (32 - HASH_BITS);
}

/** Returns a search for the longest piece of `base` with which `target` goes on from `start`. */
function indexPieces(base: Uint8Array): (target: Uint8Array, start: number) => Piece {
  const first = new Int32Array(1 << HASH_BITS).fill(NOWHERE);
  const next = new Int32Array(base.length);
  for (let offset = base.length - SHORTEST_PIECE; offset >= 0; offset--) {
    const hash = hashAt(base, offset);
    next[offset] = first[hash] ?? NOWHERE;
    first[hash] = offset;
  }
  return (target, start) => {
    let best = { offset: 0, length: 0 };
    let offset = first[hashAt(target, start)] ?? NOWHERE;
    for (let tried = 0; tried < CANDIDATES && offset !== NOWHERE; tried++) {
      let length = 0;
      while (start + length < target.length && target[start + length] === base[offset + length]) {
        length++;
      }
      if (length > best.length) best = { offset, length };
      offset = next[offset] ?? NOWHERE;
    }
    return best;
  };
}

export function makeDelta(base: Uint8Array, target: Uint8Array): Bytes {
  const longestPiece = indexPieces(base);
  const delta: number[] = [];
  const writeNumber = (number: number) => {
    for (; number >= 0x80; number >>>= 7) delta.push(0x80 | (number & 0x7f));
    delta.push(number);
  };
  const writeStep = (news: Uint8Array, { offset, length }: Piece) => {
    writeNumber(news.length);
    for (const byte of news) delta.push(byte);
    writeNumber(length);
    writeNumber(offset);
  };

  let written = 0;
  for (let at = 0; at < target.length && base.length > 0;) {
    const piece = longestPiece(target, at);
    if (piece.length < SHORTEST_PIECE) {
      at++;
    } else {
      writeStep(target.subarray(written, at), piece);
      written = at += piece.length;
    }
  }
  if (written < target.length) writeStep(target.subarray(written), { offset: 0, length: 0 });
  return Uint8Array.from(delta);
}

/** The target of a delta that anybody may have written, if it has at most `limit` bytes. */
export function applyDelta(
  base: Uint8Array,
  delta: Uint8Array,
  limit: number,
): Bytes | "damaged" | "oversized" {
  let at = 0;
  /** A number that is cut off, or has more than four bytes, is NaN, and so fails every check. */
  const readNumber = () => {
    let number = 0;
    for (let shift = 0; shift < 28 && at < delta.length; shift += 7) {
      const byte = delta[at++] ?? 0;
      number |= (byte & 0x7f) << shift;
      if (byte < 0x80) return number;
    }
    return NaN;
  };

  const target = new Uint8Array(limit);
  let size = 0;
  while (at < delta.length) {
    const count = readNumber();
    if (!(at + count <= delta.length)) return "damaged";
    const news = delta.subarray(at, (at += count));
    const length = readNumber();
    const offset = readNumber();
    if (!(offset + length <= base.length)) return "damaged";
    if (size + count + length > limit) return "oversized";
    target.set(news, size);
    target.set(base.subarray(offset, offset + length), size + count);
    size += count + length;
  }
  return target.slice(0, size);
}
