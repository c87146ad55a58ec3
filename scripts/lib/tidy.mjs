// Usage: node scripts/lib/tidy.mjs FILE...
//
// Runs clang-tidy on every translation unit that reads one of the files, and remembers which were
// clean. scripts/lint sets the environment, and configures the builds that are read here.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

const { EMSCRIPTEN_FLAGS, LLVM_BIN, NOVA_CACHE, NOVA_JOBS } = process.env;
const root = process.cwd();
const database = "build/lint/compile_commands.json";
const cleanFolder = path.join(NOVA_CACHE, "tidy-clean");

const llvm = (tool, ...args) =>
  execFileSync(`${LLVM_BIN}/${tool}`, args, { encoding: "utf8", maxBuffer: Infinity });
const sha256 = (data) => createHash("sha256").update(data).digest("hex");
const commandsOf = (build) => JSON.parse(readFileSync(`build/lint/${build}/compile_commands.json`));
const isWeb = (unit) => unit.file.startsWith(path.join(root, "web/"));

/** Writes the commands of the native build, and those of web/ as em++ would pass them to clang. */
function writeDatabase() {
  const units = commandsOf("native");
  const clang = `"${LLVM_BIN}/clang" --driver-mode=g++ ${EMSCRIPTEN_FLAGS}`;
  for (const unit of EMSCRIPTEN_FLAGS ? commandsOf("web").filter(isWeb) : []) {
    units.push({ ...unit, command: unit.command.replace(/^("[^"]*"|\S+)/, () => clang) });
  }
  // Left alone, the scanner looks for clang's own headers beside g++, and so reads other files.
  const resourceFolder = llvm("clang", "-print-resource-dir").trim();
  for (const unit of units) unit.command += ` -resource-dir "${resourceFolder}"`;
  const oneForEachFile = [...new Map(units.map((unit) => [unit.file, unit])).values()];
  writeFileSync(database, JSON.stringify(oneForEachFile));
  return oneForEachFile;
}

/** Adds `inputs` to each unit: all the files that it reads, system headers included. */
function withInputs(units) {
  const options = [`--compilation-database=${database}`, "--format=experimental-full"];
  const scan = JSON.parse(llvm("clang-scan-deps", ...options, "-j", NOVA_JOBS));
  const scanned = scan["translation-units"].flatMap((unit) => unit.commands);
  const inputs = new Map(scanned.map((unit) => [unit["input-file"], unit["file-deps"]]));
  return units.map((unit) => ({
    ...unit,
    inputs: inputs.get(unit.file).map((input) => path.resolve(unit.directory, input)),
  }));
}

// The rest of --version describes this machine's processor.
const toolVersion = llvm("clang-tidy", "--version").match(/version \S+/)[0];

/**
 * The file whose existence says that this unit was found clean. Its name is a hash of all that
 * could change the result. The checkout's own path is left out, so that clones share results.
 */
function cleanMark(unit, hashes = new Map()) {
  const hashOf = (file) =>
    hashes.get(file) ?? hashes.set(file, sha256(readFileSync(file))).get(file);
  const inputs = unit.inputs.map((input) => [input, hashOf(input)]);
  // CMake quotes a path only if it has a space, so those quotes belong to the checkout's path too.
  const command = unit.command.replaceAll(root, "<root>").replace(/"(<root>[^"]*)"/g, "$1");
  const facts = JSON.stringify([toolVersion, hashOf(".clang-tidy"), command, inputs]);
  return path.join(cleanFolder, sha256(facts.replaceAll(root, "<root>")));
}

const printed = new Set();
/** A fault in a header is found by every unit that includes it, and printed once. */
function report(findings) {
  process.exitCode = 1;
  for (const finding of findings.split(/^(?=\S.*: (?:error|warning): )/m)) {
    if (!printed.has(finding)) process.stdout.write(finding.replaceAll(`${root}/`, ""));
    printed.add(finding);
  }
}

async function tidyUntilEmpty(queue) {
  for (let unit = queue.shift(); unit; unit = queue.shift()) {
    const mark = cleanMark(unit);
    const args = ["--quiet", "--config-file=.clang-tidy", "-p", "build/lint", unit.file];
    try {
      await promisify(execFile)(`${LLVM_BIN}/clang-tidy`, args, { maxBuffer: Infinity });
      // A file that was edited meanwhile may not be the one that clang-tidy read.
      if (cleanMark(unit) === mark) writeFileSync(mark, "");
    } catch (error) {
      report(error.stdout || error.message);
    }
  }
}

const files = new Set(process.argv.slice(2).map((file) => path.resolve(file)));
const units = withInputs(writeDatabase()).filter(({ inputs }) => inputs.some((i) => files.has(i)));
const read = new Set(units.flatMap((unit) => unit.inputs));
for (const file of files) {
  if (!read.has(file)) report(`${file}: error: no CMake target compiles or includes this file\n`);
}

mkdirSync(cleanFolder, { recursive: true });
const hashes = new Map();
const queue = units.filter((unit) => !existsSync(cleanMark(unit, hashes)));
console.log(`${queue.length} to check, ${units.length - queue.length} unchanged since found clean`);
await Promise.all(Array.from({ length: Number(NOVA_JOBS) }, () => tidyUntilEmpty(queue)));
