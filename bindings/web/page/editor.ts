// The text box, the mark of an error in it, and undo.
import { byId, fill, html, number, say, set } from "./dom";
import type { Problem } from "./protocol";
import { canUndo, edit, endRun, file, isExample, redo, replace, store, text, undo } from "./store";

/** A browser takes seconds to lay out more text than this. */
const LONGEST_EDITED = 200_000;
/** The kinds of input that are undone together while they follow each other. */
const KEYS = /^(insert(Text|CompositionText|LineBreak)|deleteContent)/;

const editor = byId<HTMLTextAreaElement>("text");
const underlay = byId("underlay");
let replacesAll = false;
let lastFault = "";

editor.addEventListener("paste", () => isExample() && editor.select());
editor.addEventListener("input", (event) => {
  const type = (event as InputEvent).inputType ?? "";
  const [changes, run] = [{ [store.view]: editor.value }, KEYS.test(type) ? type : undefined];
  if (replacesAll || editor.value === "") replace(changes, { run });
  else edit(changes, run);
});
editor.addEventListener("scroll", () => (underlay.scrollTop = editor.scrollTop));

// The browser's own undo knows only what was typed, and would glue that to what a button wrote.
addEventListener("beforeinput", (event) => {
  const selected = editor.selectionEnd - editor.selectionStart;
  replacesAll = selected === editor.value.length;
  if (selected > 0) endRun();
  if (!event.inputType.startsWith("history") || isOwnUndo(event)) return;
  event.preventDefault();
  (event.inputType === "historyUndo" ? undo : redo)();
});
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isOwnUndo(event)) return;
  if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
  event.preventDefault();
  (key === "z" && !event.shiftKey ? undo : redo)();
});
byId("undo").addEventListener("click", undo);
byId("remove").addEventListener("click", () => replace({ [store.view]: "" }));

/** Whether it is in a field that the store does not hold. */
const isOwnUndo = ({ target }: Event) => (target as Element).matches?.("[data-local]");

/** What cannot be edited is named in place of the box, so that no key can wipe it. */
export function showText() {
  const isEdited = !file() && text().length <= LONGEST_EDITED;
  const shown = isEdited ? text() : "";
  if (editor.value !== shown) editor.value = shown;
  byId("editor").hidden = !isEdited;
  byId("loaded").hidden = isEdited;
  say(byId("loaded-name"), file()?.name ?? `${number(text().length)} characters`);
  byId("editor").classList.toggle("unfinished", store.view === "state" && text().includes("?"));
  set(byId("undo"), { "aria-disabled": `${!canUndo()}` });
}

export function markFault(problem: Problem | null) {
  set(editor, { "aria-invalid": `${!!problem && !problem.isPassing}` });
  // The underlay repeats the text, unseen, to put the mark under the fault.
  const [before, fault] = problem?.place ?? [];
  const after = before === undefined ? "" : `${text().slice(`${before}${fault}`.length)}\n`;
  const mark = after && html("mark", {}, fault);
  fill(underlay, before, mark, after);
  // A fault that stays while the user types elsewhere does not pull the text away from the caret.
  const thisFault = mark ? `${problem?.message} ${fault} ${before?.slice(-20)}` : "";
  if (mark && thisFault !== lastFault) {
    const top = mark.offsetTop - editor.scrollTop;
    const isInView = top >= 0 && top + mark.offsetHeight <= editor.clientHeight;
    if (!isInView) editor.scrollTop = mark.offsetTop - editor.clientHeight / 2;
  }
  lastFault = thisFault;
  underlay.scrollTop = editor.scrollTop;
}
