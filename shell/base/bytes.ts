export type Bytes = Uint8Array<ArrayBuffer>;

/** Stored or imported data that claims to be a `Type`, before its fields have been checked. */
export type Unchecked<Type> = Partial<Record<keyof Type, unknown>>;

export const toUtf8 = (text: string): Bytes => new TextEncoder().encode(text);
export const fromUtf8 = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** A byte-order mark names the encoding, and without one it is UTF-8 or else Windows-1252. */
export function textOfFile(bytes: Uint8Array): string | undefined {
  const decode = (encoding: string) => {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return undefined;
    }
  };
  const marks = { "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff], "utf-8": [0xef, 0xbb, 0xbf] };
  const [marked] =
    Object.entries(marks).find(([, mark]) => mark.every((byte, at) => bytes[at] === byte)) ?? [];
  return marked ? decode(marked) : (decode("utf-8") ?? decode("windows-1252"));
}

/** By code points, as the core counts a column. */
export const charactersOf = (text: string): string[] => text.match(/./gsu) ?? [];

export const toBase64 = (bytes: Uint8Array): string =>
  btoa([...bytes].map((byte) => String.fromCharCode(byte)).join(""));
export const fromBase64 = (text: string): Bytes =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** JSON, in which a `Uint8Array` is `{"base64": "…"}`. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, member: unknown) =>
    member instanceof Uint8Array ? { base64: toBase64(member) } : member,
  );
}

/** The reverse of `toJson`. Undefined if `text` is missing or damaged. */
export function fromJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "", (_, member: { base64?: unknown } | null) =>
      typeof member?.base64 === "string" ? fromBase64(member.base64) : member,
    );
  } catch {
    return undefined;
  }
}

/** The length and the FNV-1a hash. Stored data is filed under it, so it must never change. */
export function fingerprintOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}
