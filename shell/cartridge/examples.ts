import { addressOf } from "../base/download";
import { examples, type CatalogueEntry } from "./catalogue";
import type { Source } from "./resolve";

const addressOfExample = ({ file }: CatalogueEntry) => `basic/${file}`;

export function sourceOfExample(example: CatalogueEntry): Source & { kind: "address" } {
  return {
    kind: "address",
    address: addressOfExample(example),
    atPrompt: true,
    name: example.title,
  };
}

/** The example of this site that has that `originalId`. */
export function exampleWithId(id: string): CatalogueEntry | undefined {
  return examples.find((example) => id === `url:${addressOf(addressOfExample(example), "").href}`);
}
