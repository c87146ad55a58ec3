import { BACKSPACE, codesOfText, ENTER } from "./key-codes";

/**
 * Types the text that no key event spells out: dead keys, Option on a Mac, phone keyboards.
 * These build and rebuild text inside `field`, so each change is typed as Backspaces and new keys.
 */
export function typeComposedText(
  field: HTMLTextAreaElement,
  type: (codes: number[]) => void,
): void {
  let typed: number[] = [];

  const update = (composing: boolean) => {
    const wanted = codesOfText(field.value);
    let shared = 0;
    while (shared < typed.length && typed[shared] === wanted[shared]) shared++;
    type([...typed.slice(shared).fill(BACKSPACE), ...wanted.slice(shared)]);
    typed = composing ? wanted : [];
    if (!composing) field.value = "";
  };

  // Some phone keyboards send no key for these two, and neither changes the text of an empty field.
  field.addEventListener("beforeinput", ({ inputType }) => {
    if (inputType === "insertLineBreak") type([ENTER]);
    if (inputType === "deleteContentBackward" && field.value === "") type([BACKSPACE]);
  });
  field.addEventListener("input", (event) => {
    update(event instanceof InputEvent && event.isComposing);
  });
  field.addEventListener("compositionend", () => {
    update(false);
  });
}
