/** The address of a file that ships beside nova-console.js, wherever that is hosted. */
export function assetUrl(path: string): URL {
  return new URL(path, import.meta.url);
}
