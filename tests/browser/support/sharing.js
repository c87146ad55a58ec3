import { Editor } from "./editor.js";

/** Text that would act as markup, a blank or a replacement pattern if it were not kept as text. */
export const HOSTILE = "</script></title><!--<script><img src onerror=hit=1>$&{{nova-parcel}}";

export const shareDialog = (tab) => tab.page.getByRole("dialog", { name: "Share this program" });

/** Opens the dialog, and gives the link in it. */
export async function shareLink(tab) {
  await tab.button("Share").click();
  await shareDialog(tab)
    .getByText(/characters/)
    .waitFor();
  return tab.page.getByRole("textbox", { name: "Link" }).inputValue();
}

/** Has Pinky look eight tiles ahead, by way of the editor. */
export async function makePinkyFarSighted(tab) {
  const editor = await Editor.open(tab);
  await editor.replace("PINKY_LOOK_AHEAD = 4", "PINKY_LOOK_AHEAD = 8");
  await editor.apply();
  return editor;
}

/** Starts a game of Arcade, and measures how many tiles Pinky aims ahead of Pac-Man. */
export function pinkysLookAhead(tab) {
  return tab.console.evaluate((nova) => {
    nova.step(5);
    nova.press("start");
    nova.step(2);
    nova.release();
    for (let frames = 0; frames < 2000; frames += 20) {
      if (nova.step(20).actors.pinky?.state !== "chase") continue;
      const [fromX, fromY, toX, toY] = nova.step(30).actors.pinky.lines.ahead;
      return Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
    }
  });
}
