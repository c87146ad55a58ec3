import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { makeButton } from "../../base/dom";
import { picturesIn, type Spot } from "./blocks";

class PaintButton extends WidgetType {
  constructor(
    private readonly spot: Spot,
    private readonly open: (spot: Spot) => void,
  ) {
    super();
  }

  override eq(other: PaintButton): boolean {
    return JSON.stringify(other.spot) === JSON.stringify(this.spot);
  }

  /** Its word comes from the style, so that it is never taken for code. The bar has one for keys. */
  toDOM(): HTMLElement {
    const button = makeButton("", this.open.bind(null, this.spot));
    return Object.assign(button, {
      className: "paint-button",
      ariaLabel: "Paint this",
      tabIndex: -1,
    });
  }
}

/** A button beside the first row of each picture in a file. */
export function paintButtons(path: string, open: (spot: Spot) => void): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const buttons = picturesIn(new Map([[path, doc.toString()]])).map(({ spot, picture }) => {
      const widget = new PaintButton(spot, open);
      return Decoration.widget({ widget, side: 1 }).range(doc.line(picture.rows[0]?.line ?? 1).to);
    });
    return Decoration.set(buttons, true);
  });
}
