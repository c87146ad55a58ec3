// All that a page downloads to play one game with the debugger and sound, file by file.
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { installAudioTap } from "../tests/browser/support/in-page.js";
import { withBrowser } from "./support/browser.js";
import { printTable } from "./support/report.js";

await withBrowser({}, async ({ embed, served }) => {
  const markup = `<nova-console game="arcade" debug autoplay></nova-console>`;
  const tab = await embed(markup, { scripts: [installAudioTap] });
  await tab.console.evaluate((nova) => nova.ready);
  await tab.console.click();
  await tab.until(() => window.audioTap !== undefined);

  const files = [...new Set(served)].sort().map((path) => {
    const bytes = readFileSync(`dist/${path}`);
    return [
      path,
      bytes.length,
      gzipSync(bytes, { level: 9 }).length,
      brotliCompressSync(bytes).length,
    ];
  });
  const total = (column) => files.reduce((sum, file) => sum + file[column], 0);
  const inKilobytes = ([name, ...sizes]) => [
    name,
    ...sizes.map((size) => (size / 1000).toFixed(1)),
  ];
  printTable([
    ["kB", "plain", "gzip", "Brotli"],
    ...[...files, ["All", total(1), total(2), total(3)]].map(inKilobytes),
  ]);
});
