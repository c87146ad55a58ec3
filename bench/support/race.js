import { readFileSync } from "node:fs";
import { geometricMean, printTable } from "./report.js";

const CHECKSUMS = JSON.parse(readFileSync("bench/kernels/checksums.json", "utf8"));
const KERNELS = Object.keys(CHECKSUMS);
const RUNS = 7;

/** @type {(form: "numbered" | "structured" | "lua", kernel: string) => string} */
export const kernelFile = (form, kernel) =>
  `bench/kernels/${form}/${kernel}.${form === "lua" ? "lua" : "bas"}`;

/** @typedef {{ seconds: number, output: string }} Run */

/**
 * Times every kernel with every runner, and prints each runner's times as shares of the first's.
 * They take turns, so a slow spell of the machine falls on all. The best run counts, which also
 * leaves out those in which a browser was still warming up.
 * @param {Record<string, (kernel: string) => Run | Promise<Run>>} runners
 */
export async function race(runners) {
  const names = Object.keys(runners);
  const best = names.map(() => KERNELS.map(() => Infinity));
  for (let run = 0; run < RUNS; run++) {
    for (const [column, kernel] of KERNELS.entries()) {
      for (const [row, name] of names.entries()) {
        const { seconds, output } = await runners[name](kernel);
        if (output.trim() !== `${CHECKSUMS[kernel]}`) {
          throw new Error(`${name} printed "${output}" for ${kernel}, not ${CHECKSUMS[kernel]}.`);
        }
        best[row][column] = Math.min(best[row][column], seconds);
      }
    }
  }
  const rowOf = (name, values) => [
    name,
    ...[...values, geometricMean(values)].map((value) => value.toFixed(2)),
  ];
  const shares = best.map((times) => times.map((seconds, column) => seconds / best[0][column]));
  printTable([
    ["", ...KERNELS, "mean"],
    rowOf(`${names[0]}, in seconds`, best[0]),
    ...names.slice(1).map((name, index) => rowOf(name, shares[index + 1])),
  ]);
}
