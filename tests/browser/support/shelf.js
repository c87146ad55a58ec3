/** The entries of My programs that are in storage, once every write so far has ended. */
export function storedPrograms(tab) {
  return tab.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("nova-console-programs").onsuccess = ({ target: { result: database } }) => {
          const request = database.transaction("programs").objectStore("programs").getAll();
          request.onsuccess = () => resolve(request.result);
          database.close();
        };
      }),
  );
}

export const cardsOf = (tab) => tab.page.locator("#my-programs li a");

/** Goes to the list of all programs, and gives the names of the user's own, the newest first. */
export async function myPrograms(tab, count) {
  if (!tab.page.url().endsWith("?choose")) await tab.openGames();
  await cardsOf(tab)
    .nth(count - 1)
    .waitFor();
  return cardsOf(tab).locator("strong").allTextContents();
}

export async function pickFile(tab, button, { name, buffer }) {
  const [picker] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.button(button).click(),
  ]);
  await picker.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

export const holds = (tab, text) =>
  tab.until((wanted) => document.querySelector("nova-console")?.listing().includes(wanted), text);
