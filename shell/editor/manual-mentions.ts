// Where a comment names a page of the manual, such as docs/make/write-a-bot.md, that is a link.
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { manualLinkAttributes } from "../base/manual-link";

const mentions = new MatchDecorator({
  regexp: /\bdocs\/((?:[a-z-]+\/)?[a-z-]+)\.md\b/g,
  decoration: ([, page = ""]) =>
    Decoration.mark({ tagName: "a", attributes: manualLinkAttributes(`${page}.html`) }),
});

export const manualMentions = ViewPlugin.define(
  (view) => ({
    links: mentions.createDeco(view),
    update(update: ViewUpdate) {
      this.links = mentions.updateDeco(update, this.links);
    },
  }),
  {
    decorations: ({ links }) => links,
    eventHandlers: {
      // A browser does not follow a link in text that can be edited.
      click({ target }, { state }) {
        const link = target instanceof Element ? target.closest("a") : null;
        if (link && state.selection.main.empty) open(link.href, link.target);
      },
    },
  },
);
