import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertNoViolation } from "./support/axe.js";
import { LAPTOP } from "./support/editor.js";
import { coloursShown } from "./support/embeds.js";
import { installAudioTap } from "./support/in-page.js";
import { linkTo } from "./support/links.js";
import { exported, sees } from "./support/saves.js";
import { HOSTILE, makePinkyFarSighted, pinkysLookAhead } from "./support/sharing.js";
import { useSite } from "./support/site.js";

describe("an exported file", () => {
  const { play, visit, changeProfile } = useSite();
  const folder = mkdtempSync(join(tmpdir(), "nova export "));
  after(() => rm(folder, { recursive: true }));

  /** Exports what `tab` runs, and leaves its profile for a fresh one. */
  async function exportFrom(tab, title) {
    await tab.button("Share").click();
    if (title) await tab.page.getByLabel("Name").fill(title);
    const { name, buffer } = await exported(tab, "Export file");
    await writeFile(join(folder, name), buffer);
    await changeProfile();
    return { name, html: buffer.toString(), address: pathToFileURL(join(folder, name)).href };
  }

  test("plays an edited rule offline from the disk, with its debugger and licences", async () => {
    const tab = await play("?game=arcade", LAPTOP);
    await makePinkyFarSighted(tab);
    const { name, address } = await exportFrom(tab);
    assert.equal(name, "arcade-pac-man-edited.html");

    const file = await play(address, { offline: true });
    assert.equal(await pinkysLookAhead(file), 8);
    assert.ok((await file.page.evaluate(coloursShown)) > 3, "the picture is blank");
    await file.keyboard.press("F2");
    await file.runUntil((nova) => nova[Symbol.for("nova-console.transcript")]() !== null);
    await file.keyboard.press("F2");
    await file.button("Licences").click();
    await sees(file, /======== SDL2 ========[^]*@noble\/hashes/);
    await assertNoViolation(file, "the licences");
    assert.deepEqual(
      file.requests.filter((url) => !url.startsWith("data:")),
      [address],
    );
  });

  test("keeps hostile source and names as text, makes sound, and starts again after Quit", async () => {
    const tone = "20 INSTRUMENT 0,16,0,0,15,0:SOUND 69,255,0\n30 VSYNC:GOTO 30";
    const link = await linkTo({ [HOSTILE.replaceAll("/", "")]: `10 PRINT "${HOSTILE}"\n${tone}` });
    const { name, address } = await exportFrom(await play(link, LAPTOP), `../${HOSTILE}`);
    assert.match(name, /^script-title-[\w-]+\.html$/);

    const file = await play(address, { realTime: true, scripts: [installAudioTap] });
    const showsIt = (text) => document.querySelector("nova-console").screenText().includes(text);
    await file.until(showsIt, HOSTILE);
    assert.equal(await file.page.title(), `../${HOSTILE}`);
    assert.equal(await file.page.locator("img, script").count(), 2);
    await file.keyboard.press("x");
    await file.until(() => window.audioTap?.peak() > 0.02);

    await file.keyboard.press("Escape");
    await file.button("Quit").click();
    await file.page.locator(".cover").getByRole("button", { name: "Play" }).click();
    await file.until(showsIt, HOSTILE);
  });

  test("plays on a static host, and in a game site's sandboxed frame", async () => {
    const source = '10 GET K$:IF K$="" THEN 10\n20 PRINT "GOT ";K$';
    const { html } = await exportFrom(await play(await linkTo({ "keys.bas": source }), LAPTOP));
    const files = {
      "game.html": html,
      "site.html":
        '<iframe src="game.html" sandbox="allow-scripts" width="600" height="440"></iframe>',
    };
    const hosted = await play("game.html", { files });
    await hosted.keyboard.press("H");
    await hosted.shows("GOT H");

    const site = await visit("site.html", { files, realTime: true });
    const [, frame] = site.page.frames();
    await frame.waitForFunction(() => document.querySelector("nova-console").paused === false);
    await frame.getByRole("application").click();
    await site.keyboard.press("F");
    await frame.waitForFunction(() =>
      /GOT F/.test(document.querySelector("nova-console").screenText()),
    );
  });

  test("is not made of a template that is missing or cut short", async () => {
    const files = { "export-template.txt": "<title>{{nova-title}}</title>{{nova-parcel}}<scr" };
    const tab = await play("?game=nova", { ...LAPTOP, files });
    await tab.button("Share").click();
    await tab.button("Export file").click();
    await sees(tab, "export-template.txt is damaged");
  });
});
