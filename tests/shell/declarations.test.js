import assert from "node:assert/strict";
import { test } from "node:test";
import { importShell } from "../../tools/site/shell-module.js";

const { Declarations } = await importShell("editor/declarations");

test("the editor offers BYREF and array parameters, and none of an array's first values", () => {
  const text = "DIM pair(1) = {one, two}\nSUB Bump(BYREF count, list())\n\nEND SUB\n";
  const offered = new Declarations(new Map([["a", text]])).offeredAt({ path: "a", line: 3 }, "");
  assert.deepEqual(
    offered.map(({ name }) => name),
    ["count", "list", "pair", "Bump"],
  );
});
