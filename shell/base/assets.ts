import listed from "listed-assets";

// Kept apart from `new URL`, where a bundler would try to follow a path that it cannot know.
const script = import.meta.url;

/** The address of a file that ships with nova-console.js, wherever that is hosted or bundled. */
export function assetUrl(path: string): URL {
  const url = listed[path]?.() ?? new URL(path, script);
  url.searchParams.delete("no-inline"); // meant for a bundler alone
  return url;
}
