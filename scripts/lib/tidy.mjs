// Usage: node scripts/lib/tidy.mjs FILE...
//
// Runs clang-tidy on C++ files, and remembers which translation units were clean. A result is
// filed under everything that could change it: the tool, its settings, the flags, and the content
// of every file that the unit reads. The checkout's own path is left out, so clones share results.
//
// linters.sh sets the environment and configures the builds whose compile commands are read here.

import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

const { CLANG, CLANG_SCAN_DEPS, CLANG_TIDY, EMSCRIPTEN_FLAGS, NOVA_CACHE, NOVA_JOBS } = process.env;
const root = process.cwd();
const workFolder = "build/lint/tidy";
const cleanFolder = path.join(NOVA_CACHE, "tidy-clean");

function outputOf(program, ...args) {
  const options = { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] };
  const { error, status, stdout } = spawnSync(program, args, options);
  if (error) throw error;
  if (status !== 0) process.exit(1); // it has said why
  return stdout;
}

const sha256 = (data) => createHash("sha256").update(data).digest("hex");
const isHeader = (file) => !file.endsWith(".cpp");
const commandsOf = (build) => JSON.parse(readFileSync(`${build}/compile_commands.json`, "utf8"));

/** The units of web/, with em++ and its own options replaced by what it would pass to clang. */
function webUnits() {
  if (!EMSCRIPTEN_FLAGS) return [];
  const asClang = (command) =>
    command
      .replace(/ (--use-port=|-s[A-Z])\S+/g, "")
      .replace(/^("[^"]*"|\S+)/, () => `"${CLANG}" --driver-mode=g++ ${EMSCRIPTEN_FLAGS}`);
  return commandsOf("build/lint/web")
    .filter((unit) => unit.file.startsWith(path.join(root, "web/")))
    .map((unit) => ({ ...unit, command: asClang(unit.command) }));
}

function writeCommands(units) {
  mkdirSync(workFolder, { recursive: true });
  const entries = units.map(({ directory, command, file }) => ({ directory, command, file }));
  writeFileSync(`${workFolder}/compile_commands.json`, JSON.stringify(entries));
}

/** Adds `inputs` to each unit: all the files that it reads, system headers included. */
function withInputs(units) {
  writeCommands(units);
  const scan = outputOf(
    CLANG_SCAN_DEPS,
    `--compilation-database=${workFolder}/compile_commands.json`,
    "--format=experimental-full",
    "-j",
    NOVA_JOBS,
  );
  const scanned = JSON.parse(scan)["translation-units"].flatMap((unit) => unit.commands);
  const inputs = new Map(scanned.map((unit) => [unit["input-file"], unit["file-deps"]]));
  return units.map((unit) => ({
    ...unit,
    inputs: inputs.get(unit.file).map((input) => path.resolve(unit.directory, input)),
  }));
}

/** A header is checked as part of a unit: one already chosen, else its own, else any that reads it. */
function chooseUnits(units, files) {
  const chosen = [];
  const unbuilt = [];
  for (const file of files.toSorted((a, b) => isHeader(a) - isHeader(b))) {
    const readers = units.filter((unit) => unit.inputs.includes(file));
    if (readers.some((unit) => chosen.includes(unit))) continue;
    const ownSource = file.replace(/\.\w+$/, ".cpp");
    if (readers.length === 0) unbuilt.push(file);
    else chosen.push(readers.find((unit) => unit.file === ownSource) ?? readers[0]);
  }
  return { chosen, unbuilt };
}

const contentHashes = new Map();
function contentHash(file) {
  if (!contentHashes.has(file)) contentHashes.set(file, sha256(readFileSync(file)));
  return contentHashes.get(file);
}

// The rest of --version describes this machine's processor.
const toolVersion = outputOf(CLANG_TIDY, "--version").match(/version \S+/)[0];

/** The file whose existence says that this unit, exactly as it is now, was found clean. */
function cleanMark(unit) {
  const inputs = unit.inputs.map((input) => [input, contentHash(input)]);
  // CMake quotes a path only if it has a space, so those quotes belong to the checkout's path too.
  const command = unit.command.replaceAll(root, "<root>").replace(/"(<root>[^"]*)"/g, "$1");
  const facts = JSON.stringify([toolVersion, contentHash(".clang-tidy"), command, inputs]);
  return path.join(cleanFolder, sha256(facts.replaceAll(root, "<root>")));
}

const printed = new Set();
/** A fault in a header is found by every unit that includes it, and printed once. */
function printFindings(text) {
  for (const finding of text.split(/^(?=\S.*: (?:error|warning): )/m)) {
    if (!printed.has(finding)) process.stdout.write(finding.replaceAll(`${root}/`, ""));
    printed.add(finding);
  }
}

/** Resolves to whether the unit is clean. */
function tidy(unit) {
  const args = ["--quiet", "--config-file=.clang-tidy", "-p", workFolder, unit.file];
  return new Promise((resolve) => {
    execFile(CLANG_TIDY, args, { maxBuffer: Infinity }, (error, findings) => {
      if (error) printFindings(findings || error.message);
      resolve(!error);
    });
  });
}

async function tidyUntilEmpty(queue) {
  for (let unit = queue.shift(); unit; unit = queue.shift()) {
    const mark = cleanMark(unit);
    if (!(await tidy(unit))) process.exitCode = 1;
    // A file that was edited meanwhile may not be the one that clang-tidy read.
    else if (unit.inputs.every((input) => sha256(readFileSync(input)) === contentHash(input)))
      writeFileSync(mark, "");
  }
}

// Left alone, the scanner looks for clang's own headers beside g++, and so reads other files.
const resourceFolder = outputOf(CLANG, "-print-resource-dir").trim();
const units = [...commandsOf("build/lint/native"), ...webUnits()].map((unit) => ({
  ...unit,
  command: `${unit.command} -resource-dir "${resourceFolder}"`,
}));
const files = process.argv.slice(2).map((file) => path.resolve(file));
const { chosen, unbuilt } = chooseUnits(withInputs(units), files);
for (const file of unbuilt) {
  console.log(
    `${path.relative(root, file)}: error: no CMake target compiles or includes this file`,
  );
  process.exitCode = 1;
}

mkdirSync(cleanFolder, { recursive: true });
const queue = chosen.filter((unit) => !existsSync(cleanMark(unit)));
console.log(
  `${queue.length} to check, ${chosen.length - queue.length} unchanged since found clean`,
);
await Promise.all(Array.from({ length: Number(NOVA_JOBS) }, () => tidyUntilEmpty(queue)));
