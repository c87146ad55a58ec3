// What the manual's search looks through. shell/pages/manual/search.ts describes an entry.
import { CONTENTS_FILE } from "./contents.js";
import { usagesOf } from "./word-rows.js";

export function searchEntriesOf({ chapters, words }) {
  const titles = new Map(chapters.map(({ path, title }) => [path, title]));
  const ofWords = usagesOf(words)
    .filter(({ place }) => place)
    .map(({ name, usage, help, place }) => {
      const page = titles.get(place.split("#")[0]);
      return { place, page, word: name, title: usage, text: help };
    });
  const searched = chapters.filter(({ file }) => file !== CONTENTS_FILE);
  const ofParts = searched.flatMap(({ path, title: page, parts }) =>
    parts.map(({ level, id, title, text }) => {
      return { place: level === 1 ? path : `${path}#${id}`, page, title, text: text.trim() };
    }),
  );
  return [...ofWords, ...ofParts];
}
