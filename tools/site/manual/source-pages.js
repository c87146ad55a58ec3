// A source file or a folder that the manual links to becomes a page too. These write its Markdown.
import { extname, posix } from "node:path";

function languageOf(file, text) {
  if (file.endsWith(".bas")) return `basic from=${file}`;
  if (file.endsWith("CMakeLists.txt")) return "cmake";
  return /^#!.*sh\n/.test(text) ? "sh" : extname(file).slice(1);
}

export function markdownOfFile(file, text) {
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return `# \`${file}\`\n\n${fence}${languageOf(file, text)}\n${text.trimEnd()}\n${fence}\n`;
}

/** Only BASIC is linked. Otherwise one link to core/ would put all the C++ into every visitor's cache. */
export function markdownOfFolder(folder, names) {
  const item = (name) =>
    name.endsWith(".bas")
      ? `- [\`${name}\`](<${posix.basename(folder)}/${name}>)\n`
      : `- \`${name}\`\n`;
  return `# \`${folder}/\`\n\nThis folder of the project holds:\n\n${names.map(item).join("")}`;
}
