import { readFile } from "node:fs/promises";
import { pickFile } from "./shelf.js";

/** Shows its frame count and a total of the digits typed, which it offers as a high score. */
export const COUNTER = `10 B=RECALL("HI")
20 F=F+1:GET K$:IF K$<>"" THEN T=T+VAL(K$):STOREMAX "HI",T
30 LOCATE 0,0:PRINT "FRAME";F;"TOTAL";T;"BEST";B;"  "
40 VSYNC:GOTO 20`;

/** What COUNTER shows. */
export async function counts(tab) {
  const [frame, total, best] = (await tab.rows())[0].match(/\d+/g).map(Number);
  return { frame, total, best };
}

export async function press(tab, key) {
  await tab.keyboard.press(key);
  await tab.refresh(3);
}

export const sees = (tab, text) =>
  tab.page.getByText(text).filter({ visible: true }).first().waitFor();

export const savesDialog = (tab) => tab.page.getByRole("dialog", { name: "Saves" });

export async function openSaves(tab) {
  await tab.choose("Saves");
  await savesDialog(tab).waitFor();
}

/** Clicks that button, and gives the file that it downloads. */
export async function exported(tab, button) {
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.button(button).click(),
  ]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

export const importFile = (tab, file) => pickFile(tab, "Import…", file);

export function dropFile(tab, { name, buffer, type = "" }) {
  return tab.page.evaluate(
    ([fileName, base64, options]) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes], fileName, options));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [name, buffer.toString("base64"), { type }],
  );
}

/** The whole state of the console, as a save in base 64. */
export function stateOf(tab) {
  return tab.console.evaluate(async (nova) => {
    const bytes = new Uint8Array(await nova.saveState().arrayBuffer());
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  });
}

/** Runs `use(store, argument)` in the page, and gives its request's result once it is committed. */
export function withStore(tab, use, argument = null) {
  return tab.page.evaluate(`new Promise((resolve, reject) => {
    const opening = indexedDB.open("nova-console");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("saves", "readwrite");
      const request = (${use})(transaction.objectStore("saves"), ${JSON.stringify(argument)});
      transaction.addEventListener("complete", () => resolve(request.result));
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  })`);
}

export async function storedSlots(tab) {
  return (await withStore(tab, (store) => store.getAllKeys())).map(([, slot]) => slot);
}

/** The high score in storage, or undefined. */
export function storedBest(tab) {
  return tab.page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.endsWith("/HI"));
    return key && JSON.parse(localStorage[key]).value;
  });
}
