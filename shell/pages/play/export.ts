// One HTML file that plays a program. tools/site/export-template.js has made all of it but two blanks.
import { fromUtf8 } from "../../base/bytes";
import { download } from "../../base/download";
import { Problem } from "../../base/problem";
import { pack, type Parcel } from "../../cartridge/links/parcel";

const TEMPLATE = "export-template.txt";
const WHAT = "the console for the file";
const BLANK = /\{\{nova-(title|parcel)\}\}/g;

/** With no `<` in it, nothing can end the element that it stands in, or open a comment. */
const asScriptData = (json: string) => json.replaceAll("<", "\\u003c");
const asText = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export async function exportedPage(parcel: Parcel): Promise<string> {
  const url = new URL(TEMPLATE, document.baseURI);
  const template = fromUtf8(await download(url, WHAT));
  if (template.match(BLANK)?.length !== 2 || !template.trimEnd().endsWith("</html>")) {
    throw new Problem(`Could not load ${WHAT}`, `${url.href} is damaged. Upload it again.`);
  }
  // In one pass, so that what is filled in is never taken for a blank.
  return template.replace(BLANK, (_, blank) =>
    blank === "title" ? asText(parcel.title) : asScriptData(fromUtf8(pack(parcel))),
  );
}
