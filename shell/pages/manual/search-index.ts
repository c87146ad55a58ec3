import MiniSearch from "minisearch";

/** A part of a page, or one form of a command. tools/site/manual/search-entries.js writes them. */
export interface Entry {
  /** Its address within the manual. */
  place: string;
  /** The title of its page. */
  page: string;
  /** The command or statement that it describes. */
  word?: string;
  title: string;
  text: string;
}

export interface Match extends Entry {
  /** The entry's words that matched, in small letters. */
  terms: string[];
}

/** A `$` belongs to its word, since LEFT$ is not LEFT. */
export const WORD = /([\p{L}\p{N}]+\$?)/gu;

/** Gives a function that finds the entries with all of a query's words, the best first. */
export function makeFinder(entries: Entry[]): (query: string) => Match[] {
  const index = new MiniSearch<Entry & { id: number }>({
    fields: ["word", "title", "page", "text"],
    tokenize: (text) => text.match(WORD) ?? [],
    searchOptions: { boost: { word: 3, title: 4 }, combineWith: "AND", prefix: true },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));

  return (query) => {
    const exact = index.search(query);
    const results = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.25 });
    const matches = results.flatMap(({ id, terms }) => {
      const entry = entries[id as number];
      return entry ? { ...entry, terms } : [];
    });
    const isAskedFor = ({ word }: Match) => Number(word === query.trim().toUpperCase());
    return matches.sort((a, b) => isAskedFor(b) - isAskedFor(a));
  };
}
