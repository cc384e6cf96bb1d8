// Ties the fields that all views share to the store, and shows the current view.
import { LIMITS, showProblem, side } from "./ask";
import { cubeSize, showCube, startCube } from "./cube";
import { all, byId, fill, html, number, set } from "./dom";
import { showSequence } from "./sequence";
import { showSheet } from "./sheet";
import { stopPlaying } from "./stepper";
import { form, restore, store, text, update, type View } from "./store";

const SHOW = { alg: showSequence, state: showCube, sheet: showSheet };
const LARGEST_CUBE = 64;

/** A browser takes seconds to lay out more text than this. */
const LONGEST_EDITED = 2 * LIMITS.alg;

const editor = byId<HTMLTextAreaElement>("text");
const size = byId<HTMLSelectElement>("size");
const fields = all<HTMLInputElement | HTMLSelectElement>("main [name]");

editor.addEventListener("input", (event) => {
  // A text that is pasted may be of another kind than the last.
  const isPasted = (event as InputEvent).inputType === "insertFromPaste";
  const changes = { [store.view]: editor.value };
  if (store.view === "state") changes.scramble = "";
  if (store.view === "sheet" && isPasted) changes.kind = "";
  update(changes, "typing");
});
editor.addEventListener("scroll", () => (byId("underlay").scrollTop = editor.scrollTop));

for (const field of fields) {
  field.addEventListener("input", () => update({ [field.name]: field.value }, field.name));
}

for (let layers = 2; layers <= LARGEST_CUBE; layers++) {
  size.append(html("option", { value: layers }, `${layers}×${layers}×${layers}`));
}
size.addEventListener("input", () => {
  if (store.view === "state") void startCube("blank", Number(size.value));
  else update({ size: size.value === "3" ? "" : size.value }, "size");
});

byId("more").addEventListener("click", () => {
  const isHidden = byId("options").toggleAttribute("hidden");
  set(byId("more"), { "aria-expanded": `${!isHidden}` });
});

for (const link of all("nav a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    update({}, undefined, link.dataset.view as View);
  });
}

function showInput() {
  const { view, values } = store;
  document.body.dataset.view = view;
  for (const part of all("[data-views]")) part.hidden = !part.dataset.views!.includes(view);
  for (const link of all("nav a")) {
    set(link, { "aria-current": link.dataset.view === view ? "page" : "false" });
  }
  const isShown = text().length <= LONGEST_EDITED && !text().includes("\0");
  if (editor.value !== text()) editor.value = isShown ? text() : "";
  editor.placeholder = isShown
    ? ""
    : `${number(text().length)} characters, which are not shown here`;
  byId("editor").classList.toggle("unfinished", view === "state" && text().includes("?"));
  for (const field of fields) {
    if (field.value !== (values[field.name] ?? "")) field.value = values[field.name] ?? "";
  }
  if (view !== "state") size.value = values.size || "3";
  // Options change the answers, so those that are set show even while they are folded away.
  const changed = all<HTMLInputElement>("#options [name]").filter(({ name }) => name in form());
  fill(
    byId("more"),
    "Options",
    changed.length > 0 && html("b", { class: "badge" }, `${changed.length} set`),
  );
}

store.onChange = async (isStep) => {
  if (!isStep) {
    stopPlaying();
    side.drop();
    if (document.body.dataset.view !== store.view) showProblem(null);
    showInput();
  }
  await SHOW[store.view](isStep);
  if (store.view === "state") size.value = `${cubeSize()}`;
};

addEventListener("popstate", restore);
restore();
