// Completion, help under the pointer, and the way to a declaration.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { make, makeButton } from "../base/dom";
import { makeManualLink } from "../base/manual-link";
import { commands, numberedKeywords, statements, structuredKeywords, type Usage } from "./built";
import { hasLineNumber } from "./highlighting";
import { manualMentions } from "./manual-mentions";
import type { Declaration, Declarations, Place } from "./declarations";

/** What the assistance needs of the editor. */
export interface Surroundings {
  names(askedAt: Place): Declarations;
  show(place: Place): void;
}

/** The help for END SUB or EXIT FOR is that of its block. */
const BLOCK_WORD = /^(?:END|EXIT) +(IF|SELECT|FOR|DO|WHILE|SUB|FUNCTION|TYPE|ENUM)\b/i;

function usagesOf(word: string, isNumbered: boolean): Usage[] {
  const own = isNumbered ? statements.numbered : statements.structured;
  return [...commands, ...statements.both, ...own].filter(
    ({ name }) => name === word.toUpperCase(),
  );
}

function usageHelp(usages: Usage[]): HTMLElement {
  const rows = usages.flatMap(({ usage, help }) => [make("code", {}, usage), make("p", {}, help)]);
  const place = usages[0]?.place;
  const link = place ? [makeManualLink(place, "Show in the manual")] : [];
  return make("div", { class: "editor-help" }, ...rows, ...link);
}

function declarationHelp({ text, comment }: Declaration): HTMLElement {
  return make("div", { class: "editor-help" }, make("code", {}, text), make("p", {}, comment));
}

function builtInCompletions(isNumbered: boolean): Completion[] {
  const keywords = isNumbered ? numberedKeywords : structuredKeywords;
  return [...new Set([...commands.map(({ name }) => name), ...keywords])].map((label) => {
    const usages = usagesOf(label, isNumbered);
    return { label, type: "keyword", ...(usages.length > 0 && { info: () => usageHelp(usages) }) };
  });
}

function isProse(state: EditorState, position: number, side: -1 | 1): boolean {
  return /comment|string/.test(syntaxTree(state).resolveInner(position, side).name);
}

export function assistance(path: string, surroundings: Surroundings): Extension {
  const contextAt = (state: EditorState, position: number) => {
    const line = state.doc.lineAt(position);
    const before = line.text.slice(0, position - line.from);
    return { place: { path, line: line.number }, before, isNumbered: hasLineNumber(state, line) };
  };

  const complete = (context: CompletionContext): CompletionResult | null => {
    const { state, pos } = context;
    const from = context.matchBefore(/\w*\$?/)?.from ?? pos;
    const { place, before, isNumbered } = contextAt(state, from);
    const isField = /[a-z_)]\d*\.$/i.test(before);
    const isStarted = /^[a-z]\w/i.test(state.sliceDoc(from, pos));
    if (isProse(state, pos, -1) || !(isStarted || isField || context.explicit)) return null;

    const own = surroundings.names(place).offeredAt(place, before);
    const options: Completion[] = own.map((declaration) => ({
      label: declaration.name,
      type: declaration.kind,
      boost: declaration.scope ? 2 : 1,
      info: () => declarationHelp(declaration),
    }));
    if (isNumbered) {
      // The word that is being typed is no variable yet.
      const others = `${state.sliceDoc(0, from)} ${state.sliceDoc(state.wordAt(pos)?.to ?? pos)}`;
      const code = others.replace(/"[^"\n]*"?|(REM|DATA).*/gi, "");
      const words = new Set(code.toUpperCase().match(/\b[A-Z][A-Z\d]*\$?/g));
      for (const { label } of builtInCompletions(true)) words.delete(label);
      options.push(...[...words].map((label) => ({ label, type: "variable" })));
    }
    if (!isField) options.push(...builtInCompletions(isNumbered));
    // Once a word is whole, Enter is for the next line.
    const typed = state.sliceDoc(from, pos).toUpperCase();
    if (!context.explicit && options.some(({ label }) => label.toUpperCase() === typed))
      return null;
    return { from, options };
  };

  const wordAt = (state: EditorState, position: number) => {
    const range = state.wordAt(position);
    if (!range || isProse(state, range.from, 1)) return undefined;
    const word = state.sliceDoc(range.from, range.to);
    const { place, before, isNumbered } = contextAt(state, range.from);
    const declaration = surroundings.names(place).find(word, place, before);
    const block = BLOCK_WORD.exec(state.sliceDoc(range.from, state.doc.lineAt(position).to))?.[1];
    return { range, declaration, usages: usagesOf(block ?? word, isNumbered) };
  };

  const help = hoverTooltip(({ state }, position) => {
    const found = wordAt(state, position);
    if (!found) return null;
    const { range, declaration, usages } = found;
    if (!declaration && usages.length === 0) return null;
    const dom = declaration ? declarationHelp(declaration) : usageHelp(usages);
    if (declaration) {
      dom.append(
        makeButton(`${declaration.path}, line ${declaration.line}`, () => {
          surroundings.show(declaration);
        }),
      );
    }
    return { pos: range.from, end: range.to, above: true, create: () => ({ dom }) };
  });

  const goToDeclaration = (state: EditorState, position: number | null) => {
    const declaration = position === null ? undefined : wordAt(state, position)?.declaration;
    if (declaration) surroundings.show(declaration);
    return declaration !== undefined;
  };

  const showInManual = ({ state }: EditorView) => {
    const place = wordAt(state, state.selection.main.head)?.usages[0]?.place;
    makeManualLink(place ?? "make/editor.html", "").click();
    return true;
  };

  return [
    autocompletion({ override: [complete], icons: false }),
    help,
    manualMentions,
    keymap.of([
      { key: "F1", run: showInManual, preventDefault: true },
      { key: "Mod-b", run: ({ state }) => goToDeclaration(state, state.selection.main.head) },
    ]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        (event.ctrlKey || event.metaKey) && goToDeclaration(view.state, view.posAtCoords(event)),
    }),
  ];
}
