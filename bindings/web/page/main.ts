// Shows the current view, and the parts that all views share.
import { search, showProblem, side } from "./ask";
import { showOptions } from "./controls";
import { cubeSize, showCube, startCube } from "./cube";
import { all, byId, html, set } from "./dom";
import { showText } from "./editor";
import type { View } from "./examples";
import { keepFocus } from "./focus";
import { showSequence } from "./sequence";
import { showSheet } from "./sheet";
import { stopPlaying } from "./stepper";
import { edit, restore, store, value, visit } from "./store";

const SHOW = { alg: showSequence, state: showCube, sheet: showSheet };
const LARGEST_CUBE = 64;

const size = byId<HTMLSelectElement>("size");
for (let layers = 2; layers <= LARGEST_CUBE; layers++) {
  size.append(html("option", { value: layers }, `${layers}×${layers}×${layers}`));
}
size.addEventListener("input", () => {
  if (store.view === "state") void startCube("blank", Number(size.value));
  else edit({ size: store.view === "alg" && size.value === "3" ? "" : size.value });
});

for (const link of all("nav a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    visit(link.dataset.view as View);
  });
}

function showInput() {
  const { view } = store;
  document.body.dataset.view = view;
  for (const part of all("[data-views]")) part.hidden = !part.dataset.views!.includes(view);
  for (const link of all("nav a")) {
    set(link, { "aria-current": link.dataset.view === view ? "page" : "false" });
  }
  showText();
  showOptions();
  if (view !== "state") size.value = value("size") || (view === "alg" ? "3" : "");
}

store.onChange = async (isStep) => {
  if (!isStep) {
    stopPlaying();
    side.drop();
    search.drop();
    if (document.body.dataset.view !== store.view) showProblem(null);
    showInput();
  }
  await SHOW[store.view](isStep);
  if (store.view === "state") size.value = `${cubeSize()}`;
};

keepFocus();
addEventListener("popstate", restore);
restore();
